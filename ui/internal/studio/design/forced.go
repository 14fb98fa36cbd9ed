package design

import (
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// forced marks the pushes, or cells, that no solution can do without.
type forced struct{ facts *Facts }

func (forced) Sync(*jobs.Scope) {}

func (q forced) Finding() words.Finding {
	return q.facts.finding(func(facts words.Facts) (string, string) {
		one, _ := words.Step(facts.Mode)
		detail := "A " + one + " is forced if no solution can do without it."
		if len(facts.Forced) > 0 {
			detail = "No solution can do without a marked " + one + "."
		}
		if len(facts.Undecided) > 0 && !q.facts.Busy() {
			detail += " A question mark is not proved either way."
		}
		return facts.CountForced(), detail
	})
}

func (q forced) Decorate(scene *render.Scene) {
	facts, _ := q.facts.Known()
	scene.Sign(signsOf(render.Forced, facts.Forced))
	if !q.facts.Busy() {
		scene.Sign(signsOf(render.Undecided, facts.Undecided))
	}
}
