package tab

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// Improvable reports whether it is worth offering to optimise the solution on show.
func (t *Tab) Improvable() bool {
	switch {
	case !t.HasSolution() || !t.Features().Boxes || t.suggestions.optimising.Busy():
		return false
	case t.Stage.Watched() != nil && !t.watchingDesign() || t.Stage.Playing():
		return true
	}
	return !t.Answer().Optimal && !t.Searching()
}

// Optimise shortens the solution on show. The user's own moves stay apart from the answer,
// though the answer gains from them if they turn out shorter.
func (t *Tab) Optimise() {
	moves, ok := t.Solution()
	if !ok {
		return
	}
	if game := t.Stage.Game(); game != nil && game.Won() {
		t.Watch("Your solution", moves)
	}
	subject, goal, own := t.Subject(), t.goal(), t.Stage.Watched()
	first := answers.Replayed(subject.Puzzle, moves)
	before := words.Score(t.Mode(), first.Cost, len(first.Moves))
	after := before
	improve := func(r solver.Result) {
		if r.Status != solver.Solved {
			return
		}
		t.store.Learn(subject.Key, goal, r)
		after = words.Score(subject.Puzzle.Mode, r.Cost, len(r.Moves))
		if own != nil && own.Err == nil && own == t.Stage.Watched() && after != before && !slices.Equal(own.Moves, r.Moves) {
			own = &play.Watched{Replay: answers.Replay{Moves: r.Moves, Cost: r.Cost}, Name: "Optimised", Note: "Down from " + before + "."}
			t.Stage.Improve(own)
		}
	}
	conclude := func() {
		if after == before {
			t.bus.Say("Found nothing shorter.")
		} else {
			t.bus.Say("From " + before + " down to " + after + ".")
		}
	}
	t.stopSearch()
	t.suggestions.optimising.End()
	t.suggestions.optimising = t.questionScope().Task("Optimising", conclude)
	t.suggestions.optimising.Start(jobs.Urgent, optimising(subject.Puzzle, moves, goal, improve, conclude))
}

func optimising(p model.Puzzle, moves model.Moves, goal solver.Goal, improve func(solver.Result), conclude func()) jobs.Work {
	return func(ctx context.Context, share jobs.Share) func() {
		options := share.Options(goal, 0)
		options.Progress = func(r solver.Result) { share.Report(func() { improve(r) }) }
		result := solver.Optimise(ctx, p, moves, options)
		return func() {
			improve(result)
			conclude()
		}
	}
}
