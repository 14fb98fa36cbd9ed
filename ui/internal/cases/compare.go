package cases

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/program"
)

// Comparison says how to test a program.
type Comparison struct {
	// Run runs the program on an input. An error ends the comparison.
	Run  program.Runner
	Part Part
	// ShrinkTime is how long after the first failure another run may begin.
	ShrinkTime time.Duration
	// Progress is told, before each run, how many cases are done, and the failure being shrunk.
	Progress func(done int, shrinking *Trial)
}

// Report is what a comparison found.
type Report struct {
	Counts map[Verdict]int // of the given cases, as far as they were run
	// First is the first failure, and Smallest the smallest known. Both are nil if there is none.
	First, Smallest *Trial
	CutShort        bool // shrinking was stopped while it had more to try
	Diagnosis
}

// Compare runs a program on each case until it fails, and then shrinks that case. If ctx ends
// while it shrinks, it returns the smallest so far and no error.
func Compare(ctx context.Context, all []Case, comparison Comparison) (Report, error) {
	s := newSession(comparison)
	for index, c := range all {
		if err := s.count(ctx, c); err != nil {
			return s.report, err
		}
		if s.report.First != nil {
			s.study(ctx, all[index+1:])
			break
		}
	}
	return s.report, nil
}

// Mark runs a program on every case, and shrinks none.
func Mark(ctx context.Context, all []Case, comparison Comparison) (Report, error) {
	s := newSession(comparison)
	for _, c := range all {
		if err := s.count(ctx, c); err != nil {
			return s.report, err
		}
	}
	if s.report.Smallest != nil {
		s.report.Diagnosis = diagnose(s.trials, *s.report.Smallest, s.Part)
	}
	return s.report, nil
}

// session is one call of [Compare] or [Mark].
type session struct {
	Comparison
	report   Report
	done     int
	trials   []Trial   // without their output
	deadline time.Time // for a run to begin; zero until a failure is studied
}

func newSession(comparison Comparison) *session {
	return &session{Comparison: comparison, report: Report{Counts: map[Verdict]int{}}}
}

// count runs one of the given cases.
func (s *session) count(ctx context.Context, c Case) error {
	trial, err := s.try(ctx, c)
	if err != nil {
		return err
	}
	s.done++
	s.report.Counts[trial.Verdict]++
	if trial.Verdict != Right && (s.report.Smallest == nil || c.bulk() < s.report.Smallest.Case.bulk()) {
		s.report.First, s.report.Smallest = cmp.Or(s.report.First, &trial), &trial
	}
	return nil
}

var errOutOfTime = errors.New("the time for shrinking is up")

func (s *session) try(ctx context.Context, c Case) (Trial, error) {
	switch {
	case s.deadline.IsZero():
		s.Progress(s.done, nil)
	case time.Now().After(s.deadline):
		return Trial{}, errOutOfTime
	default:
		s.Progress(s.done, s.report.Smallest)
	}
	run, err := s.Run(ctx, c.Input())
	if err != nil {
		return Trial{}, err
	}
	trial := judge(c, s.Part, run)
	s.trials = append(s.trials, Trial{Case: c, Verdict: trial.Verdict, Answer: trial.Answer, Run: program.Run{Took: run.Took}})
	return trial, nil
}

// study learns what it can of the first failure, within the time for shrinking.
func (s *session) study(ctx context.Context, rest []Case) {
	start := time.Now()
	if verdict := s.report.First.Verdict; verdict != TimedOut && verdict != Flooded {
		s.deadline = start.Add(s.ShrinkTime / 3)
		s.sample(ctx, rest)
	}
	s.deadline = start.Add(s.ShrinkTime)
	s.report.CutShort = s.shrink(ctx) != nil
	s.report.Diagnosis = diagnose(s.trials, *s.report.Smallest, s.Part)
}

// sample runs the program on a few more cases, as a failure alone fits many mistakes. Most are the
// next ones, which are small and made to show mistakes. The others show what size does to it.
func (s *session) sample(ctx context.Context, rest []Case) {
	const next, others = 13, 2
	stride := max((len(rest)-next)/(others+1), 1)
	for index, c := range rest {
		if further := index - next + 1; further > 0 && (further%stride != 0 || further/stride > others) {
			continue
		}
		if trial, err := s.try(ctx, c); err != nil || trial.Verdict == TimedOut {
			return
		}
	}
}

// shrink moves to the first simpler case that fails in the same way, until there is none.
func (s *session) shrink(ctx context.Context) error {
	simpler := problemOf(s.report.First.Case.Puzzle.Mode).simpler
	tried := map[string]bool{string(s.report.First.Case.Input()): true}
	least := s.leastBulk()
	for shrunk := true; shrunk; {
		shrunk = false
		for p := range simpler(s.report.Smallest.Case) {
			c, err := New(p)
			if err != nil || !c.simplerThan(s.report.Smallest.Case) || c.bulk() < least || tried[string(c.Input())] {
				continue
			}
			tried[string(c.Input())] = true
			trial, err := s.try(ctx, c)
			if err != nil {
				return err
			}
			shrunk = trial.Verdict == s.report.First.Verdict
			if shrunk {
				s.report.Smallest = &trial
				break
			}
		}
	}
	return nil
}

// leastBulk is how far to shrink. A program that first ran out of time on a case larger than any
// it had passed became slow between the two, and a smaller case would only catch a busy machine.
func (s *session) leastBulk() int {
	passed := 0
	for _, t := range s.trials {
		if t.Verdict == Right {
			passed = max(passed, t.Case.bulk())
		}
	}
	if first := s.report.First; first.Verdict != TimedOut || first.Case.bulk() <= passed {
		return 0
	}
	return passed
}

// simplerThan orders cases by size, then walls, then moves, so that shrinking must end.
func (c Case) simplerThan(other Case) bool {
	walls := func(c Case) int { return len(c.Puzzle.Grid.Find(model.Wall)) }
	return cmp.Or(c.bulk()-other.bulk(), walls(c)-walls(other), len(c.Result.Moves)-len(other.Result.Moves)) < 0
}
