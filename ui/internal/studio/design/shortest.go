package design

import (
	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Shortest steps through the shortest solutions, and marks how each differs from the first.
type Shortest struct {
	facts       *Facts
	shown       int
	differences differences
}

// Place returns which of the shortest solutions is on show, from 1, and how many can be shown.
func (s *Shortest) Place() (shown, count int) {
	facts, _ := s.facts.Known()
	if s.shown >= len(facts.Shortest) {
		return 1, len(facts.Shortest)
	}
	return s.shown + 1, len(facts.Shortest)
}

// Step goes on to the next of them, for 1, or back, for -1.
func (s *Shortest) Step(by int) {
	if shown, count := s.Place(); count > 1 {
		s.shown = (shown - 1 + by + count) % count
		s.facts.Bus.Announce(events.Answer)
	}
}

func (s *Shortest) illustration() model.Moves {
	facts, _ := s.facts.Known()
	if shown, _ := s.Place(); shown > 1 {
		return facts.Shortest[shown-1]
	}
	return nil
}

// Sync has nothing to start, as the solutions are among the facts.
func (*Shortest) Sync(*jobs.Scope) {}

// Finding counts the shortest solutions, and says how the one on show differs.
func (s *Shortest) Finding() words.Finding {
	return s.facts.finding(func(facts words.Facts) (string, string) {
		if s.illustration() == nil {
			return facts.CountSolutions(), ""
		}
		if len(s.differences.between(s.facts.Subject(), s.illustration(), facts.Shortest[0]).here) == 0 {
			return facts.CountSolutions(), "This one goes nowhere that the first does not."
		}
		return facts.CountSolutions(), legend("the first")
	})
}

// Decorate marks the differences. The trail is what was asked for, so it is not quiet.
func (s *Shortest) Decorate(scene *render.Scene) {
	scene.Layers &^= render.Quiet
	if s.illustration() != nil {
		facts, _ := s.facts.Known()
		s.differences.decorate(scene, s.facts.Focus, s.illustration(), facts.Shortest[0])
	}
}
