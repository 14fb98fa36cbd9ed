package words

import (
	"fmt"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
)

// Facts words the counts of an analysis. One that is unproved is given as a lower bound.
type Facts struct {
	Mode model.Mode
	solver.Analysis
}

// countOrNo is [Count], but with "no" for 0.
func countOrNo(n int, one, several string) string {
	if n == 0 {
		return "no " + several
	}
	return Count(n, one, several)
}

func (f Facts) count(fact solver.Facts, n int, one, several string) string {
	switch {
	case f.Unproved.Has(fact) && n == 0:
		return several + " unknown"
	case f.Unproved.Has(fact) || fact == solver.FactSolutions && n == solver.MaxSolutions:
		return "at least " + Count(n, one, several)
	}
	return countOrNo(n, one, several)
}

// Step names what can be forced or skipped in a mode: one, and several.
func Step(mode model.Mode) (one, several string) {
	if modes.Of(mode).Boxes {
		return "push", "pushes"
	}
	return "cell", "cells"
}

// CountSolutions counts the shortest solutions.
func (f Facts) CountSolutions() string {
	return f.count(solver.FactSolutions, f.Solutions, "shortest solution", "shortest solutions")
}

// CountForced counts the forced pushes or cells.
func (f Facts) CountForced() string {
	one, several := Step(f.Mode)
	return f.count(solver.FactForced, len(f.Forced), "forced "+one, "forced "+several)
}

// CountSpare counts the spare floor.
func (f Facts) CountSpare() string {
	return f.count(solver.FactSpareFloor, len(f.SpareFloor), "spare cell", "spare cells")
}

// CountIdle counts the idle boxes.
func (f Facts) CountIdle() string {
	return f.count(solver.FactIdleBoxes, len(f.IdleBoxes), "idle box", "idle boxes")
}

// CountFatal counts the fatal choices along the solution.
func (f Facts) CountFatal() string {
	fatal := 0
	for _, choice := range f.Choices {
		fatal += len(choice.Fatal)
	}
	return f.count(solver.FactChoices, fatal, "fatal choice", "fatal choices")
}

// BoxMetrics gives the boxes, the box lines and the box changes.
func (f Facts) BoxMetrics() string {
	return fmt.Sprintf("%s, %s, %s", countOrNo(f.Boxes, "box", "boxes"), countOrNo(f.BoxLines, "box line", "box lines"), countOrNo(f.BoxChanges, "box change", "box changes"))
}
