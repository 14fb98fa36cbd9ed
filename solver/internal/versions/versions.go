// Package versions decides when a proof about one version of a puzzle holds for another.
//
// There is one argument: if a fixed sequence of moves turns every solution of the later version
// into a solution of the earlier, then the later costs at least the earlier's bound less those
// moves, and has no solution if the earlier has none. That is so when the later version is a
// position that can be reached in the earlier, with any walls added.
//
// Pieces are compared without decoration, since a wall that shuts a box and a target away can make
// a level easier.
package versions

import (
	"slices"

	"gridwright/model"
)

// Lead is the play that leads from the start of an earlier version to that of a later one.
type Lead struct{ Cost, Moves int }

// Find reports whether a valid puzzle is an earlier one with at most walls added, and returns the
// lead. In Storekeeper it may also be shifted, turned or mirrored, and may start from anywhere that
// the keeper can walk to along the legal part of moves.
func Find(earlier model.Puzzle, moves model.Moves, later model.Puzzle) (lead Lead, found bool) {
	if earlier.Mode != later.Mode || earlier.Validate() != nil {
		return Lead{}, false
	}
	if later.Mode != model.Storekeeper {
		return Lead{}, onlyWallsAdded(earlier, later)
	}
	earlier, later = earlier.WithoutDecoration(), later.WithoutDecoration()
	targets := later.Grid.Find(model.Goal)
	if len(earlier.Grid.Find(model.Goal)) != len(targets) {
		return Lead{}, false
	}
	floor := later.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, later.Grid.Find(model.Player)...)
	for s := range model.Symmetries {
		turned := earlier.Transformed(s)
		offset := turned.Grid.Find(model.Goal)[0].Sub(targets[0])
		if covers(turned.Grid, later.Grid, floor, offset) {
			if lead, found = leadTo(turned, moves.Transformed(s), later.Grid, offset); found {
				return lead, true
			}
		}
	}
	return Lead{}, false
}

func onlyWallsAdded(earlier, later model.Puzzle) bool {
	return earlier.Size() == later.Size() && earlier.Fallen == later.Fallen && earlier.Rate == later.Rate &&
		slices.Equal(earlier.Bytes, later.Bytes) &&
		slices.EqualFunc(earlier.Grid.Cells(), later.Grid.Cells(), func(was, is model.Cell) bool {
			return is == was || is == was|model.Wall
		})
}

// covers reports whether the earlier grid has each target and all the floor of the later one,
// whose cells are at the given offset in it.
func covers(earlier, later model.Grid, floor []bool, offset model.Point) bool {
	for i, cell := range later.Cells() {
		if !floor[i] && !cell.Has(model.Goal) {
			continue
		}
		was := earlier.At(later.Size().Point(i).Add(offset))
		if floor[i] && was.Has(model.Wall) || cell.Has(model.Goal) != was.Has(model.Goal) {
			return false
		}
	}
	return true
}

// leadTo plays moves until the boxes stand as in the later grid, with its keeper within reach.
func leadTo(earlier model.Puzzle, moves model.Moves, later model.Grid, offset model.Point) (Lead, bool) {
	game, err := model.NewGame(earlier)
	if err != nil {
		return Lead{}, false
	}
	stray := func(box model.Point) int {
		if later.At(box.Sub(offset)).Has(model.Box) {
			return 0
		}
		return 1
	}
	strays := 0
	for _, box := range earlier.Grid.Find(model.Box) {
		strays += stray(box)
	}
	keeper := later.Find(model.Player)[0].Add(offset)
	for pushed := true; ; moves = moves[1:] {
		if pushed && strays == 0 {
			if steps, found := walk(game.Position().Grid, game.Player().A, keeper); found {
				return Lead{Cost: game.Cost(), Moves: len(game.Moves()) + steps}, true
			}
		}
		before := game.Cost()
		if len(moves) == 0 || game.Play(moves[0]) != nil {
			return Lead{}, false
		}
		if pushed = game.Cost() > before; pushed {
			from := game.Player().A
			strays += stray(from.Step(moves[0].Dir)) - stray(from)
		}
	}
}

// walk returns the fewest steps from one cell to another among the boxes.
func walk(grid model.Grid, from, to model.Point) (steps int, found bool) {
	seen := make([]bool, grid.Size().Area())
	for ring := []model.Point{from}; len(ring) > 0; steps++ {
		if slices.Contains(ring, to) {
			return steps, true
		}
		var next []model.Point
		for _, at := range ring {
			for d := range model.Directions {
				if at := at.Step(d); !grid.At(at).Has(model.Wall|model.Box) && !seen[grid.Size().Index(at)] {
					seen[grid.Size().Index(at)], next = true, append(next, at)
				}
			}
		}
		ring = next
	}
	return 0, false
}
