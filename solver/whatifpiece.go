package solver

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/pulling"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/walls"
)

// Piece is a box, a target or the keeper of a Storekeeper level.
type Piece struct {
	Kind model.Cell  // [model.Box], [model.Goal] or [model.Player]
	At   model.Point // where it stands; if there is none there, it is a new one
}

// PutAt returns the puzzle with the piece on a cell.
func (piece Piece) PutAt(p model.Puzzle, at model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ piece.Kind }, piece.At).
		With(func(c model.Cell) model.Cell { return c | piece.Kind }, at)
	return p
}

// Places lists the cells on the keeper's side of the walls that could take the piece, its own among
// them, the nearest first. There are none unless that would make a whole Storekeeper puzzle.
func (piece Piece) Places(p model.Puzzle) (places []model.Point) {
	if p.Mode != model.Storekeeper || len(p.Grid.Find(model.Player)) != 1 {
		return nil
	}
	clashes := model.Box | model.Player
	if piece.Kind == model.Goal {
		clashes = model.Goal
	}
	for i, inside := range openRegion(p.Grid) {
		at, cell := p.Size().Point(i), p.Grid.Cells()[i]
		if at == piece.At {
			cell &^= piece.Kind
		}
		if inside && !cell.Has(clashes) {
			places = append(places, at)
		}
	}
	if len(places) == 0 || piece.PutAt(p, places[0]).Validate() != nil {
		return nil
	}
	slices.SortStableFunc(places, func(a, b model.Point) int { return walls.Apart(a, piece.At) - walls.Apart(b, piece.At) })
	return places
}

// WhatIfPiece is [WhatIf] for a piece: it reports, for each of its [Piece.Places], the fewest pushes
// with the piece there.
//
// For a box or the keeper, one search backwards from the solved board answers for every cell. The
// cells that it does not get to, and those of a target, are solved one by one, within the options' time and states.
func WhatIfPiece(ctx context.Context, p model.Puzzle, piece Piece, options Options, report func(WallEffect)) {
	places := piece.Places(p)
	trial := options.withDefaults().forTrials(LeastCost)
	if len(places) > 0 && piece.Kind != model.Goal && sokoban.Fits(p.Grid) {
		places = lookUpPlaces(ctx, p, piece, places, trial.Memory, report)
	}
	trial.Earlier = options.Earlier
	solveEach(ctx, places, trial, func(at model.Point) model.Puzzle { return piece.PutAt(p, at) }, report)
}

// lookUpPlaces reports the places that a backward search settles, and returns the rest.
func lookUpPlaces(ctx context.Context, p model.Puzzle, piece Piece, places []model.Point, memory int64, report func(WallEffect)) []model.Point {
	const mostWork = 4_000_000 // beyond this, solving each place is likely to be quicker
	room, whole := keepersRoom(piece.PutAt(p, places[0]))
	if !whole {
		return places
	}
	var search pulling.Search
	search.Begin(room, 0)
	boxes, keeper, last := search.SetOf(room, model.Box), search.Cell(room.Find(model.Player)[0]), search.Cell(places[0])
	find := func(cell int) (position int, found bool) {
		if piece.Kind == model.Player {
			return search.Find(boxes, cell)
		}
		boxes.Remove(last)
		boxes.Add(cell)
		last = cell
		return search.Find(boxes, keeper)
	}
	for most, over := 1<<12, false; len(places) > 0 && !over; most *= 2 {
		complete := search.Run(ctx, min(most, search.Capacity(memory)))
		if ctx.Err() != nil {
			return nil
		}
		over = most >= search.Capacity(memory) || 2*search.Work() > mostWork
		places = slices.DeleteFunc(places, func(at model.Point) bool {
			position, found := find(search.Cell(at))
			if found {
				report(WallEffect{At: at, Status: Solved, Cost: search.Pushes(position), Found: search.Pushes(position)})
			} else if complete {
				report(WallEffect{At: at, Status: Unsolvable, Cost: -1, Found: -1})
			}
			return found || complete
		})
	}
	return places
}

// keepersRoom returns the grid with all that the keeper cannot get to walled up. It returns false if
// that would bury a box or a target that counts.
func keepersRoom(p model.Puzzle) (room model.Grid, whole bool) {
	cells := slices.Clone(p.WithoutDecoration().Grid.Cells())
	for i, inside := range openRegion(p.Grid) {
		if inside {
			continue
		}
		if cells[i].Has(model.Box | model.Goal) {
			return model.Grid{}, false
		}
		cells[i] = model.Wall
	}
	return model.NewGrid(p.Size(), cells), true
}
