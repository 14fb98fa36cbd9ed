package play

import (
	"context"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

// chosenBox is a box that the player has clicked or is dragging, in one position.
type chosenBox struct {
	position     answers.Key
	at           model.Point
	destinations []model.Point
}

// chosen returns the chosen box, or nil. Any change of position lets go of it.
func (g *Game) chosen() *chosenBox {
	if g.box == nil || g.box.position != g.Position().Key {
		return nil
	}
	return g.box
}

// choose picks a box up, and finds every cell that it can be taken to.
func (g *Game) choose(at model.Point) {
	position, pulling := g.Position(), g.pulling
	box := &chosenBox{position: position.Key, at: at}
	g.box = box
	g.positionScope().Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		verb, destinations := "pushed", []model.Point(nil)
		if pulling {
			verb, destinations = "pulled", pullDestinations(position.Puzzle, at)
		} else {
			destinations = pushDestinations(ctx, position.Puzzle, at)
		}
		return func() {
			box.destinations = destinations
			g.bus.Announce(events.Pointer)
			switch {
			case g.chosen() != box:
			case len(destinations) == 0:
				g.box = nil
				g.bus.Say("That box cannot be " + verb + " from here.")
			default:
				g.bus.Say("The box can be " + verb + " to " + english.Plural(len(destinations), "cell", "") + ". Click a dot.")
			}
		}
	}).Await(jobs.Instant)
}

// DropBox lets go of the chosen box, and reports whether there was one. There may be no game.
func (g *Game) DropBox() bool {
	if g == nil || g.chosen() == nil {
		return false
	}
	g.box, g.pressed = nil, nil
	g.bus.Say("")
	g.bus.Announce(events.Pointer)
	return true
}

func pushDestinations(ctx context.Context, p model.Puzzle, box model.Point) []model.Point {
	var cells []model.Point
	for index, inRange := range solver.PushRange(ctx, p, box) {
		if at := p.Size().Point(index); inRange && at != box {
			cells = append(cells, at)
		}
	}
	return cells
}

// pullDestinations returns the cells in the box's row and column that it can be pulled straight to.
func pullDestinations(p model.Puzzle, box model.Point) []model.Point {
	free := func(c model.Cell) bool { return !c.Has(model.Wall | model.Box) }
	walkable := p.Grid.Region(free, p.Grid.Find(model.Player)...)
	reached := func(at model.Point) bool { return p.Size().Contains(at) && walkable[p.Size().Index(at)] }
	var cells []model.Point
	for d := range model.Directions {
		for at := box.Step(d); reached(at) && reached(at.Step(d)); at = at.Step(d) {
			cells = append(cells, at)
		}
	}
	return cells
}
