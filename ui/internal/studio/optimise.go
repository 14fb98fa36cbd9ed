package studio

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// Improvable reports whether it is worth offering to optimise the solution on show.
func (s *Solutions) Improvable() bool {
	found := s.studio.Solving.answer
	switch {
	case !s.AnyShown() || !FeaturesOf(s.studio.Mode()).Boxes:
		return false
	case s.watched != nil || s.studio.Play.Active():
		return true
	}
	return !found.Optimal && !s.studio.Solving.Searching()
}

// Optimise shortens the solution on show. The user's own moves stay apart from the solver's,
// though the solver's answer gains from them if they turn out shorter.
func (s *Solutions) Optimise() {
	st := s.studio
	moves, ok := s.shown()
	if !ok {
		return
	}
	if st.Play.Active() && st.Play.game.Won() {
		s.watch("Your solution", moves)
	}
	st.Tasks.stop(s.optimising)
	p, goal, own := st.Puzzle(), st.Solving.goal(), s.watched
	before, after := "", ""
	improve := func(r solver.Result) {
		if r.Status != solver.Solved {
			return
		}
		after = score(p.Mode, r.Cost, len(r.Moves))
		st.Solving.accept(answer{Result: r})
		st.Solving.cache.put(st.Solving.currentKey(), *st.Solving.answer)
		if own != nil && own.err == nil && own == s.watched && !slices.Equal(own.track.Moves(), r.Moves) {
			own.name, own.track, own.cost = "Optimised", render.NewTrack(p, r.Moves), r.Cost
			st.Playback.offer(own.track)
		}
	}
	if game, err := model.Replay(p, moves); err == nil {
		before = score(p.Mode, game.Cost(), len(moves))
	}
	conclude := func() {
		if after == "" || after == before {
			st.say("Found nothing shorter.")
		} else {
			st.say("From " + before + " down to " + after + ".")
		}
	}
	s.optimising = st.Tasks.run("Optimising", urgent, conclude, func(ctx context.Context, part share, _ func(int, int)) func() {
		options := part.options(goal, 0)
		options.Progress = func(r solver.Result) { part.report(func() { improve(r) }) }
		result := solver.Optimise(ctx, p, moves, options)
		return func() {
			improve(result)
			conclude()
		}
	})
}

func (s *Solutions) forget() {
	s.studio.Tasks.stop(s.optimising)
	s.watched = nil
}
