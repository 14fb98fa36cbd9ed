package examples_test

import (
	"testing"

	"gridwright/levels/examples"
	"gridwright/model"
	"gridwright/solver"
)

func TestEveryBundledLevelIsSolvedAndInOrder(t *testing.T) {
	for i, mode := range model.Modes() {
		pack := examples.Packs()[i]
		t.Run(pack.Name, func(t *testing.T) {
			collection, err := pack.Load()
			if err != nil || len(collection.Levels) < 15 {
				t.Fatalf("got %d levels and %v", len(collection.Levels), err)
			}
			titles, boards, hardest := map[string]bool{"": true}, map[model.Fingerprint]bool{}, 0.0
			for _, level := range collection.Levels {
				p, title := level.Puzzle, level.Info.Title
				if p.Mode != mode || p.Problems() != nil || titles[title] || boards[p.Fingerprint()] {
					t.Errorf("%q is a draft, a repeat or in the wrong pack", title)
				}
				titles[title], boards[p.Fingerprint()] = true, true

				result := solver.Solve(t.Context(), p, solver.Options{States: 1_000_000})
				// The estimate depends a little on which of the best solutions is found.
				const tolerance = 0.25
				difficulty := solver.EstimateDifficulty(t.Context(), p, result.Moves).Score
				if !result.Optimal || difficulty < hardest-tolerance {
					t.Errorf("%q: %v at difficulty %.1f, after %.1f", title, result.Status, difficulty, hardest)
				}
				hardest = max(hardest, difficulty)
			}
		})
	}
}
