package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/program"
)

// printReport says how one program did, and shows the case on which it fails.
func (k *compareCommand) printReport(c *console, o outcome) {
	if o.First == nil {
		c.printf("The program agrees on %s.\n", k.describeCases(o.cases))
		return
	}
	first, trial := o.First.Case, o.Smallest
	fails := "fails"
	if trial.Verdict == cases.TimedOut {
		fails = "is too slow"
	}
	c.printf("The program %s on case %d of %d (%s), with --seed %d.\n", fails, o.Counts[cases.Right]+1, len(o.cases), first.Size(), *k.Seed)
	switch {
	case o.CutShort:
		c.printf("Shrinking was cut short, at %s:\n", trial.Case.Size())
	case trial != o.First:
		c.printf("It %s on this simpler one too (%s):\n", fails, trial.Case.Size())
	}
	// A large board says nothing of why a program gave no answer.
	p, result := trial.Case.Puzzle, trial.Case.Result
	_, isSmall := shortInput(trial.Case)
	drawn := isSmall || trial.Verdict == cases.Wrong
	c.printf("\n")
	if drawn {
		c.printf("%s\n", sketch(p, result))
	}
	k.printAnswers(c, *trial)
	if drawn {
		c.printPath(p, result)
	}
	k.printOutput(c, *trial)
	if remarks := k.remarks(o); len(remarks) > 0 {
		c.printf("\n")
		c.printLines(remarks...)
	}
}

// describeCases returns such as "100 cases of LeetCode 1263, with --seed 3".
func (k *compareCommand) describeCases(all []cases.Case) string {
	text := counted(len(all), "case", "cases") + " of " + cases.ProblemName(k.Mode)
	switch {
	case k.Cases != "":
		return text + ", from " + levels.Printable(k.Cases)
	case k.Mode == model.FallingBytes && len(k.sets) == 1:
		text += ", at " + all[0].Puzzle.Size().String()
	case k.Mode == model.FallingBytes:
		text += ", at 7×7 or 71×71 as it needed"
	}
	return fmt.Sprintf("%s, with --seed %d", text, *k.Seed)
}

func shortInput(c cases.Case) (input string, isShort bool) {
	const longest = 800
	input = strings.Join(strings.Fields(string(c.Input())), " ")
	return input, len(input) <= longest
}

func (k *compareCommand) printAnswers(c *console, trial cases.Trial) {
	input, isShort := shortInput(trial.Case)
	if !isShort {
		input = "too large to show; --save writes it to a file."
	}
	c.printLines("Input:        "+input, "Its answer:   "+k.describeTrial(trial), "Right answer: "+k.Part.Of(trial.Case.Answer()).String())
}

func (c *console) printPath(p model.Puzzle, result solver.Result) {
	if len(result.Moves) > 0 {
		c.printf("Right path:   %v\n", result.Moves)
	} else {
		c.printf("Right path:   none. %s\n", result.Reason)
	}
	if slices.ContainsFunc(result.Moves, model.Move.IsTurn) {
		c.printf("              A capital is a turn to that side, about the left or top cell (a) or the other (b).\n")
	}
	c.printf("%s", filmstrip(p, result.Moves))
	if result.Blocker != nil {
		c.printf("The board shows the first %d bytes. %s\n", p.Fallen, describeBlocker(p.Mode, result))
	}
}

// printOutput shows what a program wrote, unless that adds nothing to its answer.
func (k *compareCommand) printOutput(c *console, trial cases.Trial) {
	answerLines := strings.Count(string(trial.Answer.Output()), "\n")
	if trial.Verdict != cases.Wrong || !trial.Run.Called && len(quotedLines(trial.Run.Stdout)) > answerLines {
		c.printEnd("output", trial.Run.Stdout)
	}
	if trial.Verdict != cases.Wrong {
		c.printEnd("error output", trial.Run.Stderr)
	}
}

func (k *compareCommand) describeTrial(trial cases.Trial) string {
	given := "none"
	if trial.Answer != (cases.Answer{}) {
		given = trial.Answer.String()
	}
	switch trial.Verdict {
	case cases.Crashed:
		if trial.Answer != (cases.Answer{}) {
			return given + ", but then it failed (" + trial.Run.Status + ")."
		}
		return "none, as it failed (" + trial.Run.Status + ")."
	case cases.TimedOut:
		return fmt.Sprintf("%s within %v, when it was stopped; --time allows more.", given, time.Duration(k.Time))
	case cases.Flooded:
		return "none, as it wrote over " + humanize.IBytes(program.MostOutput) + " and was stopped."
	case cases.NoAnswer:
		return k.describeLack(trial)
	default:
		return given
	}
}

// describeLack says what is missing from a run that ended well.
func (k *compareCommand) describeLack(trial cases.Trial) string {
	const longestValue = 60
	switch {
	case trial.Run.Called && trial.Run.Returned == "":
		return "none, as the program ended before the function returned."
	case trial.Run.Called:
		return "none, as it returned " + shorten(trial.Run.Returned, longestValue) + ", which is not a whole number."
	case k.Mode != model.FallingBytes:
		return "none, as its last line does not end in a number."
	case trial.Answer.Cost != "":
		return trial.Answer.Cost + ", with no x,y. If it solves part 1 only, add --part 1."
	case trial.Answer.Blocker != "":
		return trial.Answer.Blocker + ", with no steps. If it solves part 2 only, add --part 2."
	default:
		sought := [...]string{cases.BothParts: "the steps or x,y", cases.StepsPart: "the steps", cases.BlockerPart: "x,y"}
		return "none, as no line gives " + sought[k.Part] + "."
	}
}

// remarks are the sentences on what all of a failing program's runs show.
func (k *compareCommand) remarks(o outcome) (sentences []string) {
	add := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	switch {
	case o.Answered == 0 && o.Runs > 1 && o.Smallest.Answer == (cases.Answer{}):
		add("It gave no answer on any of the %d cases tried.", o.Runs)
	case o.Unvarying:
		add("It gave the same answer every time, on %d cases.", o.Answered)
	case len(o.Resembles) > 0:
		add("Its answers resemble those of a program that %s.", strings.Join(o.Resembles, ", or that "))
	}
	if k.Mode == model.FallingBytes && !o.fit.IsSlow() && (o.Unvarying || o.Answered == 0 && o.Smallest.Verdict == cases.Crashed) {
		add("If it does not find the case, name the file that it opens with --input.")
	}
	if passed := o.LargestPassed; o.SlowFrom != nil && passed != nil {
		took := passed.Run.Took.Round(time.Millisecond)
		if o.Stalls() {
			add("It is too slow on a case of %s, though it passes one of %s in %v. It may be in an endless loop.", o.SlowFrom.Case.Size(), passed.Case.Size(), took)
		} else {
			add("It becomes too slow at about %s. The largest case that it passes, of %s, takes %v.", o.SlowFrom.Case.Size(), passed.Case.Size(), took)
		}
	}
	if size := k.describeFit(o); size != "" {
		sentences = append(sentences, size)
	}
	return sentences
}

// describeFit says how a day 18 program's size was chosen, if that was in doubt.
func (k *compareCommand) describeFit(o outcome) string {
	large, failedOn := o.fit.Large, o.Smallest.Case.Puzzle.Size()
	switch {
	case large == nil:
		return ""
	case o.fit.Size == large.Case.Puzzle.Size() && failedOn != o.fit.Size:
		return "It seems to be written for 71×71, where it does better, but this case is 7×7."
	case k.Cases != "" || k.Size != boardSize{}:
		return ""
	case o.fit.Size == large.Case.Puzzle.Size():
		return "The cases are 71×71, as it did better on that size than on 7×7."
	case o.fit.IsSlow():
		return "Both 7×7 and 71×71 were tried, and at 71×71 it is too slow. If it is written for that size, add --size 71x71 and a longer --time."
	default:
		return "Both 7×7 and 71×71 were tried, and it fails at both. If it is written for 71×71, add --size 71x71."
	}
}

// printEnd prints the last few lines of what a program wrote.
func (c *console) printEnd(name, output string) {
	const mostLines = 8
	if lines := quotedLines(output); len(lines) > 0 {
		c.printf("\nThe end of its %s:\n", name)
		c.printLines(lines[max(len(lines)-mostLines, 0):]...)
	}
}

// quotedLines indents a program's output, and makes it safe to show. It drops blank lines, and the
// middle of long ones.
func quotedLines(output string) (lines []string) {
	const half = 100
	for line := range strings.Lines(output) {
		letters := []rune(strings.TrimRight(levels.Printable(line), " "))
		if len(letters) > 2*half {
			lines = append(lines, "  "+string(letters[:half])+"…"+string(letters[len(letters)-half:]))
		} else if len(letters) > 0 {
			lines = append(lines, "  "+string(letters))
		}
	}
	return lines
}
