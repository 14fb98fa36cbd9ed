package design

import (
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Picking reports whether a press on the board is for the question, and draws nothing.
func (p *Page) Picking() bool { return p.picking }

// StopPicking goes back to drawing. Steps that have been picked stay, to be tried against the edits.
func (p *Page) StopPicking() {
	if !p.picking {
		return
	}
	if p.asked != AskDetour || len(p.Detour.avoided) == 0 {
		p.asked = NoQuestion
	}
	p.picking = false
	p.Bus.Announce(events.Answer | events.Tools)
}

// Press reports whether a press on the board is taken by the question.
func (p *Page) Press(at model.Point, secondary bool) bool {
	switch {
	case p.Stage.Playing() || !p.picking:
		return false
	case p.asked == AskLocks:
		p.Editor.PressLock(at, secondary)
	case p.asked == AskPlaces:
		p.Places.press(at)
		p.pressed = &at
	default:
		p.pressed = &at
	}
	return true
}

// Release puts down a piece that was dragged, or avoids the cell that was clicked or the push that was dragged.
func (p *Page) Release(at model.Point) {
	from := p.pressed
	p.pressed = nil
	if from == nil {
		return
	}
	if p.asked == AskPlaces {
		if at != *from {
			p.Places.putAt(at)
		}
		return
	}
	step := solver.Step{At: *from}
	if drag := at.Sub(*from); drag != (model.Point{}) && p.Features().Boxes {
		step.Push, step.Dir = true, mainDirection(drag)
	}
	p.Detour.Toggle(step)
}

func mainDirection(drag model.Point) model.Direction {
	switch across := drag.X*drag.X >= drag.Y*drag.Y; {
	case across && drag.X > 0:
		return model.Right
	case across:
		return model.Left
	case drag.Y > 0:
		return model.Down
	}
	return model.Up
}

// locks is the question under which strokes lock cells. The locks themselves are always drawn.
type locks struct{}

func (locks) Sync(*jobs.Scope)       {}
func (locks) Decorate(*render.Scene) {}

func (locks) Finding() words.Finding {
	return words.Finding{Heading: "Lock cells", Detail: "Click or drag to lock and unlock. Repair, Tidy and Generate leave locked cells alone."}
}
