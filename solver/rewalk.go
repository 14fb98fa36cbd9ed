package solver

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban"
)

// Rewalk returns moves that solve p with exactly the pushes that some moves made on an earlier
// version of it, joined by shortest walks. Unlike [Reuse], it never drops or changes a push.
// It returns nil if there are none, and unless both are Storekeeper puzzles and p is within the
// size limit for several boxes.
func Rewalk(p, earlier model.Puzzle, moves model.Moves) model.Moves {
	game, err := model.NewGame(p)
	if err != nil || p.Mode != model.Storekeeper || earlier.Mode != model.Storekeeper || !sokoban.Fits(p.Grid) {
		return nil
	}
	for _, push := range Steps(earlier, moves) {
		pushes := game.Cost()
		for _, m := range append(walkTo(game.Position(), push.At.Step(push.Dir.Opposite())), model.Move{Dir: push.Dir}) {
			if game.Play(m) != nil {
				return nil
			}
		}
		if game.Player().A != push.At || game.Cost() != pushes+1 {
			return nil
		}
	}
	if !game.Won() {
		return nil
	}
	return game.Moves()
}

// walkTo returns the keeper's shortest walk to a cell, which is empty if there is none.
func walkTo(p model.Puzzle, to model.Point) (walk model.Moves) {
	distances := Distances(p)
	distance := func(at model.Point) int32 {
		if !p.Size().Contains(at) {
			return -1
		}
		return distances[p.Size().Index(at)]
	}
	for distance(to) > 0 {
		for d := range model.Directions {
			if from := to.Step(d.Opposite()); distance(from) == distance(to)-1 {
				walk, to = append(walk, model.Move{Dir: d}), from
				break
			}
		}
	}
	slices.Reverse(walk)
	return walk
}
