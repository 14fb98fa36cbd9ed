package studio

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/edit"
)

// Press begins a click or a drag in Play.
func (p *Play) Press(at model.Point) {
	p.pressed = &at
	p.studio.announce(PointerChanged)
}

// Release ends it. A box that was dragged is pushed there, a ghost that was clicked is turned
// into, and any other cell is walked to.
func (p *Play) Release(at model.Point) {
	if p.pressed == nil {
		return
	}
	from := *p.pressed
	p.pressed = nil
	p.studio.announce(PointerChanged)
	pose, grid := p.game.Player(), p.position.Grid
	for _, turn := range p.legalTurns() {
		if pose.After(turn).Covers(at) && !pose.Covers(at) {
			p.make(turn)
			return
		}
	}
	switch dragsBox := grid.At(from).Has(model.Box); {
	case grid.At(at).Has(model.Wall):
	case dragsBox && from == at:
		p.studio.say("Drag the box to where it should go.")
	case dragsBox && p.pulling:
		p.pullBox(from, at)
	case dragsBox:
		p.runErrand(pushOneBox(p.position, from, at), nil, "That box cannot be pushed there.")
	case p.pulling && p.game.Cost() == 0 && !grid.At(at).Has(model.Box):
		// The keeper of a solved level could have ended anywhere.
		p.pullFrom(at)
	default:
		p.runErrand(traitsOf(p.start.Mode).errand(p.position, at), nil, "There is no way there.")
	}
}

// pullBox walks up to a box and draws it along a straight line.
func (p *Play) pullBox(from, to model.Point) {
	line := edit.Line(from, to)
	for d := range model.Directions {
		if (from.X == to.X || from.Y == to.Y) && from.Step(d) == line[1] {
			pulls := slices.Repeat(model.Moves{{Dir: d, Kind: model.Pull}}, len(line)-1)
			p.runErrand(walkAmongBoxes(p.position, line[1]), pulls, "The keeper cannot get to that side of the box.")
			return
		}
	}
	p.studio.say("Pull a box along its row or its column.")
}

// runErrand plays the solution of a small puzzle made from the position, and then more moves.
func (p *Play) runErrand(errand model.Puzzle, then model.Moves, excuse string) {
	p.errand.drop()
	p.errand = p.studio.scheduler.submit(light, func(ctx context.Context, part share) func() {
		result := solver.Solve(ctx, errand, solver.Options{Memory: part.memory, SkipBlocker: true})
		return func() {
			if result.Status != solver.Solved {
				p.studio.say(excuse)
				return
			}
			p.make(slices.Concat(result.Moves, then)...)
		}
	})
	p.errand.await(instant)
}

func withGoalAt(p model.Puzzle, to model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Goal }, p.Grid.Find(model.Goal)...).
		With(func(c model.Cell) model.Cell { return c | model.Goal }, to)
	return p
}

func boxesAsWalls(p model.Puzzle) model.Puzzle {
	p.Grid = p.Grid.With(func(model.Cell) model.Cell { return model.Wall }, p.Grid.Find(model.Box)...)
	return p
}

// walkAmongBoxes poses a walk as a Falling bytes puzzle with no bytes.
func walkAmongBoxes(p model.Puzzle, to model.Point) model.Puzzle {
	p.Mode = model.FallingBytes
	return withGoalAt(boxesAsWalls(p), to)
}

// pushOneBox poses moving one box, while the others stay, as a one-box puzzle.
func pushOneBox(p model.Puzzle, from, to model.Point) model.Puzzle {
	p = boxesAsWalls(p)
	p.Grid = p.Grid.With(func(model.Cell) model.Cell { return model.Box }, from)
	return withGoalAt(p, to)
}
