package tab

import (
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
)

// suggestions is the work on what the solvers suggest changing.
type suggestions struct {
	repairs repairs
	whatIf  jobs.Slot[answers.WhatIfKey]
	mend    jobs.Slot[*model.Level]

	optimising *jobs.Scope
}

// syncSuggestions starts whatever the answer now makes possible.
func (t *Tab) syncSuggestions() {
	s, subject, answer := &t.suggestions, t.Subject(), t.Answer()
	whole := answer.Status != solver.Invalid && t.store.Problems.Has(subject.Exact)
	if !t.shows(settings.WhatIf) || t.search.running.Busy() || s.optimising.Busy() || !whole {
		s.whatIf.Close()
	} else if scope, fresh := s.whatIf.Open(t.exactScope(), t.store.WhatIfKeyFor(subject)); fresh {
		t.store.FindWhatIf(scope, subject)
	}
	if t.Editor.Stroking() || t.Editor.TimelineMoved() {
		return
	}
	if answer.Status == solver.Unsolvable {
		t.seekRepair()
	} else if broken := t.brokenSolutions(); whole && broken != nil {
		if scope, fresh := s.mend.Open(t.questionScope(), t.document.Level(t.document.Current())); fresh {
			for _, moves := range broken {
				t.store.FindMended(scope, subject, moves, t.history())
			}
		}
	}
}

func (t *Tab) showSuggestions(scene *render.Scene) {
	scene.Effects = t.whatIf().Effects
	t.showRepair(scene)
}
