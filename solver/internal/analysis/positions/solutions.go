package positions

import (
	"context"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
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
// are one solution.
func (g *Graph) Solutions(ctx context.Context, most int) ([][]board.Push, error) {
	c := solutionCounter{graph: g, most: most, poll: newPoller(ctx), endings: map[int32][]Signature{}}
	signatures := c.from(0)
	if c.poll.err != nil {
		return nil, c.poll.err
	}
	solutions := make([][]board.Push, len(signatures))
	for i, signature := range signatures {
		solutions[i] = c.spell(signature)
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

// spell returns a solution with this signature. It keeps to one box where it can, as a player would.
func (c *solutionCounter) spell(signature Signature) []board.Push {
	g := c.graph
	pushes := make([]board.Push, 0, g.Cost())
	for n, lastBox := int32(0), 0; g.toGo(n) > 0; {
		chosen := edge{to: -1}
		for e := range g.edgesOf(n) {
			_, leadsOn := slices.BinarySearch(c.endings[e.to], signature-SignatureOf(e.push))
			if leadsOn && g.toGo(e.to) < g.toGo(n) && (chosen.to < 0 || int(e.push.From) == lastBox) {
				chosen = e
			}
		}
		pushes = append(pushes, chosen.push)
		n, lastBox, signature = chosen.to, g.board.To(chosen.push), signature-SignatureOf(chosen.push)
	}
	return pushes
}
