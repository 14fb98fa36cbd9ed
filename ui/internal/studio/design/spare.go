package design

import (
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// spare marks the floor, and the boxes, that could be wall.
type spare struct{ facts *Facts }

func (spare) Sync(*jobs.Scope) {}

func (q spare) Finding() words.Finding {
	return q.facts.finding(func(facts words.Facts) (string, string) {
		heading, detail := facts.CountSpare(), "No floor is known that could be wall without changing the optimum."
		if len(facts.SpareFloor) > 0 {
			detail = "Any one hatched cell could be wall, and the optimum would stay."
		}
		if len(facts.IdleBoxes) > 0 || q.facts.Features().Boxes && facts.Unproved.Has(solver.FactIdleBoxes) {
			heading += ", " + facts.CountIdle()
		}
		if len(facts.IdleBoxes) > 0 {
			detail += " The level does not need a hatched box."
		}
		return heading, detail
	})
}

func (q spare) Decorate(scene *render.Scene) {
	facts, _ := q.facts.Known()
	scene.Sign(render.Signs{Kind: render.Spare, Cells: facts.SpareFloor})
	if q.facts.Stage.Playback().Step() == 0 {
		scene.Sign(render.Signs{Kind: render.Spare, Cells: facts.IdleBoxes})
	}
}
