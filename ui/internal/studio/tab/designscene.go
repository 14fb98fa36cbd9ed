package tab

import (
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
)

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

// showDesign adds the locks, and the signs for the latest question of the Design page.
func (t *Tab) showDesign(scene *render.Scene) {
	defer scene.Sign(render.Signs{Kind: render.Locked, Cells: t.Level().Locks})
	if !t.Designing() {
		return
	}
	if t.watchingDesign() {
		scene.Rival = nil
	}
	_, other := t.compared()
	switch tidying, previewed := t.tidying(); {
	case previewed && tidying.Err == nil:
		*scene = t.tidyScene(tidying.Tidied)
		scene.Layers = t.levelScene().Layers
	case other != nil && t.watchingDesign():
		t.showComparison(scene)
	default:
		t.showFacts(scene)
	}
	scene.Sign(signsOf(render.Avoided, t.design.avoided))
}

func (t *Tab) showFacts(scene *render.Scene) {
	facts, known := t.Design()
	if !known {
		return
	}
	hidden, playback := t.services.Settings.Layout, t.Stage.Playback()
	if !hidden.HideSpare {
		scene.Sign(render.Signs{Kind: render.Spare, Cells: facts.SpareFloor})
	}
	// Once the pieces move, what matters is the choice at hand.
	if choice, found := t.choiceAtHand(); found && playback.Step() > 0 {
		if !playback.Moving() {
			scene.Sign(signsOf(render.Fatal, choice.Fatal))
		}
		return
	}
	if !hidden.HideSpare && playback.Step() == 0 {
		scene.Sign(render.Signs{Kind: render.Spare, Cells: facts.IdleBoxes})
	}
	if !hidden.HideForced {
		scene.Sign(signsOf(render.Forced, facts.Forced))
		if !t.Analysing() {
			scene.Sign(signsOf(render.Undecided, facts.Undecided))
		}
	}
	scene.Sign(signsOf(render.Skippable, t.review().skippable))
}

// comparison is how the solution on show differs from another.
type comparison struct {
	here, there []solver.Step // what only it has, and what only the other has
	other       *render.Track
	otherSteps  []solver.Step
}

func (t *Tab) comparison() comparison {
	subject := t.Subject()
	shown, other := t.compared()
	return t.design.comparison.of([...]answers.MovesKey{subject.Key.With(shown), subject.Key.With(other)}, func() comparison {
		c, surplus := comparison{other: render.NewTrack(subject.Puzzle, other)}, map[solver.Step]int{}
		for _, step := range solver.Steps(subject.Puzzle, other) {
			c.otherSteps = append(c.otherSteps, step)
			surplus[step]++
		}
		for _, step := range solver.Steps(subject.Puzzle, shown) {
			if surplus[step]--; surplus[step] < 0 {
				c.here = append(c.here, step)
			}
		}
		c.there = slices.DeleteFunc(slices.Clone(c.otherSteps), func(step solver.Step) bool { return surplus[step] <= 0 })
		return c
	})
}

// showComparison marks the differences. The other solution is played beside the one on show: as a
// line, or as the outlines of its boxes after as many pushes.
func (t *Tab) showComparison(scene *render.Scene) {
	c := t.comparison()
	if t.Features().Boxes {
		scene.Sign(render.Signs{Kind: render.OtherBox, Cells: boxesApart(scene.Puzzle, t.Stage.Playback().Made(), c.otherSteps)})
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
		if move(push, -1); len(others) > 0 {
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
