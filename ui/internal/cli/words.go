package cli

import (
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/words"
)

// describeAnswer gives the cost and how much of it is proved, or else the reason that there is none.
func describeAnswer(mode model.Mode, r solver.Result, goal solver.Goal) string {
	if r.Status != solver.Solved {
		return r.Reason
	}
	measure, bound := mode.Terms().Costs, words.Amount(mode, goal, r.LowerBound)
	if goal == solver.FewestMoves && outputOf(mode).freeMoves {
		measure = "moves"
	}
	if r.Optimal {
		return fmt.Sprintf("%s (the fewest %s).", words.Score(mode, r.Cost, len(r.Moves)), measure)
	}
	text := fmt.Sprintf("%s (at least %s).", words.Score(mode, r.Cost, len(r.Moves)), bound)
	if r.Limit == solver.MemoryLimit {
		text += " The search ran out of memory."
	}
	return text
}

// describeBlocker is empty unless the mode has bytes and the search got as far as knowing.
func describeBlocker(mode model.Mode, r solver.Result) string {
	switch {
	case r.Blocker != nil:
		return fmt.Sprintf("The first blocking byte is %v: number %d, index %d from 0.", r.Blocker.At, r.Blocker.Number, r.Blocker.Number-1)
	case outputOf(mode).blockable && r.Status == solver.Solved:
		return "No byte blocks the way."
	}
	return ""
}

func summarise(mode model.Mode, r solver.Result, goal solver.Goal) string {
	return strings.TrimSpace(describeAnswer(mode, r, goal) + " " + describeBlocker(mode, r))
}

func describeProgress(mode model.Mode, r solver.Result) string {
	text := fmt.Sprintf("%s, lower bound %d", counted(r.Explored, "state", "states"), r.LowerBound)
	if r.Status == solver.Solved {
		text += ", best so far " + words.Score(mode, r.Cost, len(r.Moves))
	}
	return text
}

func (c *console) printVerdict(mode model.Mode, r solver.Result, goal solver.Goal) {
	verdicts := [...]string{solver.Limited: "No answer", solver.Solved: "Solved", solver.Unsolvable: "Unsolvable (-1)", solver.Invalid: "Invalid"}
	c.printLines(verdicts[r.Status] + ": " + describeAnswer(mode, r, goal))
	if blocker := describeBlocker(mode, r); blocker != "" {
		c.printLines(blocker)
	}
}

// printLevel prints a lone level's board with the path on it, and the answer in words.
func (c *console) printLevel(e entry, r solver.Result, goal solver.Goal) {
	p := e.Puzzle
	heading := []string{e.from.name, fmt.Sprintf("level %d", e.number), e.Info.Title, p.Mode.Terms().Name, p.Size().String()}
	if settings := outputOf(p.Mode).settings; settings != nil {
		heading = append(heading, settings(p)...)
	}
	c.printLines(strings.Join(slices.DeleteFunc(heading, func(part string) bool { return part == "" }), " · "))
	c.printLines(e.from.Assumed.Sentences()...)
	c.printf("\n%s\n", sketch(p, r))
	c.printVerdict(p.Mode, r, goal)
	const mostMoves = 10_000
	switch {
	case len(r.Moves) > mostMoves:
		c.printLines("The moves are too many to show; --json gives them.")
	case len(r.Moves) > 0:
		c.printLines("Moves: " + r.Moves.String())
	}
	c.printf("Searched %s in %s.\n", counted(r.Explored, "state", "states"), briefly(r.Elapsed))
}
