package tab

import (
	"context"

	"gridwright/solver"
	"gridwright/ui/internal/answers"
	"gridwright/ui/internal/jobs"
)

// MakeHarder searches for a harder level that differs only in the selection, if there is one.
// When it ends or is stopped, the hardest so far replaces the level in one undo step.
func (t *Tab) MakeHarder(seed uint64) {
	t.Edit().Release()
	t.SetTimeline(t.Level().Puzzle.Fallen)
	request := t.request(0)
	request.Goal = solver.LeastCost
	options := solver.HardenOptions{Area: t.Editor.Selection(), Seed: seed, Earlier: t.store.Earlier(request)}
	var hardest *solver.Candidate
	keep := func() {
		if hardest == nil {
			t.bus.Say("Nothing harder was found.")
			return
		}
		t.store.Learn(answers.SubjectOf(hardest.Puzzle).Key, solver.LeastCost, hardest.Result)
		t.Edit().SetPuzzle(hardest.Puzzle)
		t.bus.Say("It now takes " + t.Mode().FormatCost(hardest.Result.Cost) + ". Undo brings the old level back.")
	}
	t.stopSearch()
	t.suggestions.hardening.End()
	t.suggestions.hardening = t.exactScope().Task("Making it harder", keep)
	t.suggestions.hardening.Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		options.Memory = share.Memory
		err := solver.Harden(ctx, request.Subject.Puzzle, options, func(better solver.Candidate) {
			share.Report(func() {
				hardest = &better
				t.bus.Say("The hardest so far takes " + t.Mode().FormatCost(better.Result.Cost) + ". Stop keeps it.")
			})
		})
		return func() {
			keep()
			t.services.Complain("The level cannot be made harder", err)
		}
	})
}
