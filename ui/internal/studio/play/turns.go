package play

import (
	"gridwright/model"
	"gridwright/ui/internal/studio/events"
)

// SwapPivot chooses the robot's other cell to turn about.
func (g *Game) SwapPivot() {
	g.pivot = model.TurnA + model.TurnB - g.pivot
	g.bus.Announce(events.Pointer)
}

func (g *Game) pivotAndArm() (pivot, arm model.Point) {
	pose := g.Player()
	if g.pivot == model.TurnA {
		return pose.A, pose.B
	}
	return pose.B, pose.A
}

// Turn swings the robot a quarter about its pivot, which stays the pivot afterwards.
func (g *Game) Turn(clockwise bool) {
	pivot, arm := g.pivotAndArm()
	arm = arm.Sub(pivot)
	swung := model.Point{X: arm.Y, Y: -arm.X}
	if clockwise {
		swung = model.Point{X: -arm.Y, Y: arm.X}
	}
	for d := range model.Directions {
		if (model.Point{}).Step(d) == swung {
			g.make(model.Move{Dir: d, Kind: g.pivot})
		}
	}
	g.pivot = model.TurnA
	if g.Player().A != pivot {
		g.pivot = model.TurnB
	}
}

func (g *Game) legalTurns() model.Moves {
	var turns model.Moves
	played := g.state()
	for d := range model.Directions {
		for _, kind := range []model.MoveKind{model.TurnA, model.TurnB} {
			if turn := (model.Move{Dir: d, Kind: kind}); played.Play(turn) == nil {
				played.Undo()
				turns = append(turns, turn)
			}
		}
	}
	return turns
}
