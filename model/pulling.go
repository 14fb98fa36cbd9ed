package model

import "errors"

var (
	errNoPush       = errors.New("a box is in the way, and nothing is pushed when playing backwards")
	errNoRoomToPull = errors.New("the keeper has no free cell to start from")
	errNothingPulls = errors.New("only Storekeeper can be played backwards")
)

// NewPullGame begins a Storekeeper game that runs backwards: every box starts on a target,
// and a [Pull] draws the box behind the keeper along. Any position reached is solvable.
//
// The keeper starts at the given cell, or else at the first free cell on its side of the
// walls. Such a game is never won.
func NewPullGame(p Puzzle, keeper Point) (*Game, error) {
	if p.Mode != Storekeeper {
		return nil, errNothingPulls
	}
	if err := p.Validate(); err != nil {
		return nil, err
	}
	counting, inside := p.WithoutDecoration().Grid, p.Grid.playerRegion()
	grid := p.Grid.With(func(c Cell) Cell { return c &^ Box }, counting.Find(Box)...).
		With(func(c Cell) Cell { return c | Box }, counting.Find(Goal)...)
	free := func(at Point) bool { return !grid.At(at).Has(Wall|Box) && inside[p.Size().Index(at)] }
	for next := 0; !free(keeper); next++ {
		if next == len(inside) {
			return nil, errNoRoomToPull
		}
		keeper = p.Size().Point(next)
	}
	return &Game{position: &pulling{warehouse{grid: grid, keeper: keeper}}}, nil
}

// pulling is a warehouse in which time runs backwards.
type pulling struct{ warehouse }

func (w *pulling) play(m Move) (Move, error) {
	ahead, behind := w.keeper.Step(m.Dir), w.keeper.Step(m.Dir.Opposite())
	switch {
	case m.IsTurn():
		return m, errNoTurn
	case w.grid.At(ahead).Has(Wall):
		return m, errWall
	case w.grid.At(ahead).Has(Box):
		return m, errNoPush
	case m.Kind == Pull && w.grid.At(behind).Has(Box):
		w.moveBox(behind, w.keeper)
		w.pushes++
	default:
		m.Kind = Step
	}
	w.keeper = ahead
	return m, nil
}

func (w *pulling) undo(m Move) {
	back := m.Dir.Opposite()
	w.keeper = w.keeper.Step(back)
	if m.Kind == Pull {
		w.moveBox(w.keeper, w.keeper.Step(back))
		w.pushes--
	}
}

func (w *pulling) won() bool { return false }
