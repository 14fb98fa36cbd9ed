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
		if got := r.cutPushes(); got != nil {
			t.Errorf("with no pushes left to cut, got %v", got)
		}
		if _, err := model.Replay(p, w.Board.NewWalker().Moves(r.next())); err != nil {
			t.Errorf("the fresh rival: %v", err)
		}
	})
}

func TestAShortageOfMemoryDoesNotLengthenTheSearchForPushes(t *testing.T) {
	sokobantest.Race(sokobantest.Parse("@$--.-- -$--.-- -------"), race.FewestMoves, func(w *race.Worker) {
		w.Offer(w.Board.Pushes(modeltest.Moves("RRRllldRRR")))
		w.ReserveShared(int(w.Memory))
		r := newRivals(w)
		usual := r.pushWork
		for range 20 {
			r.next()
		}
		if r.pushWork != usual || r.fruitless != usual {
			t.Errorf("the next race has %d of work, and %d was fruitless; want %d for both", r.pushWork, r.fruitless, usual)
		}
	})
}
