package cases

import (
	"strings"

	"gridwright/model"
	"gridwright/ui/internal/program"
)

// Verdict is how a program did on a case.
type Verdict uint8

// The verdicts.
const (
	Right Verdict = iota
	Wrong
	NoAnswer // it ended well, but gave no answer, or only one of two
	Crashed
	TimedOut
	Flooded
)

// Trial is one run of a program.
type Trial struct {
	Case    Case
	Verdict Verdict
	Answer  Answer // as much as could be read, however the run ended
	Run     program.Run
}

// answered reports whether the program ended well, and with a whole answer.
func (t Trial) answered() bool { return t.Verdict == Right || t.Verdict == Wrong }

func judge(c Case, part Part, run program.Run) Trial {
	trial, right := Trial{Case: c, Run: run}, part.Of(c.Answer())
	if !run.Called {
		trial.Answer = ParseAnswer(c.Puzzle.Mode, part, answerText(c.Puzzle.Mode, run))
	} else if wholeNumber.MatchString(run.Returned) {
		trial.Answer.Cost = run.Returned
	}
	switch {
	case run.End == program.TimedOut:
		trial.Verdict = TimedOut
	case run.End == program.Flooded:
		trial.Verdict = Flooded
	case run.End == program.Failed:
		trial.Verdict = Crashed
	case trial.Answer.lacksPartOf(right):
		trial.Verdict = NoAnswer
	case trial.Answer != right:
		trial.Verdict = Wrong
	}
	return trial
}

// answerText returns the output in which to look. Day 18 has no judge to say where the answers
// go, and Go's log and println write to standard error.
func answerText(mode model.Mode, run program.Run) string {
	if mode == model.FallingBytes && run.End == program.Succeeded && strings.TrimSpace(run.Stdout) == "" {
		return run.Stderr
	}
	return run.Stdout
}
