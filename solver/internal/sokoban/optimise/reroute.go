package optimise

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/store"
)

// rerouter finds better pushes for the free boxes of a [frame]: by other ways, to each other's
// ends, and at other times among the fixed pushes.
//
// It is a beam search, by the steps taken. In a step the keeper either pushes a free box or
// makes the next run. The states of the present route are always kept, so a gain in one part of
// the stretch survives a poor choice in another.
type rerouter struct {
	*frame
	matching *bound.Matching
	freezes  *deadlock.FreezeDetector
	tolls    tolls

	beam
	states     *store.Table[arrival]
	layers     [][]uint64 // by steps: a priority above the number of a state
	taken      []int      // by stage: how many states of the layer have been expanded
	perPush    int        // the moves that a push of a free box is guessed to take, in sixteenths
	mostPushes int
	longest    int // the most steps in a walk
	limit      int // the cost to beat or match
	best       int // state; -1 for none

	boxes, open, loose board.Set // loose holds the free boxes of the state at hand
	options            []option
}

// beam is how a rerouter searches.
type beam struct {
	weights
	grain
	onlyForPushes bool // there is no search unless the bound allows fewer pushes
	width         int  // the states expanded for each number of steps
	perStage      int  // the most of those that may be at one stage
	slack         int  // the pushes that may be added
	optimism      int  // in sixteenths: how much of the present walking to free boxes a state is guessed to need too
	detour        int  // by how much a walk may be longer than the longest that there is now
	toll          int  // moves, raised on one of the present pushes; see [tolls]
}

// arrival is the cheapest known way to a state.
type arrival struct {
	link
	stage, steps  int32
	moves, pushes int32
	onRoute       bool
	waiting       bool
}

// link is the step that led to a state.
type link struct {
	parent int32      // -1 at the start
	run    int32      // or freePush
	push   board.Push // if it is a free one
}

const freePush = -1

// option is a push of a free box, and the pushes that the free boxes need after it, at least.
type option struct {
	board.Push
	left int
}

const stateBits = 26

func newRerouter(f *frame, live board.Set) *rerouter {
	s := &rerouter{
		frame: f, matching: bound.NewMatching(f.worker), freezes: deadlock.NewFreezeDetector(f.board, live), tolls: newTolls(f.board),
	}
	f.board.NewSets(&s.boxes, &s.open, &s.loose)
	return s
}

// run returns the route with the frame's stretch rerouted, at no more cost once tolls are counted. It may
// change the one given.
func (s *rerouter) run(r route, within beam) route {
	if !s.lay(r, within.grain) {
		return r
	}
	s.matching.Reset(s.free.Count())
	freePushes := s.last - s.first
	for i := range s.runs {
		freePushes -= len(s.runs[i].legs)
	}
	least, _ := s.matching.Update(&s.distances[0], s.free, s.start.keeper)
	if within.onlyForPushes && least == freePushes || !s.measureWalks() {
		return r
	}
	if s.states == nil {
		s.states = store.NewTable[arrival](s.worker)
	}
	defer s.forget()
	s.beam, s.best = within, -1
	s.markRoute(r)
	layers := len(s.runs) + freePushes + s.slack
	for len(s.layers) <= layers {
		s.layers = append(s.layers, nil)
	}
	s.boxes.Subtract(s.board.Floor, s.start.open)
	s.offer(s.start.keeper, arrival{link: link{parent: -1}}, 0)
	for steps := range layers {
		s.advance(steps)
	}
	if s.best < 0 || !s.worker.Spend(0) {
		return r
	}
	legs, end := s.path(), min(s.last+1, len(r))
	if slices.EqualFunc(legs, r[s.first:s.last], func(a, b leg) bool { return a.Push == b.Push }) {
		return r
	}
	if end > s.last {
		legs = append(legs, leg{Push: r[s.last].Push})
	}
	if !s.join(s.start, legs) {
		return r
	}
	return slices.Replace(r, s.first, end, legs...)
}

// forget empties the table of states. A large one is dropped, for it would slow the small searches.
func (s *rerouter) forget() {
	const large = 1 << 15
	if s.states.Len() < large {
		s.states.Clear()
		return
	}
	s.states.Free()
	s.states, s.layers = nil, nil
}

// markRoute enters the states of the present route, and sets the limits by it.
func (s *rerouter) markRoute(r route) {
	stretch := r[s.first:s.last]
	moves, freePushes := stretch.moves(), 0
	s.longest = 0
	if s.last < len(r) {
		s.longest = len(r[s.last].walk)
		moves += s.longest
	}
	s.boxes.Subtract(s.board.Floor, s.start.open)
	stage, made, tolled := 0, 0, board.Push{}
	for i, l := range stretch {
		s.boxes.Move(int(l.From), s.board.To(l.Push))
		s.longest = max(s.longest, len(l.walk))
		if s.isFree[i] {
			if freePushes++; s.random.IntN(freePushes) == 0 {
				tolled = l.Push
			}
		} else if made++; made < len(s.runs[stage].legs) {
			continue
		} else {
			stage, made = stage+1, 0
		}
		state, _ := s.states.Add(s.boxes, int(l.From))
		*s.states.At(state) = arrival{onRoute: true, moves: -1}
	}
	s.longest += s.detour
	s.limit, s.mostPushes = s.of(moves, len(stretch)), len(stretch)+s.slack
	s.perPush = max(s.optimism*(moves-s.movesLeft(0, s.start.keeper))/max(freePushes, 1), 16)
	s.tolls.raise(tolled, s.toll)
	for i, l := range stretch {
		if s.isFree[i] {
			s.limit += s.of(int(s.tolls.on(l.Push)), 0)
		}
	}
	s.worker.Spend(15*len(stretch) + 80*s.states.Len())
}

// advance expands the most promising states that have taken so many steps.
func (s *rerouter) advance(steps int) {
	layer := s.layers[steps]
	s.layers[steps] = layer[:0]
	if len(layer) == 0 || !s.worker.Spend(40*len(layer)+len(s.stages)/2) {
		return
	}
	slices.Sort(layer)
	s.taken = append(s.taken[:0], make([]int, len(s.stages))...)
	room := s.width
	for _, entry := range layer {
		state := int(entry & (1<<stateBits - 1))
		a := s.states.At(state)
		if !a.waiting || int(a.steps) != steps || !a.onRoute && (room <= 0 || s.taken[a.stage] >= s.perStage) {
			continue
		}
		a.waiting = false
		if from := *a; s.expand(state, from) {
			room--
			s.taken[from.stage]++
		}
		if !s.worker.Spend(150+10*len(s.boxes)) || s.states.Len() >= 1<<(stateBits-1) {
			return
		}
	}
}

// expand offers what can follow a state, and reports whether it can lead to the end.
func (s *rerouter) expand(state int, from arrival) bool {
	b, stage, l := s.board, &s.stages[from.stage], &s.runs[from.stage]
	keeper := s.states.Keeper(state)
	copy(s.boxes, s.states.Boxes(state))
	s.open.Subtract(b.Floor, s.boxes)
	s.loose.Intersect(s.boxes, stage.Open)
	left, alive := s.matching.Update(&s.distances[from.stage], s.loose, keeper)
	spare := s.mostPushes - int(from.pushes) - l.pushesLeft
	if !alive || left > spare || !s.freezes.Frozen(s.loose).Within(s.ends) || !s.worker.Visit(s.boxes) {
		return false
	}
	s.listOptions(keeper, spare)
	onward := stage.Crossed.Shared(s.loose) == 0 && (len(l.legs) > 0 || left == 0)
	if onward && stage.Keeper != 0 {
		s.wanted.Add(stage.Keeper)
	}
	mostMoves := (s.limit - s.push*(s.mostPushes-spare+left)) / s.move
	words := s.walker.Seek(s.open, keeper, s.wanted, min(s.longest, mostMoves-int(from.moves)-l.movesLeft))
	s.worker.Spend(wordWork*words + 30*len(s.options))
	for _, o := range s.options {
		if behind := b.Behind(o.Push); !s.wanted.Has(behind) {
			s.pushFree(state, from, o)
		}
	}
	switch {
	case !onward || s.wanted.Has(stage.Keeper):
	case len(l.legs) > 0:
		s.makeRun(state, from, left)
	default:
		s.finish(state, from, stage.Keeper)
	}
	clear(s.wanted)
	return true
}

// listOptions lists the pushes of free boxes that leave them within so many pushes of their ends,
// and marks the cells behind them as wanted.
func (s *rerouter) listOptions(keeper, spare int) {
	b := s.board
	s.options = s.options[:0]
	for box := range s.loose.All() {
		stance := b.Stance(box, keeper)
		for d := range model.Directions {
			p, side := board.Push{From: uint16(box), Dir: d}, d.Opposite()
			if !s.open.Has(b.To(p)) || !s.open.Has(b.Behind(p)) || b.StanceAt(box, side) != stance {
				continue
			}
			if left, alive := s.matching.After(stance, b.StanceAt(b.To(p), side)); alive && left < spare && b.Forward().Allows(p) {
				s.options = append(s.options, option{Push: p, left: left})
				s.wanted.Add(b.Behind(p))
			}
		}
	}
	s.worker.Spend(s.loose.Count() * (60 + 6*s.loose.Count()))
}

// pushFree offers the state that a walk and the push of a free box lead to.
func (s *rerouter) pushFree(parent int, a arrival, o option) {
	from, to := int(o.From), s.board.To(o.Push)
	a.link = link{parent: int32(parent), run: freePush, push: o.Push}
	a.steps, a.pushes, a.moves = a.steps+1, a.pushes+1, a.moves+int32(s.walker.Steps(s.board.Behind(o.Push))+1)
	a.moves += s.tolls.on(o.Push)
	s.boxes.Move(from, to)
	s.offer(from, a, o.left)
	s.boxes.Move(to, from)
}

// makeRun offers the state that a walk and the stage's run lead to. It changes s.boxes.
func (s *rerouter) makeRun(parent int, a arrival, left int) {
	fixed := &s.runs[a.stage]
	a.link = link{parent: int32(parent), run: a.stage}
	a.moves += int32(s.walker.Steps(s.stages[a.stage].Keeper) + fixed.moves)
	a.stage, a.steps, a.pushes = a.stage+1, a.steps+1, a.pushes+int32(len(fixed.legs))
	s.boxes.Subtract(s.board.Floor, s.stages[a.stage].Open)
	s.boxes.Union(s.boxes, s.loose)
	s.offer(fixed.end(), a, left)
}

// offer queues s.boxes unless it cannot match the limit, or there is a cheaper way to it.
func (s *rerouter) offer(keeper int, next arrival, left int) {
	moves := int(next.moves) + s.movesLeft(int(next.stage), keeper)
	fixed := s.runs[next.stage].pushesLeft
	pushes := int(next.pushes) + fixed + left
	if s.of(max(moves, int(next.moves)+fixed+left), pushes) > s.limit {
		return
	}
	s.worker.Spend(60 + 6*len(s.boxes))
	state, added := s.states.Add(s.boxes, keeper)
	known := s.states.At(state)
	if !added && known.moves >= 0 {
		if next.moves == known.moves && next.pushes == known.pushes && s.random.IntN(2) == 0 {
			known.link = next.link // so that the route drifts
		}
		if s.of(int(next.moves-known.moves), int(next.pushes-known.pushes)) >= 0 {
			return
		}
	}
	next.onRoute, next.waiting = known.onRoute, true
	*known = next
	guess := s.of(16*moves+s.perPush*left+s.random.IntN(16), 16*pushes)
	s.layers[next.steps] = append(s.layers[next.steps], uint64(guess)<<stateBits|uint64(state))
}

// finish notes a state in which every box has come to its end, given where the keeper goes next.
func (s *rerouter) finish(state int, a arrival, next int) {
	moves := int(a.moves)
	if next != 0 {
		moves += s.walker.Steps(next)
	}
	if cost := s.of(moves, int(a.pushes)); cost < s.limit || cost == s.limit && (s.best < 0 || s.random.IntN(2) == 0) {
		s.best, s.limit = state, cost
	}
}

// path returns the legs that lead to the best state. Only those within a run have their walks.
func (s *rerouter) path() route {
	legs := make(route, 0, s.mostPushes+1)
	for a := s.states.At(s.best); a.parent >= 0; a = s.states.At(int(a.parent)) {
		if a.run == freePush {
			legs = append(legs, leg{Push: a.push})
			continue
		}
		for _, l := range slices.Backward(s.runs[a.run].legs) {
			legs = append(legs, l)
		}
		legs[len(legs)-1].walk = nil
	}
	slices.Reverse(legs)
	return legs
}
