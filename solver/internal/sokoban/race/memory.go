package race

import (
	"runtime"
	"sync"
)

// memoryBudget keeps the engines' tables, and those that they have dropped but the collector has not
// yet taken, within the limit.
type memoryBudget struct {
	sync.Mutex
	limit, live, garbage, peak int64
	host                       *memoryBudget // that of a nested race is a part of this one
}

// forTables returns what is left of the memory after the room that the heap needs beside the tables: for
// garbage between two collections, and for free pages that the runtime has yet to give back.
func forTables(memory int64) int64 { return memory - min(memory/3, 12<<20+memory/16) }

func (l *memoryBudget) reserve(bytes int64) bool {
	l.Lock()
	defer l.Unlock()
	if l.live+bytes > l.limit || l.host != nil && !l.host.reserve(bytes) {
		return false
	}
	l.live += bytes
	l.collectIfFull()
	l.peak = max(l.peak, l.live+l.garbage)
	return true
}

// collectIfFull runs the collector if the garbage is over the limit. The caller holds the lock.
func (l *memoryBudget) collectIfFull() {
	// A collection takes a while, so there is none for less. See [forTables].
	const slack = 4 << 20
	if l.host == nil && l.live+l.garbage > l.limit+slack {
		runtime.GC()
		l.garbage = 0
	}
}

func (l *memoryBudget) discard(bytes int64) {
	if l.host != nil {
		l.host.discard(bytes)
		return
	}
	l.Lock()
	defer l.Unlock()
	l.garbage += bytes
	l.collectIfFull()
}

func (l *memoryBudget) release(bytes int64) {
	l.Lock()
	defer l.Unlock()
	l.live -= bytes
	l.garbage += bytes
	if l.host != nil {
		l.host.release(bytes)
	}
}

// Reserve asks for memory that the engine is about to allocate. After a refusal [Worker.Spend]
// says to stop, until the engine starts afresh with [Worker.ReleaseTo].
func (w *Worker) Reserve(bytes int) bool {
	// No engine may take it all: the others still need room to find and shorten solutions.
	if w.held+int64(bytes) > w.Memory-w.Memory/4 || !w.memory.reserve(int64(bytes)) {
		w.starved = true
		return false
	}
	w.held += int64(bytes)
	return true
}

// Release gives back memory that the engine no longer refers to.
func (w *Worker) Release(bytes int) {
	w.held -= int64(bytes)
	w.ReleaseShared(bytes)
}

// ReserveShared asks for memory for a table that belongs to no one engine. A refusal stops nobody.
func (r *Race) ReserveShared(bytes int) bool { return r.memory.reserve(int64(bytes)) }

// ReleaseShared gives back memory from [Race.ReserveShared].
func (r *Race) ReleaseShared(bytes int) { r.memory.release(int64(bytes)) }

// Discard counts memory that an engine has allocated and dropped without reserving it. Left to itself,
// the collector lets such garbage grow as large as all the tables together.
func (r *Race) Discard(bytes int) { r.memory.discard(int64(bytes)) }

// Held returns the bytes that the engine has reserved.
func (w *Worker) Held() int64 { return w.held }

// Starved reports whether the engine has been refused memory.
func (w *Worker) Starved() bool { return w.starved }

// ReleaseTo gives back all that was reserved since [Worker.Held] returned held.
func (w *Worker) ReleaseTo(held int64) {
	w.Release(int(w.held - held))
	w.starved = false
}

// PeakMemory returns the most bytes that the tables have taken.
func (r *Race) PeakMemory() int64 {
	r.memory.Lock()
	defer r.memory.Unlock()
	return r.memory.peak
}

// Charge is [Worker.Reserve] for a small amount that the engine takes even if it is refused.
func (w *Worker) Charge(bytes int) {
	if !w.Reserve(bytes) {
		w.Release(-bytes)
	}
}
