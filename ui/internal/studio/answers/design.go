package answers

import (
	"context"
	"fmt"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/jobs"
)

// Design is the facts of a puzzle's design, as far as they are worked out.
type Design struct {
	solver.Analysis
	// Budget is the time that the analysis was given, once it has ended. Until then it is 0.
	Budget time.Duration
}

func (d Design) weight() int {
	const stepWeight = 24
	return moveWeight*len(d.Result.Moves)*(1+len(d.Shortest)+len(d.Alternatives)) + pointWeight*len(d.SpareFloor) +
		stepWeight*(len(d.Forced)+len(d.Undecided)) + choicesWeight(d.Choices)
}

func choicesWeight(choices []solver.Choice) int { return 96 * len(choices) }

// FindDesign analyses a search's puzzle within its budget, and records the facts as they come.
// It does nothing if that could add nothing to the facts in the store.
func (s *Store) FindDesign(scope *jobs.Scope, search Search) {
	search.Goal = solver.LeastCost
	subject, answer := search.Subject, s.Answer(search.Subject.Key, search.Goal)
	known, _ := s.Designs.Get(subject.Key)
	current := known.Result.Cost == answer.Cost && known.Result.Optimal == answer.Optimal
	if current && known.Budget > 0 && (known.Unproved == 0 || known.Budget >= search.Budget) {
		return
	}
	earlier := s.Earlier(search)
	scope.Task("Analysing the design", nil).Start(jobs.Advisory, func(ctx context.Context, share jobs.Share) func() {
		options := solver.AnalysisOptions{Options: share.Options(search.Goal, search.Budget)}
		options.Earlier, options.SkipBlocker = earlier, true
		if answer.Tried {
			options.ProofTime = time.Millisecond // the search for the answer has had its time
		}
		// A longer try at the same question begins by knowing less than the last, so it shows only its end.
		if !current || known.Budget == 0 {
			options.Report = func(a solver.Analysis) { share.Report(func() { s.Designs.Put(subject.Key, Design{Analysis: a}) }) }
		}
		a := solver.Analyse(ctx, subject.Puzzle, options)
		return func() {
			s.Designs.Put(subject.Key, Design{Analysis: a, Budget: search.Budget})
			s.Learn(subject.Key, search.Goal, a.Result)
		}
	}).Await(jobs.Instant)
}

// FindChoices works out the choices along any solution of a puzzle.
func (s *Store) FindChoices(scope *jobs.Scope, subject Subject, moves model.Moves, budget time.Duration) {
	s.Choices.Find(scope, jobs.Advisory, subject.Key.With(moves), func(ctx context.Context, share jobs.Share) []solver.Choice {
		return solver.ChoicesAlong(ctx, subject.Puzzle, moves, share.Options(solver.LeastCost, budget))
	}).Await(jobs.Instant)
}

// ListKey identifies a puzzle with a list, such as of steps to avoid or of locked cells.
type ListKey struct {
	puzzle Key
	list   string
}

// DetourKey returns the key for solving a puzzle without some steps.
func DetourKey(subject Subject, avoid []solver.Step) ListKey {
	return ListKey{puzzle: subject.Key, list: fmt.Sprint(avoid)}
}

// Detour is the best solution found that avoids some steps.
type Detour struct {
	solver.Result
	Ended bool // the search is over
}

func (d Detour) weight() int { return moveWeight * len(d.Moves) }

// FindDetour solves a search's puzzle without some steps, and records its progress.
func (s *Store) FindDetour(scope *jobs.Scope, search Search, avoid []solver.Step) {
	search.Goal = solver.LeastCost
	subject, key := search.Subject, DetourKey(search.Subject, avoid)
	if known, _ := s.Detours.Get(key); known.Ended {
		return
	}
	design, _ := s.Designs.Get(subject.Key)
	const mostSolutions = 12
	others := design.Earlier()
	earlier := append(s.Earlier(search), others[:min(len(others), mostSolutions)]...)
	scope.Task("Looking for another way", nil).Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		options := share.Options(search.Goal, search.Budget)
		options.Avoid, options.Earlier, options.SkipBlocker = avoid, earlier, true
		options.Progress = func(r solver.Result) { share.Report(func() { s.Detours.Put(key, Detour{Result: r}) }) }
		result := solver.Solve(ctx, subject.Puzzle, options)
		return func() { s.Detours.Put(key, Detour{Result: result, Ended: true}) }
	}).Await(jobs.Instant)
}

// TidyKey returns the key for tidying a puzzle.
func TidyKey(subject Subject, locks []model.Point, keepFloor bool) ListKey {
	return ListKey{puzzle: subject.Exact, list: fmt.Sprint(keepFloor, locks)}
}

// Tidying is a tidied puzzle, or the reason that there is none.
type Tidying struct {
	solver.Tidied
	Err error
}

func (t Tidying) weight() int {
	return t.Puzzle.Size().Area() + 4*len(t.Puzzle.Bytes) + pointWeight*(len(t.Filled)+len(t.Stripped))
}

// FindTidying tidies a search's puzzle. The tidied puzzle's solution enters the store too.
func (s *Store) FindTidying(scope *jobs.Scope, search Search, locks []model.Point, keepFloor bool) {
	search.Goal = solver.LeastCost
	key := TidyKey(search.Subject, locks, keepFloor)
	if s.Tidyings.Has(key) {
		return
	}
	earlier := s.Earlier(search)
	scope.Task("Tidying", nil).Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		options := solver.TidyOptions{Options: share.Options(search.Goal, search.Budget), Locks: locks, KeepFloor: keepFloor}
		options.Earlier = earlier
		tidied, err := solver.Tidy(ctx, search.Subject.Puzzle, options)
		if err != nil {
			return func() { s.Tidyings.Put(key, Tidying{Err: err}) }
		}
		after := SubjectOf(tidied.Puzzle)
		return func() {
			s.Tidyings.Put(key, Tidying{Tidied: tidied})
			s.Learn(after.Key, search.Goal, tidied.Result)
		}
	}).Await(jobs.Instant)
}
