package race

import "gridwright/solver/internal/sokoban/board"

// Nest runs another race for a first solution, on any board, during the worker's turns and within
// its race's limits. It stops after so much work.
func (w *Worker) Nest(b *board.Board, work int64, engine func(*Worker)) Result {
	config := Config{Aim: FirstSolution, Memory: w.Memory / 4}
	if w.States > 0 {
		config.States = max(w.States-w.Race.states.Load()-w.states, 1)
	}
	guest := New(b, config)
	guest.host, guest.hostEnd, guest.memory.host = w, w.spent+work, &w.memory
	result := guest.Run(engine)
	w.memory.release(guest.memory.live)
	if result.Ending == OutOfStates {
		w.Stop(OutOfStates)
	}
	return result
}

// chargeHost passes the worker's latest work and states on to the host of a nested race. The race has
// one core, so only one worker at a time does so.
func (w *Worker) chargeHost() {
	host := w.host
	if host == nil {
		return
	}
	work := w.spent - w.charged
	w.charged, host.states = w.spent, host.states+w.states
	if !host.Spend(int(work)) || host.spent >= w.hostEnd {
		w.Stop(Interrupted)
	}
}
