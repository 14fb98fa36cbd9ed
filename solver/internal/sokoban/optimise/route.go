package optimise

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// leg is a push, and the cells that the keeper steps on to get behind the box. A walk never changes,
// so routes may share it.
type leg struct {
	board.Push
	walk []uint16
}

// route is a solution with the keeper's walks, or a part of one.
type route []leg

func (r route) moves() int {
	moves := len(r)
	for i := range r {
		moves += len(r[i].walk)
	}
	return moves
}

// bytes returns about how much memory the route and its walks take.
func (r route) bytes() int {
	const legBytes = 48
	return legBytes*len(r) + 2*r.moves()
}

func (r route) pushes() []board.Push {
	pushes := make([]board.Push, len(r))
	for i := range r {
		pushes[i] = r[i].Push
	}
	return pushes
}

// weights say what a move and a push cost. A push is a move as well.
type weights struct{ move, push int }

// The weights that put one count first, and break ties by the other.
var (
	movesFirst  = weights{move: 1 << 10, push: 1}
	pushesFirst = weights{move: 1, push: 1 << 14}
)

func (w weights) of(moves, pushes int) int { return w.move*moves + w.push*pushes }

func (w weights) cost(r route) int { return w.of(r.moves(), len(r)) }

// cursor is a position along a route.
type cursor struct {
	open   board.Set // floor with no box
	keeper int
}

// guide plays routes on the race's board, and finds their walks.
type guide struct {
	worker *race.Worker
	board  *board.Board
	walker *board.Walker
	wanted board.Set
	x, y   []int16 // by cell
}

func newGuide(w *race.Worker) *guide {
	b := w.Board
	g := &guide{worker: w, board: b, walker: b.NewWalker(), wanted: b.NewSet(), x: make([]int16, b.Cells), y: make([]int16, b.Cells)}
	for cell := range b.Floor.All() {
		at := b.Point(cell)
		g.x[cell], g.y[cell] = int16(at.X), int16(at.Y)
	}
	return g
}

// after returns the position after the first legs of a route.
func (g *guide) after(legs route) cursor {
	at := cursor{open: g.board.NewSet(), keeper: g.board.Keeper}
	at.open.Subtract(g.board.Floor, g.board.Boxes)
	for i := range legs {
		g.play(&at, legs[i].Push)
	}
	g.worker.Spend(50 + 4*len(legs))
	return at
}

func (g *guide) play(at *cursor, p board.Push) {
	at.open.Move(g.board.To(p), int(p.From))
	at.keeper = int(p.From)
}

// hasRoom reports whether a push could be made if the keeper could get behind the box.
func (g *guide) hasRoom(open board.Set, p board.Push) bool {
	return !open.Has(int(p.From)) && open.Has(g.board.To(p)) && open.Has(g.board.Behind(p))
}

// apart returns the steps between two cells if nothing is in the way.
func (g *guide) apart(a, b int) int {
	dx, dy := int(g.x[a]-g.x[b]), int(g.y[a]-g.y[b])
	return max(dx, -dx) + max(dy, -dy)
}

// steps returns the length of the walk to a cell, or false if there is none within the limit.
func (g *guide) steps(at cursor, to, limit int) (int, bool) {
	if g.apart(at.keeper, to) > limit {
		return 0, false
	}
	g.wanted.Add(to)
	g.worker.Spend(30 + wordWork*g.walker.Seek(at.open, at.keeper, g.wanted, limit))
	found := !g.wanted.Has(to)
	g.wanted.Remove(to)
	return g.walker.Steps(to), found
}

// wordWork is the work of taking a step from all the cells of a word.
const wordWork = 6

// legTo returns a legal push with a shortest walk to it.
func (g *guide) legTo(at cursor, p board.Push) leg {
	cell := g.board.Behind(p)
	if cell == at.keeper {
		return leg{Push: p}
	}
	g.walker.Measure(at.open, at.keeper, cell)
	walk := make([]uint16, g.walker.Steps(cell))
	for i := range slices.Backward(walk) {
		walk[i] = uint16(cell)
		cell -= g.board.Steps[g.walker.LastStep(cell)]
	}
	g.worker.Spend(100 + len(walk)*(40+8*len(at.open)))
	return leg{Push: p, walk: walk}
}

// join gives each leg that has no walk a shortest one, and moves the position on. The pushes must be
// legal from there. It returns false if the worker has to stop.
func (g *guide) join(at cursor, legs route) bool {
	for i, l := range legs {
		if l.walk == nil {
			legs[i] = g.legTo(at, l.Push)
		}
		g.play(&at, l.Push)
		if !g.worker.Spend(20) {
			return false
		}
	}
	return true
}

// routeOf returns a solution with its walks, or nil if the worker has to stop.
func (g *guide) routeOf(solution []board.Push) route {
	r := make(route, len(solution))
	for i, p := range solution {
		r[i].Push = p
	}
	if !g.join(g.after(nil), r) {
		return nil
	}
	return r
}
