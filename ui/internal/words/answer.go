package words

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
)

// Answer is the best that is known about a puzzle for a goal.
type Answer struct {
	solver.Result
	Mode  model.Mode
	Goal  solver.Goal
	Known bool // something has been learned, if only that a search has begun
	Tried bool // a search has run to its end or to its limit
}

// Search says whether an answer is being searched for, and why.
type Search uint8

// The states of a search.
const (
	NoSearch    Search = iota
	LiveSearch         // unasked, after an edit
	AskedSearch        // by Solve or Optimise
)

func (a Answer) solved() bool { return a.Status == solver.Solved }

// amount returns how much the solution has of what the goal minimises.
func (a Answer) amount() int {
	if a.Goal == solver.FewestMoves {
		return len(a.Moves)
	}
	return a.Cost
}

func (a Answer) spell(amount int) string { return Amount(a.Mode, a.Goal, amount) }

// Summary gives the answer in a word or two. It is empty while nothing is known.
func (a Answer) Summary() (string, Tone) {
	switch {
	case a.Optimal:
		return a.spell(a.amount()), Good
	case a.solved():
		return "≤ " + a.spell(a.amount()), Good
	case a.Status == solver.Invalid:
		return "draft", Doubtful
	case a.Status == solver.Limited && a.Known:
		return "no answer yet", Neutral
	case a.Status == solver.Limited:
		return "", Neutral
	case a.Blocker != nil:
		return fmt.Sprintf("cut at byte %d", a.Blocker.Number), Bad
	}
	return "unsolvable", Bad
}

// Verdict gives the answer in full.
func (a Answer) Verdict(search Search) Verdict {
	switch {
	case !a.Known && search != NoSearch:
		return Verdict{Heading: "Solving…", Headline: "…"}
	case !a.Known:
		return Verdict{Heading: "Live is off", Headline: "?", Detail: "Press Solve to see the answer."}
	case a.Status == solver.Invalid:
		return Verdict{Tone: Doubtful, Heading: "Not a whole puzzle yet", Headline: "Draft"}
	case a.Status == solver.Unsolvable:
		return Verdict{Tone: Bad, Heading: "No solution exists", Headline: modes.Of(a.Mode).Unsolvable, Detail: a.Reason}
	case a.solved():
		return a.solvedVerdict(search)
	case search != NoSearch:
		return Verdict{Heading: "Solving…", Headline: a.lowerBound(), Detail: a.effort(search)}
	}
	detail := "Press Solve to search for longer."
	if a.Limit == solver.MemoryLimit || a.Limit == solver.SizeLimit || a.Tried && a.Limit == solver.NoLimit {
		detail = a.Reason
	}
	return Verdict{Tone: Doubtful, Heading: "No answer yet", Headline: a.lowerBound(), Detail: detail}
}

func (a Answer) solvedVerdict(search Search) Verdict {
	v := Verdict{Tone: Good, Heading: "Solved, optimal", Headline: a.spell(a.amount())}
	if a.Goal == solver.FewestMoves {
		v.Detail = a.Mode.FormatCost(a.Cost)
	} else if modes.Of(a.Mode).Boxes {
		v.Detail = Moves(len(a.Moves))
	}
	if a.Optimal {
		return v
	}
	v.Heading = "Solved, not proved optimal"
	if search != NoSearch {
		v.Heading = "Solved, looking for shorter…"
	}
	if a.LowerBound > 0 {
		v.Detail = Lines("At least "+a.spell(a.LowerBound)+" needed.", v.Detail)
	}
	v.Detail = Lines(v.Detail, a.effort(search))
	return v
}

func (a Answer) lowerBound() string {
	if a.LowerBound <= 0 {
		return "?"
	}
	return "≥ " + a.spell(a.LowerBound)
}

// effort shows that a search that the user is waiting for is still moving.
func (a Answer) effort(search Search) string {
	if search != AskedSearch || a.Explored == 0 {
		return ""
	}
	return fmt.Sprintf("%s states in %.1f s", humanize.Comma(a.Explored), a.Elapsed.Seconds())
}

// Compare says how the cost of another solution stands against this answer, whose goal is the least cost.
func (a Answer) Compare(cost int) string {
	switch {
	case a.Optimal && cost == a.Cost:
		return "That is the fewest " + a.Mode.Terms().Costs + "."
	case a.Optimal:
		return fmt.Sprintf("%s over the fewest, %d.", a.Mode.FormatCost(cost-a.Cost), a.Cost)
	case !a.solved() || cost <= a.Cost:
		return "No solution of fewer " + a.Mode.Terms().Costs + " is known."
	}
	return fmt.Sprintf("%s over the best known, %d.", a.Mode.FormatCost(cost-a.Cost), a.Cost)
}

// BlockerVerdict gives the second answer of Falling bytes. A nil blocker that is known means that no byte blocks.
func BlockerVerdict(blocker *solver.Blocker, known, searching bool) Verdict {
	switch {
	case blocker != nil:
		return Verdict{Headline: blocker.At.String(), Detail: fmt.Sprintf("Byte %d, which is index %d from 0.", blocker.Number, blocker.Number-1)}
	case known:
		return Verdict{Headline: "None", Detail: "No byte in the list cuts off the exit."}
	case searching:
		return Verdict{Headline: "…"}
	}
	return Verdict{Headline: "?"}
}

// CompareMoves is [Answer.Compare] for the moves, and an answer whose goal is the fewest of those.
func (a Answer) CompareMoves(moves int) string {
	switch over := moves - len(a.Moves); {
	case a.Optimal && over == 0:
		return "It has the fewest moves."
	case a.Optimal:
		return fmt.Sprintf("%s over the fewest, %d.", Moves(over), len(a.Moves))
	case a.solved() && over > 0:
		return fmt.Sprintf("%s over the best known, %d.", Moves(over), len(a.Moves))
	}
	return "None of fewer moves is known."
}
