package race_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func newRace(config race.Config) *race.Race {
	return race.New(board.New(sokobantest.Parse("@$-.").Grid), config)
}

func TestEnginesOnOneCoreTakeTurns(t *testing.T) {
	var order strings.Builder
	engine := func(name string) func(*race.Worker) {
		return func(w *race.Worker) {
			for range 3 {
				order.WriteString(name)
				w.Spend(100 * race.Millisecond)
			}
		}
	}
	newRace(race.Config{Cores: 1}).Run(func(w *race.Worker) {
		w.Go(engine("b"))
		w.Go(engine("c"))
		engine("a")(w)
	})
	if got := order.String(); got != "abcabcabc" {
		t.Errorf("got %s", got)
	}
}

func TestNoMoreEnginesRunAtOnceThanThereAreCores(t *testing.T) {
	var running, excess atomic.Int32
	newRace(race.Config{Cores: 2}).Run(func(w *race.Worker) {
		for range 6 {
			w.Go(func(w *race.Worker) {
				for range 2000 {
					if running.Add(1) > 2 {
						excess.Add(1)
					}
					running.Add(-1)
					w.Spend(100 * race.Millisecond)
				}
			})
		}
	})
	if excess.Load() > 0 {
		t.Errorf("too many ran at once, %d times", excess.Load())
	}
}

func TestARaceIsWonWhenTheBoundMeetsTheCost(t *testing.T) {
	got := newRace(race.Config{}).Run(func(w *race.Worker) {
		w.Prove(1)
		w.Offer(w.Board.Pushes(modeltest.Moves("RR")))
		if w.Over() {
			t.Error("the race is over with no proof")
		}
		w.Prove(race.Unreachable) // nothing cheaper is left
	})
	if got.Ending != race.Finished || got.Cost != 2 || got.Bound != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyABoundThatMayMeetTheCostEarnsLongerTurns(t *testing.T) {
	const usual = 4
	b := board.New(sokobantest.Parse("@$-------.").Grid)
	for bound, want := range map[int]int{3: usual, 4: 4 * usual} {
		race.New(b, race.Config{}).Run(func(w *race.Worker) {
			w.Offer(b.Pushes(modeltest.Moves("RRRRRRRR")))
			w.Turn = usual * race.Millisecond
			w.Spend(100 * race.Millisecond)
			w.Prove(bound)
			w.EndTurnAfter(0)
			w.Spend(0)
			turn, ended := 0, false
			for w.AfterTurn = func() { ended = true }; !ended; turn++ {
				w.Spend(race.Millisecond)
			}
			if turn != want {
				t.Errorf("a bound of %d on 8 pushes earns a turn of %d, want %d", bound, turn, want)
			}
		})
	}
}

func TestWhatIsSharedIsBuiltOnce(t *testing.T) {
	builds := 0
	engine := func(w *race.Worker) {
		got := race.Share(w, &w.Forward, func() *int {
			builds++
			w.Spend(100 * race.Millisecond) // lets the other engine in
			return &builds
		})
		if got != &builds {
			t.Errorf("got %v", got)
		}
	}
	newRace(race.Config{}).Run(func(w *race.Worker) {
		w.Go(engine)
		engine(w)
	})
	if builds != 1 {
		t.Errorf("built %d times", builds)
	}
}

func TestASpareCoreLetsOneMoreEngineRun(t *testing.T) {
	var spare atomic.Int32
	spare.Store(1)
	var cores []int
	r := newRace(race.Config{Cores: 1, TakeCore: func() bool { return spare.Add(-1) >= 0 }})
	r.Run(func(w *race.Worker) {
		ran := make(chan struct{})
		w.UseSpareCores(func(core int) { cores = append(cores, core) })
		w.Spend(100 * race.Millisecond)
		w.Spend(100 * race.Millisecond)
		w.Go(func(*race.Worker) { close(ran) })
		<-ran // for ever, if this engine held the only core
	})
	if len(cores) != 1 || cores[0] != 1 || r.CoresInUse() != 2 {
		t.Errorf("took cores %v, and has %d", cores, r.CoresInUse())
	}
}

func TestARaceDoesNotGoOnForADetachedEngine(t *testing.T) {
	turns := 0
	got := newRace(race.Config{Cores: 1}).Run(func(w *race.Worker) {
		w.Go(func(w *race.Worker) {
			for w.Detach(); turns < 10 && w.Spend(100*race.Millisecond); {
				turns++
			}
		})
		w.Yield()
		w.Yield()
	})
	if got.Ending != race.OutOfMemory || turns != 1 {
		t.Errorf("ending %v after %d turns of the detached engine", got.Ending, turns)
	}
}

func TestADetachedEnginesSolutionStartsThoseThatWaitForOne(t *testing.T) {
	var started atomic.Bool
	detached, reporting, ended := make(chan struct{}), make(chan struct{}), make(chan struct{})
	// The report lasts until the other engine has ended, or is plainly waiting for it.
	report := sync.OnceFunc(func() {
		close(reporting)
		select {
		case <-ended:
		case <-time.After(20 * time.Millisecond):
		}
	})
	newRace(race.Config{Cores: 2, Progress: func(race.Result) { report() }}).Run(func(w *race.Worker) {
		w.GoOnceSolved(func(*race.Worker) { started.Store(true) })
		w.Go(func(w *race.Worker) {
			w.Detach()
			close(detached)
			w.Offer(w.Board.Pushes(modeltest.Moves("RR")))
		})
		<-detached
		<-reporting
		w.Detach()
		close(ended)
	})
	if !started.Load() {
		t.Error("the race ended first")
	}
}
