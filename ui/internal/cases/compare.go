package cases

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/program"
)

// Verdict is how a program did on a case.
type Verdict uint8

// The verdicts.
const (
	Right Verdict = iota
	Wrong
	NoAnswer // it ended well, but its output does not end in an answer
	Crashed
	TimedOut
	Flooded
)

// Trial is one run of a program.
type Trial struct {
	Case    Case
	Verdict Verdict
	Answer  Answer // if it is Right or Wrong
	Run     program.Run
}

// Comparison says how to test a program.
type Comparison struct {
	// Run runs the program on an input. An error ends the comparison.
	Run func(ctx context.Context, input []byte) (program.Run, error)
	// ShrinkTime is how long after the first failure another run may begin.
	ShrinkTime time.Duration
	// Progress is told, before each run, how many cases have passed and the smallest failure so far.
	Progress func(passed int, failure *Trial)
}

// Report is what a comparison found.
type Report struct {
	Passed int // cases before the first failure
	// First is the first failure, and Smallest what it shrank to. Both are nil if there is none.
	First, Smallest *Trial
	CutShort        bool // shrinking was stopped while it had more to try
	// Resembles lists the usual mistakes that best fit the program's answers, each completing
	// "a program that". It is a hint, not a proof.
	Resembles []string
}

// Compare runs a program on each case until it fails, and then shrinks that case. If ctx ends
// while it shrinks, it returns the smallest so far and no error.
func Compare(ctx context.Context, all []Case, comparison Comparison) (Report, error) {
	s := session{Comparison: comparison}
	for _, c := range all {
		trial, err := s.try(ctx, c)
		if err != nil {
			return s.report, err
		}
		if trial.Verdict != Right {
			s.report.First, s.report.Smallest = &trial, &trial
			s.deadline = time.Now().Add(s.ShrinkTime)
			s.report.CutShort = s.shrink(ctx) != nil
			if trial.Verdict != TimedOut && trial.Verdict != Flooded && s.sample(ctx, all[s.report.Passed+1:]) == nil {
				s.report.Resembles = s.resemblances()
			}
			break
		}
		s.report.Passed++
	}
	return s.report, nil
}

// session is one call of [Compare].
type session struct {
	Comparison
	report   Report
	trials   []Trial   // without their output
	deadline time.Time // for a run to begin, once there is a failure
}

func (s *session) try(ctx context.Context, c Case) (Trial, error) {
	if s.report.First != nil && time.Now().After(s.deadline) {
		return Trial{}, errOutOfTime
	}
	s.Progress(s.report.Passed, s.report.Smallest)
	run, err := s.Run(ctx, c.Input())
	if err != nil {
		return Trial{}, err
	}
	trial := judge(c, run)
	s.trials = append(s.trials, Trial{Case: c, Verdict: trial.Verdict, Answer: trial.Answer})
	return trial, nil
}

func judge(c Case, run program.Run) Trial {
	trial := Trial{Case: c, Run: run}
	answer, found := ParseAnswer(c.Puzzle.Mode, run.Stdout)
	switch {
	case run.End == program.TimedOut:
		trial.Verdict = TimedOut
	case run.End == program.Flooded:
		trial.Verdict = Flooded
	case run.End == program.Failed:
		trial.Verdict = Crashed
	case !found:
		trial.Verdict = NoAnswer
	case answer != c.Answer():
		trial.Verdict, trial.Answer = Wrong, answer
	default:
		trial.Answer = answer
	}
	return trial
}

var errOutOfTime = errors.New("the time for shrinking is up")

// shrink moves to the first simpler case that fails in the same way, until there is none.
func (s *session) shrink(ctx context.Context) error {
	simpler := problemOf(s.report.First.Case.Puzzle.Mode).simpler
	tried := map[string]bool{string(s.report.First.Case.Input()): true}
	for shrunk := true; shrunk; {
		shrunk = false
		for p := range simpler(s.report.Smallest.Case) {
			c, err := New(p)
			if err != nil || !c.simplerThan(s.report.Smallest.Case) || tried[string(c.Input())] {
				continue
			}
			tried[string(c.Input())] = true
			trial, err := s.try(ctx, c)
			if err != nil {
				return err
			}
			if shrunk = trial.Verdict == s.report.First.Verdict; shrunk {
				s.report.Smallest = &trial
				break
			}
		}
	}
	return nil
}

// simplerThan orders cases by size, then walls, then moves, so that shrinking must end.
func (c Case) simplerThan(other Case) bool {
	walls := func(c Case) int { return len(c.Puzzle.Grid.Find(model.Wall)) }
	return cmp.Or(c.size()-other.size(), walls(c)-walls(other), len(c.Result.Moves)-len(other.Result.Moves)) < 0
}

// sample runs the program on a few more cases, as a failure alone fits many mistakes.
func (s *session) sample(ctx context.Context, rest []Case) error {
	const samples = 15
	for _, c := range rest[:min(len(rest), samples)] {
		if _, err := s.try(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

// resemblances returns the mistakes that fit best, unless they fit poorly or are too many to help.
func (s *session) resemblances() (texts []string) {
	const leastFit, mostTexts = 0.75, 3
	best := leastFit
	for _, m := range problemOf(s.report.First.Case.Puzzle.Mode).mistakes() {
		if c := s.report.Smallest; !m.showsOn(c.Case) || !explains(m.answer(c.Case), *c) {
			continue
		}
		switch fit := s.fit(m); {
		case fit > best:
			best, texts = fit, []string{m.text}
		case fit == best:
			texts = append(texts, m.text)
		}
	}
	if len(texts) > mostTexts {
		return nil
	}
	return texts
}

// fit returns the share that a mistake explains of the trials on which it or the program is wrong.
func (s *session) fit(m mistake) float64 {
	explained, telling := 0, 0
	for _, trial := range s.trials {
		if mistaken := m.answer(trial.Case); trial.Verdict != Right || mistaken != trial.Answer {
			if telling++; explains(mistaken, trial) {
				explained++
			}
		}
	}
	return float64(explained) / float64(telling)
}

// explains reports whether a program did as one with a mistake would. Where the mistake leaves no
// way but the problem promises one, a program may do anything but give the right answer.
func explains(mistaken Answer, trial Trial) bool {
	if mistaken.Cost == "-1" && trial.Case.Puzzle.Mode != model.Storekeeper {
		return trial.Verdict != Right
	}
	return mistaken == trial.Answer
}
