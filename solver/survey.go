package solver

import (
	"slices"

	"gridwright/model"
)

// Distances returns, row by row, how far each cell is from the start, or -1 if it is out of
// reach: the keeper's steps without a push, the seconds until the robot covers it, or the
// walker's steps while the bytes fall. A draft needs only its keeper, robot or start; without
// that the result is nil.
func Distances(p model.Puzzle) []int32 {
	if !slices.Contains(model.Modes(), p.Mode) {
		return nil
	}
	return toolsFor(p.Mode).distances(p)
}

// Reach marks, row by row, the cells that have a distance in [Distances], and is nil when that is.
func Reach(p model.Puzzle) []bool {
	distances := Distances(p)
	if distances == nil {
		return nil
	}
	reach := make([]bool, len(distances))
	for i, distance := range distances {
		reach[i] = distance >= 0
	}
	return reach
}

// lonePlayer finds the keeper or walker of a draft, if there is just one and it is not on a wall.
func lonePlayer(grid model.Grid) (at model.Point, found bool) {
	players := grid.Find(model.Player)
	if len(players) != 1 || grid.At(players[0]).Has(model.Wall) {
		return model.Point{}, false
	}
	return players[0], true
}
