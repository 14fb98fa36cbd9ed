// Package race lets several engines work on one puzzle within one set of limits.
//
// Each engine is a plain function that reports its work to a [Worker]. When there are more
// engines than cores they take turns, and since a turn is an amount of work and not of time,
// a race on one core goes the same way on every run. What the engines find goes into the
// race's record: the best solution and the best bound. The race is won when those meet.
package race

import (
	"sync"
	"sync/atomic"
	"time"

	"gridwright/solver/internal/sokoban/board"
)

// Ending says why a race is over.
type Ending int32

// The endings.
const (
	Running Ending = iota
	Finished
	Interrupted
	OutOfStates
	OutOfMemory
)

// Config are what a race is for, and what it may use.
type Config struct {
	Aim    Aim
	Memory int64 // bytes
	States int64 // 0 for no limit
	Cores  int
	Trace  bool

	// TakeCore, if set, is asked from time to time for one more core, which the race then keeps.
	TakeCore func() bool

	// Progress, if set, is called for each better solution and several times a second, never
	// twice at once.
	Progress func(Result)
}

// Race is the shared state of the engines.
type Race struct {
	Board *board.Board
	Config

	// Forward and Backward hold what is known of each search direction before any search.
	Forward, Backward Shared
	// AllPairs holds the distances between all cells.
	AllPairs Shared
	// Hotspots holds which boxes are in each other's way.
	Hotspots Shared
	// Meetings holds the positions that the searches have reached from each end.
	Meetings Shared
	// PushDeadlocks and PullDeadlocks hold the deadlock patterns that the engines have learned.
	PushDeadlocks, PullDeadlocks Shared

	nesting

	ending  atomic.Int32
	states  atomic.Int64
	work    atomic.Int64 // of the engines that have ended
	cost    atomic.Int64 // of the best solution
	memory  memoryBudget
	done    sync.WaitGroup
	leaders atomic.Int32 // engines that have yet to end, apart from those that are detached

	turns sync.Mutex
	idle  int       // cores
	queue []*Worker // waiting for a core

	cores  atomic.Int32 // with those from TakeCore
	onCore atomic.Pointer[func(core int)]

	record   sync.Mutex
	result   Result
	walker   *board.Walker
	reported time.Time
	deferred []func(*Worker) // engines that start with the first solution
}

// New returns a race that has not begun. Its Memory is the part of the config's that tables may take.
func New(b *board.Board, config Config) *Race {
	config.Memory = forTables(config.Memory)
	return newRace(b, config)
}

func newRace(b *board.Board, config Config) *Race {
	r := &Race{Board: b, Config: config, idle: max(config.Cores, 1) - 1, reported: time.Now()}
	r.cores.Store(int32(max(config.Cores, 1)))
	r.memory.limit = config.Memory
	r.cost.Store(Unreachable)
	if config.Trace {
		r.result.Tried = b.NewSet()
	}
	return r
}

// Run runs an engine on the caller's goroutine, and waits for it and for all that it started.
func (r *Race) Run(engine func(*Worker)) Result {
	r.newWorker().run(engine)
	r.done.Wait()
	r.record.Lock()
	defer r.record.Unlock()
	return r.snapshot()
}

// Go enters another engine, which starts when a core is free.
func (r *Race) Go(engine func(*Worker)) {
	w := r.newWorker()
	r.turns.Lock()
	r.enqueue(w)
	r.turns.Unlock()
	r.done.Go(func() {
		<-w.wake
		w.run(engine)
	})
}

// GoOnceSolved is [Race.Go] for an engine that needs a solution to work on.
func (r *Race) GoOnceSolved(engine func(*Worker)) {
	r.record.Lock()
	defer r.record.Unlock()
	r.deferred = append(r.deferred, engine)
	r.startDeferred()
}

// startDeferred enters the waiting engines if their time has come. The caller holds r.record.
func (r *Race) startDeferred() {
	if r.Cost() == Unreachable || r.Over() {
		return
	}
	for _, engine := range r.deferred {
		r.Go(engine)
	}
	r.deferred = nil
}

// UseSpareCores lets the race take cores from [Config.TakeCore]. It calls taken with the number
// of each, counting from 0 with those that it began with.
func (r *Race) UseSpareCores(taken func(core int)) {
	if r.TakeCore != nil {
		r.onCore.Store(&taken)
	}
}

// CoresInUse returns how many cores the race has now.
func (r *Race) CoresInUse() int { return int(r.cores.Load()) }

func (r *Race) takeSpareCore() {
	taken := r.onCore.Load()
	if taken == nil || r.Over() || !r.TakeCore() {
		return
	}
	r.turns.Lock()
	r.release()
	r.turns.Unlock()
	(*taken)(int(r.cores.Add(1)) - 1)
}

// Stop ends the race, unless it is over already. It may be called from any goroutine.
func (r *Race) Stop(why Ending) { r.ending.CompareAndSwap(int32(Running), int32(why)) }

// Over reports whether the race has ended.
func (r *Race) Over() bool {
	return r.ending.Load() != int32(Running) || r.host != nil && r.host.ending.Load() != int32(Running)
}

// enqueue gives w a core, now or in its turn. The caller holds r.turns.
func (r *Race) enqueue(w *Worker) {
	if r.idle > 0 {
		r.idle--
		w.wake <- struct{}{}
		return
	}
	r.queue = append(r.queue, w)
}

// release passes a core to the next in the queue. The caller holds r.turns.
func (r *Race) release() {
	r.idle++
	if len(r.queue) > 0 {
		next := r.queue[0]
		r.queue = append(r.queue[:0], r.queue[1:]...)
		r.enqueue(next)
	}
}
