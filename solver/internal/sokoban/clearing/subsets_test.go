package clearing

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestTheTrieFindsWhatAPlainScanDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sokobantest.Race(sokobantest.Parse(sokobantest.DeepRoom), race.FewestPushes, func(w *race.Worker) {
			b, trie := w.Board, newSubsets(w)
			var few []int // among them the corridor, in which a box cuts the floor
			for i, cell := range slices.Collect(b.Floor.All()) {
				if i%5 == 0 {
					few = append(few, cell)
				}
			}
			var added []*board.Position
			wastes := map[*board.Position]int32{}
			for range 12 {
				cells := rapid.SliceOfNDistinct(rapid.SampledFrom(few), 2, 6, rapid.ID).Draw(t, "keeper and boxes")
				p := b.NewPosition()
				for _, box := range cells[1:] {
					p.Boxes.Add(box)
				}
				b.Place(p, cells[0])
				wastes[p] = rapid.Int32Range(0, 2).Draw(t, "waste")
				want := slices.ContainsFunc(added, func(old *board.Position) bool {
					return old.Boxes.Within(p.Boxes) && old.Boxes.Count() < p.Boxes.Count() && old.Reach.Has(p.Keeper) && wastes[old] <= wastes[p]
				})
				if got := trie.hasEasier(p, wastes[p]); got != want {
					t.Fatalf("got %t, want %t", got, want)
				}
				trie.add(p, wastes[p])
				added = append(added, p)
			}
		})
	})
}
