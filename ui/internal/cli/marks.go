package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"gridwright/model"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/submission"
)

// marks is a row of compare's table, and a line of its --json.
type marks struct {
	Program string       `json:"program"`
	Cases   int          `json:"cases"`
	Passed  int          `json:"passed"`
	Wrong   int          `json:"wrong"`   // or gave no answer
	Crashed int          `json:"crashed"` // or wrote without end
	TooSlow int          `json:"too_slow"`
	Seed    *uint64      `json:"seed,omitempty"`
	Failure *failingCase `json:"smallest_failure,omitempty"`
	Remarks []string     `json:"remarks,omitempty"`
	Error   string       `json:"error,omitempty"` // why it could not be run
}

type failingCase struct {
	Name        string `json:"case"`
	Size        string `json:"size"`
	Input       string `json:"input"`
	Answer      string `json:"answer"`
	RightAnswer string `json:"right_answer"`
}

func (k *compareCommand) marksOf(o outcome) marks {
	m := marks{
		Program: o.name, Cases: len(o.cases), Passed: o.Counts[cases.Right], Wrong: o.Counts[cases.Wrong] + o.Counts[cases.NoAnswer],
		Crashed: o.Counts[cases.Crashed] + o.Counts[cases.Flooded], TooSlow: o.Counts[cases.TimedOut],
	}
	if k.Cases == "" {
		m.Seed = k.Seed
	}
	if trial := o.Smallest; trial != nil {
		c := trial.Case
		m.Failure = &failingCase{c.Name, c.Size(), string(c.Input()), trial.Answer.String(), k.Part.Of(c.Answer()).String()}
		m.Remarks = k.remarks(o)
	}
	return m
}

// mark runs every program on every case. Each gets its row as it ends, and its failing case follows the table.
func (k *compareCommand) mark(ctx context.Context, c *console, names []string) error {
	width := len("program")
	for _, name := range names {
		width = max(width, uniseg.StringWidth(name))
	}
	// A Korean letter takes two columns, which fmt's padding would count as one.
	padded := func(name string) string { return name + strings.Repeat(" ", width-uniseg.StringWidth(name)) }
	const rowFormat = "%s  %6v  %5v  %7v  %8v  %s"
	if !k.JSON {
		c.printf(rowFormat+"\n", padded("program"), "passed", "wrong", "crashed", "too slow", "smallest failing case")
	}
	var ran []outcome
	var faults []error // told below the table, which they would break up
	for _, name := range names {
		o, err := k.examine(ctx, c, name, cases.Mark)
		if err != nil && ctx.Err() != nil {
			faults = append(faults, err)
			break
		}
		m := k.marksOf(o)
		if err != nil {
			m = marks{Program: name, Cases: k.caseCount(), Error: err.Error()}
			faults = append(faults, err)
		} else {
			ran = append(ran, o)
		}
		switch {
		case k.JSON:
			c.printJSON(m)
		case err != nil:
			c.printLines(fmt.Sprintf(rowFormat, padded(name), 0, "-", "-", "-", whyNotRun(err)))
		default:
			c.printLines(fmt.Sprintf(rowFormat, padded(name), m.Passed, m.Wrong, m.Crashed, m.TooSlow, m.Failure.describe()))
		}
	}
	if !k.JSON && len(ran) > 0 {
		k.printFailures(c, ran)
	}
	for _, err := range faults {
		c.failToExamine(err)
	}
	for _, o := range ran {
		if err := k.finish(c, o); err != nil {
			return err
		}
	}
	return nil
}

func (k *compareCommand) caseCount() int {
	if k.Cases != "" {
		return len(k.sets[model.Size{}])
	}
	return int(k.Count)
}

func whyNotRun(err error) string {
	if _, ok := errors.AsType[*submission.BuildError](err); ok {
		return "does not compile"
	}
	return "not run: see below"
}

func (f *failingCase) describe() string {
	if f == nil {
		return ""
	}
	return f.Name + " (" + f.Size + ")"
}

func (k *compareCommand) printFailures(c *console, ran []outcome) {
	c.printf("\nEach had %s.\n", k.describeCases(ran[0].cases))
	for _, o := range ran {
		if o.Smallest == nil {
			continue
		}
		c.printLines("", o.name+", on case "+o.Smallest.Case.Name+":")
		k.printAnswers(c, *o.Smallest)
		c.printLines(k.remarks(o)...)
		if o.Smallest.Verdict == cases.Crashed {
			c.printEnd("error output", o.Smallest.Run.Stderr)
		}
	}
}
