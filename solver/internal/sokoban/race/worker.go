package race

import "gridwright/solver/internal/sokoban/board"

// Millisecond is the work that takes about so long. Engines estimate their work from the sizes
// of what they handle; the estimates only share out the cores, and no limit rests on them.
const Millisecond = 1_000_000

// FirstTurn is the usual length of an engine's first turn.
const FirstTurn = 4 * Millisecond

// Worker is one engine's place in a race.
type Worker struct {
	*Race

	// Turn is how much work the engine does before it lets the next one have the core. Its turns
	// are several times longer for as long as it keeps improving the record.
	Turn int
	// Patience, if not 0, is the work after which its turns are only a sixteenth as long.
	Patience int64
	// AfterTurn, if set, is called once, when the present turn ends.
	AfterTurn func()
	// UntilSolved makes [Worker.Spend] say to stop once the race has a solution.
	UntilSolved bool
	// Seed tells the copies of one engine apart, so that they make different random choices.
	Seed uint64

	spent    int64
	turnEnd  int64
	charged  int64 // to the host of a nested race
	gained   int64 // what had been spent at its last improvement
	states   int64 // not yet added to the race's
	held     int64
	starved  bool
	detached bool
	tried    board.Set
	wake     chan struct{}
}

func (r *Race) newWorker() *Worker {
	w := &Worker{Race: r, Turn: Millisecond, turnEnd: FirstTurn, wake: make(chan struct{}, 1)}
	r.leaders.Add(1)
	if r.Trace {
		w.tried = r.Board.NewSet()
	}
	return w
}

func (w *Worker) run(engine func(*Worker)) {
	engine(w)
	w.Detach()
	w.work.Add(w.spent)
	w.ReleaseTo(0)
	w.publish()
	w.turns.Lock()
	defer w.turns.Unlock()
	w.release()
}

// Detach says that the race is not to go on for this engine's sake, as for one that never gives up.
// The race stops once every engine has ended or is detached.
func (w *Worker) Detach() {
	// A solution that is being entered may be about to start more engines, or to win.
	w.record.Lock()
	defer w.record.Unlock()
	if !w.detached && w.leaders.Add(-1) == 0 {
		w.Stop(OutOfMemory) // the others have no other reason to give up
	}
	w.detached = true
}

// Spend records work, waits for the engine's next turn if this one is used up, and reports
// whether to go on.
func (w *Worker) Spend(work int) bool {
	if w.spent += int64(work); w.spent >= w.turnEnd {
		w.endTurn()
	}
	return !w.starved && !w.Over() && (!w.UntilSolved || w.Cost() == Unreachable)
}

// Spent returns the work recorded so far.
func (w *Worker) Spent() int64 { return w.spent }

// Visit records a state as searched, and reports whether the limit on states allows it.
func (w *Worker) Visit(boxes board.Set) bool {
	if w.host != nil {
		return w.host.Visit(boxes)
	}
	if w.States > 0 && w.Race.states.Load()+w.states >= w.States {
		w.Stop(OutOfStates)
		return false
	}
	w.states++
	if w.tried != nil {
		w.tried.Union(w.tried, boxes)
	}
	return true
}

func (w *Worker) endTurn() {
	w.publish()
	if after := w.AfterTurn; after != nil {
		w.AfterTurn = nil
		after()
	}
	w.takeSpareCore()
	turn := int64(w.Turn)
	if w.Patience > 0 && w.spent > w.Patience {
		turn /= 16
	} else if w.spent < 3*w.gained+50*Millisecond {
		turn *= 4
	}
	w.turnEnd = w.spent + turn
	w.Yield()
}

// EndTurnAfter sets how much work is left of the present turn.
func (w *Worker) EndTurnAfter(work int) { w.turnEnd = w.spent + int64(work) }

// Yield lets the engines that are waiting have their turns first.
func (w *Worker) Yield() {
	w.turns.Lock()
	w.queue = append(w.queue, w)
	w.release()
	w.turns.Unlock()
	<-w.wake
}

func (w *Worker) publish() {
	w.chargeHost()
	w.Race.states.Add(w.states)
	w.states = 0
	w.record.Lock()
	defer w.record.Unlock()
	if w.tried != nil {
		w.result.Tried.Union(w.result.Tried, w.tried)
	}
	w.reportIfDue()
}
