package tab

import (
	"context"

	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
)

// Generation is a run of the generator, or of Make It Harder. Its candidates are not in the document until picked.
type Generation struct {
	Candidates []solver.Candidate
	Err        error

	task *jobs.Scope
}

// Running reports whether more candidates may come.
func (g *Generation) Running() bool { return g.task.Busy() }

// Stop ends the run, and keeps the candidates so far.
func (g *Generation) Stop() { g.task.StopTasks() }

// Generate makes new levels, and calls changed after each one and at the end.
func (t *Tab) Generate(recipe solver.Recipe, changed func()) *Generation {
	task := t.scope.Task("Generating levels", changed)
	return t.collect(task, recipe.Count, changed, func(ctx context.Context, share jobs.Share, found func(solver.Candidate)) error {
		recipe.Threads, recipe.Memory = share.Threads, share.Memory
		return solver.Generate(ctx, recipe, found)
	})
}

// collect runs a search for up to count candidates. Their solutions enter the store, so that each
// has its answer as soon as it is picked.
func (t *Tab) collect(task *jobs.Scope, count int, changed func(), search func(context.Context, jobs.Share, func(solver.Candidate)) error) *Generation {
	g := &Generation{task: task}
	task.Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		err := search(ctx, share, func(candidate solver.Candidate) {
			key := answers.SubjectOf(candidate.Puzzle).Key
			share.Report(func() {
				t.store.Learn(key, solver.LeastCost, candidate.Result)
				g.Candidates = append(g.Candidates, candidate)
				task.SetProgress(len(g.Candidates), count)
				changed()
			})
		})
		return func() {
			g.Err = err
			changed()
		}
	})
	return g
}
