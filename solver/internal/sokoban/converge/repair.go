package converge

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// patience is how many states a repair looks at after its last gain.
const patience = 50

// firstKey is the key in the queue of a step that leaves the score as it was at the start.
const firstKey = 200

// step is a push or a pull from a state.
type step struct {
	parent  int32 // -1 at the start
	crowded int32 // what tightenings and penalties have added to the score, after the move
	move    board.Push
}

// repairer lowers the score by moving a few boxes of one end, in a small best-first search.
type repairer struct {
	gap    *gap
	worker *race.Worker
	random *rand.Rand

	end       *end
	other     *board.Position
	states    *store.Table[step]
	steps     *store.Queues[step]
	queue     store.Queue
	matching  *bound.Matching
	distances bound.Distances

	at            *board.Position
	still, moving board.Set
	moves         []board.Push
	partners      []int
}

func newRepairer(g *gap, random *rand.Rand) *repairer {
	w := g.worker
	r := &repairer{
		gap: g, worker: w, random: random, states: store.NewTable[step](w), steps: store.NewQueues[step](w),
		matching: bound.NewMatching(w), at: w.Board.NewPosition(),
	}
	w.Board.NewSets(&r.still, &r.moving)
	return r
}

// repair moves some boxes of one end, and reports whether it found that worthwhile.
func (r *repairer) repair(side int, boxes board.Set) bool {
	r.end, r.other = r.gap.ends[side], r.gap.ends[1-side].at
	e, sd := r.end, r.end.direction
	r.worker.Spend(300 * len(boxes))
	if e.movable().Shared(boxes) == 0 {
		return false
	}
	r.still.Subtract(e.at.Boxes, boxes)
	r.partners = r.partners[:0]
	for box := range boxes.All() {
		r.partners = append(r.partners, r.gap.partners[side][box])
	}
	r.moving.Subtract(e.live, r.still)
	r.gap.pairs.Select(&r.distances, sd, r.moving, r.partners)
	r.matching.Reset(len(r.partners))
	r.worker.Spend(2 * len(r.partners) * sd.Stances)
	best := r.search()
	if best == 0 {
		return false
	}
	copy(e.at.Boxes, r.states.Boxes(best))
	sd.Place(e.at, r.states.Keeper(best))
	first := len(e.trail)
	for by := r.states.At(best); by.parent >= 0; by = r.states.At(int(by.parent)) {
		e.trail = append(e.trail, by.move)
	}
	slices.Reverse(e.trail[first:])
	return true
}

// search returns the state with the lowest score. State 0 is the end as it stands.
func (r *repairer) search() (best int) {
	r.states.Clear()
	r.steps.Clear(&r.queue)
	at := r.at
	at.Copy(r.end.at)
	var first, lowest int
	for by, left := (step{parent: -1}), patience; left > 0; {
		if state, added := r.states.Add(at.Boxes, at.Reach.First()); added && r.worker.Visit(at.Boxes) {
			*r.states.At(state) = by
			left--
			r.moving.Subtract(at.Boxes, r.still)
			pushes, alive := r.matching.Update(&r.distances, r.moving, at.Keeper)
			score := perPush*pushes + perShutCell*shutCells(at) + int(by.crowded)
			switch {
			case !alive:
			case state == 0:
				first, lowest = score, score
			case slices.Equal(at.Boxes, r.other.Boxes) && at.Reach.Has(r.other.Keeper):
				return state
			case score >= lowest:
			case r.end.learner.Dead(at):
				alive = false
			default:
				best, lowest, left = state, score, patience
			}
			if alive {
				r.expand(state, firstKey+perShutCell*shutCells(at)-first)
			}
		}
		var found bool
		if by, found = r.advance(); !found {
			break
		}
	}
	return best
}

// expand queues the moves from r.at, each under its likely score plus an offset.
func (r *repairer) expand(state, offset int) {
	sd, at, crowded := r.end.direction, r.at, int(r.states.At(state).crowded)
	r.moves = sd.AppendMoves(r.moves[:0], at, r.moving, r.end.live)
	r.worker.Spend(300 + 80*len(r.partners) + 100*len(r.moves))
	r.random.Shuffle(len(r.moves), func(i, j int) { r.moves[i], r.moves[j] = r.moves[j], r.moves[i] })
	for _, move := range r.moves {
		from, to, side := int(move.From), sd.Board.To(move), sd.Side(move.Dir)
		if pushes, alive := r.matching.After(sd.StanceAt(from, side), sd.StanceAt(to, side)); alive {
			after := crowded + perTightening*sd.TighteningBy(at.Open, from, to) + r.penaltyFor(to) - r.penaltyFor(from)
			r.steps.Push(&r.queue, max(offset+perPush*pushes+after, 0), step{parent: int32(state), crowded: int32(after), move: move})
		}
	}
}

// penaltyFor returns what a box on a cell adds to the penalties.
func (r *repairer) penaltyFor(cell int) int {
	if r.other.Boxes.Has(cell) {
		return -r.gap.penalties[cell]
	}
	return r.gap.penalties[cell]
}

// advance makes r.at the position after the best step that is not fatal, if there is one.
func (r *repairer) advance() (step, bool) {
	for r.queue.Len() > 0 && r.worker.Spend(100+60*len(r.still)) {
		by := r.steps.Pop(&r.queue)
		copy(r.at.Boxes, r.states.Boxes(int(by.parent)))
		if !r.end.fatal(r.at.Boxes, by.move) {
			r.end.direction.Play(r.at, by.move)
			return by, true
		}
	}
	return step{}, false
}
