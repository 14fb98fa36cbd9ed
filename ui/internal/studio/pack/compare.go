package pack

import (
	"fmt"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// comparisonBudget is how long each side of a comparison is searched.
const comparisonBudget = 2 * time.Second

// Comparison is two levels side by side. It has both solved and rated until it is closed.
type Comparison struct {
	list    *List
	scope   *jobs.Scope
	indexes [2]int
}

// Side is one level of a [Comparison].
type Side struct {
	Name     string
	Scene    render.Scene // with its solution, and the cells that differ marked
	Tone     words.Tone
	Headline string
	Detail   string
}

// Pair returns the two levels to compare: the first two that are chosen, or else the current one
// and its neighbour, where [Edits.KeepCopy] puts a copy.
func (c *Chosen) Pair() [2]int {
	switch chosen, current := c.Indexes(), c.list.Current(); {
	case len(chosen) > 1:
		return [2]int(chosen)
	case current+1 < c.list.Count():
		return [2]int{current, current + 1}
	default:
		return [2]int{max(current-1, 0), current}
	}
}

// Compare begins to compare two levels. The pack must not change until the comparison is closed.
func (l *List) Compare(indexes [2]int) *Comparison {
	c := &Comparison{list: l, scope: l.scope.Child(), indexes: indexes}
	for _, index := range indexes {
		search := l.search(index, comparisonBudget)
		search.History = l.History(index)
		rate := func(int) {
			if l.store.Unrated(search.Subject.Key) {
				l.store.FindRatings(c.scope, jobs.Light, []answers.Subject{search.Subject})
			}
		}
		rate(0)
		if l.store.Needs(search) {
			l.store.SolveSome(c.scope, []answers.Search{search}, rate)
		}
	}
	return c
}

// Close ends the comparison's work.
func (c *Comparison) Close() { c.scope.End() }

// Sides returns the two levels, as far as they are worked out.
func (c *Comparison) Sides() (sides [2]Side) {
	for i, index := range c.indexes {
		subject, a, side := c.list.Subject(index), c.list.answer(index), &sides[i]
		p := subject.Puzzle
		side.Name, side.Detail = c.list.Name(index), p.Size().String()
		side.Headline, side.Tone = c.list.summary(index)
		side.Scene = render.Scene{Puzzle: p, Layers: render.Trail}
		if len(p.Bytes) > 0 {
			side.Scene.Layers |= render.Upcoming
		}
		if b, _ := c.list.store.Blockers.Get(subject.Timeless()); b != nil {
			side.Scene.Cut = render.NewCut(b.Number, b.At, b.Chain)
		}
		side.Scene.Mark(render.Cursor, differingCells(p, c.list.Level(c.indexes[1-i]).Puzzle)...)
		if a.Solved() {
			side.Scene.Track = render.NewTrack(p, a.Moves)
			side.Detail += " · " + words.Score(p.Mode, a.Cost, len(a.Moves))
		}
		if score, rated := c.list.store.Rating(subject.Key); rated {
			side.Detail += fmt.Sprintf(" · difficulty %.1f", score)
		}
	}
	return sides
}

// byteState is what the list of bytes has in store for a cell.
type byteState uint8

const (
	noByte byteState = iota
	fallenByte
	byteToFall
)

func byteStates(p model.Puzzle) []byteState {
	states := make([]byteState, p.Size().Area())
	for index, b := range slices.Backward(p.Bytes) { // the first to land on a cell counts
		state := byteToFall
		if index < p.Fallen {
			state = fallenByte
		}
		if p.Size().Contains(b.Point()) {
			states[p.Size().Index(b.Point())] = state
		}
	}
	return states
}

// differingCells returns the cells of a puzzle that are not as in another. Boards of different
// sizes are laid over each other where they agree most.
func differingCells(p, other model.Puzzle) []model.Point {
	const mostArea = 128 * 128 // beyond which cells are too small to see a mark on
	if max(p.Size().Area(), other.Size().Area()) > mostArea {
		return nil
	}
	states, otherStates := byteStates(p), byteStates(other)
	differing := func(shift model.Point) []model.Point {
		var cells []model.Point
		for index, cell := range p.Grid.Cells() {
			at := p.Size().Point(index)
			there, state := model.Floor, noByte
			if to := at.Add(shift); other.Size().Contains(to) {
				there, state = other.Grid.At(to), otherStates[other.Size().Index(to)]
			}
			if cell != there || states[index] != state {
				cells = append(cells, at)
			}
		}
		return cells
	}
	// A board grows or is cropped at its edges, so it is enough to try each corner, and the centre.
	spare := model.Point{X: other.Size().Width - p.Size().Width, Y: other.Size().Height - p.Size().Height}
	best := differing(model.Point{})
	for _, x := range [...]int{0, spare.X / 2, spare.X} {
		for _, y := range [...]int{0, spare.Y / 2, spare.Y} {
			if cells := differing(model.Point{X: x, Y: y}); len(cells) < len(best) {
				best = cells
			}
		}
	}
	return best
}
