package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/window/parts"
)

// choice is a row of buttons in a sheet, of which one is chosen.
type choice struct {
	view   fyne.CanvasObject
	chosen int
}

func newChoice(chosen int, changed func(), labels ...string) *choice {
	c, buttons := &choice{chosen: chosen}, make([]*parts.Button, len(labels))
	for i, label := range labels {
		buttons[i] = parts.NewButton(nil, parts.Face{Label: label, Look: lookIf(i == chosen, parts.Raised)}, func() {
			buttons[c.chosen].SetLook(parts.Flat)
			buttons[i].SetLook(parts.Raised)
			c.chosen = i
			changed()
		})
	}
	c.view = parts.Segments(buttons...)
	return c
}

// aimForm has the controls that Generate and Make It Harder share. Each change restarts the search.
type aimForm struct {
	seek                  *choice
	single, tidy, classic *widget.Check
}

func (s *shell) newAimForm(changed func()) *aimForm {
	check := func(label string) *widget.Check {
		return widget.NewCheck(label, func(bool) {
			s.post(s.sheets.Canvas.Unfocus) // a check box would keep Enter and Escape from the sheet
			changed()
		})
	}
	return &aimForm{
		seek:   newChoice(0, changed, "Length", "Difficulty"),
		single: check("One solution"), tidy: check("Tidy"), classic: check("Original problem's limits"),
	}
}

// controls returns the form's controls, with some of the sheet's own between them.
func (f *aimForm) controls(own ...fyne.CanvasObject) []fyne.CanvasObject {
	return slices.Concat([]fyne.CanvasObject{parts.Labelled("Aim at", f.seek.view)}, own,
		[]fyne.CanvasObject{parts.Labelled("", parts.Row(4, f.single, f.tidy, f.classic))})
}

func (f *aimForm) aim() solver.Aim {
	return solver.Aim{Difficulty: f.seek.chosen == 1, SingleSolution: f.single.Checked, Tidy: f.tidy.Checked, Classic: f.classic.Checked}
}

// candidatePicture draws a candidate, with its changed cells marked.
func (s *shell) candidatePicture(c solver.Candidate, side float32) fyne.CanvasObject {
	scene := render.Scene{Puzzle: c.Puzzle}
	scene.Mark(render.Changed, c.Changed...)
	picture := canvas.NewImageFromImage(s.look.renderer.SceneThumbnail(scene, s.look.pixels(side)))
	picture.FillMode = canvas.ImageFillContain
	return picture
}

// describeCost says a solution's cost only as surely as it is known.
func describeCost(mode model.Mode, cost int, proved bool) string {
	if proved {
		return mode.FormatCost(cost)
	}
	return "At most " + mode.FormatCost(cost)
}

func describeDifficulty(c solver.Candidate) string {
	return fmt.Sprintf("Difficulty %.1f", c.Difficulty.Score)
}
