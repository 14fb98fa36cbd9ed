package converge

import (
	"math/rand/v2"

	"gridwright/solver/internal/sokoban/board"
)

// windows draws patches of floor, each with a ragged edge so that no two are alike.
type windows struct {
	board        *board.Board
	random       *rand.Rand
	window, edge board.Set
}

func newWindows(b *board.Board, random *rand.Rand) *windows {
	w := &windows{board: b, random: random}
	b.NewSets(&w.window, &w.edge)
	return w
}

// around grows a window from a cell until it holds so many of the boxes, or all. The set is good
// until the next call.
func (w *windows) around(centre int, boxes board.Set, count int) board.Set {
	clear(w.window)
	w.window.Add(centre)
	for count = min(count, boxes.Count()); w.window.Shared(boxes) < count; {
		w.board.Touching(w.edge, w.board.Floor, w.window)
		for k, word := range w.edge {
			w.window[k] |= word & w.random.Uint64()
		}
	}
	return w.window
}

// nearest returns one of the boxes that is about as near to a cell as any.
func (w *windows) nearest(centre int, boxes board.Set) int {
	w.edge.Intersect(w.around(centre, boxes, 1), boxes)
	return pick(w.edge, w.random)
}

// pick returns a random cell of a set that is not empty.
func pick(cells board.Set, random *rand.Rand) int {
	skip := random.IntN(cells.Count())
	for cell := range cells.All() {
		if skip--; skip < 0 {
			return cell
		}
	}
	return 0
}
