package sokoban

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestWhereMovesComeFirstARivalHasTheFewestPushes(t *testing.T) {

	p := sokobantest.Parse(`
		@$--.--
		-$--.--
		-------`)
	given, err := model.Replay(p, modeltest.Moves("RRRRdrruLddllllluRRR")) // the upper box goes too far, and comes back
	if err != nil {
		t.Fatal(err)
	}
	sokobantest.Race(p, race.FewestMoves, func(w *race.Worker) {
		w.Offer(w.Board.Pushes(given.Moves()))
		r := newRivals(w)
		r.pushWork = 20 * race.Millisecond
		if got, want := len(r.next()), sokobantest.Fewest(p, false); got != want {
			t.Errorf("the first rival has %d pushes, want %d", got, want)
		}
		if got := r.next(); got != nil || r.fruitless == 0 {
			t.Errorf("with no pushes left to cut, got %v after %d of fruitless work", got, r.fruitless)
		}
		if _, err := model.Replay(p, w.Board.NewWalker().Moves(r.next())); err != nil {
			t.Errorf("the fresh rival: %v", err)
		}
	})
}
