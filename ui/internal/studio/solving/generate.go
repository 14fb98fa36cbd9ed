package solving

import (
	"context"

	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
)

// Generator makes new levels, and harder versions of the current one.
type Generator struct {
	*focus.Focus
	search *Search
}

// NewGenerator returns the generator of a tab.
func NewGenerator(f *focus.Focus, search *Search) *Generator {
	return &Generator{Focus: f, search: search}
}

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
func (g *Generator) Generate(recipe solver.Recipe, changed func()) *Generation {
	task := g.Scope.Task("Generating levels", changed)
	return g.collect(task, recipe.Count, changed, func(ctx context.Context, share jobs.Share, found func(solver.Candidate)) error {
		recipe.Threads, recipe.Memory = share.Threads, share.Memory
		return solver.Generate(ctx, recipe, found)
	})
}

// collect runs a search for up to count candidates. Their solutions enter the store, so that each
// has its answer as soon as it is picked.
func (g *Generator) collect(task *jobs.Scope, count int, changed func(), search func(context.Context, jobs.Share, func(solver.Candidate)) error) *Generation {
	run := &Generation{task: task}
	task.Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		err := search(ctx, share, func(candidate solver.Candidate) {
			key := answers.SubjectOf(candidate.Puzzle).Key
			share.Report(func() {
				g.Store.Learn(key, solver.LeastCost, candidate.Result)
				run.Candidates = append(run.Candidates, candidate)
				task.SetProgress(len(run.Candidates), count)
				changed()
			})
		})
		return func() {
			run.Err = err
			changed()
		}
	})
	return run
}

// MakeHarder searches for harder versions of the level, and calls changed after each one and at
// the end. They differ only in the selection, if there is one, and never in a locked cell.
func (g *Generator) MakeHarder(options solver.HardenOptions, changed func()) *Generation {
	g.Stage.Leave()
	g.Editor.Release()
	g.ResetTimeline()
	request := g.Request(0)
	request.Goal = solver.LeastCost
	options.Area, options.Locks, options.Earlier = g.Editor.Selection(), g.Level().Locks, g.Store.Earlier(request)
	g.search.Stop()
	task := g.ExactScope().Task("Making it harder", changed)
	if g.Store.Unrated(request.Subject.Key) {
		g.Store.FindRatings(task, jobs.Urgent, []answers.Subject{request.Subject})
	}
	return g.collect(task, options.Count, changed, func(ctx context.Context, share jobs.Share, found func(solver.Candidate)) error {
		options.Memory = share.Memory
		return solver.Harden(ctx, request.Subject.Puzzle, options, found)
	})
}

// TakeHarder replaces the puzzle with a candidate's, in one undo step.
func (g *Generator) TakeHarder(c solver.Candidate) {
	g.Editor.SetPuzzle(c.Puzzle)
	g.Bus.Say("Made it harder. Undo brings the old level back.")
}

// AsCandidate returns the level as it is, with what is known of it, to set beside harder versions.
func (g *Generator) AsCandidate() solver.Candidate {
	subject := g.Subject()
	c := solver.Candidate{Puzzle: subject.Puzzle, Result: g.Store.Answer(subject.Key, solver.LeastCost).Result}
	c.Difficulty.Score, _ = g.Store.Rating(subject.Key)
	return c
}
