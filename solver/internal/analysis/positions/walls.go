package positions

import (
	"context"

	"gridwright/solver/internal/sokoban/board"
)

// WallTester finds shortest solutions that survive new walls. A wall on a box means that the box
// never moves.
type WallTester struct {
	board *board.Board
	graph *Graph // or nil
	known [][]board.Push

	walls, open, reach board.Set
	failed             map[walledNode]struct{}
	path               []board.Push
	poll               *poller
}

// walledNode is a node with the keeper's region, which new walls may have cut smaller.
type walledNode struct{ node, region int32 }

// NewWallTester returns a tester that tries some known shortest solutions, and then the graph,
// which may be nil.
func NewWallTester(ctx context.Context, b *board.Board, g *Graph, known ...[]board.Push) *WallTester {
	t := &WallTester{board: b, graph: g, known: known, failed: map[walledNode]struct{}{}, poll: newPoller(ctx)}
	b.NewSets(&t.open, &t.reach)
	return t
}

// Survivor returns the pushes of a shortest solution of the level with these walls added, if it
// finds one. If it does not, and [WallTester.Exact] holds, the walls make the level longer or unsolvable.
func (t *WallTester) Survivor(walls board.Set) (solution []board.Push, found bool) {
	t.walls = walls
	for i := len(t.known) - 1; i >= 0 && !t.poll.stopped(); i-- {
		if t.replays(t.known[i]) {
			return t.known[i], true
		}
	}
	if t.graph == nil {
		return nil, false
	}
	clear(t.failed)
	t.path = make([]board.Push, t.graph.Cost())
	if !t.search(0, t.board.Keeper) {
		return nil, false
	}
	t.known = append(t.known, t.path)
	return t.path, true
}

// Exact reports whether every failure of [WallTester.Survivor] so far has been a proof.
func (t *WallTester) Exact() bool { return t.graph != nil && t.poll.err == nil }

func (t *WallTester) replays(pushes []board.Push) bool {
	b, keeper := t.board, t.board.Keeper
	t.open.Subtract(b.Floor, b.Boxes)
	t.open.Subtract(t.open, t.walls)
	for _, push := range pushes {
		if stand := int(push.From) - b.Steps[push.Dir]; stand != keeper {
			b.Fill(t.reach, t.open, keeper)
			if !t.reach.Has(stand) {
				return false
			}
		}
		if t.crosses(push) {
			return false
		}
		t.open.Move(b.To(push), int(push.From))
		keeper = int(push.From)
	}
	return true
}

func (t *WallTester) crosses(push board.Push) bool {
	return t.walls.Has(int(push.From)) || t.walls.Has(t.board.To(push))
}

// search follows the edges of shortest solutions, depth first, and fills in the path if it wins.
func (t *WallTester) search(n int32, keeper int) bool {
	g, b := t.graph, t.board
	toGo := g.toGo(n)
	if toGo == 0 {
		return true
	}
	t.open.Subtract(b.Floor, g.states.Boxes(int(g.nodes.At(int(n)).state)))
	t.open.Subtract(t.open, t.walls)
	b.Fill(t.reach, t.open, keeper)
	here := walledNode{node: n, region: int32(t.reach.First())}
	if _, failed := t.failed[here]; failed || t.poll.stopped() {
		return false
	}
	t.failed[here] = struct{}{}
	possible := make([]edge, 0, 8)
	for e := range g.edgesOf(n) {
		if g.toGo(e.to) < toGo && !t.crosses(e.push) && t.reach.Has(int(e.push.From)-b.Steps[e.push.Dir]) {
			possible = append(possible, e)
		}
	}
	for _, e := range possible {
		if t.search(e.to, int(e.push.From)) {
			t.path[len(t.path)-int(toGo)] = e.push
			return true
		}
	}
	return false
}

// Unused returns the cells that no shortest solution can need, whatever it is: the empty dead ends,
// from which the keeper can make no useful push.
//
//	#####
//	#x#.#    a box could be pushed down from x only onto a wall,
//	#   #    and one pushed up into x could never leave
//	#####
func Unused(b *board.Board) board.Set {
	floor, unused := b.NewSet(), b.NewSet()
	copy(floor, b.Floor)
	for peeled := true; peeled; {
		peeled = false
		for cell := range floor.All() {
			exits, standing := 0, false
			for _, step := range b.Steps {
				if floor.Has(cell + step) {
					exits++
					standing = floor.Has(cell + 2*step)
				}
			}
			if exits <= 1 && !standing && cell != b.Keeper && !b.Boxes.Has(cell) && !b.Goals.Has(cell) {
				floor.Remove(cell)
				unused.Add(cell)
				peeled = true
			}
		}
	}
	return unused
}
