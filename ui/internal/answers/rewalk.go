package answers

import (
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// Rewalked returns moves that solve p with exactly the pushes that some moves made on an earlier
// version of it, joined by shortest walks. It returns nil if there are none. Unlike a repair by the
// solver, it never drops or changes a push.
func Rewalked(p, earlier model.Puzzle, moves model.Moves) model.Moves {
	game, err := model.NewGame(p)
	if err != nil || p.Mode != earlier.Mode || !worthReusing(p) {
		return nil
	}
	for _, push := range solver.Steps(earlier, moves) {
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
	distances := solver.Distances(p)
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
