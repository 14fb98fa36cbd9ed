package cases

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/program"
)

func generate(t *testing.T, recipe Recipe) []Case {
	t.Helper()
	all, err := Generate(t.Context(), recipe, func(int) {})
	if err != nil || len(all) != recipe.Count {
		t.Fatalf("%+v: %d cases, %v", recipe, len(all), err)
	}
	return all
}

var usualCases sync.Map

// usual returns as many cases as the cases command makes by default.
func usual(t *testing.T, mode model.Mode) []Case {
	t.Helper()
	if _, made := usualCases.Load(mode); !made {
		usualCases.Store(mode, generate(t, Recipe{Mode: mode, Count: 30, Seed: 1}))
	}
	all, _ := usualCases.Load(mode)
	return all.([]Case)
}

// read takes an input as the window would: with no flags, and no help from the file's name.
func read(t *testing.T, input []byte) Case {
	t.Helper()
	file, err := levels.Read("01.in", input, levels.ReadOptions{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, input)
	}
	c, err := New(file.Collection.Levels[0].Puzzle)
	if err != nil {
		t.Fatalf("%v in\n%s", err, input)
	}
	return c
}

func TestCasesAreDistinctLegalAndInOrderAndReadBackTheSame(t *testing.T) {
	for _, c := range []struct {
		all               []Case
		smallest, largest int
	}{
		{usual(t, model.Storekeeper), 3, 400},
		{usual(t, model.Robot), 25, 10_000},
		{usual(t, model.FallingBytes), 49 + 13, 49 + 47},
		{generate(t, Recipe{Mode: model.FallingBytes, Size: square(71), Count: 3}), 5041 + 1025, 0},
		{generate(t, Recipe{Mode: model.Storekeeper, Size: model.Size{Width: 6, Height: 5}, Count: 20}), 3, 30},
	} {
		seen, previous := map[string]bool{}, 0
		for _, made := range c.all {
			input := made.Input()
			if back := read(t, input); !back.Puzzle.Equal(made.Puzzle) || seen[string(input)] || made.size() < previous {
				t.Errorf("changed, repeated or out of order:\n%s", input)
			}
			seen[string(input)], previous = true, made.size()
		}
		if c.all[0].size() != c.smallest || c.largest != 0 && previous != c.largest {
			t.Errorf("sizes run from %d to %d, want %d to %d", c.all[0].size(), previous, c.smallest, c.largest)
		}
	}
}

func TestLargeRobotBoardsDoNotHaveTheAnswerOfAnEmptyOne(t *testing.T) {
	for _, side := range []int{12, 13, 20, 47, 100} {
		g := generator{problem: robotProblem(), random: rand.New(rand.NewPCG(1, 0)), largest: square(side)}
		const boards = 20
		empty, direct := 2*side-3, 0
		for range boards {
			c, found := g.draw(g.randomBoard("", g.largest))
			if !found || c.Result.Cost < empty {
				t.Fatalf("side %d: found %v, with a cost of %d", side, found, c.Result.Cost)
			}
			if c.Result.Cost == empty {
				direct++
			}
		}
		if direct > boards/4 {
			t.Errorf("side %d: %d of %d boards need no detour", side, direct, boards)
		}
	}
}

func TestTheSeedSettlesTheCases(t *testing.T) {
	same := func(seed uint64) bool {
		return slices.EqualFunc(usual(t, model.FallingBytes), generate(t, Recipe{Mode: model.FallingBytes, Count: 30, Seed: seed}),
			func(a, b Case) bool { return a.Puzzle.Equal(b.Puzzle) })
	}
	if !same(1) || same(2) {
		t.Error("the cases do not follow the seed")
	}
}

func TestThePlainSearchesAreRightWithoutTheirMistakes(t *testing.T) {
	walk := func(c Case) Answer {
		steps := stepsWith(c.Puzzle, c.Puzzle.Fallen, model.Point{X: 1}, model.Point{X: -1}, model.Point{Y: 1}, model.Point{Y: -1})
		return costAnswer(steps)
	}
	for mode, search := range map[model.Mode]func(Case) Answer{
		model.Storekeeper: boxSearch{}.answer, model.Robot: robotSearch{}.answer, model.FallingBytes: walk,
	} {
		for _, c := range usual(t, mode) {
			if got := search(c).Cost; got != c.Answer().Cost {
				t.Errorf("got %s, want %s, for\n%s", got, c.Answer().Cost, c.Input())
			}
		}
	}
}

func TestImpossibleRecipesAreRefused(t *testing.T) {
	for want, recipe := range map[string]Recipe{
		"must be 7×7 or 71×71":    {Mode: model.FallingBytes, Size: square(9), Count: 1},
		"square of side 5 to 100": {Mode: model.Robot, Size: square(101), Count: 1},
		"no room":                 {Mode: model.Storekeeper, Size: square(1), Count: 1},
		"only 6 different cases":  {Mode: model.Storekeeper, Size: model.Size{Width: 3, Height: 1}, Count: 7},
	} {
		if _, err := Generate(t.Context(), recipe, func(int) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// compare tests a function as if it were a program.
func compare(t *testing.T, all []Case, shrinkTime time.Duration, behave func(Case) program.Run) Report {
	t.Helper()
	report, err := Compare(t.Context(), all, Comparison{
		Run:        func(_ context.Context, input []byte) (program.Run, error) { return behave(read(t, input)), nil },
		ShrinkTime: shrinkTime, Progress: func(int, *Trial) {},
	})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func answering(answer func(Case) Answer) func(Case) program.Run {
	return func(c Case) program.Run { return program.Run{Stdout: string(answer(c).Output())} }
}

func TestARightProgramPasses(t *testing.T) {
	for _, mode := range model.Modes() {
		if report := compare(t, usual(t, mode), time.Hour, answering(Case.Answer)); report.First != nil || report.Passed != 30 {
			t.Errorf("%v: %+v", mode, report)
		}
	}
}

func TestTheUsualMistakesAreCaughtOnSmallBoardsAndNamed(t *testing.T) {
	for _, mode := range model.Modes() {
		for _, m := range problemOf(mode).mistakes() {
			if strings.HasPrefix(m.text, "sweeps through") {
				continue // some of these show only on larger boards
			}
			report := compare(t, usual(t, mode), time.Hour, answering(m.answer))
			if report.First == nil {
				t.Errorf("a program that %s passes", m.text)
				continue
			}
			c := report.Smallest.Case
			if c.Puzzle.Size().Area() > 64 || !m.showsOn(c) || report.CutShort {
				t.Errorf("a program that %s is shown\n%s", m.text, c.Input())
			}
			if report.Resembles != nil && !slices.Contains(report.Resembles, m.text) || report.Resembles == nil && mode != model.Robot {
				t.Errorf("a program that %s is said to be one that %q", m.text, report.Resembles)
			}
		}
	}
}

func TestAProgramThatNeverAnswersResemblesNoMistake(t *testing.T) {
	for _, end := range []program.End{program.Succeeded, program.Failed, program.TimedOut, program.Flooded} {
		for _, mode := range model.Modes() {
			if report := compare(t, usual(t, mode), time.Hour, func(Case) program.Run { return program.Run{End: end} }); report.Resembles != nil {
				t.Errorf("%v, end %d: it is said to be a program that %q", mode, end, report.Resembles)
			}
		}
	}
}

func TestALargeFailureShrinksToTheLeastThatFails(t *testing.T) {
	for mode, c := range map[model.Mode]struct {
		fails func(Case) bool
		size  int
	}{
		model.Storekeeper:  {func(c Case) bool { return c.Result.Cost > 0 }, 3},
		model.Robot:        {func(c Case) bool { return c.Puzzle.Size().Width > 30 }, 31 * 31},
		model.FallingBytes: {func(c Case) bool { return len(c.Puzzle.Bytes) > 20 }, 49 + 21},
	} {
		all := usual(t, mode)
		report := compare(t, all[len(all)-1:], time.Hour, func(given Case) program.Run {
			if c.fails(given) {
				return program.Run{End: program.Failed}
			}
			return answering(Case.Answer)(given)
		})
		got := report.Smallest.Case
		if walls := got.Puzzle.Grid.Find(model.Wall); got.size() != c.size || walls != nil || report.Smallest.Verdict != Crashed {
			t.Errorf("%v shrinks to\n%s", mode, got.Input())
		}
	}
}

func TestShrinkingKeepsToTheKindOfFailureAndToItsTime(t *testing.T) {
	largest := generate(t, Recipe{Mode: model.Robot, Size: square(20), Count: 2})[1:]
	behave := func(c Case) program.Run {
		if c.Puzzle.Size().Width >= 12 {
			return program.Run{End: program.TimedOut}
		}
		return program.Run{Stdout: "0"}
	}
	if got := compare(t, largest, time.Hour, behave).Smallest; got.Verdict != TimedOut || got.Case.Puzzle.Size().Width != 12 {
		t.Errorf("verdict %d on %v", got.Verdict, got.Case.Puzzle.Size())
	}
	if report := compare(t, largest, -time.Second, behave); !report.CutShort || report.Smallest != report.First {
		t.Errorf("with no time, it shrinks to %v", report.Smallest.Case.Puzzle.Size())
	}
}

func TestAProgramThatCannotStartEndsTheComparison(t *testing.T) {
	_, err := Compare(t.Context(), usual(t, model.FallingBytes), Comparison{
		Run:      func(context.Context, []byte) (program.Run, error) { return program.Run{}, os.ErrPermission },
		Progress: func(int, *Trial) {},
	})
	if !errors.Is(err, os.ErrPermission) {
		t.Errorf("got %v", err)
	}
}

func TestTheAnswerIsWhatEndsTheLastLines(t *testing.T) {
	for mode, outputs := range map[model.Mode]map[string]string{
		model.Robot: {
			"7": "7", "3 3\nAnswer: 7\r\n\r\n": "7", "It takes 7.": "7", "-1\n": "-1", "7.5": "7.5", "[7]": "7",
			"": "", "None": "", "7\ndone": "",
		},
		model.FallingBytes: {
			"22\n6,1\n": "22 and 6,1", "Part 1: 22\r\n\r\nPart 2: (6, 1)\r\n": "22 and 6,1",
			"6,1": "", "22\n21": "", "Part 1: None\nPart 2: 6,1": "",
		},
	} {
		for output, want := range outputs {
			if got, found := ParseAnswer(mode, output); got.String() != want || found != (want != "") {
				t.Errorf("%q gives %q, %v; want %q", output, got, found, want)
			}
		}
	}
}

func FuzzParseAnswer(f *testing.F) {
	f.Add("Part 1: 22\nPart 2: (6, 1)\n")
	f.Add("-1.")
	f.Fuzz(func(t *testing.T, output string) {
		for _, mode := range model.Modes() {
			if answer, found := ParseAnswer(mode, output); found {
				if again, _ := ParseAnswer(mode, string(answer.Output())); again != answer {
					t.Errorf("%q reads back as %q", answer, again)
				}
			}
		}
	})
}

func TestWriteNumbersTheFilesAndExistingFindsThem(t *testing.T) {
	folder, all := filepath.Join(t.TempDir(), "new", "folder"), usual(t, model.FallingBytes)[:2]
	if err := Write(t.Context(), folder, all, func(int, int) {}); err != nil {
		t.Fatal(err)
	}
	want := all[1].Answer()
	if got, err := os.ReadFile(filepath.Join(folder, "02.out")); err != nil || string(got) != want.Cost+"\n"+want.Blocker+"\n" {
		t.Errorf("02.out holds %q, %v", got, err)
	}
	replaced, others := Existing(folder, 1)
	if !slices.Equal(replaced, []string{"01.in", "01.out"}) || !slices.Equal(others, []string{"02.in", "02.out"}) {
		t.Errorf("replaced %v, others %v", replaced, others)
	}
	if got := Name(8, 100); got != "009" {
		t.Errorf("the ninth of 100 is %s", got)
	}
}
