package board

import (
	"math/bits"
	"slices"

	"gridwright/model"
)

// Walker finds the keeper's shortest walks.
type Walker struct {
	board *Board
	steps []uint16

	seen, layer, next Set
}

// NewWalker returns a walker for the board.
func (b *Board) NewWalker() *Walker {
	w := &Walker{board: b, steps: make([]uint16, b.Cells)}
	b.NewSets(&w.seen, &w.layer, &w.next)
	return w
}

// Measure walks out from a cell over open cells, until it comes to stop; 0 for everywhere.
// It takes a step from all the cells of a word at once.
func (w *Walker) Measure(open Set, from, stop int) {
	seen, layer, next := w.seen, w.layer, w.next
	clear(seen)
	clear(layer)
	clear(next)
	seen.Add(from)
	layer.Add(from)
	w.steps[from] = 0
	span := w.board.stride>>6 + 1 // how many words away a neighbour can be
	for low, high, steps := from>>6, from>>6, uint16(1); low <= high && !seen.Has(stop); steps++ {
		first, last := max(low-span, 0), min(high+span, len(seen)-1)
		low, high = len(seen), -1
		// Elsewhere next keeps cells of older layers, whose neighbours have all been seen.
		for k := first; k <= last; k++ {
			across, down := w.board.Flanked(layer, k)
			word := (across | down) & open[k] &^ seen[k]
			next[k] = word
			if word == 0 {
				continue
			}
			seen[k] |= word
			low, high = min(low, k), k
			for ; word != 0; word &= word - 1 {
				w.steps[k<<6|bits.TrailingZeros64(word)] = steps
			}
		}
		layer, next = next, layer
	}
}

// Seek is a quicker [Walker.Measure] for a few cells. It takes those that it comes to within so
// many steps out of wanted, and only they then have [Walker.Steps]. It returns the words that it read.
func (w *Walker) Seek(open Set, from int, wanted Set, limit int) (words int) {
	if w.board.stride >= 64 {
		return w.seekWide(open, from, wanted, limit)
	}
	left, layer := w.next[:len(wanted)], w.layer[:len(wanted)]
	wanted.Remove(from)
	w.steps[from] = 0
	missing := 0
	for k, word := range wanted {
		left[k], layer[k] = open[k], 0
		missing += bits.OnesCount64(word)
	}
	left.Remove(from)
	layer.Add(from)
	row, rest := uint(w.board.stride)&63, uint(64-w.board.stride)&63
	for low, high, steps := from>>6, from>>6, 1; low <= high && missing > 0 && steps <= limit; steps++ {
		first, last := max(low-1, 0), min(high+1, len(layer)-1)
		low, high = len(layer), -1
		words += last - first + 1
		var before uint64
		for k := first; k <= last; k++ {
			var after uint64
			if k < last {
				after = layer[k+1]
			}
			word := layer[k]
			next := (word<<1 | before>>63 | word>>1 | after<<63 | word<<row | before>>rest | word>>row | after<<rest) & left[k]
			before, layer[k] = word, next
			left[k] &^= next
			if next != 0 {
				low, high = min(low, k), k
			}
			for found := next & wanted[k]; found != 0; found &= found - 1 {
				w.steps[k<<6|bits.TrailingZeros64(found)] = uint16(steps)
				wanted[k] &^= next
				missing--
			}
		}
	}
	return words + len(wanted)
}

// seekWide is for boards whose rows are longer than a word.
func (w *Walker) seekWide(open Set, from int, wanted Set, limit int) (words int) {
	w.Measure(open, from, 0)
	for cell := range wanted.All() {
		if w.Reached(cell) && w.Steps(cell) <= max(limit, 0) {
			wanted.Remove(cell)
		}
	}
	return 4 * w.seen.Count()
}

// Reached reports whether the last Measure came to a cell.
func (w *Walker) Reached(cell int) bool { return w.seen.Has(cell) }

// Steps returns the length of the walk to a cell that the last Measure came to.
func (w *Walker) Steps(cell int) int { return int(w.steps[cell]) }

// Moves joins legal pushes from the start by shortest walks.
func (w *Walker) Moves(pushes []Push) model.Moves {
	b := w.board
	open, keeper := b.NewSet(), b.Keeper
	open.Subtract(b.Floor, b.Boxes)
	moves := make(model.Moves, 0, 4*len(pushes))
	for _, p := range pushes {
		stand := int(p.From) - b.Steps[p.Dir]
		w.Measure(open, keeper, stand)
		moves = append(w.appendWalk(moves, stand), model.Move{Dir: p.Dir, Kind: model.Push})
		open.Move(b.To(p), int(p.From))
		keeper = int(p.From)
	}
	return moves
}

func (w *Walker) appendWalk(moves model.Moves, cell int) model.Moves {
	first := len(moves)
	for w.steps[cell] > 0 {
		d := w.LastStep(cell)
		moves = append(moves, model.Move{Dir: d})
		cell -= w.board.Steps[d]
	}
	slices.Reverse(moves[first:])
	return moves
}

// LastStep returns the step by which the last Measure came to a cell other than its first.
func (w *Walker) LastStep(cell int) model.Direction {
	d := model.Direction(0)
	for before := cell - w.board.Steps[d]; !w.seen.Has(before) || w.steps[before] != w.steps[cell]-1; before = cell - w.board.Steps[d] {
		d++
	}
	return d
}

// Pushes is the inverse of [Walker.Moves], for moves as the model's rules made them.
func (b *Board) Pushes(moves model.Moves) []Push {
	var pushes []Push
	keeper := b.Keeper
	for _, m := range moves {
		keeper += b.Steps[m.Dir]
		if m.Kind == model.Push {
			pushes = append(pushes, Push{From: uint16(keeper), Dir: m.Dir})
		}
	}
	return pushes
}
