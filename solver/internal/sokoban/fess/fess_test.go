package fess_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 300) }

func findAndImprove(w *race.Worker) {
	fess.Find(w)
	if w.Cost() != race.Unreachable {
		fess.Improve(w)
	}
}

func TestASolutionIsFoundIfThereIsOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		got, fewest := sokobantest.Race(p, race.FewestPushes, findAndImprove), sokobantest.Fewest(p, false)
		if (got.Cost == race.Unreachable) != (fewest == race.Unreachable) || got.Bound != 0 {
			t.Fatalf("cost %d and bound %d, where the fewest pushes are %d", got.Cost, got.Bound, fewest)
		}
		if _, err := model.Replay(p, got.Moves); fewest != race.Unreachable && err != nil {
			t.Fatal(err)
		}
	})
}

func TestAPlanFillsADeepRoomWithLittleSearch(t *testing.T) {
	got := sokobantest.Race(sokobantest.Parse(sokobantest.DeepRoom), race.FirstSolution, findAndImprove)
	if got.Cost == race.Unreachable || got.States > 2000 {
		t.Errorf("cost %d after %d states", got.Cost, got.States)
	}
}

func TestAnOutlineLeadsStraightToABestSolution(t *testing.T) {
	p := sokobantest.Parse(`
		###############
		#....###------#
		#....###-$-$$-#
		#....----$-$--#
		#----###-$$-$-#
		#########-$-$-#
		########-$-$--#
		########----@-#
		###############`)
	var outline clearing.Outline
	least := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { outline = clearing.Prove(w) }).Bound
	search := func(engine func(*race.Worker)) race.Result {
		return sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
			w.Prove(least)
			engine(w)
		})
	}
	led, alone := search(func(w *race.Worker) { fess.Follow(w, outline) }), search(fess.Improve)
	if led.Cost != least || led.States >= alone.States {
		t.Errorf("%d pushes of %d after %d states; without the outline, %d after %d", led.Cost, least, led.States, alone.Cost, alone.States)
	}
}
