package positions

import (
	"context"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/walls"
)

// Signature stands for the pushes of a solution in any order. It is the sum of a random number
// for each, so two different solutions share one with a chance of 1 in 2⁶⁴.
type Signature uint64

// SignatureOf returns the signature of some pushes.
func SignatureOf(pushes ...board.Push) (sum Signature) {
	for _, push := range pushes {
		var random rand.PCG
		random.Seed(uint64(push.From)<<2|uint64(push.Dir), 0x9E3779B97F4A7C15)
		sum += Signature(random.Uint64())
	}
	return sum
}

// Solutions returns up to most different shortest solutions. The same pushes in another order
// are one solution. Each keeps as near as it can to the order of a guide, which may be nil.
func (g *Graph) Solutions(ctx context.Context, most int, guide []board.Push) ([][]board.Push, error) {
	c := solutionCounter{graph: g, most: most, poll: newPoller(ctx), endings: map[int32][]Signature{}}
	signatures := c.from(0)
	if c.poll.err != nil {
		return nil, c.poll.err
	}
	solutions := make([][]board.Push, len(signatures))
	for i, signature := range signatures {
		solutions[i] = c.spell(signature, guide)
	}
	return solutions, nil
}

type solutionCounter struct {
	graph   *Graph
	most    int
	poll    *poller
	endings map[int32][]Signature // by node, sorted: the different shortest ways to win from it
}

// from returns a node's endings. One node with enough of them gives the start as many, so the
// search ends there, and the lists that it keeps are short.
func (c *solutionCounter) from(n int32) []Signature {
	g := c.graph
	if known, found := c.endings[n]; found || c.poll.stopped() {
		return known
	}
	var endings []Signature
	if g.toGo(n) == 0 {
		endings = []Signature{0}
	}
	for e := range g.edgesOf(n) {
		if g.toGo(e.to) >= g.toGo(n) || len(endings) >= c.most {
			continue
		}
		first := SignatureOf(e.push)
		for _, rest := range c.from(e.to) {
			if place, found := slices.BinarySearch(endings, first+rest); !found && len(endings) < c.most {
				endings = slices.Insert(endings, place, first+rest)
			}
		}
	}
	c.endings[n] = endings
	return endings
}

// spell returns a solution with this signature. Of the pushes that can come next, it takes the
// guide's earliest that is not yet made, unless one that the guide lacks is nearer to the keeper.
func (c *solutionCounter) spell(signature Signature, guide []board.Push) []board.Push {
	g, b := c.graph, c.graph.board
	pushes, unmade := make([]board.Push, 0, g.Cost()), slices.Clone(guide)
	for n, keeper := int32(0), b.Keeper; g.toGo(n) > 0; {
		walk := func(e edge) int { return walls.Apart(b.Point(keeper), b.Point(int(e.push.From)-b.Steps[e.push.Dir])) }
		chosen := edge{to: -1}
		for e := range g.edgesOf(n) {
			if _, leadsOn := slices.BinarySearch(c.endings[e.to], signature-SignatureOf(e.push)); !leadsOn || g.toGo(e.to) >= g.toGo(n) {
				continue
			}
			place, rival := slices.Index(unmade, e.push), slices.Index(unmade, chosen.push)
			if guided := place >= 0 && rival >= 0; chosen.to < 0 || guided && place < rival || !guided && walk(e) < walk(chosen) {
				chosen = e
			}
		}
		if place := slices.Index(unmade, chosen.push); place >= 0 {
			unmade = slices.Delete(unmade, place, place+1)
		}
		pushes = append(pushes, chosen.push)
		n, keeper, signature = chosen.to, int(chosen.push.From), signature-SignatureOf(chosen.push)
	}
	return pushes
}
