package board

import "gridwright/model"

// SearchDirection is the puzzle taken one way: pushing from the start to the targets, or pulling
// from the targets to the start. The engines are written once for both.
type SearchDirection struct {
	*Board
	Pull     bool
	From, To Set // where the boxes begin and end
}

// Forward returns the direction that pushes.
func (b *Board) Forward() SearchDirection {
	return SearchDirection{Board: b, From: b.Boxes, To: b.Goals}
}

// Backward returns the direction that pulls.
func (b *Board) Backward() SearchDirection {
	return SearchDirection{Board: b, Pull: true, From: b.Goals, To: b.Boxes}
}

// Opposite returns the other direction.
func (sd SearchDirection) Opposite() SearchDirection {
	return SearchDirection{Board: sd.Board, Pull: !sd.Pull, From: sd.To, To: sd.From}
}

// Keepers returns a cell of each region in which the keeper may begin.
func (sd SearchDirection) Keepers() []int {
	if sd.Pull {
		return sd.Regions(sd.From)
	}
	return []int{sd.Keeper}
}

// Side returns the side of a box on which the keeper stands, before and after moving it.
func (sd SearchDirection) Side(d model.Direction) model.Direction {
	if sd.Pull {
		return d
	}
	return d.Opposite()
}

// Ends returns the cells on which a move leaves the box and the keeper.
func (sd SearchDirection) Ends(p Push) (box, keeper int) {
	box = int(p.From) + sd.Steps[p.Dir&3]
	if sd.Pull {
		return box, box + sd.Steps[p.Dir&3]
	}
	return box, int(p.From)
}

// Legal reports whether a move can be made, leaving aside any bar on it.
func (sd SearchDirection) Legal(p *Position, move Push) bool {
	from := int(move.From)
	box, keeper := sd.Ends(move)
	return p.Boxes.Has(from) && p.Open.Has(box) && p.Reach.Has(from+sd.Steps[sd.Side(move.Dir)]) && (!sd.Pull || p.Open.Has(keeper))
}

// Play makes a legal move.
func (sd SearchDirection) Play(p *Position, move Push) {
	box, keeper := sd.Ends(move)
	p.Boxes.Move(int(move.From), box)
	sd.Place(p, keeper)
}

// Finished reports whether a position is the one that the search is for.
func (sd SearchDirection) Finished(p *Position) bool {
	return p.Boxes.Within(sd.To) && (!sd.Pull || p.Reach.Has(sd.Keeper))
}

// movable returns word k of the cells from which a box could now be moved one way, to a cell of live.
func (sd SearchDirection) movable(p *Position, live Set, k int, d model.Direction) uint64 {
	first, step := k<<6, sd.Steps[d&3]
	able := live.Window(first + step)
	if sd.Pull {
		able &= p.Reach.Window(first+step) & p.Open.Window(first+2*step)
	} else {
		able &= p.Reach.Window(first-step) & p.Open.Window(first+step)
	}
	if sd.bars != nil {
		able &^= sd.barred(d)[k]
	}
	return able
}

// Movable makes result the boxes that have a legal move to a cell of live.
func (sd SearchDirection) Movable(result Set, p *Position, live Set) {
	for k, word := range p.Boxes {
		var able uint64
		for d := model.Direction(0); d < model.Directions && word&^able != 0; d++ {
			able |= sd.movable(p, live, k, d)
		}
		result[k] = word & able
	}
}

// AppendMoves appends the legal moves that take one of boxes to a cell of live.
func (sd SearchDirection) AppendMoves(moves []Push, p *Position, boxes, live Set) []Push {
	for k, word := range boxes {
		if word == 0 {
			continue
		}
		for d := range model.Directions {
			for cell := range (Set{word & sd.movable(p, live, k, d)}).All() {
				moves = append(moves, Push{From: uint16(k<<6 + cell), Dir: d})
			}
		}
	}
	return moves
}

// Solution returns the pushes that solve the puzzle, given moves that lead from From to To.
func (sd SearchDirection) Solution(moves []Push) []Push {
	if sd.Pull {
		return sd.Reversed(moves)
	}
	return moves
}
