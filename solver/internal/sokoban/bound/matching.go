package bound

import (
	"math"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Matching gives each box its own end so that the distances add up to as little as they can.
// Every solution pairs boxes with ends somehow, so the sum is a lower bound; and if there is no
// pairing there is no solution.
//
// It is the Hungarian method. Each end has a price, and each box holds an end for which its
// distance less the price is least. That stays true of the boxes that have not moved, so going
// from one position to another takes one shortest-path search, O(n²), for each box that has.
type Matching struct {
	worker    *race.Worker
	board     *board.Board
	distances *Distances
	cost      int

	stance, end  []int // by row, that is box; end is -1 if it holds none
	owner, price []int // by end; owner is -1 if it is free
	row          []int32
	present      []uint32 // by stance: the last update in which a box had it
	update       uint32

	arrived, order []int
	slack          []int64 // by end, with the row that it is reached from in the low bits
}

// NewMatching returns a matching for the race's board.
func NewMatching(w *race.Worker) *Matching {
	b := w.Board
	m := &Matching{worker: w, board: b, slack: make([]int64, b.Count), row: make([]int32, b.Stances), present: make([]uint32, b.Stances)}
	lists := []*[]int{&m.stance, &m.end, &m.owner, &m.price, &m.arrived, &m.order}
	all := make([]int, len(lists)*b.Count)
	for i, list := range lists {
		*list = all[i*b.Count : (i+1)*b.Count]
	}
	m.Reset(b.Count)
	return m
}

// Reset starts afresh, for positions with so many boxes and as many ends.
func (m *Matching) Reset(boxes int) {
	m.stance, m.end, m.owner, m.price, m.order = m.stance[:boxes], m.end[:boxes], m.owner[:boxes], m.price[:boxes], m.order[:boxes]
	m.slack = m.slack[:boxes]
	for i := range boxes {
		m.stance[i], m.end[i], m.owner[i], m.price[i] = -1, -1, -1, 0
	}
}

// End returns the number of the end that the last Update gave to the box in a stance.
func (m *Matching) End(stance int) int { return m.end[m.row[stance]] }

// Update matches the boxes of a position. It returns the bound, or false if there is no
// matching or the race is over.
func (m *Matching) Update(d *Distances, boxes board.Set, keeper int) (int, bool) {
	m.replaceRows(boxes, keeper)
	if d != m.distances {
		m.distances = d
		m.unmatchOverpriced()
	}
	m.cost = 0
	for row := range m.end {
		if m.end[row] < 0 && (m.worker.Over() || !m.augment(row)) {
			return 0, false
		}
	}
	for row, end := range m.end {
		m.cost += int(d.Row(m.stance[row])[end])
	}
	return m.cost, true
}

// replaceRows gives the rows of the boxes that have gone to those that have come.
func (m *Matching) replaceRows(boxes board.Set, keeper int) {
	m.update++
	arrived := m.arrived[:0]
	for box := range boxes.All() {
		stance := m.board.Stance(box, keeper)
		m.present[stance] = m.update
		if row := int(m.row[stance]); row >= len(m.stance) || m.stance[row] != stance {
			arrived = append(arrived, stance)
		}
	}
	for row := 0; len(arrived) > 0; row++ {
		if old := m.stance[row]; old < 0 || m.present[old] != m.update {
			m.unmatch(row)
			m.stance[row], m.row[arrived[0]] = arrived[0], int32(row)
			arrived = arrived[1:]
		}
	}
}

func (m *Matching) unmatch(row int) {
	if end := m.end[row]; end >= 0 {
		m.owner[end], m.end[row] = -1, -1
	}
}

// unmatchOverpriced frees the boxes whose end is not their cheapest under new distances.
func (m *Matching) unmatchOverpriced() {
	for row, end := range m.end {
		if end < 0 {
			continue
		}
		distance := m.distances.Row(m.stance[row])[end]
		if distance == Never || int(distance)-m.price[end] != m.cheapest(m.stance[row]) {
			m.unmatch(row)
		}
	}
}

// Unbounded is the height of a stance from which a box can reach no end.
const Unbounded = math.MaxInt / 2

// The inner loops compare with min and never branch, for no processor could predict them. So a
// distance of [Never] is stretched to beyond far, and a slack carries a row in its low bits.
const (
	far     = 1 << 40
	rowBits = 10 // enough for board.MaxBoxes
	rowMask = 1<<rowBits - 1
)

func stretched(distance uint16) int64 { return int64(distance) + (int64(distance)+1)>>16*2*far }

// cheapest returns the least distance less price from a stance.
func (m *Matching) cheapest(stance int) int {
	least := int64(far)
	row := m.distances.Row(stance)
	for end, price := range m.price[:len(row)] {
		least = min(least, stretched(row[end])-int64(price))
	}
	if least == far {
		return Unbounded
	}
	return int(least)
}

// augment finds an end for a row by Dijkstra's method, moving other boxes along as needed.
// The ends in order[:settled] have their final slack.
func (m *Matching) augment(start int) bool {
	for end := range m.order {
		m.order[end], m.slack[end] = end, far<<rowBits
	}
	row, base := start, int64(0)
	for settled := 0; ; settled++ {
		nearest, least := m.relax(row, base, settled)
		if least == far {
			return false
		}
		end := m.order[nearest]
		m.order[nearest], m.order[settled] = m.order[settled], end
		if row = m.owner[end]; row < 0 {
			for _, passed := range m.order[:settled] {
				m.price[passed] += int(m.slack[passed]>>rowBits - least)
			}
			for row != start {
				row = int(m.slack[end] & rowMask)
				m.owner[end] = row
				m.end[row], end = end, m.end[row]
			}
			return true
		}
		base = least - int64(m.distances.Row(m.stance[row])[end]) + int64(m.price[end])
	}
}

// relax lowers the slack of the unsettled ends by way of a row. It returns the place in m.order of
// the one with the least, a free one if there is a choice, and that slack.
func (m *Matching) relax(row int, base int64, settled int) (nearest int, least int64) {
	distances := m.distances.Row(m.stance[row])
	price, slack, owner := m.price[:len(distances)], m.slack[:len(distances)], m.owner[:len(distances)]
	best := int64(far) << (rowBits + 1)
	for i, end := range m.order[settled:] {
		lowered := min(slack[end], (base+stretched(distances[end])-int64(price[end]))<<rowBits|int64(row))
		slack[end] = lowered
		taken := int64(owner[end])>>63 + 1
		best = min(best, (lowered>>rowBits<<1|taken)<<rowBits|int64(i))
	}
	return settled + int(best&rowMask), best >> (rowBits + 1)
}

// After returns a lower bound, found in O(n), for the last position with one box in another
// stance; or false if that box can reach no end.
func (m *Matching) After(from, to int) (int, bool) {
	end := m.end[m.row[from]]
	least := m.cheapest(to)
	return max(0, m.cost-int(m.distances.Row(from)[end])+m.price[end]+least), least != Unbounded
}

// Keeping returns an upper bound for the last position with one box in another stance: the cost if
// every box keeps its end.
func (m *Matching) Keeping(from, to int) int {
	end := m.end[m.row[from]]
	return m.cost - int(m.distances.Row(from)[end]) + int(m.distances.Row(to)[end])
}

// Unmatched returns, after an Update that failed, boxes that have too few ends between them.
func (m *Matching) Unmatched(boxes board.Set, keeper int) []int {
	crowded := make([]bool, len(m.end))
	for row := range m.end {
		if m.end[row] >= 0 || m.augment(row) {
			continue
		}
		crowded[row] = true
		for end, slack := range m.slack {
			if slack>>rowBits < far {
				crowded[m.owner[end]] = true
			}
		}
	}
	var cells []int
	for box := range boxes.All() {
		if crowded[m.row[m.board.Stance(box, keeper)]] {
			cells = append(cells, box)
		}
	}
	return cells
}

// Heights returns, by stance, the least distance less price under the last Update. No push
// lowers a box by more than one, and each push that does less adds the difference to the bound.
func (m *Matching) Heights() []int {
	heights := make([]int, m.board.Stances)
	for stance := range heights {
		heights[stance] = m.cheapest(stance)
	}
	return heights
}
