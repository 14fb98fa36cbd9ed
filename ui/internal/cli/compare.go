package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"gridwright/model"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/submission"
)

// shrinkTime bounds the wait for a smaller case, as each run of a program that hangs takes --time.
const shrinkTime = 30 * time.Second

type compareCommand struct {
	Programs []string `arg:"" name:"program" help:"Source files in Python, JavaScript, C++, Java or Go, as written for the judge. Or, after --, a command that gets each case as its standard input, or in a file whose path replaces {}."`
	caseFlags
	Count positive   `default:"100" placeholder:"N" help:"How many cases (default: 100)."`
	Cases string     `placeholder:"DIR" help:"Use the .in files of this folder, whatever --count, --seed and --size say."`
	Part  cases.Part `placeholder:"1|2" help:"For bytes: the program gives only this answer."`
	Input string     `placeholder:"NAME" help:"For bytes: the file that the program opens, if not input.txt."`
	Time  duration   `default:"10s" placeholder:"10s" help:"Time for each run, 0 for no limit (default: 10s)."`
	JSON  bool       `name:"json" help:"Run every case, and print one JSON object for each program."`
	Save  string     `placeholder:"OUT" help:"Write the case on which the program fails to this file, in the problem's format."`
	overwriteFlags

	isCommand bool                        // Programs is one command, not source files
	sets      map[model.Size][]cases.Case // by the size asked for, so that all programs get the same
}

// outcome is how one program did.
type outcome struct {
	name  string
	cases []cases.Case
	fit   cases.Fit // for day 18, if it had to be found out
	cases.Report
}

// examination is [cases.Compare] or [cases.Mark].
type examination func(context.Context, []cases.Case, cases.Comparison) (cases.Report, error)

func (k *compareCommand) Run(ctx context.Context, c *console, parsed *kong.Context) error {
	names := k.programNames(parsed.Args)
	if err := k.checkFlags(len(names)); err != nil {
		return err
	}
	// A program is in a process group of its own, so it would outlive a closed terminal.
	ctx, restore := untilStopped(ctx)
	defer restore()
	k.sets = map[model.Size][]cases.Case{}
	if k.Cases != "" || k.Mode != model.FallingBytes || k.Size != (boardSize{}) {
		// The cases do not depend on the program, so a fault in them is told before any build.
		if _, err := k.casesFor(ctx, c, cases.Fit{}); err != nil {
			return err
		}
	}
	if len(names) > 1 || k.Cases != "" || k.JSON {
		return k.mark(ctx, c, names)
	}
	o, err := k.examine(ctx, c, names[0], cases.Compare)
	if err != nil {
		c.failToExamine(err)
		return nil
	}
	k.printReport(c, o)
	return k.finish(c, o)
}

// programNames settles whether the arguments are source files or a command, and names each program.
func (k *compareCommand) programNames(args []string) []string {
	_, cannotStart := exec.LookPath(k.Programs[0])
	k.isCommand = slices.Contains(args, "--") || !submission.IsSource(k.Programs[0]) && cannotStart == nil
	switch {
	case k.isCommand:
		return []string{strings.Join(k.Programs, " ")}
	case runtime.GOOS == "windows":
		return expandWildcards(k.Programs)
	default:
		return k.Programs
	}
}

func (k *compareCommand) checkFlags(programs int) error {
	switch {
	case k.Mode != model.FallingBytes && (k.Part != cases.BothParts || k.Input != ""):
		return errors.New("--part and --input are only for --mode bytes")
	case k.Part > cases.BlockerPart:
		return errors.New("--part must be 1 or 2")
	case k.Save != "" && programs > 1:
		return errors.New("--save takes the case of one program: run that alone with the same --seed, or use --json")
	}
	if err := k.mayReplaceSource(k.Save, k.Programs...); err != nil {
		return err
	}
	return k.checkCaseFile(k.Save, k.Mode, k.Seed != nil || k.Cases != "")
}

// casesFor returns the cases for a program.
func (k *compareCommand) casesFor(ctx context.Context, c *console, fit cases.Fit) (all []cases.Case, err error) {
	size := cmp.Or(model.Size(k.Size), fit.Size)
	if k.Cases != "" {
		size = model.Size{}
	}
	if all, made := k.sets[size]; made {
		return all, nil
	}
	var disputed []string
	if k.Cases == "" {
		all, err = k.generate(ctx, c, size, k.Count)
	} else {
		all, disputed, err = cases.ReadFolder(k.Cases, k.Mode)
	}
	if err != nil {
		return nil, err
	}
	for _, name := range disputed {
		c.warn(filepath.Join(k.Cases, name), "It does not hold the right answer, so the computed one is used.")
	}
	k.sets[size] = all
	return all, nil
}

// examine builds a program and runs it on its cases.
func (k *compareCommand) examine(ctx context.Context, c *console, name string, how examination) (o outcome, err error) {
	o.name = name
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = fmt.Errorf("interrupted, after %s had passed %s", name, counted(o.Counts[cases.Right], "case", "cases"))
		}
	}()
	var built *submission.Submission
	c.await(1, func(tell func(int, string)) {
		tell(0, "building "+filepath.Base(name))
		built, err = k.build(ctx, name)
	})
	if err != nil {
		return o, err
	}
	defer built.Close()
	o.fit.Run = built.Ways[0]
	if k.Mode == model.FallingBytes && (k.Size == boardSize{} || len(built.Ways) > 1) {
		c.await(1, func(tell func(int, string)) {
			tell(0, "finding its size")
			o.fit, err = cases.FindFit(ctx, built.Ways, k.Part)
		})
		if err != nil {
			return o, k.explainStart(err)
		}
	}
	if o.cases, err = k.casesFor(ctx, c, o.fit); err != nil {
		return o, err
	}
	c.await(len(o.cases), func(tell func(int, string)) {
		o.Report, err = how(ctx, o.cases, cases.Comparison{
			Run: o.fit.Run, Part: k.Part, ShrinkTime: shrinkTime,
			Progress: func(done int, shrinking *cases.Trial) {
				if shrinking == nil {
					tell(done, "running "+filepath.Base(name))
				} else {
					tell(done, "shrinking a failure, now "+shrinking.Case.Size())
				}
			},
		})
	})
	return o, k.explainStart(err)
}

func (k *compareCommand) build(ctx context.Context, name string) (*submission.Submission, error) {
	options := submission.Options{Mode: k.Mode, Time: time.Duration(k.Time), Input: k.Input}
	if k.isCommand {
		return submission.Command(k.Programs, options)
	}
	return submission.Build(ctx, name, options)
}

// explainStart adds what to do about a command that is a file, but cannot be started.
func (k *compareCommand) explainStart(err error) error {
	_, absent := os.Stat(k.Programs[0])
	switch {
	case err == nil || !k.isCommand || absent != nil:
		return err
	case submission.IsSource(k.Programs[0]):
		return fmt.Errorf("%w (to have a source file built, leave out --)", err)
	case errors.Is(err, exec.ErrNotFound):
		return fmt.Errorf("%w (for the file in this folder, write ./%s)", err, k.Programs[0])
	default:
		return err
	}
}

// failToExamine reports why a program could not be run, with the start of what its compiler said.
func (c *console) failToExamine(err error) {
	c.fail(err)
	if refusal, ok := errors.AsType[*submission.BuildError](err); ok {
		const mostLines = 20
		lines := quotedLines(refusal.Output)
		fmt.Fprintln(c.env.Stderr, strings.Join(lines[:min(len(lines), mostLines)], "\n"))
	}
}

// finish counts a program towards the exit status, and saves the case on which it fails.
func (k *compareCommand) finish(c *console, o outcome) error {
	c.judge(o.Smallest == nil)
	if k.Save == "" || o.Smallest == nil {
		return nil
	}
	if err := k.writeCaseFile(k.Save, o.Smallest.Case.Input()); err != nil {
		return err
	}
	if !k.JSON {
		c.printLines("Saved the case to " + k.Save + ".")
	}
	return nil
}
