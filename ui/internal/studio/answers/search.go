package answers

import (
	"context"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/jobs"
)

// Search asks for a puzzle to be solved.
type Search struct {
	Subject Subject
	Goal    solver.Goal
	Budget  time.Duration // 0 for no limit

	SkipBlocker bool

	// What to start from, besides all that the store knows about the puzzle itself.
	History *History
	Earlier []solver.Earlier
	Stored  []model.Solution
}

// Needs reports whether a search could add to what the store knows.
func (s *Store) Needs(search Search) bool {
	a := s.Answer(search.Subject.Key, search.Goal)
	if a.Status == solver.Invalid {
		return false
	}
	return !a.Settled() || s.lacksBlocker(search)
}

func (s *Store) lacksBlocker(search Search) bool {
	return modes.Of(search.Subject.Puzzle.Mode).Timeline && !search.SkipBlocker && !s.Blockers.Has(search.Subject.Timeless())
}

// On a board of more than largeBoard cells, a search waits for a pause in the strokes, since
// merely setting one up takes longer than the next stroke takes to come.
const (
	largeBoard  = 1 << 18
	strokePause = 25 * time.Millisecond
)

// strokesPause waits a moment, and reports whether no further stroke has cancelled the job.
func strokesPause(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(strokePause):
		return true
	}
}

// Solve starts a search that the user is waiting for. The store learns from it as it goes, so
// ending the scope loses nothing that has been found.
func (s *Store) Solve(scope *jobs.Scope, search Search) *jobs.Job {
	run := s.prepare(search)
	return scope.Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		if search.Subject.Puzzle.Size().Area() > largeBoard && !strokesPause(ctx) {
			return func() {}
		}
		return run(ctx, share)
	})
}

// SolveSome runs searches one after another when the machine is idle. It begins no new one after
// a short while, and tells done how many it has finished.
func (s *Store) SolveSome(scope *jobs.Scope, searches []Search, done func(finished int)) *jobs.Job {
	const while = 100 * time.Millisecond
	runs := make([]jobs.Work, len(searches))
	for i, search := range searches {
		runs[i] = s.prepare(search)
	}
	return scope.Start(jobs.Idle, func(ctx context.Context, share jobs.Share) func() {
		var results []func()
		for began := time.Now(); len(results) < len(runs) && time.Since(began) < while && ctx.Err() == nil; {
			results = append(results, runs[len(results)](ctx, share))
		}
		return func() {
			for _, apply := range results {
				apply()
			}
			done(len(results))
		}
	})
}

// prepare reads from the store what a search starts from, and returns the search.
func (s *Store) prepare(search Search) jobs.Work {
	subject, goal := search.Subject, search.Goal
	earlier, seeksBlocker := s.Earlier(search), s.lacksBlocker(search)
	unproved := search.History.unprovedEarlier(s, goal)
	return func(ctx context.Context, share jobs.Share) func() {
		options := share.Options(goal, search.Budget)
		options.Earlier, options.SkipBlocker = earlier, !seeksBlocker
		options.Progress = func(r solver.Result) {
			learnEarlier := unproved.retry(ctx, share, subject.Puzzle, r)
			share.Report(func() {
				s.LearnFromSearch(subject.Key, goal, r, false)
				learnEarlier(s)
			})
		}
		result := solver.Solve(ctx, subject.Puzzle, options)
		learnEarlier := unproved.retry(ctx, share, subject.Puzzle, result)
		return func() {
			s.LearnFromSearch(subject.Key, goal, result, true)
			learnEarlier(s)
			if seeksBlocker && (result.Blocker != nil || result.Limit == solver.NoLimit && result.Status != solver.Invalid) {
				s.Blockers.Put(subject.Timeless(), result.Blocker)
			}
		}
	}
}

// Earlier returns what a search can start from, the likeliest first: what is known of the puzzle
// itself, then of the level's recent versions, then its stored solutions.
func (s *Store) Earlier(search Search) []solver.Earlier {
	const mostVersions = 8
	if !worthReusing(search.Subject.Puzzle) {
		return nil
	}
	earlier := append(s.appendEarlier(nil, search.Subject, search.Goal), search.Earlier...)
	for _, v := range search.History.latestFirst() {
		if v.Key != search.Subject.Key && v.reusable() && len(earlier) < mostVersions {
			earlier = s.appendEarlier(earlier, v.Subject, search.Goal)
		}
	}
	for _, stored := range search.Stored {
		if !stored.IsSavedGame() {
			earlier = append(earlier, solver.Earlier{Moves: stored.Moves})
		}
	}
	return earlier
}

func (s *Store) appendEarlier(list []solver.Earlier, subject Subject, goal solver.Goal) []solver.Earlier {
	a := s.Answer(subject.Key, goal)
	unsolvable := a.Status == solver.Unsolvable
	// Versions with only a proof or a bound must not crowd the solutions out.
	const mostWithoutSolution = 3
	if !a.Known || a.Status == solver.Invalid || !a.Solved() && len(list) >= mostWithoutSolution {
		return list
	}
	return append(list, solver.Earlier{Puzzle: subject.Puzzle, Moves: a.Moves, Goal: goal, LowerBound: a.LowerBound, Unsolvable: unsolvable})
}
