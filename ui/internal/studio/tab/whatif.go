package tab

import (
	"fmt"

	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/settings"
)

// whatIf returns what is known of each wall's effect, if that is on show.
func (t *Tab) whatIf() answers.WhatIf {
	if !t.shows(settings.WhatIf) || t.Stage.Playing() {
		return answers.WhatIf{}
	}
	w, _ := t.store.WhatIf.Get(t.store.WhatIfKeyFor(t.Subject()))
	return w
}

// WhatIfWaits reports whether What if is on, but will not start until the search has ended.
func (t *Tab) WhatIfWaits() bool { return t.shows(settings.WhatIf) && t.Searching() }

// EffectAtPointer says what toggling a wall under the pointer would do, if that is known.
func (t *Tab) EffectAtPointer() string {
	at, pointed := t.Editor.Pointed()
	w := t.whatIf()
	if !pointed || w.Effects == nil {
		return ""
	}
	index := t.Puzzle().Size().Index(at)
	found := int(w.Costs[index])
	cost := t.Mode().FormatCost(found)
	if !w.Proved[index] {
		cost = "at most " + cost
	}
	baseProved := t.store.Answer(t.Subject().Key, solver.LeastCost).Optimal
	switch effect := w.Effects[index]; {
	case effect == render.Pending:
		return ""
	case effect == render.Blocks:
		return "toggled: unsolvable"
	case effect == render.NoEffect && (w.Proved[index] && baseProved || w.Base < 0):
		return "toggled: no change"
	case effect == render.Unknown:
		return "toggled: unknown"
	case w.Base < 0 || effect == render.Unblocks && found < w.Base: // the level itself may be as short
		return "toggled: solvable in " + cost
	case effect == render.Unblocks || effect == render.NoEffect:
		return fmt.Sprintf("toggled: still solvable, in %s (%+d)", cost, found-w.Base)
	default:
		return fmt.Sprintf("toggled: %s (%+d)", cost, found-w.Base)
	}
}
