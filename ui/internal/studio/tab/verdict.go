package tab

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// Verdict returns how the game stands in Play, and otherwise the answer.
func (t *Tab) Verdict() words.Verdict {
	if game := t.Stage.Game(); game != nil {
		return t.gameVerdict(game)
	}
	a := t.Answer()
	v := t.answerVerdict(a)
	v.Detail = lines(v.Detail, t.SearchCaption())
	if previous, found := t.history().Previous(t.store, a.Goal); found && !t.Editor.TimelineMoved() {
		v.Change = describeChange(t.Mode(), a, previous, previous.Key == t.Subject().Key)
	}
	return v
}

func (t *Tab) answerVerdict(a answers.Answer) words.Verdict {
	searching := t.search.running.Busy()
	switch {
	case !a.Known && searching:
		return words.Verdict{Heading: "Solving…", Headline: "…"}
	case !a.Known:
		return words.Verdict{Heading: "Not solved yet", Headline: "?", Detail: "Press Solve, or switch Live on."}
	case a.Status == solver.Invalid:
		return words.Verdict{Tone: words.Doubtful, Heading: "Not a whole puzzle yet", Headline: "Draft"}
	case a.Status == solver.Unsolvable:
		return words.Verdict{Tone: words.Bad, Heading: "No solution exists", Headline: t.Features().Unsolvable, Aside: "-1", Detail: t.whyUnsolvable(a)}
	case a.Solved():
		return t.solvedVerdict(a, searching)
	case searching:
		return words.Verdict{Heading: "Solving…", Headline: t.lowerBound(a), Detail: effort(a)}
	}
	detail := "Press Solve to search for longer."
	if a.Limit == solver.MemoryLimit || a.Limit == solver.SizeLimit || a.Tried && a.Limit == solver.NoLimit {
		detail = a.Reason
	}
	return words.Verdict{Tone: words.Doubtful, Heading: "No answer yet", Headline: t.lowerBound(a), Detail: lines(detail, effort(a))}
}

// whyUnsolvable prefers the explanation on a timeline, as a search that skipped the blocking
// byte could not name it.
func (t *Tab) whyUnsolvable(a answers.Answer) string {
	why, _ := t.store.Explanations.Get(t.Subject().Key)
	if t.Features().Timeline {
		return lines(cmp.Or(why.Text, a.Reason), t.timelineNote())
	}
	return cmp.Or(a.Reason, why.Text)
}

func (t *Tab) solvedVerdict(a answers.Answer, searching bool) words.Verdict {
	mode := t.Mode()
	v := words.Verdict{Tone: words.Good, Heading: "Solved, optimal", Headline: words.Amount(mode, a.Goal, a.Amount())}
	switch features := t.Features(); {
	case features.Timeline:
		v.Detail = t.describeTimeline()
	case a.Goal == solver.FewestMoves:
		v.Detail = mode.FormatCost(a.Cost)
	case features.Boxes:
		v.Detail = words.Moves(len(a.Moves))
	}
	if a.Optimal {
		return v
	}
	if v.Heading = "Solved, not proved optimal"; searching {
		v.Heading = "Solved, looking for shorter…"
	}
	if a.LowerBound > 0 {
		v.Detail = lines("At least "+words.Amount(mode, a.Goal, a.LowerBound)+" needed.", v.Detail)
	}
	v.Detail = lines(v.Detail, effort(a))
	return v
}

func (t *Tab) lowerBound(a answers.Answer) string {
	if a.LowerBound <= 0 {
		return "?"
	}
	return "≥ " + words.Amount(t.Mode(), a.Goal, a.LowerBound)
}

func effort(a answers.Answer) string {
	if a.Explored == 0 {
		return ""
	}
	return fmt.Sprintf("%s states in %.1f s", humanize.Comma(a.Explored), a.Elapsed.Seconds())
}

// lines joins two texts, either of which may be empty.
func lines(first, second string) string { return strings.TrimSpace(first + "\n" + second) }

// describeChange says what the last edit did, as surely as that is known. Only two proved optima
// give an exact difference. A bound on one side gives a least one, and anything else merely
// compares the best solutions found.
func describeChange(mode model.Mode, now answers.Answer, previous answers.Former, samePuzzle bool) string {
	before, when, soFar := previous.Answer, "before the edit", "before, so far"
	if !previous.Direct {
		when, soFar = "when last solved", "when last solved, so far"
	}
	switch gain := now.Amount() - before.Amount(); {
	case samePuzzle && previous.Direct:
		return "The edit is outside the level"
	case now.Status == solver.Invalid:
		return ""
	case !now.Solved():
		return words.Amount(mode, now.Goal, before.Amount()) + " " + when
	case now.Optimal && before.Optimal && gain == 0:
		return "The same as " + when
	case now.Optimal && before.Optimal:
		return moreOrFewer(gain) + " than " + when
	case now.LowerBound > before.Amount():
		return "At least " + moreOrFewer(now.LowerBound-before.Amount()) + " than " + when
	case now.Amount() < before.LowerBound:
		return "At least " + moreOrFewer(now.Amount()-before.LowerBound) + " than " + when
	case gain == 0:
		return "The same as " + soFar
	default:
		return moreOrFewer(gain) + " than " + soFar
	}
}

func moreOrFewer(gain int) string {
	if gain < 0 {
		return fmt.Sprintf("%d fewer", -gain)
	}
	return fmt.Sprintf("%d more", gain)
}

// BlockerVerdict returns the second answer of Falling bytes, if the level has one.
func (t *Tab) BlockerVerdict() (words.Verdict, bool) {
	v := words.Verdict{Heading: "First blocking byte", Headline: "…"}
	switch b, known := t.store.Blockers.Get(t.Subject().Timeless()); {
	case !t.Features().Timeline || t.Answer().Status == solver.Invalid:
		return v, false
	case b != nil:
		v.Headline = b.At.String()
		v.Detail = fmt.Sprintf("Byte %d, which is index %d from 0.", b.Number, b.Number-1)
		if cut := t.lastCut(); cut != nil {
			v.Detail += "\nThe last route took " + model.FallingBytes.FormatCost(cut.LastRoute.Len()) + "."
		}
	case known:
		v.Headline, v.Detail = "None", "No byte in the list cuts off the exit."
	case !t.search.running.Busy():
		v.Headline = "?"
	}
	return v, true
}

func (t *Tab) gameVerdict(game *play.Game) words.Verdict {
	mode, cost := t.Mode(), game.Cost()
	v := words.Verdict{Heading: "Playing", Headline: mode.FormatCost(cost)}
	if t.Features().Boxes {
		v.Detail = words.Moves(len(game.Moves())) + ". "
	}
	switch best := t.store.Answer(t.Subject().Key, solver.LeastCost); {
	case game.Pulling():
		return t.backwardsVerdict(game)
	case game.Won():
		v.Tone, v.Heading = words.Good, "You won"
		v.Detail += t.compare(cost)
	case best.Status == solver.Unsolvable:
		v.Tone, v.Heading = words.Bad, "This level cannot be won"
		v.Detail += "Go back to Edit to see why."
	case game.Lost():
		v.Tone, v.Heading = words.Bad, "This can no longer be won"
		v.Detail += "Undo, or restart."
	case best.Optimal:
		v.Detail += "The optimum is " + mode.FormatCost(best.Cost) + "."
	case best.Solved():
		v.Detail += "The best known is " + mode.FormatCost(best.Cost) + "."
	}
	return v
}

// compare words how the cost of a solution stands against the best known.
func (t *Tab) compare(cost int) string {
	best, mode := t.store.Answer(t.Subject().Key, solver.LeastCost), t.Mode()
	switch {
	case best.Optimal && cost == best.Cost:
		return "That is the optimum."
	case best.Optimal:
		return fmt.Sprintf("%s over the optimum of %d.", mode.FormatCost(cost-best.Cost), best.Cost)
	case !best.Solved() || cost <= best.Cost:
		return "No better solution is known."
	}
	return fmt.Sprintf("%s over the best known, %d.", mode.FormatCost(cost-best.Cost), best.Cost)
}

// Controls says how to play.
func (t *Tab) Controls() string {
	if t.Stage.Game().Pulling() {
		return "Arrows move and pull the box behind; Shift lets go. Click or drag a box to pull it in a line. " +
			"Before the first pull, a click puts the keeper anywhere."
	}
	return t.Features().Controls
}
