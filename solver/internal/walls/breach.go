package walls

import (
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// Breach is a way to the goal through walls.
type Breach struct {
	Walls []model.Point // those that the way goes through; none if there is no way
	Least int           // no way goes through fewer
}

// never is the landing of a cell that stays free.
const never = math.MaxInt32

// The price of a way: first the walls broken, then how many of those are on the edge of the
// board, which designers would rather keep, then its length.
const (
	lengthBits = 28
	edgePrice  = 1 << lengthBits
	wallPrice  = edgePrice << 14
)

// Site is a board on which a way may break through walls, at a price.
//
// [Site.Cheapest] is Dijkstra's search on states that the caller defines. It pays for a wall each
// time that a move enters it, so where a way can cross itself the result is an upper bound.
type Site struct {
	flat.Layout
	puzzle model.Puzzle
	// landing is the number of the byte that closes each cell: 0 for a wall, -1 for the frame.
	landing []int32
	kept    []bool // row by row, the cells that no way may break through
	racing  bool
}

// NewSite lays out a valid puzzle. No way breaks through a cell that is marked, row by row, as kept.
func NewSite(p model.Puzzle, kept []bool) *Site {
	s := &Site{Layout: flat.NewLayout(p.Size()), puzzle: p, kept: kept, racing: len(Falling(p)) > 0}
	s.landing = slices.Repeat([]int32{-1}, s.Len())
	var landings []int32
	if len(bytesOf(p)) > 0 {
		landings = p.Landings()
	}
	for i, cell := range p.Grid.Cells() {
		switch at := &s.landing[s.Cell(s.Size.Point(i))]; {
		case cell.Has(model.Wall):
			*at = 0
		case landings != nil && landings[i] > 0:
			*at = landings[i]
		default:
			*at = never
		}
	}
	return s
}

// Graph is the moves of one kind of piece.
type Graph struct {
	States int // they are numbered from 0
	Start  Link
	Final  func(state int) bool
	Links  func(state int, follow func(Link))
}

// Link is a move to a state, and the cells that it enters, if any.
type Link struct{ To, Enters, AlsoEnters int }

// none is the zero value of a cell in a [Link]. It is a corner of the frame, which a move can
// enter only together with another cell of the frame.
const none = 0

// way is a settled or waiting way to a state: its last move, and the way before that.
type way struct {
	state, before int32
	broken        [2]int32
}

// Cheapest finds the way through the fewest walls. In a race a state is settled again if a costlier
// way gets there sooner, as that one may outrun bytes that the cheaper must break through.
func (s *Site) Cheapest(meter *search.Meter, graph Graph) (Breach, error) {
	const bytesPerState = 4 + 16 + 8 // the arrival, the way, and a share of the queue
	if err := meter.Reserve(bytesPerState * graph.States); err != nil {
		return Breach{}, err
	}
	arrival := slices.Repeat([]int32{never}, graph.States)
	isLate := func(state int, length int32) bool {
		return arrival[state] != never && (!s.racing || arrival[state] <= length)
	}
	var (
		queue   search.Queue[way]
		settled []way
		price   int64 = -1 // the start counts as a move, of no length
	)
	follow := func(link Link) {
		if isLate(link.To, int32((price+1)%edgePrice)) {
			return
		}
		if next, total, legal := s.extend(price+1, link); legal {
			next.before = int32(len(settled) - 1)
			queue.Push(total, next)
		}
	}
	for follow(graph.Start); queue.Len() > 0; {
		var last way
		price, last = queue.Pop()
		state, length := int(last.state), int32(price%edgePrice)
		if isLate(state, length) {
			continue
		}
		err := meter.Work(1)
		if err == nil && arrival[state] != never {
			err = meter.Reserve(bytesPerState)
		}
		if err != nil {
			return Breach{}, err
		}
		arrival[state], settled = length, append(settled, last)
		if graph.Final(state) {
			return s.breach(settled), nil
		}
		graph.Links(state, follow)
	}
	return Breach{}, nil
}

// extend adds the walls that a link enters to a price that already counts its length.
func (s *Site) extend(price int64, link Link) (next way, total int64, legal bool) {
	next.state = int32(link.To)
	landed := int32(max(s.puzzle.FallenAfter(int(price%edgePrice)), 0))
	for i, cell := range [...]int{link.Enters, link.AlsoEnters} {
		if cell == none || s.landing[cell] > landed {
			continue
		}
		if s.landing[cell] < 0 || s.kept[s.Size.Index(s.Point(cell))] {
			return next, 0, false
		}
		next.broken[i] = int32(cell)
		price += wallPrice
		if min(s.landing[cell-1], s.landing[cell+1], s.landing[cell-s.Stride], s.landing[cell+s.Stride]) < 0 {
			price += edgePrice
		}
	}
	return next, price, true
}

// breach lists the walls on the way that was settled last.
func (s *Site) breach(settled []way) Breach {
	var cells []int32
	for at := int32(len(settled) - 1); at >= 0; at = settled[at].before {
		for _, cell := range settled[at].broken {
			if cell != none {
				cells = append(cells, cell)
			}
		}
	}
	slices.Sort(cells)
	var found Breach
	for _, cell := range slices.Compact(cells) {
		found.Walls = append(found.Walls, s.Point(int(cell)))
	}
	return found
}

// Walk finds the way through the fewest walls from one cell to another. A walk gains nothing by
// crossing itself, so here the count is exact.
func (s *Site) Walk(meter *search.Meter, from, to model.Point) (Breach, error) {
	found, err := s.Cheapest(meter, Graph{
		States: s.Len(),
		Start:  Link{To: s.Cell(from), Enters: s.Cell(from)},
		Final:  func(cell int) bool { return cell == s.Cell(to) },
		Links: func(cell int, follow func(Link)) {
			for _, step := range s.Steps {
				follow(Link{To: cell + step, Enters: cell + step})
			}
		},
	})
	found.Least = len(found.Walls)
	return found, err
}
