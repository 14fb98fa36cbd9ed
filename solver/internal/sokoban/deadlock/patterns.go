package deadlock

import (
	"slices"
	"sync"
	"sync/atomic"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// pattern is a few boxes and a region for the keeper that have been proved a deadlock. More boxes
// never make a puzzle easier, so it matches every position that has those boxes, whatever else it has.
type pattern struct{ boxes, keepers board.Set }

func (p *pattern) matches(boxes board.Set, keeper int) bool {
	return p.keepers.Has(keeper) && p.boxes.Within(boxes)
}

// patterns holds the patterns of one search direction. Any thread may read them without a lock.
type patterns struct {
	race      *race.Race
	direction board.SearchDirection
	all       patternList
	byLowest  []patternList                   // by the cell of the first box
	byMove    [][model.Directions]patternList // by the moves that can complete them: the box's new cell, and the direction

	adding sync.Mutex
	room   int // bytes that it may still take
}

// patternList is a list that only grows. Each pattern has a signature of its boxes near one cell,
// and those lie in a row, so that nearly all that do not match are passed over in a nanosecond.
type patternList struct {
	entries atomic.Pointer[patternEntries]
}

type patternEntries struct {
	signatures []uint64
	patterns   []*pattern
}

// signature folds the boxes within 64 cells of one into a word.
func signature(boxes board.Set, cell int) uint64 { return boxes.Window(cell-64) | boxes.Window(cell) }

func (l *patternList) add(p *pattern, cell int) {
	var grown patternEntries
	if old := l.entries.Load(); old != nil {
		grown = *old
	}
	grown.signatures, grown.patterns = append(grown.signatures, signature(p.boxes, cell)), append(grown.patterns, p)
	l.entries.Store(&grown)
}

// match also returns the work that it took.
func (l *patternList) match(boxes board.Set, cell, keeper int) (found bool, work int) {
	entries := l.entries.Load()
	if entries == nil {
		return false, 2
	}
	empty := ^signature(boxes, cell)
	for i, needed := range entries.signatures {
		if needed&empty == 0 && entries.patterns[i].matches(boxes, keeper) {
			return true, 30 + i
		}
	}
	return false, 20 + len(entries.signatures)
}

func newPatterns(r *race.Race, sd board.SearchDirection) *patterns {
	return &patterns{
		race: r, direction: sd, byLowest: make([]patternList, sd.Cells),
		byMove: make([][model.Directions]patternList, sd.Cells), room: int(min(r.Memory/32, 16<<20)),
	}
}

// list returns the patterns in the order in which they were added.
func (t *patterns) list() []*pattern {
	if entries := t.all.entries.Load(); entries != nil {
		return entries.patterns
	}
	return nil
}

// match reports whether a position has one of the patterns, given that it has none of the first so
// many. It also returns the work that it took.
func (t *patterns) match(boxes board.Set, keeper, checked int) (found bool, work int) {
	if all := t.list(); len(all)-checked <= 16+len(all)/16 {
		return slices.ContainsFunc(all[checked:], func(p *pattern) bool { return p.matches(boxes, keeper) }), 5 * (len(all) - checked)
	}
	for box := range boxes.All() {
		found, more := t.byLowest[box].match(boxes, box, keeper)
		work += more
		if found {
			return true, work
		}
	}
	return false, work
}

// matchAfter is match for the patterns that have the box that has just been moved.
func (t *patterns) matchAfter(move board.Push, boxes board.Set) (found bool, work int) {
	box, keeper := t.direction.Ends(move)
	return t.byMove[box][move.Dir&3].match(boxes, box, keeper)
}

// add enters a position as a pattern, if there is memory for it.
func (t *patterns) add(at *board.Position) {
	const entryBytes = 2 * 16 // with the room that a list keeps for growing
	t.adding.Lock()
	defer t.adding.Unlock()
	sd := t.direction
	most := 2*(24+8*sd.Words()) + (2+int(model.Directions)*at.Boxes.Count())*entryBytes
	if t.room < most || !t.race.ReserveShared(most) {
		return
	}
	t.room -= most
	p := &pattern{}
	sd.NewSets(&p.boxes, &p.keepers)
	copy(p.boxes, at.Boxes)
	copy(p.keepers, at.Reach)
	for box := range p.boxes.All() {
		for d := range model.Directions {
			from := box - sd.Steps[d]
			if _, keeper := sd.Ends(board.Push{From: uint16(from), Dir: d}); at.Open.Has(from) && at.Reach.Has(keeper) {
				t.byMove[box][d].add(p, box)
			}
		}
	}
	t.byLowest[p.boxes.First()].add(p, p.boxes.First())
	t.all.add(p, 0)
}
