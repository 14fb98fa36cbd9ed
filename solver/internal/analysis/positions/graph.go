// Package positions answers a designer's questions about a Storekeeper level from its graph of
// positions. A position is the boxes and the keeper's region, and an edge is a push.
//
// Only the positions that lie on some solution matter. Pushing from the start finds a superset of
// them, and so does pulling from the targets. Either may be far the smaller, so the two searches
// take turns, and when one ends the other keeps to what it found. They drop only positions that
// are proved to lie on no solution: a rule that merely reorders pushes would change the counts.
package positions

import (
	"context"
	"math"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// Limits bound a search.
type Limits struct {
	Memory int64 // bytes
	States int64 // 0 for no limit
}

// Graph holds the positions that lie on some solution, or on some shortest one. Node 0 is the start.
type Graph struct {
	board  *board.Board
	states *store.Table[mark]
	nodes  store.List[node]
	edges  store.List[edge]
}

type node struct {
	state       int32
	toGo        int32 // the fewest pushes that win from here
	first, last int32 // its edges, from first up to but not including last
}

type edge struct {
	to   int32
	push board.Push
}

// anyLength is a limit on the pushes of a solution that none can reach.
const anyLength = math.MaxInt32 / 2

// Whole returns the graph of all the solutions of a solvable level, or nil if it meets a limit.
func Whole(ctx context.Context, b *board.Board, limits Limits) *Graph {
	return build(ctx, b, anyLength, limits)
}

// Shortest returns the graph of the shortest solutions, given their proved length, or nil if it
// meets a limit. It serves [Graph.Solutions] and [Graph.ShortestAvoiding] only.
func Shortest(ctx context.Context, b *board.Board, pushes int, limits Limits) *Graph {
	return build(ctx, b, pushes, limits)
}

// run gives work a worker that keeps to the limits, and stops when ctx ends.
func run(ctx context.Context, b *board.Board, limits Limits, work func(*race.Worker)) {
	if ctx.Err() != nil {
		return
	}
	r := race.New(b, race.Config{Memory: limits.Memory, States: limits.States})
	defer context.AfterFunc(ctx, func() { r.Stop(race.Interrupted) })()
	r.Run(work)
}

func build(ctx context.Context, b *board.Board, longest int, limits Limits) (graph *Graph) {
	run(ctx, b, limits, func(w *race.Worker) {
		if states := findWinnable(w, longest); states != nil {
			if g := (&Graph{board: b, states: states}); g.link(w, longest != anyLength) {
				graph = g
			}
		}
	})
	return graph
}

// link walks from the start through the winnable states, and reports whether it finished.
func (g *Graph) link(w *race.Worker, shortestOnly bool) bool {
	b, at, next := g.board, g.board.NewPosition(), g.board.NewPosition()
	copy(at.Boxes, b.Boxes)
	b.Place(at, b.Keeper)
	start, found := g.states.Find(at.Boxes, at.Reach.First())
	if !found {
		return false
	}
	g.enter(w, start)
	// Most pushes onto a cell that holds a box in no winnable state are ruled out without a lookup.
	used := b.NewSet()
	for state := range g.states.Len() {
		used.Union(used, g.states.Boxes(state))
	}
	var pushes []board.Push
	for i := 0; i < g.nodes.Len(); i++ { //nolint:intrange // The list grows as it is read.
		n := *g.nodes.At(i)
		copy(at.Boxes, g.states.Boxes(int(n.state)))
		b.Place(at, g.states.Keeper(int(n.state)))
		n.first = int32(g.edges.Len())
		pushes = b.Forward().AppendMoves(pushes[:0], at, at.Boxes, used)
		for _, push := range pushes {
			copy(next.Boxes, at.Boxes)
			b.Forward().Play(next, push)
			state, found := g.states.Find(next.Boxes, next.Reach.First())
			if found && (!shortestOnly || g.states.At(state).depth < n.toGo) {
				g.edges.Push(w, edge{to: g.enter(w, state), push: push})
			}
		}
		n.last = int32(g.edges.Len())
		*g.nodes.At(i) = n
		if !w.Spend(0) {
			return false
		}
	}
	return true
}

// enter returns the node of a state, which it adds if there is none.
func (g *Graph) enter(w *race.Worker, state int) int32 {
	m := g.states.At(state)
	if m.node == 0 {
		g.nodes.Push(w, node{state: int32(state), toGo: m.depth})
		m.node = int32(g.nodes.Len())
	}
	return m.node - 1
}

// Len returns the number of positions.
func (g *Graph) Len() int { return g.nodes.Len() }

// Cost returns the fewest pushes that solve the level.
func (g *Graph) Cost() int { return int(g.nodes.At(0).toGo) }

// edgesOf yields the pushes from a node after which the level can still be won.
func (g *Graph) edgesOf(from int32) func(yield func(edge) bool) {
	return func(yield func(edge) bool) {
		n := g.nodes.At(int(from))
		for i := n.first; i < n.last; i++ {
			if !yield(*g.edges.At(int(i))) {
				return
			}
		}
	}
}

func (g *Graph) toGo(n int32) int32 { return g.nodes.At(int(n)).toGo }

// poller looks at a context only now and then, which is cheap enough for an inner loop.
type poller struct {
	err   error
	check func() error
	calls int
}

func newPoller(ctx context.Context) *poller { return &poller{check: ctx.Err, err: ctx.Err()} }

func (p *poller) stopped() bool {
	const every = 1 << 10
	p.calls++
	if p.calls%every == 0 {
		p.err = p.check()
	}
	return p.err != nil
}
