package generator

import (
	"context"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/classic"
	"gridwright/solver/internal/falling"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// bytesRules designs Falling bytes levels, from corner to corner and with no fixed walls. About
// half are races, unless they are classic.
type bytesRules struct{}

func (bytesRules) check(b *Plan) error {
	if b.Size.Area() < 2 {
		return fmt.Errorf("a %v board has no room for a start and an exit", b.Size)
	}
	return b.costFits(b.Size.Area())
}

func (bytesRules) random(s *routeSearch, clutter int) model.Puzzle {
	cells := make([]model.Cell, s.Size.Area())
	cells[0], cells[len(cells)-1] = model.Player, model.Goal
	p := model.Puzzle{Mode: model.FallingBytes, Grid: model.NewGrid(s.Size, cells), Rate: s.IntN(2)}
	p.Bytes = make([]model.Byte, len(cells)-2)
	for i := range p.Bytes {
		p.Bytes[i] = model.ByteAt(s.Size.Point(i + 1))
	}
	s.Shuffle(len(p.Bytes), func(i, j int) { p.Bytes[i], p.Bytes[j] = p.Bytes[j], p.Bytes[i] })
	p.Fallen = len(p.Bytes) * (34 - 10*p.Rate) * clutter / 100 / 100
	if s.Aim.Classic {
		p.Fallen, _ = classic.Fallen(s.Size)
		p.Rate = 0
	}
	return p
}

func (bytesRules) player(_ *routeSearch, at model.Point) []model.Point { return []model.Point{at} }

// varyObstacles trades the bytes of two cells, one of them on the route, so that all others keep their
// numbers. Where the list has too little to trade, a byte is added to those fallen.
func (bytesRules) varyObstacles(s *routeSearch, p model.Puzzle) (model.Puzzle, bool) {
	here := s.onSolution()
	there := s.near(here)
	if s.IntN(2) == 0 {
		here = s.spot()
	}
	if s.IntN(3) == 0 {
		there = s.within(s.area)
	}
	if !s.area.Contains(here) || !s.area.Contains(there) || here == there || (p.Grid.At(here) | p.Grid.At(there)).Has(pieces) {
		return p, false
	}
	a, b, fallen := model.ByteAt(here), model.ByteAt(there), p.FallenAfter(0)
	hasFallen := func(b model.Byte) bool { return slices.Contains(p.Bytes[:fallen], b) }
	switch {
	case (p.Grid.At(here) | p.Grid.At(there)).Has(model.Wall):
		return s.varyWalls(p)
	case !slices.Contains(p.Bytes, a) && s.IntN(2) == 0:
		p.Bytes, p.Fallen = slices.Concat(p.Bytes[:fallen], []model.Byte{a}, p.Bytes[fallen:]), fallen+1
		return p, true
	case hasFallen(a) == hasFallen(b) && (p.Rate == 0 || hasFallen(a)):
		return p, false
	}
	return traded(p, here, there), true
}

// traded returns the puzzle with the bytes of two cells exchanged.
func traded(p model.Puzzle, here, there model.Point) model.Puzzle {
	a, b := model.ByteAt(here), model.ByteAt(there)
	p.Bytes = slices.Clone(p.Bytes)
	for i, other := range p.Bytes {
		switch other {
		case a:
			p.Bytes[i] = b
		case b:
			p.Bytes[i] = a
		}
	}
	return p
}

// score rewards steps, bends, blind alleys and rival ways; and in a race, how much longer the
// route is than the one that seems open at the start.
func (bytesRules) score(ctx context.Context, s *routeSearch, d Draft) int {
	falseLead := 0
	if still := d.Puzzle; still.Rate > 0 {
		still.Rate = 0
		if open, proved := s.solve(ctx, still); proved {
			falseLead = min(d.Cost-open.Cost, walls.Apart(walls.Start(still).A, still.Grid.Find(model.Goal)[0])/2)
		}
	}
	decoys := min(int(d.Explored)-d.Cost, d.Cost)
	return 8*d.Cost + 2*bends(d.Moves) + 4*decoys + 8*falseLead + s.rivalRoutes(ctx, d)
}

// finish ends the list a little after both the blocker and the end of the race.
func (bytesRules) finish(d Draft) model.Puzzle {
	p := d.Puzzle
	blocker, err := falling.FirstBlocker(search.NewMeter(context.Background(), search.Limits{}), p)
	if err == nil && blocker.Number > 0 {
		length := max(blocker.Number, p.FallenAfter(d.Cost)) + max(p.Size().Width, p.Size().Height)/2
		p.Bytes = p.Bytes[:min(length, len(p.Bytes))]
	}
	return p
}
