package tab

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gridwright/solver"
	"gridwright/ui/internal/words"
)

// Finding is the answer to one of the designer's questions. With no heading, it has not been asked.
type Finding struct {
	Tone            words.Tone
	Heading, Detail string
}

// NoDesign says why there are no facts.
func (t *Tab) NoDesign() string {
	switch status := t.Answer().Status; {
	case status == solver.Unsolvable || status == solver.Invalid:
		return "The facts appear once the level can be solved."
	case t.Analysing():
		return "Working out the facts…"
	case status == solver.Solved:
		return "The analysis was stopped."
	}
	return "The facts need a solution, and none has been found yet."
}

// ShortestShown says which of the shortest solutions is on show, if it is not the first.
func (t *Tab) ShortestShown() string {
	facts, _ := t.Design()
	if d := &t.design; d.shortest == 0 || d.shortest >= len(facts.Shortest) || !t.watchingDesign() {
		return ""
	}
	one, several := words.Step(t.Mode())
	text := fmt.Sprintf("Number %d is on show. ", t.design.shortest+1)
	if own := len(t.comparison().here); own > 0 {
		return text + "It has " + words.Count(own, one, several) + " (blue) that the first has not."
	}
	return text + "It covers no cell that the first does not."
}

func (t *Tab) nameStep(step solver.Step) string {
	place := t.services.Settings.PlaceName(step.At)
	switch {
	case step.Push:
		return "the push " + words.Way(step.Dir) + " from " + place
	case t.Features().Boxes:
		return "a push onto " + place
	}
	return "the cell " + place
}

// DetourFinding says whether the level can be solved without the chosen steps.
func (t *Tab) DetourFinding() Finding {
	d := &t.design
	if len(d.avoided) == 0 {
		switch {
		case d.pick != PickStep:
			return Finding{}
		case t.Features().Boxes:
			return Finding{Heading: "Choose what to avoid", Detail: "Click a cell to keep boxes off it, or drag from a cell to bar that push."}
		}
		return Finding{Heading: "Choose what to avoid", Detail: "Click a cell to keep the route off it."}
	}
	names := make([]string, len(d.avoided))
	for i, step := range d.avoided {
		names[i] = t.nameStep(step)
	}
	const mostNamed = 2
	what := english.WordSeries(names, "and")
	if len(names) > mostNamed {
		what = fmt.Sprintf("the %d marked steps", len(names))
	}
	switch detour := t.detour(); {
	case detour.Status == solver.Solved:
		return Finding{Tone: words.Doubtful, Heading: "Not forced: " + t.describeDetour(detour.Result), Detail: "On show is a solution without " + what + "."}
	case detour.Status == solver.Unsolvable && len(names) > 1:
		return Finding{Tone: words.Good, Heading: "At least one is needed", Detail: "No solution avoids " + what + " together."}
	case detour.Status == solver.Unsolvable:
		return Finding{Tone: words.Good, Heading: "Forced", Detail: "There is no solution without " + what + "."}
	case d.detour.Busy():
		return Finding{Heading: "Searching…", Detail: "For a solution without " + what + "."}
	case !t.Answer().Solved():
		return Finding{Heading: "No answer", Detail: "The level itself has no solution on record."}
	}
	return Finding{Heading: "Unknown", Detail: "No solution without " + what + " was found in the time, and no proof that there is none."}
}

func (t *Tab) describeDetour(detour solver.Result) string {
	if !detour.Optimal {
		return "at most " + t.Mode().FormatCost(detour.Cost)
	}
	return t.Mode().FormatCost(detour.Cost)
}

// IntendedFinding says how much of the intended solution can be skipped.
func (t *Tab) IntendedFinding() Finding {
	d, r := &t.design, t.review()
	one, several := words.Step(t.Mode())
	_, analysed := t.Design()
	switch {
	case d.awaiting:
		return Finding{Heading: "Play your solution", Detail: "It is checked as soon as you win."}
	case d.intended == nil:
		return Finding{}
	case r.moves != nil && !analysed:
		return Finding{Heading: "Checking your solution…"}
	case r.moves == nil:
		return Finding{Tone: words.Bad, Heading: "Your solution is broken", Detail: "An edit has stopped it working. Undo, or play it again."}
	case len(r.skippable) == 0 && r.undecided == 0:
		return Finding{Tone: words.Good, Heading: "Your solution is forced", Detail: "Every solution has each of its " + several + "."}
	}
	f := Finding{Heading: "No shortcut is known"}
	if len(r.skippable) > 0 {
		f = Finding{Tone: words.Doubtful, Heading: words.Count(len(r.skippable), one, several) + " can be skipped", Detail: "Diamonds mark them on the board. "}
	}
	if r.undecided > 0 {
		f.Detail += "Of " + words.Count(r.undecided, one, several) + " it is unknown whether a solution can do without."
	}
	return f
}

// Shortcuts returns how many steps of the intended solution can be skipped, and which of them the
// solution on show skips, from 1, or 0.
func (t *Tab) Shortcuts() (shown, count int) { return t.shortcutIndex() + 1, len(t.review().skippable) }
