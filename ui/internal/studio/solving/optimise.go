package solving

import (
	"context"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// optimiseBudget is how long a solution that cannot be proved best is worked on, as by solve --optimise.
const optimiseBudget = time.Minute

// Optimiser shortens the solution on show. While it does, it is the tab's search.
type Optimiser struct {
	*focus.Focus
	search *Search
	task   *jobs.Scope
}

// NewOptimiser returns the optimiser of a tab.
func NewOptimiser(f *focus.Focus, search *Search) *Optimiser {
	return &Optimiser{Focus: f, search: search}
}

// Activity says what is being shortened, if anything is.
func (o *Optimiser) Activity() (label string, busy bool) {
	if !o.task.Busy() {
		return "", false
	}
	progress, busy := o.task.LatestTask()
	return progress.Label, busy
}

// Worthwhile reports whether it is worth offering to optimise the solution on show.
func (o *Optimiser) Worthwhile() bool {
	switch {
	case !o.HasSolution() || !o.Features().Boxes || o.task.Busy():
		return false
	case o.Stage.Watched() != nil && !o.Stage.Illustrating() || o.Stage.Playing():
		return true
	}
	return !o.Answer().Optimal && !o.search.Stoppable()
}

// Start shortens the solution on show. The user's own moves stay apart from the answer,
// though the answer gains from them if they turn out shorter.
func (o *Optimiser) Start(goal solver.Goal) {
	o.Reveal()
	moves, err := o.Solution()
	if err != nil {
		o.Bus.Say(words.Sentence(err.Error()))
		return
	}
	if game := o.Stage.Game(); game != nil && game.Won() {
		o.Watch("Your solution", moves)
	}
	subject, own := o.Subject(), o.Stage.Watched()
	o.Store.Keep(subject)
	first := answers.Replayed(subject.Puzzle, moves)
	before := words.Score(o.Mode(), first.Cost, len(first.Moves))
	after := before
	improve := func(r solver.Result) {
		if r.Status != solver.Solved {
			return
		}
		o.Store.LearnFromSearch(subject.Key, goal, r, false)
		after = words.Score(subject.Puzzle.Mode, r.Cost, len(r.Moves))
		if own != nil && own.Err == nil && own == o.Stage.Watched() && after != before && !slices.Equal(own.Moves, r.Moves) {
			own = &play.Watched{Replay: answers.Replay{Moves: r.Moves, Cost: r.Cost}, Name: "Optimised", Note: "Down from " + before + "."}
			o.Stage.Improve(own)
		}
	}
	conclude := func() {
		if after == before {
			o.Bus.Say("Found nothing shorter.")
		} else {
			o.Bus.Say("From " + before + " down to " + after + ".")
		}
	}
	label := "Optimising pushes"
	if goal == solver.FewestMoves {
		label = "Optimising moves"
	}
	o.task = o.search.replaceWith(label, conclude)
	o.Bus.Say("") // an earlier run's result would read as this one's
	o.task.Start(jobs.Urgent, optimising(subject.Puzzle, moves, goal, improve, conclude))
}

func optimising(p model.Puzzle, moves model.Moves, goal solver.Goal, improve func(solver.Result), conclude func()) jobs.Work {
	return func(ctx context.Context, share jobs.Share) func() {
		options := share.Options(goal, optimiseBudget)
		options.Progress = func(r solver.Result) { share.Report(func() { improve(r) }) }
		result := solver.Optimise(ctx, p, moves, options)
		return func() {
			improve(result)
			conclude()
		}
	}
}
