package positions

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// Avoidable reports, for each group of pushes, whether some solution makes none of them.
// The graph must be whole.
//
// It is a search from the start for 64 groups at once: a node's bit says that it can be reached
// without that group.
func (g *Graph) Avoidable(ctx context.Context, groups [][]board.Push) ([]bool, error) {
	const atOnce = 64
	poll := newPoller(ctx)
	avoidable := make([]bool, 0, len(groups))
	for chunk := range slices.Chunk(groups, atOnce) {
		member := make([][model.Directions]uint64, g.board.Cells)
		for bit, group := range chunk {
			for _, push := range group {
				member[push.From][push.Dir] |= 1 << bit
			}
		}
		wins := g.winsWithout(poll, member, 1<<len(chunk)-1)
		if poll.err != nil {
			return nil, poll.err
		}
		for bit := range chunk {
			avoidable = append(avoidable, wins>>bit&1 != 0)
		}
	}
	return avoidable, nil
}

// winsWithout returns those of the bits that reach a solved position.
func (g *Graph) winsWithout(poll *poller, member [][model.Directions]uint64, bits uint64) (wins uint64) {
	reached, changed := make([]uint64, g.Len()), make([]bool, g.Len())
	reached[0], changed[0] = bits, true
	// The nodes are in breadth-first order, so a pass carries most bits all the way.
	for again := true; again && wins != bits; {
		again = false
		for from := range int32(g.Len()) {
			if !changed[from] {
				continue
			}
			changed[from] = false
			if g.toGo(from) == 0 {
				wins |= reached[from]
			}
			if poll.stopped() {
				return wins
			}
			for e := range g.edgesOf(from) {
				if gained := reached[from] &^ wins &^ member[e.push.From][e.push.Dir] &^ reached[e.to]; gained != 0 {
					reached[e.to] |= gained
					changed[e.to], again = true, again || e.to < from
				}
			}
		}
	}
	return wins
}
