package tab

import (
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
)

// The time for the facts after an edit, for the facts when more is asked for, and for each question.
const (
	designBudget   = 10 * time.Second
	furtherBudget  = 5 * time.Minute
	questionBudget = 6 * time.Second
)

// Pick is what a press on the board does in the Design page, in place of drawing.
type Pick uint8

// The picks.
const (
	NoPick    Pick = iota
	PickStep       // a click avoids a cell, and a drag a push
	PickLocks      // a stroke locks or unlocks cells
)

// design is what the designer is asking about the current level. The questions outlast an edit, so
// that their answers show whether it has closed a shortcut. The answers are in the store.
type design struct {
	pick    Pick
	pressed *model.Point // where a press that picks a step began

	size     model.Size    // of the board that the steps are on
	avoided  []solver.Step // replaced, and never changed
	intended *intention
	awaiting bool // the next game won becomes the intended solution
	shortest int  // which of the shortest solutions is on show

	tidying, keepFloor bool

	facts   jobs.Slot[factsKey]
	further answers.Key // the puzzle for which more time was asked
	detour  jobs.Slot[answers.ListKey]
	tidy    jobs.Slot[answers.ListKey]
	choices jobs.Slot[answers.MovesKey]

	shown    answers.MovesKey // what was last put on the stage
	watching *play.Watched    // and what the stage made of it

	replayed   memo[answers.MovesKey, model.Moves]
	preview    memo[tidySceneKey, render.Scene]
	review     memo[reviewKey, review]
	comparison memo[[2]answers.MovesKey, comparison]
	strip      memo[stripKey, []StripBar]
}

// factsKey is what makes an analysis of one puzzle worth starting again.
type factsKey struct {
	cost    int
	optimal bool
	budget  time.Duration
}

// memo holds a value that is derived from the store, for as long as its key stays the same.
type memo[K comparable, V any] struct {
	key   K
	value V
	known bool
}

func (m *memo[K, V]) of(key K, derive func() V) V {
	if !m.known || m.key != key {
		m.key, m.value, m.known = key, derive(), true
	}
	return m.value
}

// Designing reports whether the Design page is in view.
func (t *Tab) Designing() bool {
	layout := t.services.Settings.Layout
	return layout.Design && !layout.HideDetails
}

// changeDesign brings the Design page into view, and changes what it asks.
func (t *Tab) changeDesign(change func(*design)) {
	if !t.Designing() {
		t.services.Settings.Change(func(v *settings.Values) { v.Layout.Design, v.Layout.HideDetails = true, false })
	}
	t.Stage.Leave()
	t.design.shown, t.design.size = answers.MovesKey{}, t.Puzzle().Size()
	change(&t.design)
	t.bus.Announce(events.Answer | events.Tools)
}

// Design returns the facts of the puzzle on the board, and whether there are any yet.
func (t *Tab) Design() (answers.Design, bool) {
	d, known := t.store.Designs.Get(t.Subject().Key)
	return d, known && d.Result.Status == solver.Solved
}

// Analysing reports whether more facts are on their way.
func (t *Tab) Analysing() bool { return t.design.facts.Busy() || t.search.running.Busy() }

// AnalyseFurther gives the unproved facts much more time.
func (t *Tab) AnalyseFurther() {
	t.changeDesign(func(d *design) {
		d.further = t.Subject().Key
		d.facts.Close()
	})
}

// Picking returns what a press on the board does.
func (t *Tab) Picking() Pick { return t.design.pick }

// TogglePick starts to pick, or goes back to drawing.
func (t *Tab) TogglePick(pick Pick) {
	t.Editor.Release()
	t.changeDesign(func(d *design) {
		if d.pick == pick {
			pick = NoPick
		}
		d.pick = pick
	})
}

// pressPick reports whether a press is taken by a pick.
func (t *Tab) pressPick(at model.Point, secondary bool) bool {
	switch d := &t.design; {
	case t.Stage.Playing() || d.pick == NoPick:
		return false
	case d.pick == PickLocks:
		t.Editor.PressLock(at, secondary)
	default:
		d.pressed = &at
	}
	return true
}

// releasePick avoids the cell that was clicked, or the push that was dragged.
func (t *Tab) releasePick(at model.Point) {
	from := t.design.pressed
	if t.design.pressed = nil; from == nil {
		return
	}
	step := solver.Step{At: *from}
	if drag := at.Sub(*from); drag != (model.Point{}) && t.Features().Boxes {
		step.Push, step.Dir = true, mainDirection(drag)
	}
	t.ToggleAvoided(step)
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

// ToggleAvoided adds a step to those that the solution on show has to avoid, or takes it out.
func (t *Tab) ToggleAvoided(step solver.Step) {
	if grid := t.Puzzle().Grid; grid.At(step.At).Has(model.Wall) || step.Push && grid.At(step.At.Step(step.Dir)).Has(model.Wall) {
		t.bus.Say("No solution can go through a wall. Choose floor.")
		return
	}
	t.changeDesign(func(d *design) {
		others := slices.DeleteFunc(slices.Clone(d.avoided), func(s solver.Step) bool { return s == step })
		if len(others) == len(d.avoided) {
			others = append(others, step)
		}
		d.avoided, d.shortest = others, 0
	})
}

// AvoidNextStep asks for a solution without the next push, or cell, of the playback.
func (t *Tab) AvoidNextStep() {
	if playback := t.Stage.Playback(); playback.Len() > 0 && !t.Stage.Game().Pulling() {
		for made, step := range solver.Steps(t.Puzzle(), playback.Track().Moves()) {
			if made > playback.Step() {
				t.ToggleAvoided(step)
				return
			}
		}
	}
	t.bus.Say("Step the playback to just before what is to be avoided.")
}

// AvoidNothing goes back from a solution without some steps.
func (t *Tab) AvoidNothing() {
	t.changeDesign(func(d *design) {
		if d.avoided = nil; d.pick == PickStep {
			d.pick = NoPick
		}
	})
}

// ShowShortest goes on to the next of the shortest solutions, for 1, or back, for -1.
func (t *Tab) ShowShortest(by int) {
	facts, _ := t.Design()
	t.changeDesign(func(d *design) {
		if count := len(facts.Shortest); count > 1 {
			d.shortest, d.avoided, d.intended = (d.shortest+by+count)%count, nil, nil
		}
	})
}

// escapeDesign backs out of the latest question, and reports whether there was one.
func (t *Tab) escapeDesign() bool {
	switch d := &t.design; {
	case !t.Designing() || t.Stage.Playing():
		return false
	case d.pick != NoPick:
		d.pick = NoPick
	case d.tidying:
		d.tidying = false
	case len(d.avoided) > 0:
		d.avoided = nil
	case d.shortest > 0 || d.intended != nil:
		d.shortest, d.intended = 0, nil
	default:
		return false
	}
	t.bus.Announce(events.Answer | events.Tools)
	return true
}

// dropQuestions is for another level, and for a Design page that has gone out of view.
func (d *design) dropQuestions() {
	d.pick, d.pressed, d.avoided, d.intended, d.awaiting, d.shortest, d.tidying = NoPick, nil, nil, nil, false, 0, false
}

// syncDesign starts the work for the Design page, and puts the solution that it is about on the stage.
func (t *Tab) syncDesign() {
	d, subject := &t.design, t.Subject()
	if !t.Designing() {
		d.dropQuestions()
	} else if size := subject.Puzzle.Size(); size != d.size {
		d.size, d.avoided = size, nil // the cells may have shifted
	}
	t.takeWonGame()
	answer, request := t.store.Answer(subject.Key, solver.LeastCost), t.request(designBudget)
	if d.further == subject.Key {
		request.Budget = furtherBudget
	}
	key := factsKey{cost: answer.Cost, optimal: answer.Optimal, budget: request.Budget}
	ready := t.Designing() && answer.Solved()
	if !ready || t.search.running.Busy() {
		d.facts.Close()
	} else if scope, fresh := d.facts.Open(t.questionScope(), key); fresh {
		t.store.FindDesign(scope, request)
	}
	request.Budget = questionBudget
	if !ready || len(d.avoided) == 0 {
		d.detour.Close()
	} else if scope, fresh := d.detour.Open(t.questionScope(), answers.DetourKey(subject, d.avoided)); fresh {
		t.store.FindDetour(scope, request, d.avoided)
	}
	if !ready || !d.tidying || t.Editor.TimelineMoved() {
		d.tidy.Close()
	} else if scope, fresh := d.tidy.Open(t.exactScope(), t.tidyKey()); fresh {
		t.store.FindTidying(scope, request, t.Level().Locks, d.keepFloor)
	}
	t.stageDesign()
	t.syncChoices()
}

// compared returns the solution that the Design page wants on show, or nil for the answer, and
// the one to compare it with, or nil.
func (t *Tab) compared() (shown, other model.Moves) {
	if !t.Designing() {
		return nil, nil
	}
	facts, _ := t.Design()
	intended := t.review().moves
	detour := t.detour()
	switch d := &t.design; {
	case detour.Status == solver.Solved && intended != nil:
		return detour.Moves, intended
	case detour.Status == solver.Solved:
		return detour.Moves, t.Answer().Moves
	case intended != nil:
		return intended, nil
	case d.shortest > 0 && d.shortest < len(facts.Shortest):
		return facts.Shortest[d.shortest], facts.Shortest[0]
	}
	return nil, nil
}

// stageDesign changes the track on show only when the page wants another, and so leaves alone
// whatever else the user has since chosen to watch.
func (t *Tab) stageDesign() {
	d := &t.design
	if t.Stage.Playing() {
		d.shown = answers.MovesKey{}
		return
	}
	moves, _ := t.compared()
	key := t.Subject().Key.With(moves)
	if key == d.shown {
		return
	}
	if d.shown = key; moves == nil {
		if t.watchingDesign() {
			t.Stage.StopWatching()
		}
	} else if t.Stage.Watch("Design", "", moves) == nil {
		d.watching = t.Stage.Watched()
	}
}

// watchingDesign reports whether the track on show is one that the Design page put there.
func (t *Tab) watchingDesign() bool {
	return t.Stage.Watched() != nil && t.Stage.Watched() == t.design.watching
}

// detour returns the best that is known of solving without the avoided steps.
func (t *Tab) detour() answers.Detour {
	if len(t.design.avoided) == 0 {
		return answers.Detour{}
	}
	detour, _ := t.store.Detours.Get(answers.DetourKey(t.Subject(), t.design.avoided))
	return detour
}
