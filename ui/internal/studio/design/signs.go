package design

import (
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// signsOf marks each push with an arrow, and each other step on its cell.
func signsOf(kind render.SignKind, steps []solver.Step) render.Signs {
	signs := render.Signs{Kind: kind}
	for _, step := range steps {
		if step.Push {
			signs.Pushes = append(signs.Pushes, render.PushSign{From: step.At, Dir: step.Dir})
		} else {
			signs.Cells = append(signs.Cells, step.At)
		}
	}
	return signs
}
