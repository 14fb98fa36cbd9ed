package design

import (
	"fmt"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// summary stands in while nothing is asked. It gives the difficulty, and marks nothing.
type summary struct{ facts *Facts }

func (summary) Sync(*jobs.Scope)       {}
func (summary) Decorate(*render.Scene) {}

func (s summary) Finding() words.Finding {
	return s.facts.finding(func(facts words.Facts) (string, string) {
		var lines []string
		for _, cause := range facts.Difficulty.Causes {
			lines = append(lines, words.Sentence(cause))
		}
		if s.facts.Features().Boxes {
			lines = append(lines, words.Sentence(facts.BoxMetrics()))
		}
		return fmt.Sprintf("Computed difficulty: %.1f of 10", facts.Difficulty.Score), words.Lines(lines...)
	})
}
