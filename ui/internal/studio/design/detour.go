package design

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Detour asks for a solution without some steps.
type Detour struct {
	*focus.Focus
	size        model.Size    // of the board that the steps are on
	avoided     []solver.Step // replaced, and never changed
	slot        jobs.Slot[answers.ListKey]
	differences differences
}

// Toggle adds a step to those that the solution has to avoid, or takes it out.
func (d *Detour) Toggle(step solver.Step) {
	if grid := d.Puzzle().Grid; grid.At(step.At).Has(model.Wall) || step.Push && grid.At(step.At.Step(step.Dir)).Has(model.Wall) {
		d.Bus.Say("No solution can go through a wall. Choose floor.")
		return
	}
	others := slices.DeleteFunc(slices.Clone(d.avoided), func(s solver.Step) bool { return s == step })
	if len(others) == len(d.avoided) {
		others = append(others, step)
	}
	d.avoid(others...)
}

func (*Detour) press(model.Point, bool) {}

// release avoids the cell that was clicked, or the push that was dragged.
func (d *Detour) release(from, to model.Point) {
	step := solver.Step{At: from}
	if to != from && d.Features().Boxes {
		step.Push, step.Dir = true, mainDirection(to.Sub(from))
	}
	d.Toggle(step)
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

// outlastsPicking keeps the steps that have been picked, to be tried against the edits.
func (d *Detour) outlastsPicking() bool { return d.Any() }

// Clear forgets the steps to avoid.
func (d *Detour) Clear() { d.avoid() }

// Any reports whether there are steps to avoid.
func (d *Detour) Any() bool { return len(d.avoided) > 0 }

func (d *Detour) avoid(steps ...solver.Step) {
	d.avoided, d.size = steps, d.Puzzle().Size()
	d.Bus.Announce(events.Answer)
}

// Sync starts the search.
func (d *Detour) Sync(scope *jobs.Scope) {
	if d.Puzzle().Size() != d.size {
		d.avoided = nil // the cells may have shifted
	}
	if !d.Any() || !d.Cheapest().Solved() {
		d.slot.Close()
	} else if scope, fresh := d.slot.Open(scope, answers.DetourKey(d.Subject(), d.avoided)); fresh {
		d.Store.FindDetour(scope, d.Request(questionBudget), d.avoided)
	}
}

// known returns the best that is known of solving without the avoided steps.
func (d *Detour) known() answers.Detour {
	if len(d.avoided) == 0 {
		return answers.Detour{}
	}
	detour, _ := d.Store.Detours.Get(answers.DetourKey(d.Subject(), d.avoided))
	return detour
}

func (d *Detour) illustration() model.Moves { return d.known().Moves }

// Decorate marks the steps to avoid, and how the solution without them differs from the answer.
func (d *Detour) Decorate(scene *render.Scene) {
	if !d.Any() {
		scene.Layers &^= render.Quiet // the steps are chosen from the trail
	}
	d.decorateAgainst(scene, d.Answer().Moves)
}

func (d *Detour) decorateAgainst(scene *render.Scene, other model.Moves) {
	if moves := d.illustration(); moves != nil {
		d.differences.decorate(scene, d.Focus, moves, other)
	}
	scene.Sign(signsOf(render.Avoided, d.avoided))
}

// Finding says whether the level can be solved without the steps.
func (d *Detour) Finding() words.Finding {
	switch {
	case d.Any():
		return d.findingAgainst("the answer")
	case d.Features().Boxes:
		return words.Finding{Heading: "Choose what to avoid", Detail: "Click a cell to keep boxes off it, or drag from a cell to bar that push."}
	}
	return words.Finding{Heading: "Choose what to avoid", Detail: "Click a cell to keep the route off it."}
}

// findingAgainst is given what the solution that the detour is compared with is called.
func (d *Detour) findingAgainst(other string) words.Finding {
	names := make([]string, len(d.avoided))
	for i, step := range d.avoided {
		names[i] = nameStep(d.Focus, step)
	}
	const mostNamed = 2
	what := english.WordSeries(names, "and")
	if len(names) > mostNamed {
		what = fmt.Sprintf("the %d marked steps", len(names))
	}
	switch detour := d.known(); {
	case detour.Status == solver.Solved:
		return words.Finding{
			Tone: words.Doubtful, Heading: "Another way takes " + words.Cost(d.Mode(), detour.Cost, detour.Optimal),
			Detail: "On show is a solution without " + what + ". " + legend(other),
		}
	case detour.Status == solver.Unsolvable && len(names) > 1:
		return words.Finding{Tone: words.Good, Heading: "At least one is needed", Detail: "No solution avoids " + what + " together."}
	case detour.Status == solver.Unsolvable:
		return words.Finding{Tone: words.Good, Heading: "Forced", Detail: "There is no solution without " + what + "."}
	case d.slot.Busy():
		return words.Finding{Heading: "Searching…", Detail: "For a solution without " + what + "."}
	case !d.Answer().Solved():
		return words.Finding{Heading: "No answer", Detail: "The level itself has no solution on record."}
	}
	return words.Finding{Heading: "Unknown", Detail: "No solution without " + what + " was found in the time, and no proof that there is none."}
}

func nameStep(f *focus.Focus, step solver.Step) string {
	place := f.Settings.PlaceName(step.At)
	switch {
	case step.Push:
		return "the push " + words.Way(step.Dir) + " from " + place
	case f.Features().Boxes:
		return "a push onto " + place
	}
	return "the cell " + place
}
