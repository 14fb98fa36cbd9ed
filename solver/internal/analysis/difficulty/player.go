package difficulty

import (
	"context"
	"math"

	"gridwright/model"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// The model player does not plan. It sees only dead cells and frozen boxes, and picks among the
// other pushes at random, favouring those that bring the boxes nearer to the targets. Its chance of
// winning is worked out over the positions nearest to the solution, and pushes that leave those
// are ignored. A long level with nothing to get wrong is then easy, and a short trap is hard.
const (
	awayWeight = 0.3  // of a push that gains nothing, against 1 for one that gains
	patience   = 0.99 // the chance that it goes on after each push
	passes     = 60   // over the positions, in working out the chances
)

// play explains the surprise of a win by the model player: minus the logarithm of its chance.
type play struct {
	away    cause   // pushes of the solution that gain nothing
	tempted cause   // other points at which the player often goes wrong
	length  float64 // the rest
}

type cause struct {
	count    int
	surprise float64
}

func (c *cause) add(surprise float64) { c.count, c.surprise = c.count+1, c.surprise+surprise }

func (p play) surprise() float64 { return p.away.surprise + p.tempted.surprise + p.length }

// playOut works out the play of a level, given a solution and its number of pushes.
func playOut(ctx context.Context, grid model.Grid, solution model.Moves, pushes int) play {
	const (
		leastPositions, positionsPerPush = 2000, 25
		mostWork                         = 50_000_000
		usualSurprise                    = 0.2 // of a push
	)
	// A level too vast for the model is rated by its length.
	result := play{length: usualSurprise * float64(pushes)}
	if !sokoban.Fits(grid) {
		return result
	}
	b := board.New(grid)
	positions := max(leastPositions, positionsPerPush*pushes)
	if b.Count*(40*b.Floor.Count()+positions*(b.Count+4*b.Words())) > mostWork {
		return result
	}
	r := race.New(b, race.Config{Memory: math.MaxInt32})
	defer context.AfterFunc(ctx, func() { r.Stop(race.Interrupted) })()
	r.Run(func(w *race.Worker) {
		if v := explore(w, b.Pushes(solution), positions); v != nil {
			result = v.explain(v.chances())
		}
	})
	return result
}

// vicinity is the graph of the positions nearest to a solution.
type vicinity struct {
	track []int32   // the solution's positions
	next  [][]int32 // by position: where its pushes lead
	left  []int     // by position: the matching bound on the pushes left; 0 once solved
}

// explore searches outwards from every position of the solution. It returns nil if the worker has to stop.
func explore(w *race.Worker, solution []board.Push, most int) *vicinity {
	b, forward := w.Board, w.Board.Forward()
	estimator := bound.NewEstimator(w, forward)
	if estimator == nil {
		return nil
	}
	live := estimator.Open.Live
	freeze, states := deadlock.NewFreezeDetector(b, live), store.NewTable[struct{}](w)
	at, after := b.NewPosition(), b.NewPosition()
	copy(at.Boxes, b.Boxes)
	b.Place(at, b.Keeper)
	states.Add(at.Boxes, at.Reach.First())
	v := &vicinity{track: []int32{0}}
	for _, push := range solution {
		forward.Play(at, push)
		state, _ := states.Add(at.Boxes, at.Reach.First())
		v.track = append(v.track, int32(state))
	}
	var pushes []board.Push
	var edges []int32
	for state := 0; state < states.Len(); state++ { //nolint:intrange // The table grows as it is read.
		copy(at.Boxes, states.Boxes(state))
		b.Place(at, states.Keeper(state))
		left, matched := estimator.Update(estimator.Open, at.Boxes, at.Keeper)
		if !w.Spend(0) {
			return nil
		}
		first := len(edges)
		pushes = pushes[:0]
		if matched {
			pushes = forward.AppendMoves(pushes, at, at.Boxes, live)
		} else {
			left = math.MaxInt
		}
		for _, push := range pushes {
			copy(after.Boxes, at.Boxes)
			forward.Play(after, push)
			if freeze.Dead(after.Boxes, b.To(push)) {
				continue
			}
			to, found := states.Find(after.Boxes, after.Reach.First())
			if !found && states.Len() < most {
				to, found = states.Add(after.Boxes, after.Reach.First())
			}
			if found {
				edges = append(edges, int32(to))
			}
		}
		v.next, v.left = append(v.next, edges[first:]), append(v.left, left)
	}
	return v
}

// winnable lists the positions from which the vicinity holds a way to win, the nearest to it first.
func (v *vicinity) winnable() (order []int32) {
	before, seen := make([][]int32, len(v.next)), make([]bool, len(v.next))
	for from, next := range v.next {
		for _, to := range next {
			before[to] = append(before[to], int32(from))
		}
		if seen[from] = v.left[from] == 0; seen[from] {
			order = append(order, int32(from))
		}
	}
	for i := 0; i < len(order); i++ {
		for _, from := range before[order[i]] {
			if !seen[from] {
				seen[from], order = true, append(order, from)
			}
		}
	}
	return order
}

// chances returns, by position, the model player's chance of winning from it.
func (v *vicinity) chances() []float64 {
	const least = 1e-300 // stands for any chance too small to hold
	chances, order := make([]float64, len(v.next)), v.winnable()
	for range passes {
		for _, from := range order {
			if v.left[from] == 0 {
				chances[from] = 1
				continue
			}
			won, all := 0.0, 0.0
			for _, to := range v.next[from] {
				weight := awayWeight
				if v.left[to] < v.left[from] {
					weight = 1
				}
				won, all = won+weight*chances[to], all+weight
			}
			chances[from] = max(patience*won/all, least)
		}
	}
	return chances
}

// explain shares the surprise among the pushes of the solution, by how much each raises the chance.
func (v *vicinity) explain(chances []float64) (p play) {
	const notable = 0.2 // about one player in five goes wrong here
	for i, to := range v.track[1:] {
		from := v.track[i]
		switch gain := max(0, math.Log(chances[to]/chances[from])); {
		case v.left[to] >= v.left[from]:
			p.away.add(gain)
		case gain >= notable:
			p.tempted.add(gain)
		default:
			p.length += gain
		}
	}
	// A push may also lower the chance, so the gains can add up to more than the whole.
	scale := -math.Log(chances[v.track[0]]) / p.surprise()
	p.away.surprise, p.tempted.surprise, p.length = scale*p.away.surprise, scale*p.tempted.surprise, scale*p.length
	return p
}
