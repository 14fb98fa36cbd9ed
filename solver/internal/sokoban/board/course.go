package board

import "gridwright/model"

// Course is the puzzle taken one way: pushing from the start to the targets, or pulling from the
// targets to the start. The engines are written once for both.
type Course struct {
	*Board
	Pull     bool
	From, To Set // where the boxes begin and end
}

// Forward returns the course of pushes.
func (b *Board) Forward() Course { return Course{Board: b, From: b.Boxes, To: b.Goals} }

// Backward returns the course of pulls.
func (b *Board) Backward() Course { return Course{Board: b, Pull: true, From: b.Goals, To: b.Boxes} }

// Opposite returns the other course.
func (c Course) Opposite() Course {
	return Course{Board: c.Board, Pull: !c.Pull, From: c.To, To: c.From}
}

// Keepers returns a cell of each region in which the keeper may begin.
func (c Course) Keepers() []int {
	if c.Pull {
		return c.Regions(c.From)
	}
	return []int{c.Keeper}
}

// Side returns the side of a box on which the keeper stands, before and after moving it.
func (c Course) Side(d model.Direction) model.Direction {
	if c.Pull {
		return d
	}
	return d.Opposite()
}

// Ends returns the cells on which a move leaves the box and the keeper.
func (c Course) Ends(p Push) (box, keeper int) {
	box = int(p.From) + c.Steps[p.Dir&3]
	if c.Pull {
		return box, box + c.Steps[p.Dir&3]
	}
	return box, int(p.From)
}

// Play makes a legal move.
func (c Course) Play(p *Position, move Push) {
	box, keeper := c.Ends(move)
	p.Boxes.Move(int(move.From), box)
	c.Place(p, keeper)
}

// Finished reports whether a position is the end of the course.
func (c Course) Finished(p *Position) bool {
	return p.Boxes.Within(c.To) && (!c.Pull || p.Reach.Has(c.Keeper))
}

// AppendMoves appends the legal moves that take one of boxes to a cell of live.
func (c Course) AppendMoves(moves []Push, p *Position, boxes, live Set) []Push {
	for k, word := range boxes {
		if word == 0 {
			continue
		}
		first := k << 6
		for d, step := range &c.Steps {
			able := word & live.Window(first+step)
			if c.Pull {
				able &= p.Reach.Window(first+step) & p.Open.Window(first+2*step)
			} else {
				able &= p.Reach.Window(first-step) & p.Open.Window(first+step)
			}
			if c.bars != nil {
				able &^= c.barred(model.Direction(d))[k]
			}
			for cell := range (Set{able}).All() {
				moves = append(moves, Push{From: uint16(first + cell), Dir: model.Direction(d)})
			}
		}
	}
	return moves
}

// Solution returns the pushes that solve the puzzle, given moves that run the whole course.
func (c Course) Solution(moves []Push) []Push {
	if c.Pull {
		return c.Reversed(moves)
	}
	return moves
}
