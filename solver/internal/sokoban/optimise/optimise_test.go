package optimise_test

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/optimise"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestSweepsShortenSolutions(t *testing.T) {
	const level = `
		-------
		@$--.--
		-$--.--
		-------`
	const (
		overshoot = "RRRRurrdLulllllddRRR" // the upper box goes too far and comes back
		zigzag    = "RldRuRldRuRldR"       // the boxes take turns
	)
	for _, test := range []struct {
		name, given   string
		aim           race.Aim
		engine        func(*race.Worker)
		pushes, moves int
	}{
		{"a detour", overshoot, race.FewestPushes, optimise.Shorten, 6, 10},
		{"a detour, counting moves", overshoot, race.FewestMoves, optimise.Shorten, 6, 10},
		{"a detour, in passing", overshoot, race.FewestPushes, func(w *race.Worker) { optimise.Trim(w, race.Millisecond) }, 6, 10},
		{"a better order", zigzag, race.FewestPushes, optimise.Polish, 6, 10},
		{"a better order, quickly", zigzag, race.FewestPushes, optimise.Tidy, 6, 10},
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
		if _, err := model.Replay(p, got.Moves); err != nil || len(got.Pushes) != test.pushes || len(got.Moves) != test.moves {
			t.Errorf("%s: got %v (%v), want %d pushes in %d moves", test.name, got.Moves, err, test.pushes, test.moves)
		}
	}
}
