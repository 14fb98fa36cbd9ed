package sokobantest

import (
	"fmt"

	"gridwright/solver/internal/sokoban/board"
)

// UnfillableRoom has no solution, though a box can reach each target. To fill either of the two
// at the top, the keeper has to stand on the other.
const UnfillableRoom = `
	-------####
	.-.###-####
	#-####-####
	-----------
	--$-$-$-$--
	---$-$-@---
	-....------`

// Position is a position, and whether it can be played to the end.
type Position struct {
	*board.Position
	Winnable bool
}

// Positions lists all that a search in one direction can reach. It prunes nothing.
func Positions(sd board.SearchDirection) []Position {
	var all []Position
	var parents [][]int
	numbers := map[string]int{}
	enter := func(boxes board.Set, keeper int) int {
		p := sd.NewPosition()
		copy(p.Boxes, boxes)
		sd.Place(p, keeper)
		key := fmt.Sprint(p.Boxes, p.Reach.First())
		if _, seen := numbers[key]; !seen {
			numbers[key], all, parents = len(all), append(all, Position{Position: p}), append(parents, nil)
		}
		return numbers[key]
	}
	for _, keeper := range sd.Keepers() {
		enter(sd.From, keeper)
	}
	var won []int
	next := sd.NewPosition()
	for i := 0; i < len(all); i++ { //nolint:intrange // The list grows as it is read.
		p := all[i].Position
		if sd.Finished(p) {
			won = append(won, i)
		}
		for _, move := range sd.AppendMoves(nil, p, p.Boxes, sd.Floor) {
			next.Copy(p)
			sd.Play(next, move)
			child := enter(next.Boxes, next.Keeper)
			parents[child] = append(parents[child], i)
		}
	}
	for ; len(won) > 0; won = won[1:] {
		if !all[won[0]].Winnable {
			all[won[0]].Winnable, won = true, append(won, parents[won[0]]...)
		}
	}
	return all
}
