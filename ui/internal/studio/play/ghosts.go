package play

import (
	"gridwright/model"
	"gridwright/ui/internal/render"
)

// ghosts returns where each legal turn leads, with the keys that make it.
func (g *Game) ghosts() []render.Ghost {
	var ghosts []render.Ghost
	pose := g.Player()
	for _, turn := range g.legalTurns() {
		arm, swung := pose.B.Sub(pose.A), model.Point{}.Step(turn.Dir)
		if turn.Kind == model.TurnB {
			arm = pose.A.Sub(pose.B)
		}
		keys := "Q"
		if clockwise := arm.X*swung.Y > arm.Y*swung.X; clockwise {
			keys = "E"
		}
		if turn.Kind != g.pivot {
			keys = "Tab " + keys
		}
		ghosts = append(ghosts, render.Ghost{Pose: pose.After(turn), Keys: keys})
	}
	return ghosts
}
