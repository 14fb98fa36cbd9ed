package store_test

import (
	"testing"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
	"gridwright/solver/internal/sokoban/store"
)

func TestATableKeepsItsStatesAsItGrowsAndGivesItsMemoryBack(t *testing.T) {
	const count = 30_000
	sokobantest.Race(sokobantest.Parse("@$."), race.FewestPushes, func(w *race.Worker) {
		table := store.NewTable[int](w)
		for _, first := range []bool{true, false} {
			for i := range count {
				state, added := table.Add(board.Set{uint64(i / 2)}, i%2)
				if first {
					*table.At(state) = -i
				}
				if state != i || added != first || *table.At(state) != -i {
					t.Fatalf("state %d came back as %d, added %v", i, state, added)
				}
			}
		}
		if _, found := table.Find(board.Set{0}, 2); found {
			t.Error("a state is found that was never added")
		}
		table.Free()
		if w.Held() != 0 {
			t.Errorf("%d bytes are still held", w.Held())
		}
	})
}

func TestAnEngineIsToldToStopWhenMemoryRunsOut(t *testing.T) {
	const limit = 1 << 20
	r := race.New(board.New(sokobantest.Parse("@$.").Grid), race.Config{Memory: limit})
	var list store.List[uint64]
	standing := r.Run(func(w *race.Worker) {
		for w.Spend(1) {
			list.Push(w, 0)
		}
	})
	if bytes := 8 * list.Len(); standing.Ending != race.OutOfMemory || bytes > limit || bytes < limit/2 {
		t.Errorf("ending %d with %d bytes in the list", standing.Ending, bytes)
	}
}
