package tab

import (
	"context"

	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
)

// MakeHarder searches for harder versions of the level, and calls changed after each one and at
// the end. They differ only in the selection, if there is one, and never in a locked cell.
func (t *Tab) MakeHarder(options solver.HardenOptions, changed func()) *Generation {
	t.Edit().Release()
	t.SetTimeline(t.Level().Puzzle.Fallen)
	request := t.request(0)
	request.Goal = solver.LeastCost
	options.Area, options.Locks, options.Earlier = t.Editor.Selection(), t.Level().Locks, t.store.Earlier(request)
	t.stopSearch()
	task := t.exactScope().Task("Making it harder", changed)
	if t.store.Unrated(request.Subject.Key) {
		t.store.FindRatings(task, jobs.Urgent, []answers.Subject{request.Subject})
	}
	return t.collect(task, options.Count, changed, func(ctx context.Context, share jobs.Share, found func(solver.Candidate)) error {
		options.Memory = share.Memory
		return solver.Harden(ctx, request.Subject.Puzzle, options, found)
	})
}

// TakeHarder replaces the puzzle with a candidate's, in one undo step.
func (t *Tab) TakeHarder(c solver.Candidate) {
	t.Edit().SetPuzzle(c.Puzzle)
	t.bus.Say("Made it harder. Undo brings the old level back.")
}

// AsCandidate returns the level as it is, with what is known of it, to set beside harder versions.
func (t *Tab) AsCandidate() solver.Candidate {
	subject := t.Subject()
	c := solver.Candidate{Puzzle: subject.Puzzle, Result: t.store.Answer(subject.Key, solver.LeastCost).Result}
	c.Difficulty.Score, _ = t.store.Rating(subject.Key)
	return c
}
