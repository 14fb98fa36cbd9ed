package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/words"
)

type analyseCommand struct{ solveCommand }

func (a *analyseCommand) Run(ctx context.Context, c *console) error {
	if a.Goal != solver.LeastCost {
		c.note("warning: the facts are about the fewest pushes, so --goal is not used.")
		a.Goal = solver.LeastCost
	}
	return a.run(ctx, c, a.analyse)
}

func (a *analyseCommand) analyse(ctx context.Context, c *console, entries []entry) {
	began := time.Now()
	list := newTable(c, entries, "design")
	analyses, times := make([]solver.Analysis, len(entries)), make([]time.Duration, len(entries))
	work := startBatch(ctx, len(entries), a.options(), func(ctx context.Context, i int, options solver.Options) solver.Result {
		began := time.Now()
		options.Avoid = a.Avoid.steps()
		if a.Reuse || a.Optimise {
			options.Earlier = storedAsEarlier(entries[i].Level)
		}
		analyses[i] = solver.Analyse(ctx, entries[i].Puzzle, solver.AnalysisOptions{Options: options})
		times[i] = time.Since(began)
		if a.saver != nil && analyses[i].Result.Status == solver.Solved {
			a.saver.add(entries[i], analyses[i].Result.Moves)
		}
		return analyses[i].Result
	})
	bar := newProgress(c, len(entries))
	for i, e := range entries {
		result := work.await(i, bar, e.Puzzle.Mode)
		analysis := analyses[i]
		analyses[i] = solver.Analysis{}
		if result.Status == solver.Limited {
			analysis = solver.Analysis{Result: result, Unproved: solver.AllFacts} // it may not have been tried
		}
		c.judge(result.Status == solver.Solved)
		r := solveRecord(e, result)
		r.Warnings = append(r.Warnings, a.Avoid.warnings(e.Puzzle)...)
		c.warn(e.place(), r.Warnings...)
		switch {
		case a.JSON:
			r.analysisFields = analysisFieldsOf(e.Puzzle.Mode, analysis, times[i])
			c.printJSON(r)
		case len(entries) == 1:
			c.printLevel(e, result, a.Goal)
			c.printAnalysis(e.Puzzle.Mode, analysis)
		default:
			list.row(e, r.Status, summariseAnalysis(e.Puzzle.Mode, analysis))
		}
	}
	if !a.JSON && len(entries) > 1 {
		c.printf("\n%s, in %s.\n", list.total("level", "levels"), briefly(time.Since(began)))
	}
}

// analysisFields are the fields that analyse adds to a line of JSON.
type analysisFields struct {
	*boxFactFields
	Solutions    int         `json:"solutions"`
	Forced       []cellField `json:"forced"`
	SpareFloor   []cellField `json:"spare_floor"`
	Difficulty   *float64    `json:"difficulty"`
	Causes       []string    `json:"difficulty_causes"`
	Unproved     []string    `json:"unproved"`
	Microseconds int64       `json:"analyse_us"`
}

type boxFactFields struct {
	BoxLines   int         `json:"box_lines"`
	BoxChanges int         `json:"box_changes"`
	Choices    [][2]int    `json:"choices"`
	IdleBoxes  []cellField `json:"idle_boxes"`
}

type cellField struct {
	X   int    `json:"x"`
	Y   int    `json:"y"`
	Way string `json:"way,omitempty"`
}

func cellFields(cells []model.Point) []cellField {
	fields := make([]cellField, len(cells))
	for i, at := range cells {
		fields[i] = cellField{X: at.X, Y: at.Y}
	}
	return fields
}

// shownUnproved leaves out the facts that the command does not give for a mode.
func shownUnproved(mode model.Mode, a solver.Analysis) solver.Facts {
	if mode != model.Storekeeper {
		return a.Unproved &^ (solver.FactChoices | solver.FactIdleBoxes)
	}
	return a.Unproved
}

func analysisFieldsOf(mode model.Mode, a solver.Analysis, took time.Duration) *analysisFields {
	f := &analysisFields{
		Solutions: a.Solutions, Forced: make([]cellField, len(a.Forced)), SpareFloor: cellFields(a.SpareFloor),
		Causes: append([]string{}, a.Difficulty.Causes...), Unproved: shownUnproved(mode, a).Names(), Microseconds: took.Microseconds(),
	}
	for i, step := range a.Forced {
		f.Forced[i] = cellField{X: step.At.X, Y: step.At.Y}
		if step.Push {
			f.Forced[i].Way = model.Move{Dir: step.Dir}.String()
		}
	}
	if a.Result.Status == solver.Solved {
		f.Difficulty = &a.Difficulty.Score
	}
	if mode == model.Storekeeper {
		f.boxFactFields = &boxFactFields{
			BoxLines: a.BoxLines, BoxChanges: a.BoxChanges, Choices: make([][2]int, len(a.Choices)), IdleBoxes: cellFields(a.IdleBoxes),
		}
		for i, choice := range a.Choices {
			f.Choices[i] = [2]int{choice.Legal, choice.Winnable}
		}
	}
	return f
}

func summariseAnalysis(mode model.Mode, a solver.Analysis) string {
	if a.Result.Status != solver.Solved {
		return a.Result.Reason
	}
	cost := mode.FormatCost(a.Result.Cost)
	if !a.Result.Optimal {
		cost = "at most " + cost
	}
	facts := words.Facts{Mode: mode, Analysis: a}
	return fmt.Sprintf("difficulty %.1f, %s, %s, %s, %s", a.Difficulty.Score, cost, facts.CountSolutions(), facts.CountForced(), facts.CountSpare())
}

// listed joins the first few items after a colon.
func listed[T fmt.Stringer](items []T) string {
	const most = 40
	var text strings.Builder
	for i, item := range items[:min(len(items), most)] {
		if i == 0 {
			text.WriteByte(':')
		}
		text.WriteString(" " + item.String())
	}
	if len(items) > most {
		text.WriteString(" … (--json gives them all)")
	}
	return text.String()
}

func (c *console) printAnalysis(mode model.Mode, a solver.Analysis) {
	if a.Result.Status != solver.Solved {
		return
	}
	c.printf("\nComputed difficulty: %.1f of 10\n", a.Difficulty.Score)
	for _, cause := range a.Difficulty.Causes {
		c.printLines("  " + cause)
	}
	facts := words.Facts{Mode: mode, Analysis: a}
	c.printLines("Design:", "  "+facts.CountSolutions(), "  "+facts.CountForced()+listed(a.Forced), "  "+facts.CountSpare()+listed(a.SpareFloor))
	if mode == model.Storekeeper {
		c.printLines("  "+facts.CountIdle()+listed(a.IdleBoxes), "  "+facts.CountFatal()+" along the solution", "  "+facts.BoxMetrics())
	}
	if unproved := shownUnproved(mode, a); unproved != 0 {
		c.printf("Not proved within the limits: %v.\n", unproved)
	}
}
