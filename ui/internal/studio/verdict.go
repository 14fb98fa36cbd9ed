package studio

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
)

// Tone says how good a piece of news is.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Doubtful
	Bad
)

// Verdict is an answer in words.
type Verdict struct {
	Tone     Tone
	Heading  string // such as "Solved, optimal"
	Headline string // such as "15 pushes"
	Detail   string
}

func countMoves(n int) string { return english.Plural(n, "move", "") }

func wayName(d model.Direction) string {
	return [...]string{model.Up: "up", model.Down: "down", model.Left: "left", model.Right: "right"}[d]
}

// Verdict returns how the game stands in Play, and otherwise the solver's answer.
func (s *Studio) Verdict() Verdict {
	if s.Play.Active() {
		return s.Play.Verdict()
	}
	return s.Solving.Verdict()
}

// Verdict returns the answer to the puzzle on the board.
func (s *Solving) Verdict() Verdict {
	a, searching := s.answer, s.job.active()
	switch {
	case a == nil && searching:
		return Verdict{Heading: "Solving…", Headline: "…"}
	case a == nil:
		return Verdict{Heading: "Not solved yet", Headline: "?", Detail: "Press Solve, or switch Live on."}
	case a.Status == solver.Invalid:
		return Verdict{Tone: Doubtful, Heading: "Not a whole puzzle yet", Headline: "Draft"}
	case a.Status == solver.Unsolvable:
		return Verdict{Tone: Bad, Heading: traitsOf(s.studio.Mode()).unsolvable, Headline: "-1", Detail: a.Reason}
	case a.Status == solver.Solved:
		return s.solvedVerdict(searching)
	case searching:
		return Verdict{Heading: "Solving…", Headline: s.atLeast("≥ "), Detail: s.effort()}
	}
	detail := a.Reason
	if a.Limit == solver.TimeLimit {
		detail = "Press Solve to search for longer."
	}
	if a.Explored > 0 {
		detail += "\n" + s.effort()
	}
	return Verdict{Tone: Doubtful, Heading: "No answer yet", Headline: s.atLeast("≥ "), Detail: detail}
}

func (s *Solving) solvedVerdict(searching bool) Verdict {
	a, mode := s.answer, s.studio.Mode()
	v := Verdict{Tone: Good, Heading: "Solved, optimal", Headline: mode.FormatCost(a.Cost)}
	var details []string
	if s.goal() == solver.FewestMoves {
		v.Headline, details = countMoves(len(a.Moves)), []string{v.Headline}
	} else if traitsOf(mode).Boxes {
		details = []string{countMoves(len(a.Moves))}
	}
	if traitsOf(mode).Timeline {
		details = []string{fmt.Sprintf("With %s fallen.", english.Plural(s.studio.Puzzle().Fallen, "byte", ""))}
	}
	if !a.Optimal {
		v.Heading = "Solved, not proved optimal"
		if searching {
			v.Heading = "Solved, looking for shorter…"
		}
		details = append([]string{s.atLeast("At least ") + " needed."}, append(details, s.effort())...)
	}
	v.Detail = strings.Join(details, "\n")
	return v
}

func (s *Solving) atLeast(prefix string) string {
	if s.answer.LowerBound <= 0 && s.answer.Status != solver.Solved {
		return "?"
	}
	return prefix + formatMeasure(s.studio.Mode(), s.goal(), s.answer.LowerBound)
}

// formatMeasure spells an amount of what the goal minimises.
func formatMeasure(mode model.Mode, goal solver.Goal, amount int) string {
	if goal == solver.FewestMoves {
		return countMoves(amount)
	}
	return mode.FormatCost(amount)
}

func (s *Solving) effort() string {
	return fmt.Sprintf("%s states in %.1f s", humanize.Comma(s.answer.Explored), s.answer.Elapsed.Seconds())
}

// BlockerVerdict returns the second answer of Falling bytes, if the level has one.
func (s *Solving) BlockerVerdict() (Verdict, bool) {
	v := Verdict{Heading: "First blocking byte", Headline: "…"}
	switch b := s.blocker; {
	case !traitsOf(s.studio.Mode()).Timeline, s.answer != nil && s.answer.Status == solver.Invalid:
		return v, false
	case !s.blockerKnown && !s.job.active():
		v.Headline = "?"
	case b != nil:
		v.Headline = b.At.String()
		v.Detail = fmt.Sprintf("Byte %d, which is index %d from 0.", b.Number, b.Number-1)
		if s.cut != nil {
			v.Detail += "\nThe last route took " + model.FallingBytes.FormatCost(s.cut.LastRoute.Len()) + "."
		}
	case s.blockerKnown:
		v.Headline, v.Detail = "None", "No byte in the list cuts off the exit."
	}
	return v, true
}

// summarise words a result for a row of the levels pane.
func summarise(p model.Puzzle, r solver.Result, goal solver.Goal) (string, Tone) {
	switch {
	case r.Status == solver.Solved && r.Optimal:
		return formatMeasure(p.Mode, goal, measure(r, goal)), Good
	case r.Status == solver.Solved:
		return "≤ " + formatMeasure(p.Mode, goal, measure(r, goal)), Good
	case r.Status == solver.Invalid:
		return "draft", Doubtful
	case r.Status == solver.Limited:
		return "no answer yet", Neutral
	case r.Blocker != nil && r.Blocker.Number <= p.Fallen:
		return fmt.Sprintf("cut at byte %d", r.Blocker.Number), Bad
	}
	return "unsolvable", Bad
}
