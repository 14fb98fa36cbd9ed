package solving

import (
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
)

// Diagnostics is what can be said about the level without solving it: its problems, and the overlays.
type Diagnostics struct {
	*focus.Focus
	problems jobs.Slot[struct{}]
	overlays jobs.Slot[overlayRequest]

	spotlight   []model.Point // the cells of the problem that was clicked
	spotlightOn answers.Key
}

type overlayRequest struct {
	position               answers.Key
	reach, dead, distances bool
}

// NewDiagnostics returns the diagnostics of a tab.
func NewDiagnostics(f *focus.Focus) *Diagnostics { return &Diagnostics{Focus: f} }

// Sync returns the job that lists the problems, if it has just begun, for the caller to
// await once the search is under way too.
func (d *Diagnostics) Sync() (problems *jobs.Job) {
	subject := d.Subject()
	if scope, fresh := d.problems.Open(d.ExactScope(), struct{}{}); fresh {
		problems = d.Store.Problems.Find(scope, jobs.Light, subject.Exact, func(context.Context, jobs.Share) []model.Problem {
			return subject.Puzzle.Problems()
		})
	}
	position := d.Stage.Position()
	wanted := overlayRequest{position: position.Exact, reach: d.Shows(settings.Reach), dead: d.Shows(settings.Dead), distances: d.Shows(settings.Distances)}
	if scope, fresh := d.overlays.Open(d.ExactScope(), wanted); fresh {
		findOverlay(scope, wanted.reach, d.Store.Reach, position, solver.Reach)
		findOverlay(scope, wanted.dead, d.Store.Dead, position, solver.DeadSquares)
		findOverlay(scope, wanted.distances, d.Store.Distances, position, solver.Distances)
	}
	return problems
}

func findOverlay[V any](scope *jobs.Scope, wanted bool, table *answers.Table[answers.Key, V], of answers.Subject, work func(model.Puzzle) V) {
	if wanted {
		table.Find(scope, jobs.Light, of.Exact, func(context.Context, jobs.Share) V { return work(of.Puzzle) }).Await(jobs.Instant)
	}
}

// overlay returns a table's answer for the position on the board, if the overlay is on.
func overlay[V any](f *focus.Focus, o settings.Overlay, table *answers.Table[answers.Key, V]) (cells V) {
	if f.Shows(o) {
		cells, _ = table.Get(f.Stage.Position().Exact)
	}
	return cells
}

// Problems returns what is wrong with the draft.
func (d *Diagnostics) Problems() []model.Problem {
	problems, _ := d.Store.Problems.Get(d.Subject().Exact)
	return problems
}

// Distances returns each cell's distance from the start, if that overlay is on and worked out.
func (d *Diagnostics) Distances() []int32 {
	return overlay(d.Focus, settings.Distances, d.Store.Distances)
}

// Spotlight marks the cells of one of the problems, and returns them.
func (d *Diagnostics) Spotlight(index int) []model.Point {
	problems := d.Problems()
	if index >= len(problems) {
		return nil
	}
	d.spotlight, d.spotlightOn = problems[index].At, d.Subject().Exact
	if len(d.spotlight) == 0 {
		d.Bus.Say("That piece is missing, so it has no place to show.")
	}
	d.Bus.Announce(events.Answer)
	return d.spotlight
}

// Decorate adds the overlays, and the problem that was clicked.
func (d *Diagnostics) Decorate(scene *render.Scene) {
	scene.Reach = overlay(d.Focus, settings.Reach, d.Store.Reach)
	scene.Dead = overlay(d.Focus, settings.Dead, d.Store.Dead)
	scene.Distances = d.Distances()
	if d.spotlightOn == d.Subject().Exact && !d.Stage.Playing() {
		scene.Mark(render.Trouble, d.spotlight...)
	}
}
