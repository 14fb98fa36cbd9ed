package tab

import (
	"context"

	"gridwright/solver"
	"gridwright/ui/internal/answers"
	"gridwright/ui/internal/jobs"
)

// Generation is a run of the generator. Its candidates are not in the document until picked.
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
	g := &Generation{task: t.scope.Task("Generating levels", changed)}
	g.task.Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		recipe.Threads, recipe.Memory = share.Threads, share.Memory
		err := solver.Generate(ctx, recipe, func(candidate solver.Candidate) {
			key := answers.SubjectOf(candidate.Puzzle).Key
			share.Report(func() {
				t.store.Learn(key, solver.LeastCost, candidate.Result)
				g.Candidates = append(g.Candidates, candidate)
				g.task.SetProgress(len(g.Candidates), recipe.Count)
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
