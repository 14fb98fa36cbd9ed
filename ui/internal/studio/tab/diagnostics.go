package tab

import (
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
)

// diagnostics is the work on what can be said about the level without solving it.
type diagnostics struct {
	problems jobs.Slot[struct{}]
	replays  jobs.Slot[*model.Level]
	overlays jobs.Slot[overlayRequest]

	spotlight   []model.Point // the cells of the problem that was clicked
	spotlightOn answers.Key
}

type overlayRequest struct {
	position               answers.Key
	reach, dead, distances bool
}

// syncDiagnostics returns the job that lists the problems, if it has just begun, for the caller to
// await once the search is under way too.
func (t *Tab) syncDiagnostics() (problems *jobs.Job) {
	d, subject := &t.diagnostics, t.Subject()
	if scope, fresh := d.problems.Open(t.exactScope(), struct{}{}); fresh {
		problems = t.store.Problems.Find(scope, jobs.Light, subject.Exact, func(context.Context, jobs.Share) []model.Problem {
			return subject.Puzzle.Problems()
		})
	}
	if scope, fresh := d.replays.Open(t.exactScope(), t.document.Level(t.document.Current())); fresh {
		t.replayKnown(scope)
	}
	position := t.Stage.Position()
	wanted := overlayRequest{position: position.Exact, reach: t.shows(settings.Reach), dead: t.shows(settings.Dead), distances: t.shows(settings.Distances)}
	if scope, fresh := d.overlays.Open(t.exactScope(), wanted); fresh {
		findOverlay(scope, wanted.reach, t.store.Reach, position, solver.Reach)
		findOverlay(scope, wanted.dead, t.store.Dead, position, solver.DeadSquares)
		findOverlay(scope, wanted.distances, t.store.Distances, position, solver.Distances)
	}
	return problems
}

// replayKnown tries the stored solutions and bookmarks on the level. It tries the last version's solution
// too, unless a search is sure to do as well.
func (t *Tab) replayKnown(scope *jobs.Scope) {
	var known []model.Moves
	for _, stored := range t.Level().Solutions {
		known = append(known, stored.Moves)
	}
	for _, bookmark := range t.Level().Bookmarks {
		known = append(known, bookmark.Moves)
	}
	if last, found := t.history().LastSolved(t.store, t.goal()); found && (!t.wantsAnswer() || !last.Answer.Optimal) {
		known = append(known, last.Answer.Moves)
	}
	t.store.FindReplays(scope, t.List.subject(t.document.Current()), known).Await(jobs.Instant)
}

func findOverlay[V any](scope *jobs.Scope, wanted bool, table *answers.Table[answers.Key, V], of answers.Subject, work func(model.Puzzle) V) {
	if wanted {
		table.Find(scope, jobs.Light, of.Exact, func(context.Context, jobs.Share) V { return work(of.Puzzle) }).Await(jobs.Instant)
	}
}

// overlay returns a table's answer for the position on the board, if the overlay is on.
func overlay[V any](t *Tab, o settings.Overlay, table *answers.Table[answers.Key, V]) (cells V) {
	if t.shows(o) {
		cells, _ = table.Get(t.Stage.Position().Exact)
	}
	return cells
}

// Problems returns what is wrong with the draft.
func (t *Tab) Problems() []model.Problem {
	problems, _ := t.store.Problems.Get(t.Subject().Exact)
	return problems
}

// Spotlight marks the cells of one of the problems, and brings the first into view.
func (t *Tab) Spotlight(index int) {
	problems := t.Problems()
	if index >= len(problems) {
		return
	}
	cells := problems[index].At
	t.diagnostics.spotlight, t.diagnostics.spotlightOn = cells, t.Subject().Exact
	if len(cells) > 0 {
		t.Viewport.reveal(cells[0])
	} else {
		t.bus.Say("That piece is missing, so it has no place to show.")
	}
	t.bus.Announce(events.Answer)
}

func (t *Tab) spotlight() []model.Point {
	if t.diagnostics.spotlightOn != t.Subject().Exact {
		return nil
	}
	return t.diagnostics.spotlight
}
