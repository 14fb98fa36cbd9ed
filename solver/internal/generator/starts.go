package generator

import (
	"math/bits"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/pulling"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/walls"
)

// starts chooses among the positions of a room that has been searched backwards.
type starts struct {
	*Plan
	room   room
	search *pulling.Search
	target board.Set // set only if the keeper may not start there

	// These are set only for a drawing.
	drawnBoxes, fixedCells, changedCells board.Set
	spareCells                           int // how many more may change
	keeperCell                           int // where the drawing has the keeper, or -1
}

func (p *Plan) startsOf(r room, search *pulling.Search) starts {
	s := starts{Plan: p, room: r, search: search, keeperCell: -1}
	if p.showsTarget() {
		s.target = search.SetOf(p.grid(r), model.Goal)
	}
	if p.From == nil {
		return s
	}
	s.drawnBoxes, s.fixedCells = search.SetOf(p.fixed, model.Box), search.SetOf(p.fixed, model.Player)
	if p.keeper >= 0 && isOpen(r[p.keeper]) {
		s.keeperCell = search.Cell(p.Size.Point(p.keeper))
	}
	if p.From.MostCells > 0 {
		differences := make(room, len(r))
		s.spareCells = p.From.MostCells
		for _, i := range p.changedCells(r) {
			differences[i], s.spareCells = model.Wall, s.spareCells-1
		}
		s.changedCells = search.SetOf(p.grid(differences), model.Wall)
	}
	return s
}

// misfit returns 0 if a position may be the start, and otherwise about how many cells are at fault.
func (s *starts) misfit(position int) (faults int) {
	if s.Aim.Single && !s.search.Single(position) {
		faults++
	}
	if s.target != nil && slices.Equal(s.search.Reach(position), s.target) {
		faults++
	}
	if s.From == nil {
		return faults
	}
	boxes, reach := s.search.Boxes(position), s.search.Reach(position)
	changed, mayStand := 0, false
	for k := range boxes {
		differences := boxes[k] ^ s.drawnBoxes[k]
		faults += bits.OnesCount64(differences & s.fixedCells[k])
		mayStand = mayStand || reach[k]&^s.fixedCells[k] != 0
		if s.changedCells != nil {
			changed += bits.OnesCount64(differences &^ s.changedCells[k])
		}
	}
	if s.keeperCell < 0 || !reach.Has(s.keeperCell) {
		changed += 1 + count(s.keeper >= 0)
		faults += count(!mayStand || s.keeperIsFixed())
	}
	if s.changedCells != nil {
		faults += max(changed-s.spareCells, 0)
	}
	if faults == 0 && !s.symmetrical(boxes) {
		return 1
	}
	return faults
}

func (s *starts) symmetrical(boxes board.Set) bool {
	for _, way := range s.boxSymmetry.ways {
		for box := range boxes.All() {
			// The walls have the symmetry, so the image is on the floor.
			if !boxes.Has(s.search.Cell(s.boxSymmetry.image(s.search.Point(box), way))) {
				return false
			}
		}
	}
	return true
}

// deepest returns the start that needs the most pushes. If there is none it returns the least misfit instead.
func (s *starts) deepest() (position, misfit int) {
	misfit = len(s.room)
	for position = s.search.Len() - 1; position >= 0; position-- {
		if misfit = min(misfit, s.misfit(position)); misfit == 0 {
			break
		}
	}
	return position, misfit
}

// images returns the boxes of a position, as they are and under each symmetry of the room.
func (s *starts) images(position int) []board.Set {
	boxes := s.search.Boxes(position)
	images := []board.Set{boxes}
	for _, way := range s.shape.Of(s.grid(s.room), model.Wall|model.Goal).ways {
		image := make(board.Set, len(boxes))
		for box := range boxes.All() {
			image.Add(s.search.Cell(s.shape.image(s.search.Point(box), way)))
		}
		images = append(images, image)
	}
	return images
}

// best returns up to so many starts that differ from each other, even turned or mirrored, the deepest
// first. Of those that are as deep, it prefers the fewest boxes on targets.
func (s *starts) best(most int) (chosen []int) {
	targets := s.search.SetOf(s.grid(s.room), model.Goal)
	onTargets := func(position int) int { return s.search.Boxes(position).Shared(targets) }
	var taken []board.Set
	differs := func(position int) bool {
		return !slices.ContainsFunc(taken, func(other board.Set) bool { return 3*s.search.Boxes(position).Shared(other) > 2*s.Boxes })
	}
	for end := s.search.Len(); len(chosen) < most && s.search.Pushes(end-1) > 0; {
		first, pick := s.search.Layer(s.search.Pushes(end-1)), -1
		for position := first; position < end; position++ {
			if s.misfit(position) == 0 && (pick < 0 || onTargets(position) < onTargets(pick)) && differs(position) {
				pick = position
			}
		}
		if pick < 0 {
			end = first
		} else {
			chosen, taken = append(chosen, pick), append(taken, s.images(pick)...)
		}
	}
	return chosen
}

// draft returns a start as a puzzle, with no moves yet.
func (s *starts) draft(position int) (Draft, bool) {
	keeper, placed := s.placeKeeper(s.room, s.search.Points(s.search.Reach(position)))
	if !placed {
		return Draft{}, false
	}
	pushes := s.search.Pushes(position)
	d := Draft{Puzzle: s.furnished(s.room, s.search.Points(s.search.Boxes(position)), keeper), Cost: pushes, Bound: pushes}
	d.Merit = s.meritOf(pushes, s.search.Idle(position), s.changesIn(d.Puzzle))
	return d, true
}

// meritOf rates a Storekeeper draft by the pushes that it is proved to need. In a drawing nothing else
// outweighs a push. In a new level, idle boxes count against it.
func (p *Plan) meritOf(pushes, idle, changed int) int {
	const push, idleBox = 1000, 20
	if p.From == nil {
		return pushes * push * (2*p.Boxes - idle) / (2 * p.Boxes)
	}
	return max(pushes*push-min(idleBox*idle+changed, push-1), 0)
}

// changesIn returns how many cells of a puzzle differ from the drawing, if there is one.
func (p *Plan) changesIn(made model.Puzzle) int {
	if p.From == nil {
		return 0
	}
	return len(Changed(p.From.Puzzle, made))
}

// offerStarts offers up to so many of a searched room's best starts.
func (w *roomWorker) offerStarts(r room, search *pulling.Search, most int) {
	s := w.startsOf(r, search)
	for _, position := range s.best(most) {
		d, placed := s.draft(position)
		if !placed || !w.Shortlist.Wants(d) {
			continue
		}
		d.Moves = pulling.Moves(d.Puzzle, search.Solution(position))
		w.offer(d)
	}
}

// offer passes a draft on if it keeps to the plan. A new level loses the blind alleys that it does not use.
func (w *roomWorker) offer(d Draft) {
	if w.From == nil {
		d.Puzzle = w.wallSymmetry.Part(d.Puzzle, withoutBlindAlleys(d))
	}
	if w.permits(d.Puzzle) && w.obeysClassic(d.Puzzle) {
		w.Shortlist.Offer(d)
	}
}

// withoutBlindAlleys fills those that the solution never enters, which leaves the least cost as it is.
func withoutBlindAlleys(d Draft) model.Puzzle {
	p := d.Puzzle
	size, cells := p.Size(), slices.Clone(p.Grid.Cells())
	needed := make([]bool, len(cells))
	for _, at := range walls.Needed(p, d.Moves) {
		needed[size.Index(at)] = true
	}
	p.Grid = model.NewGrid(size, cells) // it shares the cells, and so sees each alley shrink
	for first := range cells {
		for i := first; cells[i] == model.Floor && !needed[i]; {
			open := exits(p.Grid, size.Point(i))
			if len(open) != 1 {
				break
			}
			cells[i], i = model.Wall, size.Index(open[0])
		}
	}
	return p
}
