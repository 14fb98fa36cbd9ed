package design

import (
	"gridwright/model"
	"gridwright/ui/internal/studio/events"
)

// Picking reports whether a press on the board is for the question, and draws nothing.
func (p *Page) Picking() bool { return p.picker != nil }

// setPicker also drops a press that is under way, whose release was meant for the last picker.
func (p *Page) setPicker(picker picker) { p.picker, p.pressed = picker, nil }

// StopPicking goes back to drawing.
func (p *Page) StopPicking() {
	if !p.Picking() {
		return
	}
	if !p.picker.outlastsPicking() {
		p.asked = NoQuestion
	}
	p.setPicker(nil)
	p.Bus.Announce(events.Answer | events.Tools)
}

// Press reports whether a press on the board is taken by the question.
func (p *Page) Press(at model.Point, secondary bool) bool {
	if p.Stage.Playing() || !p.Picking() {
		return false
	}
	p.pressed = &at
	p.picker.press(at, secondary)
	return true
}

// Release ends a press that the question took.
func (p *Page) Release(at model.Point) {
	if from := p.pressed; from != nil {
		p.pressed = nil
		p.picker.release(*from, at)
	}
}
