package onebox

import (
	"gridwright/model"
	"gridwright/solver/internal/search"
)

// A price holds the moves in its high bits and the pushes in its low, so that fewer pushes
// settle a tie. A board has fewer than 1<<pushBits states.
const (
	pushBits  = 26
	stepPrice = 1 << pushBits
	pushPrice = stepPrice + 1
)

// moveSearch is an A* search of the states, backwards from the target.
type moveSearch struct {
	*pushSearch
	walker *walker
	aim    Aim
	price  []int64           // one more than the least known from each state to the target, or 0
	onward []model.Direction // the next push on that way
	queue  search.Queue[state]
}

// fewestMoves returns the pushes of a solution with the fewest moves, and a lower bound on the
// moves that holds even if it fails.
//
// The price of a push is one move plus the walk round the box before it, which may take a
// search of the whole board. A state's rank is a consistent estimate of what it costs to get
// there, so the first complete way is the cheapest. For [PushesThenMoves] it takes only the
// pushes that raise the rank by one, which are those of the solutions with the fewest pushes.
func (s *pushSearch) fewestMoves(w *walker, aim Aim) (pushes []model.Direction, bound int, err error) {
	const bytesPerState = 8 + 1 + 4 // the price, the push and a share of the queue
	if err := s.meter.Reserve(bytesPerState * len(s.rank)); err != nil {
		return nil, 0, err
	}
	m := moveSearch{
		pushSearch: s, walker: w, aim: aim,
		price: make([]int64, len(s.rank)), onward: make([]model.Direction, len(s.rank)),
	}
	for d := range model.Directions {
		if last := stateOf(s.target, d); s.rank[last] != 0 {
			m.offer(last, 1, d)
		}
	}
	for err == nil {
		key, at := m.queue.Pop()
		bound = int(key >> pushBits)
		if at < 0 {
			return m.pushesFrom(^at), bound, nil
		}
		if key == m.estimate(at) {
			err = m.expand(at)
		}
	}
	return nil, bound, err
}

func (m *moveSearch) estimate(at state) int64 { return m.price[at] + int64(m.rank[at]-1)*pushPrice }

func (m *moveSearch) offer(at state, price int64, onward model.Direction) {
	if m.price[at] == 0 || price < m.price[at] {
		m.price[at], m.onward[at] = price, onward
		m.queue.Push(m.estimate(at), at)
	}
}

// expand offers the states that lead to this one. If the keeper can walk to it at the start,
// its complement goes in the queue to stand for the whole solution.
func (m *moveSearch) expand(to state) error {
	if err := m.meter.Spend(1); err != nil {
		return err
	}
	dir := to.pushed()
	box := to.cell() - m.Steps[dir]
	if m.rank[to] == 1 {
		m.walker.begin(box, to.cell())
		walk, err := m.walker.distance(m.keeper)
		if err != nil {
			return err
		}
		m.queue.Push(m.price[to]+int64(walk)*stepPrice, ^to)
	}
	m.walker.begin(box-m.Steps[dir], box)
	for before := range model.Directions {
		from := stateOf(box, before)
		if !m.leadsTo(from, dir) || m.aim == PushesThenMoves && m.rank[from] != m.rank[to]-1 {
			continue
		}
		walk, err := m.walker.round(box, dir.Opposite(), before.Opposite())
		if err != nil {
			return err
		}
		m.offer(from, m.price[to]+int64(walk)*stepPrice+pushPrice, dir)
	}
	return nil
}

func (m *moveSearch) pushesFrom(at state) []model.Direction {
	var pushes []model.Direction
	for at.cell() != m.target {
		dir := m.onward[at]
		pushes, at = append(pushes, dir), stateOf(at.cell()+m.Steps[dir], dir)
	}
	return pushes
}
