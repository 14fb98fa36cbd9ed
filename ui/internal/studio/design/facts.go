package design

import (
	"time"

	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/words"
)

// The time for the facts after an edit, and when more is asked for.
const (
	factsBudget   = 10 * time.Second
	furtherBudget = 5 * time.Minute
)

// Facts is the analysis of the level, which most questions read.
type Facts struct {
	*focus.Focus
	search  *solving.Search
	slot    jobs.Slot[factsKey]
	further answers.Key // the puzzle for which more time was asked
}

// factsKey is what makes an analysis of one puzzle worth starting again.
type factsKey struct {
	cost    int
	optimal bool
	budget  time.Duration
}

// Known returns the facts of the puzzle on the board, and whether there are any yet.
func (f *Facts) Known() (words.Facts, bool) {
	d, known := f.Store.Designs.Get(f.Subject().Key)
	return words.Facts{Mode: f.Mode(), Analysis: d.Analysis}, known && d.Result.Status == solver.Solved
}

// Busy reports whether more facts are on their way.
func (f *Facts) Busy() bool { return f.slot.Busy() || f.search.Busy() }

// Unfinished reports whether [Facts.AnalyseFurther] could add anything.
func (f *Facts) Unfinished() bool {
	facts, known := f.Known()
	return !f.Busy() && (known && facts.Unproved != 0 || !known && f.Answer().Solved())
}

// AnalyseFurther gives the unproved facts much more time.
func (f *Facts) AnalyseFurther() {
	f.further = f.Subject().Key
	f.slot.Close()
	f.Bus.Announce(events.Answer)
}

func (f *Facts) sync(wanted bool) {
	answer, request := f.Cheapest(), f.Request(factsBudget)
	if f.further == request.Subject.Key {
		request.Budget = furtherBudget
	}
	key := factsKey{cost: answer.Cost, optimal: answer.Optimal, budget: request.Budget}
	if !wanted || !answer.Solved() || f.search.Busy() {
		f.slot.Close()
	} else if scope, fresh := f.slot.Open(f.QuestionScope(), key); fresh {
		f.Store.FindDesign(scope, request)
	}
}

// finding words the facts, or else says why there are none.
func (f *Facts) finding(word func(words.Facts) (heading, detail string)) words.Finding {
	if facts, known := f.Known(); known {
		heading, detail := word(facts)
		return words.Finding{Heading: words.Capital(heading), Detail: detail}
	}
	switch status := f.Answer().Status; {
	case status == solver.Unsolvable && f.Editor.TimelineMoved():
		return words.Finding{Heading: "No facts here", Detail: "No route is left with so many bytes fallen. Move the timeline back."}
	case status == solver.Unsolvable || status == solver.Invalid:
		return words.Finding{Heading: "No facts yet", Detail: "They appear once the level can be solved."}
	case f.Busy():
		return words.Finding{Heading: "Working out the facts…"}
	case status == solver.Solved:
		return words.Finding{Heading: "No facts yet", Detail: "The analysis was stopped."}
	}
	return words.Finding{Heading: "No facts yet", Detail: "They need a solution, and none has been found."}
}
