package robot

import (
	"slices"

	"gridwright/model"
)

var (
	lyingMoves    = movesOf(model.Right, model.Down)
	standingMoves = movesOf(model.Down, model.Right)
)

// movesOf lists the slides and then the turns of a robot that points along one direction.
func movesOf(along, across model.Direction) []model.Move {
	back := across.Opposite()
	return []model.Move{
		{Dir: along.Opposite()}, {Dir: back}, {Dir: along}, {Dir: across},
		{Dir: back, Kind: model.TurnA}, {Dir: back, Kind: model.TurnB},
		{Dir: across, Kind: model.TurnA}, {Dir: across, Kind: model.TurnB},
	}
}

func movesFrom(pose model.Pose) []model.Move {
	if isLying(pose) {
		return lyingMoves
	}
	return standingMoves
}

// retrace returns the moves that lead to a pose of the frontier.
func (w *wave) retrace(grid model.Grid, pose model.Pose) model.Moves {
	moves := make(model.Moves, w.seconds)
	for second := w.seconds - 1; second >= 0; second-- {
		for _, back := range movesFrom(pose) {
			// A turn needs the same room as the slide towards that side.
			earlier := pose.After(back)
			if w.foundAt(second, w.patchOf(earlier)) && !(grid.At(pose.A.Step(back.Dir)) | grid.At(pose.B.Step(back.Dir))).Has(model.Wall) {
				moves[second], pose = moveBetween(earlier, pose), earlier
				break
			}
		}
	}
	return moves
}

// moveBetween returns the move that leads from one pose to another next to it.
func moveBetween(from, to model.Pose) model.Move {
	moves := movesFrom(from)
	return moves[slices.IndexFunc(moves, func(m model.Move) bool { return from.After(m) == to })]
}
