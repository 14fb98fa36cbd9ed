package race_test

import (
	"runtime"
	"testing"

	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

func TestANestedRaceHasItsOwnRecord(t *testing.T) {
	got := newRace(race.Config{}).Run(func(w *race.Worker) {
		inner := w.Nest(w.Board, race.FirstSolution, race.Millisecond, func(guest *race.Worker) {
			guest.Prove(2)
			guest.Offer(guest.Board.Pushes(modeltest.Moves("RR")))
		})
		if inner.Cost != 2 || inner.Bound != 2 {
			t.Errorf("got %+v", inner)
		}
	})
	if got.Cost != race.Unreachable || got.Bound != 0 {
		t.Errorf("the host's race has %+v", got)
	}
}

func TestOnlyANestedRaceOnTheSamePuzzleHasItsHostsDeadlocks(t *testing.T) {
	newRace(race.Config{}).Run(func(w *race.Worker) {
		fresh := func() *int { return new(int) }
		deadlocks, meetings := race.Share(w, &w.PushDeadlocks, fresh), race.Share(w, &w.Meetings, fresh)
		for _, b := range []*board.Board{w.Board, w.Board.After(w.Board.Pushes(modeltest.Moves("R")))} {
			w.Nest(b, race.FirstSolution, race.Millisecond, func(guest *race.Worker) {
				if got, want := race.Share(guest, &guest.PushDeadlocks, fresh) == deadlocks, b == w.Board; got != want {
					t.Errorf("it has the host's deadlocks: %t, want %t", got, want)
				}
				if race.Share(guest, &guest.Meetings, fresh) == meetings {
					t.Error("it has the host's meetings")
				}
			})
		}
	})
}

func TestANestedRaceChargesItsWorkToItsHost(t *testing.T) {
	const work = 50 * race.Millisecond
	newRace(race.Config{}).Run(func(w *race.Worker) {
		inner := w.Nest(w.Board, race.FirstSolution, work, func(guest *race.Worker) {
			for guest.Spend(race.Millisecond) {
				continue
			}
		})
		if inner.Ending != race.Interrupted || w.Spent() < work || w.Spent() > 2*work {
			t.Errorf("got %+v, for %d of the host's work", inner, w.Spent())
		}
	})
}

func TestANestedRaceKeepsToItsHostsStates(t *testing.T) {
	visits := 0
	got := newRace(race.Config{States: 7}).Run(func(w *race.Worker) {
		w.Nest(w.Board, race.FirstSolution, race.Millisecond, func(guest *race.Worker) {
			for visits < 100 && guest.Visit(guest.Board.Boxes) {
				visits++
			}
			if guest.Spend(0) {
				t.Error("the nested race goes on")
			}
		})
	})
	if visits != 7 || got.States != 7 || got.Ending != race.OutOfStates {
		t.Errorf("got %+v after %d visits", got, visits)
	}
}

func TestANestedRaceBorrowsItsHostsMemory(t *testing.T) {
	newRace(race.Config{Memory: 1500}).Run(func(w *race.Worker) {
		w.ReserveShared(900) // of the 1,000 for tables
		w.Nest(w.Board, race.FirstSolution, race.Millisecond, func(guest *race.Worker) {
			if !guest.ReserveShared(100) || guest.ReserveShared(1) {
				t.Error("the nested race does not have just what its host had left")
			}
		})
		if !w.ReserveShared(100) {
			t.Error("the memory has not come back")
		}
	})
}

func TestTheTablesLeaveRoomForTheRestOfTheHeap(t *testing.T) {
	for memory, want := range map[int]int{24 << 20: 16 << 20, 64 << 20: 48 << 20, 1024 << 20: 948 << 20} {
		if r := newRace(race.Config{Memory: int64(memory)}); !r.ReserveShared(want) || r.ReserveShared(1) {
			t.Errorf("of %d MiB, the tables do not have just %d", memory>>20, want>>20)
		}
	}
}

func TestGarbageIsCollectedOnceItWouldPassTheHostsLimit(t *testing.T) {
	const limit = 64 << 20
	forced := func() uint32 {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.NumForcedGC
	}
	newRace(race.Config{Memory: limit}).Run(func(w *race.Worker) {
		before := forced()
		w.Reserve(limit / 2)
		w.Discard(limit / 4)
		if forced() != before {
			t.Error("it was collected while there was room")
		}
		w.Nest(w.Board, race.FirstSolution, race.Millisecond, func(guest *race.Worker) { guest.Discard(limit / 4) })
		if got := forced() - before; got != 1 {
			t.Errorf("it was collected %d times", got)
		}
	})
}
