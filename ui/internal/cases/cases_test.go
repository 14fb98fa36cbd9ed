package cases

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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
			if back := read(t, input); !back.Puzzle.Equal(made.Puzzle) || seen[string(input)] || made.bulk() < previous {
				t.Errorf("changed, repeated or out of order:\n%s", input)
			}
			seen[string(input)], previous = true, made.bulk()
		}
		if c.all[0].bulk() != c.smallest || c.largest != 0 && previous != c.largest {
			t.Errorf("sizes run from %d to %d, want %d to %d", c.all[0].bulk(), previous, c.smallest, c.largest)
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

// comparing tests a function as if it were a program.
func comparing(t *testing.T, behave func(Case) program.Run) Comparison {
	return Comparison{
		Run:      func(_ context.Context, input []byte) (program.Run, error) { return behave(read(t, input)), nil },
		Progress: func(int, *Trial) {},
	}
}

func compare(t *testing.T, all []Case, shrinkTime time.Duration, behave func(Case) program.Run) Report {
	t.Helper()
	comparison := comparing(t, behave)
	comparison.ShrinkTime = shrinkTime
	report, err := Compare(t.Context(), all, comparison)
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
		if report := compare(t, usual(t, mode), time.Hour, answering(Case.Answer)); report.First != nil || report.Counts[Right] != 30 {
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
			report := compare(t, usual(t, mode), time.Hour, func(Case) program.Run { return program.Run{End: end} })
			if report.Resembles != nil || report.Answered != 0 {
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
		if walls := got.Puzzle.Grid.Find(model.Wall); got.bulk() != c.size || walls != nil || report.Smallest.Verdict != Crashed {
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
	if !slices.Equal(replaced, []string{"01.in", "01.out", ListFile}) || !slices.Equal(others, []string{"02.in", "02.out"}) {
		t.Errorf("replaced %v, others %v", replaced, others)
	}
	if got, _ := os.ReadFile(filepath.Join(folder, ListFile)); !strings.Contains(string(got), "02  "+all[1].Size()) || !strings.Contains(string(got), all[1].Purpose) {
		t.Errorf("the list is %q", got)
	}
	if got := Name(8, 100); got != "009" {
		t.Errorf("the ninth of 100 is %s", got)
	}
}

func TestTheRareMistakesAreCaughtAndNamed(t *testing.T) {
	upTo13 := func(all []Case) []Case {
		return slices.DeleteFunc(slices.Clone(all), func(c Case) bool { return c.bulk() > 13*13 })
	}
	for mode, all := range map[model.Mode][]Case{
		model.Storekeeper: upTo13(usual(t, model.Storekeeper)), model.Robot: upTo13(usual(t, model.Robot)),
		model.FallingBytes: generate(t, Recipe{Mode: model.FallingBytes, Size: square(71), Count: 3}),
	} {
		for index, m := range problemOf(mode).rareMistakes() {
			report, err := Mark(t.Context(), all, comparing(t, answering(m.answer)))
			if err != nil || !slices.Equal(report.Resembles, []string{m.text}) {
				t.Errorf("%v, mistake %d: %v, said to be a program that %q", mode, index, report.Counts, report.Resembles)
			}
		}
	}
}

func TestOneAnswerForAllResemblesNoMistake(t *testing.T) {
	for mode, output := range map[model.Mode]string{model.Storekeeper: "-1", model.Robot: "7", model.FallingBytes: "12\n5,6"} {
		report := compare(t, usual(t, mode), time.Hour, func(Case) program.Run { return program.Run{Stdout: output} })
		if !report.Unvarying || report.Resembles != nil {
			t.Errorf("%v: %+v", mode, report.Diagnosis)
		}
	}
}

func TestSlownessIsToldFromAnEndlessLoop(t *testing.T) {
	for stalls, hangs := range map[bool]func(Case) bool{
		false: func(c Case) bool { return c.Puzzle.Size().Area() > 30 },
		true:  func(c Case) bool { return c.Result.Cost < 0 },
	} {
		report := compare(t, usual(t, model.Storekeeper), time.Hour, func(c Case) program.Run {
			if hangs(c) {
				return program.Run{End: program.TimedOut, Took: time.Second}
			}
			return answering(Case.Answer)(c)
		})
		if report.Stalls() != stalls || !hangs(report.SlowFrom.Case) || report.SlowFrom.Case.bulk() != report.Smallest.Case.bulk() {
			t.Errorf("stalls: %v, from %s", report.Stalls(), report.SlowFrom.Case.Size())
		}
	}
}

func TestMarkCountsEveryCaseAndKeepsTheSmallestFailure(t *testing.T) {
	all := slices.Clone(usual(t, model.Robot))
	slices.Reverse(all)
	runs := []program.Run{{End: program.TimedOut}, {End: program.Failed}, {Stdout: "0"}}
	report, err := Mark(t.Context(), all, comparing(t, func(c Case) program.Run {
		if index := slices.IndexFunc(all, func(given Case) bool { return given.Puzzle.Equal(c.Puzzle) }); index < len(runs) {
			return runs[index]
		}
		return answering(Case.Answer)(c)
	}))
	want := map[Verdict]int{Right: 27, Wrong: 1, Crashed: 1, TimedOut: 1}
	if err != nil || !maps.Equal(report.Counts, want) || report.Smallest.Case.bulk() != all[2].bulk() {
		t.Errorf("got %v, %v, at %s", report.Counts, err, report.Smallest.Case.Size())
	}
}

func TestTheFitIsTheWayAndSizeOnWhichAProgramDoesBest(t *testing.T) {
	crash := comparing(t, func(Case) program.Run { return program.Run{End: program.Failed} }).Run
	// On the other size, such a program finds no blocker and gives the last byte.
	fixedTo := func(side int, answer func(Case) Answer) program.Runner {
		return comparing(t, answering(func(c Case) Answer {
			if c.Puzzle.Size().Width == side {
				return answer(c)
			}
			return Answer{Cost: strconv.Itoa(2*side - 2), Blocker: c.Puzzle.Bytes[len(c.Puzzle.Bytes)-1].Point().String()}
		})).Run
	}
	for _, side := range []int{7, 71} {
		for _, part := range []Part{BothParts, StepsPart, BlockerPart} {
			fit, err := FindFit(t.Context(), []program.Runner{crash, fixedTo(side, Case.Answer), crash}, part)
			if err != nil || fit.Size != square(side) || fit.evidence != whollyRight {
				t.Errorf("side %d, part %d: %v, %v", side, part, fit.Size, err)
			}
		}
		for _, m := range bytesMistakes() {
			if fit, _ := FindFit(t.Context(), []program.Runner{fixedTo(side, m.answer)}, BothParts); fit.Size != square(side) {
				t.Errorf("a program for side %d that %s is given %v", side, m.text, fit.Size)
			}
		}
	}
	slow := comparing(t, func(Case) program.Run { return program.Run{End: program.TimedOut} }).Run
	if fit, _ := FindFit(t.Context(), []program.Runner{crash, slow}, BothParts); !fit.IsSlow() {
		t.Error("a slow program is run in a way that makes it crash")
	}
	if fit, _ := FindFit(t.Context(), []program.Runner{crash}, BothParts); fit.Size != square(7) || fit.Large == nil {
		t.Errorf("a program that crashes is given %v", fit.Size)
	}
}
