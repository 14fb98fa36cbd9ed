package play

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

// press is the start of a click or a drag.
type press struct {
	at        model.Point
	wasChosen bool // it is on the box that was chosen already
}

// Press begins a click or a drag in Play. On a box, it shows where that can go.
func (s *Stage) Press(at model.Point) {
	g := s.game
	chosen := g.chosen()
	g.pressed = &press{at: at, wasChosen: chosen != nil && chosen.at == at}
	if g.Position().Puzzle.Grid.At(at).Has(model.Box) && !g.pressed.wasChosen && !g.Won() {
		g.choose(at)
	}
	s.bus.Announce(events.Pointer)
}

// Release ends it. A box that was dragged, or chosen by an earlier click, is taken there. A ghost
// that was clicked is turned into, and any other cell is walked to.
func (s *Stage) Release(at model.Point) {
	g := s.game
	if g == nil || g.pressed == nil {
		return
	}
	pressed, chosen := *g.pressed, g.chosen()
	g.pressed = nil
	s.bus.Announce(events.Pointer)
	pose, position := g.Player(), g.Position().Puzzle
	for _, turn := range g.legalTurns() {
		if pose.After(turn).Covers(at) && !pose.Covers(at) {
			g.make(turn)
			return
		}
	}
	switch {
	case chosen == nil && position.Grid.At(pressed.at).Has(model.Box): // it cannot move
	case chosen != nil && at == chosen.at && !pressed.wasChosen: // it stays chosen for the next click
	case chosen != nil && at == chosen.at, position.Grid.At(at).Has(model.Wall):
		g.DropBox()
	case chosen != nil:
		g.DropBox()
		g.moveBox(chosen.at, at)
	case g.pulling && g.Cost() == 0 && !position.Grid.At(at).Has(model.Box):
		// The keeper of a solved level could have ended anywhere.
		_ = s.pullFrom(at) // it has begun from this puzzle before
	case g.features().Boxes:
		g.autoMove(walkAmongBoxes(position, at), nil, "There is no way there.")
	default:
		g.autoMove(withGoalAt(position, at), nil, "There is no way there.")
	}
}

func (g *Game) moveBox(from, to model.Point) {
	if g.pulling {
		g.pullBox(from, to)
	} else {
		g.autoMove(pushOneBox(g.Position().Puzzle, from, to), nil, "That box cannot be pushed there.")
	}
}

// pullBox walks up to a box and draws it along a straight line.
func (g *Game) pullBox(from, to model.Point) {
	if (from.X == to.X || from.Y == to.Y) && !slices.Contains(pullDestinations(g.Position().Puzzle, from), to) {
		g.bus.Say("That box cannot be pulled there.")
		return
	}
	line := edit.Line(from, to)
	for d := range model.Directions {
		if (from.X == to.X || from.Y == to.Y) && from.Step(d) == line[1] {
			pulls := slices.Repeat(model.Moves{{Dir: d, Kind: model.Pull}}, len(line)-1)
			g.autoMove(walkAmongBoxes(g.Position().Puzzle, line[1]), pulls, "The keeper cannot get to that side of the box.")
			return
		}
	}
	g.bus.Say("Pull a box along its row or its column.")
}

// autoMove plays the solution of a small puzzle made from the position, and then more moves.
func (g *Game) autoMove(trip model.Puzzle, then model.Moves, failure string) {
	g.positionScope().Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		result := solver.Solve(ctx, trip, solver.Options{Memory: share.Memory, SkipBlocker: true})
		return func() {
			if result.Status != solver.Solved {
				g.bus.Say(failure)
				return
			}
			g.make(slices.Concat(result.Moves, then)...)
		}
	}).Await(jobs.Instant)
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
