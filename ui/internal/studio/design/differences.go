package design

import (
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/focus"
)

// differences works out how the solution on show differs from another.
type differences struct {
	latest memo[[2]answers.MovesKey, difference]
}

type difference struct {
	here, there []solver.Step // what only the one on show has, and what only the other has
	other       *render.Track
	otherSteps  []solver.Step
}

// legend explains the signs of [differences.decorate], given what the other solution is called.
func legend(other string) string {
	return "Solid squares mark what only this solution does, and hollow ones what only " + other + " does."
}

func (d *differences) between(subject answers.Subject, shown, other model.Moves) difference {
	return d.latest.of([...]answers.MovesKey{subject.Key.With(shown), subject.Key.With(other)}, func() difference {
		c, surplus := difference{other: render.NewTrack(subject.Puzzle, other)}, map[solver.Step]int{}
		for _, step := range solver.Steps(subject.Puzzle, other) {
			c.otherSteps = append(c.otherSteps, step)
			surplus[step]++
		}
		for _, step := range solver.Steps(subject.Puzzle, shown) {
			surplus[step]--
			if surplus[step] < 0 {
				c.here = append(c.here, step)
			}
		}
		c.there = slices.DeleteFunc(slices.Clone(c.otherSteps), func(step solver.Step) bool { return surplus[step] <= 0 })
		return c
	})
}

// decorate marks the differences. The other solution is played beside the one on show: as a line,
// or as the outlines of its boxes after as many pushes.
func (d *differences) decorate(scene *render.Scene, f *focus.Focus, shown, other model.Moves) {
	if !f.Stage.Illustrating() {
		return // the user has since chosen to watch something else
	}
	c := d.between(f.Subject(), shown, other)
	scene.Layers &^= render.Quiet | render.Walk
	if f.Features().Boxes {
		scene.Sign(render.Signs{Kind: render.OtherBox, Cells: boxesApart(scene.Puzzle, f.Stage.Playback().Made(), c.otherSteps)})
	} else {
		scene.Rival = c.other
	}
	scene.Sign(signsOf(render.OnlyThere, c.there))
	scene.Sign(signsOf(render.OnlyHere, c.here))
}

// boxesApart returns the cells on which some other pushes have put a box, and as many pushes of a game have not.
func boxesApart(p model.Puzzle, made model.Moves, others []solver.Step) (cells []model.Point) {
	surplus := map[model.Point]int{}
	move := func(push solver.Step, by int) {
		surplus[push.At] -= by
		surplus[push.At.Step(push.Dir)] += by
	}
	for _, push := range solver.Steps(p, made) {
		move(push, -1)
		if len(others) > 0 {
			move(others[0], 1)
			others = others[1:]
		}
	}
	for at, n := range surplus {
		if n > 0 {
			cells = append(cells, at)
		}
	}
	return cells
}
