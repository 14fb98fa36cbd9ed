package cli

import (
	"context"
	"fmt"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/program"
)

// shrinkTime bounds the wait for a smaller case, as each run of a program that hangs takes --time.
const shrinkTime = 30 * time.Second

type compareCommand struct {
	Command []string `arg:"" help:"After --, the program and its arguments. It gets each case as its standard input, or in a file whose path replaces {}."`
	caseFlags
	Count positive `default:"100" placeholder:"N" help:"How many cases (default: 100)."`
	Time  duration `default:"10s" placeholder:"10s" help:"Time for each run, 0 for no limit (default: 10s)."`
	Save  string   `placeholder:"OUT" help:"Write the case on which the program fails to this file, in the problem's format."`
	overwriteFlags
}

func (k *compareCommand) Run(ctx context.Context, c *console) error {
	if err := k.checkCaseFile(k.Save, k.Mode, k.Seed != nil); err != nil {
		return err
	}
	// The program is in a process group of its own, so it would outlive a closed terminal.
	ctx, restore := signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer restore()
	all, err := k.generate(ctx, c, k.Count)
	if err != nil {
		return err
	}
	report, err := k.compare(ctx, c, all)
	switch {
	case err != nil && ctx.Err() != nil:
		return fmt.Errorf("interrupted, with no failure in the first %d of %d cases", report.Passed, len(all))
	case err != nil:
		return err
	case report.First == nil:
		c.printf("The program agrees on %s of %s, with --seed %d.\n", counted(len(all), "case", "cases"), cases.ProblemName(k.Mode), *k.Seed)
		return nil
	}
	c.judge(false)
	k.printFailure(c, report)
	if k.Save == "" {
		return nil
	}
	if err := k.writeCaseFile(k.Save, report.Smallest.Case.Input()); err != nil {
		return err
	}
	c.printLines("Saved the case to " + k.Save + ".")
	return nil
}

// compare keeps the progress bar moving, also while the program hangs.
func (k *compareCommand) compare(ctx context.Context, c *console, all []cases.Case) (report cases.Report, err error) {
	type status struct {
		passed int
		note   string
	}
	statuses, ended := make(chan status), make(chan struct{})
	go func() {
		defer close(ended)
		report, err = cases.Compare(ctx, all, cases.Comparison{
			Run: program.Program{Command: k.Command, Time: time.Duration(k.Time)}.Run, ShrinkTime: shrinkTime,
			Progress: func(passed int, failure *cases.Trial) {
				if failure == nil {
					statuses <- status{passed, "comparing"}
				} else {
					statuses <- status{passed, "shrinking a failure, now " + describeSize(failure.Case)}
				}
			},
		})
	}()
	bar := newProgress(c, len(all))
	defer bar.hide()
	for now := (status{}); ; {
		select {
		case now = <-statuses:
		case <-bar.due():
			bar.show(now.passed, now.note)
		case <-ended:
			return report, err
		}
	}
}

func (k *compareCommand) printFailure(c *console, report cases.Report) {
	first, trial := report.First.Case, report.Smallest
	p, result := trial.Case.Puzzle, trial.Case.Result
	c.printf("The program fails on case %d of %d (%s), with --seed %d.\n", report.Passed+1, k.Count, describeSize(first), *k.Seed)
	switch {
	case report.CutShort:
		c.printf("Shrinking was cut short, at %s:\n", describeSize(trial.Case))
	case trial != report.First:
		c.printf("It fails on this simpler one too (%s):\n", describeSize(trial.Case))
	}
	c.printf("\n%s\n", sketch(p, result))
	const longestInput = 500
	if input := strings.Fields(string(trial.Case.Input())); len(strings.Join(input, " ")) <= longestInput {
		c.printf("Input:        %s\n", strings.Join(input, " "))
	}
	c.printLines("Its answer:   "+k.describeTrial(*trial), "Right answer: "+trial.Case.Answer().String())
	if len(result.Moves) > 0 {
		c.printf("Right path:   %v\n", result.Moves)
	} else {
		c.printf("Right path:   none. %s\n", result.Reason)
	}
	c.printf("%s", filmstrip(p, result.Moves))
	if result.Blocker != nil {
		c.printf("The board shows the first %d bytes. %s\n", p.Fallen, describeBlocker(p.Mode, result))
	}
	if trial.Verdict != cases.Wrong {
		c.printEnd("output", trial.Run.Stdout)
		c.printEnd("error output", trial.Run.Stderr)
	}
	if len(report.Resembles) > 0 {
		c.printf("\nIts answers resemble those of a program that %s.\n", strings.Join(report.Resembles, ", or that "))
	}
}

func (k *compareCommand) describeTrial(trial cases.Trial) string {
	switch trial.Verdict {
	case cases.Crashed:
		return "none, as it failed (" + trial.Run.Status + ")."
	case cases.TimedOut:
		return fmt.Sprintf("none within %v, so it was stopped; --time allows more.", time.Duration(k.Time))
	case cases.Flooded:
		return "none, as it wrote over " + humanize.IBytes(program.MostOutput) + " and was stopped."
	case cases.NoAnswer:
		if k.Mode == model.FallingBytes {
			return "none, as its last two lines do not end in the steps and x,y."
		}
		return "none, as its last line does not end in a number."
	default:
		return trial.Answer.String()
	}
}

// printEnd prints the last few lines of what a program wrote.
func (c *console) printEnd(name, output string) {
	const mostLines, mostLetters = 8, 160
	if output = strings.TrimSpace(output); output == "" {
		return
	}
	c.printf("\nThe end of its %s:\n", name)
	lines := strings.Split(output, "\n")
	for _, line := range lines[max(len(lines)-mostLines, 0):] {
		letters := []rune(strings.TrimRight(line, "\r"))
		c.printLines("  " + string(letters[max(len(letters)-mostLetters, 0):]))
	}
}
