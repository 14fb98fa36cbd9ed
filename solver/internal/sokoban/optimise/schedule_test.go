package optimise

import (
	"testing"

	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

const twoLanes = "------- @$--.-- -$--.-- -------"

func zigzag(b *board.Board) []board.Push { return b.Pushes(modeltest.Moves("RldRuRldRuRldR")) }

func TestARecordWithAsManyPushesAndFarFewerMovesIsTakenUp(t *testing.T) {
	sokobantest.Race(sokobantest.Parse(twoLanes), race.FewestPushes, func(w *race.Worker) {
		a := newAnnealer(w, 0)
		a.take(zigzag(w.Board))
		w.Offer(a.best)
		if a.isOutwalked() {
			t.Error("it is outwalked by its own solution")
		}
		w.Offer(w.Board.Pushes(modeltest.Moves("RRRllldRRR")))
		if !a.isOutwalked() {
			t.Error("it keeps its 14 moves, where the record has 10")
		}
	})
}

func TestAFrameThatIsTooLargeIsPassedOver(t *testing.T) {
	sokobantest.Race(sokobantest.Parse(twoLanes), race.FewestPushes, func(w *race.Worker) {
		a := newAnnealer(w, 0)
		a.take(zigzag(w.Board))
		w.Memory = w.Held()
		a.reroute(wide, a.goal, 0)
		if w.Starved() || len(a.route) != 6 {
			t.Errorf("starved: %t, with %d pushes", w.Starved(), len(a.route))
		}
	})
}
