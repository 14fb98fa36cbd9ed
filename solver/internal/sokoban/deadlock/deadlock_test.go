package deadlock_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 1500) }

// findings is what the tests say of a level's start.
type findings struct {
	frozen, shut bool
	urgent       []model.Point
}

func examine(p model.Puzzle) (found findings) {
	sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
		b := w.Board
		found.frozen = b.Unsolvable
		if b.Unsolvable {
			return
		}
		live, at := bound.NewEstimator(w, b.Forward()).Open.Live, b.NewPosition()
		copy(at.Boxes, b.Boxes)
		b.Place(at, b.Keeper)
		found.frozen = !deadlock.NewFreezeDetector(b, live).Frozen(b.Boxes).Within(b.Goals)
		corrals := deadlock.NewCorrals(w, live, 100)
		for box := range b.Boxes.All() {
			found.shut = found.shut || corrals.Dead(at, box)
		}
		found.urgent = points(b, deadlock.NewPICorrals(b, live).BoxesToPush(at, true))
	})
	return found
}

func points(b *board.Board, cells board.Set) (list []model.Point) {
	for cell := range cells.All() {
		list = append(list, b.Point(cell))
	}
	return list
}

func TestNoSolvableLevelIsCalledDead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		if found := examine(p); (found.frozen || found.shut) && sokobantest.Fewest(p, false) != race.Unreachable {
			t.Fatalf("found %+v", found)
		}
	})
}

func TestABoxBetweenDeadCellsIsFrozen(t *testing.T) {
	// The lower box is held across by a wall, and the upper one by the corners beside it.
	if !examine(sokobantest.Parse(`
		-------
		##@###-
		#-$-##-
		##$##--
		#..----`)).frozen {
		t.Error("the boxes are not found frozen")
	}
}

func TestACorralThatCannotBeOpenedIsDead(t *testing.T) {
	found := examine(sokobantest.Parse(`
		--$--.
		-$#@--
		#----.`))
	if found.frozen || !found.shut {
		t.Errorf("found %+v", found)
	}
}

func TestOnlyTheFenceOfACorralIsUrgent(t *testing.T) {
	found := examine(sokobantest.Parse(`
		.-$@---
		--#--$.
		###----`))
	if got := fmt.Sprint(found.urgent); got != "[2,0]" {
		t.Errorf("got %s", got)
	}
}
