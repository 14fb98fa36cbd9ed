package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"gridwright/model"
	"gridwright/ui/internal/cases"
)

// mostCases keeps a slip of the finger from filling the memory.
const mostCases = 10_000

// caseFlags are the flags of the commands that make test cases.
type caseFlags struct {
	Mode model.Mode `required:"" placeholder:"MODE" help:"storekeeper (LeetCode 1263), robot (Programmers 60063) or bytes (Advent of Code 2024, day 18)."`
	Size boardSize  `placeholder:"WxH" help:"For bytes, 7x7 or 71x71 (default: 7x7, but compare finds out which the program needs). Otherwise the largest board (default: the problem's limit)."`
	Seed *uint64    `placeholder:"N" help:"The same seed gives the same cases (default: a new one, which is printed)."`
}

// generate makes the cases, and settles the seed.
func (f *caseFlags) generate(ctx context.Context, c *console, size model.Size, count positive) ([]cases.Case, error) {
	if count > mostCases {
		return nil, fmt.Errorf("--count may be at most %d", mostCases)
	}
	f.Seed = cmp.Or(f.Seed, new(rand.Uint64N(1_000_000)))
	bar := newProgress(c, int(count))
	defer bar.hide()
	recipe := cases.Recipe{Mode: f.Mode, Size: size, Count: int(count), Seed: *f.Seed}
	all, err := cases.Generate(ctx, recipe, func(made int) { bar.showIfDue(made, "making cases") })
	if ctx.Err() != nil {
		return nil, errors.New("interrupted while making the cases")
	}
	return all, err
}

type casesCommand struct {
	Folder string `arg:"" name:"dir" help:"The folder for 01.in, 01.out and so on, and their list in cases.txt. It is made if need be."`
	caseFlags
	Count positive `default:"30" placeholder:"N" help:"How many cases (default: 30)."`
	overwriteFlags
}

func (k *casesCommand) Run(ctx context.Context, c *console) error {
	if err := k.checkCaseFolder(k.Folder, int(k.Count), k.Seed != nil); err != nil {
		return err
	}
	all, err := k.generate(ctx, c, model.Size(k.Size), k.Count)
	if err != nil {
		return err
	}
	if err := k.mayLoseCases(k.Folder, cases.Differing(k.Folder, all)); err != nil {
		return err
	}
	_, others := cases.Existing(k.Folder, len(all))
	bar := newProgress(c, len(all))
	err = cases.Write(ctx, k.Folder, all, func(done, _ int) { bar.showIfDue(done, "writing") })
	bar.hide()
	if err != nil {
		return err
	}
	for _, made := range all {
		c.printLines(made.Describe())
	}
	c.printLines(fmt.Sprintf("Wrote %s of %s to %s, with --seed %d.", counted(len(all), "case", "cases"), cases.ProblemName(k.Mode), k.Folder, *k.Seed))
	if len(others) > 0 {
		c.warn(k.Folder, fmt.Sprintf("It also holds %s of other cases, such as %s.", counted(len(others), "file", "files"), others[0]))
	}
	return nil
}
