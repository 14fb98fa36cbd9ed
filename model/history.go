package model

import "slices"

// undoBudget is about how many bytes the undo steps of a document may keep.
const undoBudget = 128 << 20

// history is a document's undo and redo steps.
type history struct {
	done, undone []step
	weight       int // of both together
	recorded     int // how many steps there have ever been, to number them
	forgotten    int // the number of the latest step that the budget has dropped
	saved        int // what last returned when the document was saved
}

// step is an edit in the history, with the level that is current on either side of it.
type step struct {
	edit           edit
	number, weight int
	before, after  int
}

// record adds an edit that has been made, and forgets what the budget has no room for.
func (h *history) record(e edit, before, after int) {
	for _, s := range h.undone {
		h.weight -= s.weight
	}
	h.recorded++
	s := step{edit: e, number: h.recorded, weight: e.weight(), before: before, after: after}
	h.done, h.undone, h.weight = append(h.done, s), nil, h.weight+s.weight
	for h.weight > undoBudget && len(h.done) > 1 {
		h.weight, h.forgotten = h.weight-h.done[0].weight, h.done[0].number
		h.done[0], h.done = step{}, h.done[1:]
	}
}

// last returns a number that identifies the document's present content.
func (h *history) last() int {
	if len(h.done) == 0 {
		return h.forgotten
	}
	return h.done[len(h.done)-1].number
}

// moveLast moves the top step of one stack to the other, if there is one.
func moveLast(from, to *[]step) (step, bool) {
	last := len(*from) - 1
	if last < 0 {
		return step{}, false
	}
	s := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, s)
	return s, true
}
