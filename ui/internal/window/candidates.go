package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/window/parts"
)

// aimForm has the controls that Generate and Make It Harder share. Each change restarts the search.
type aimForm struct {
	seek                  *segments
	single, tidy, classic *parts.Check
}

func newAimForm(changed func()) *aimForm {
	check := func(label string) *parts.Check {
		return parts.NewCheck(label, func(bool) { changed() })
	}
	return &aimForm{
		seek:   newSegments(0, changed, "Length", "Difficulty"),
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

func describeDifficulty(c solver.Candidate) string {
	return fmt.Sprintf("Difficulty %.1f", c.Difficulty.Score)
}
