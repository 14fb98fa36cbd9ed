package optimise_test

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/optimise"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestEachEngineShortensASolution(t *testing.T) {
	const level = `
		-------
		@$--.--
		-$--.--
		-------`
	const (
		overshoot = "RRRRurrdLulllllddRRR" // the upper box goes too far and comes back
		zigzag    = "RldRuRldRuRldR"       // the boxes take turns
	)
	shorten := func(w *race.Worker) {
		optimise.Shorten(w, func() []board.Push { return nil }, func() bool { return false })
	}
	for _, test := range []struct {
		name, given string
		aim         race.Aim
		engine      func(*race.Worker)
	}{
		{"a detour", overshoot, race.FewestPushes, shorten},
		{"a detour, counting moves", overshoot, race.FewestMoves, shorten},
		{"a detour, in passing", overshoot, race.FewestPushes, func(w *race.Worker) { optimise.Trim(w, race.Millisecond) }},
		{"a better order", zigzag, race.FewestPushes, shorten},
		{"a better order, quickly", zigzag, race.FewestPushes, func(w *race.Worker) { optimise.Tidy(w, 0) }},
	} {
		p := sokobantest.Parse(level)
		given, err := model.Replay(p, modeltest.Moves(test.given))
		if err != nil {
			t.Fatalf("%s: %v", test.name, err)
		}
		got := sokobantest.Race(p, test.aim, func(w *race.Worker) {
			w.Offer(w.Board.Pushes(given.Moves()))
			test.engine(w)
		})
		if _, err := model.Replay(p, got.Moves); err != nil || len(got.Pushes) != 6 || len(got.Moves) != 10 {
			t.Errorf("%s: got %v (%v), want 6 pushes in 10 moves", test.name, got.Moves, err)
		}
	}
}
