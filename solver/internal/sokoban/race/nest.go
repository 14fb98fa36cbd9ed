package race

import "gridwright/solver/internal/sokoban/board"

// NestedPart is what a race's memory is divided by to give the limit of one that is nested in it.
const NestedPart = 4

// nesting ties a race to the worker in whose turns it runs.
type nesting struct {
	host     *Worker // nil unless the race is nested
	workLeft int64
}

// Nest runs a race on the same floor, during the worker's turns. It has one core, draws on the memory
// and states of the worker's race, ends with it, and stops after about so much work.
func (w *Worker) Nest(b *board.Board, aim Aim, work int64, engine func(*Worker)) Result {
	guest := newRace(b, Config{Aim: aim, Memory: w.Memory / NestedPart})
	guest.nesting, guest.memory.host = nesting{host: w, workLeft: work}, &w.memory
	// A deadlock may rest on where the boxes begin, so only the very same puzzle can share them.
	if b == w.Board {
		w.lendTo(guest)
	}
	result := guest.Run(engine)
	w.memory.release(guest.memory.live)
	return result
}

// lendTo shares the race's tables with a nested one, which may add deadlocks to them. It keeps back the
// meetings, which would lead to the same solution.
func (r *Race) lendTo(guest *Race) {
	r.Forward.lendTo(&guest.Forward)
	r.Backward.lendTo(&guest.Backward)
	r.AllPairs.lendTo(&guest.AllPairs)
	r.Hotspots.lendTo(&guest.Hotspots)
	r.PushDeadlocks.lendTo(&guest.PushDeadlocks)
	r.PullDeadlocks.lendTo(&guest.PullDeadlocks)
}

// chargeHost passes the worker's latest work on to the host, if its race is nested. Such a race has
// one core, so only one worker at a time does so.
func (w *Worker) chargeHost() {
	if w.host == nil {
		return
	}
	work := w.spent - w.charged
	w.charged, w.workLeft = w.spent, w.workLeft-work
	if !w.host.Spend(int(work)) || w.workLeft <= 0 {
		w.Stop(Interrupted)
	}
}
