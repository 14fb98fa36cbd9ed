package solving

import (
	"fmt"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// WhatIf works out what adding or removing a wall would do, on each cell.
type WhatIf struct {
	*focus.Focus
	search *Search
	slot   jobs.Slot[answers.WhatIfKey]
}

// NewWhatIf returns the What if of a tab.
func NewWhatIf(f *focus.Focus, search *Search) *WhatIf {
	return &WhatIf{Focus: f, search: search}
}

// waiting reports whether the answer that the cells are compared with may still change.
func (w *WhatIf) waiting() bool { return w.search.Busy() }

// Sync starts the work, which lasts as long as scope.
func (w *WhatIf) Sync(scope *jobs.Scope) {
	subject := w.Subject()
	if w.waiting() || w.Answer().Status == solver.Invalid || !w.Store.Problems.Has(subject.Exact) {
		w.slot.Close()
	} else if scope, fresh := w.slot.Open(scope, w.Store.WhatIfKeyFor(subject, answers.Walls)); fresh {
		w.Store.FindWhatIf(scope, subject, answers.Walls)
	}
}

func (w *WhatIf) known() answers.WhatIf {
	known, _ := w.Store.WhatIf.Get(w.Store.WhatIfKeyFor(w.Subject(), answers.Walls))
	return known
}

// Decorate colours the cells.
func (w *WhatIf) Decorate(scene *render.Scene) { scene.Effects = w.known().Effects }

// Finding says what the colours are about.
func (w *WhatIf) Finding() words.Finding {
	finding := words.Finding{Heading: "What if a wall changed", Detail: "Each cell shows what adding or removing a wall would do. Point at one for its figure."}
	if w.Answer().Status == solver.Invalid {
		finding.Detail = "This needs a whole puzzle."
	} else if w.waiting() && w.Answer().Known {
		finding.Detail = "This starts when the search ends."
	}
	return finding
}

// At says what toggling a wall on a cell would do, if that is known.
func (w *WhatIf) At(at model.Point) string {
	known := w.known()
	if known.Effects == nil {
		return ""
	}
	index := w.Puzzle().Size().Index(at)
	found := int(known.Costs[index])
	cost := words.Cost(w.Mode(), found, known.Proved[index])
	baseProved := w.Cheapest().Optimal
	switch effect := known.Effects[index]; {
	case effect == render.Pending:
		return ""
	case effect == render.Blocks:
		return "toggled: unsolvable"
	case effect == render.NoEffect && (known.Proved[index] && baseProved || known.Base < 0):
		return "toggled: no change"
	case effect == render.Unknown:
		return "toggled: unknown"
	case known.Base < 0 || effect == render.Unblocks && found < known.Base: // the level itself may be as short
		return "toggled: solvable in " + cost
	case effect == render.Unblocks || effect == render.NoEffect:
		return fmt.Sprintf("toggled: still solvable, in %s (%+d)", cost, found-known.Base)
	default:
		return fmt.Sprintf("toggled: %s (%+d)", cost, found-known.Base)
	}
}
