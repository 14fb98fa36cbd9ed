package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Fix is a way to make a puzzle solvable.
type Fix struct {
	// Walls are the cells to clear, in reading order. In Falling bytes, clearing a cell also
	// takes the bytes that land on it out of the list.
	Walls    []model.Point
	Smallest bool         // proved: no fewer will do, of the walls that may be removed
	Puzzle   model.Puzzle // with the walls gone, and those added
	Result   Result       // the solution of Puzzle
	// Added are new walls behind a piece of the outer wall that is gone, which keep the level closed.
	Added []model.Point
}

// RepairOptions steer [Repairs].
type RepairOptions struct {
	// The time is for all the repairs, and the states are for each puzzle that is tried. The
	// verdict is taken from Earlier if it is there, and its solutions guide the trials. Progress
	// is not called.
	Options
	Locks []model.Point // cells to leave as they are
	Count int           // the most repairs to offer; 0 means one
}

// Repair is [Repairs] for one repair and no locks.
func Repair(ctx context.Context, p model.Puzzle, options Options) (fix Fix, err error) {
	err = Repairs(ctx, p, RepairOptions{Options: options}, func(first Fix) { fix = first })
	return fix, err
}

// Repairs finds small sets of walls whose removal makes an unsolvable puzzle solvable, and gives
// each to found, on the caller's goroutine. It works hardest to make the first one small, and the
// others have at most one wall more. A closed level stays closed. A puzzle that is solvable already gets
// one fix, with no walls. One that is neither solved nor proved unsolvable, within the limits and a
// third of the time, is repaired all the same, though it may need no repair.
//
// It returns an error only if it finds none: a [*model.InvalidError], or one that says that no walls
// were enough, or which limit was met.
func Repairs(ctx context.Context, p model.Puzzle, options RepairOptions, found func(Fix)) error {
	if err := p.Validate(); err != nil {
		return err
	}
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	options.Options = options.withDefaults()
	limit := options.Time
	options.Time, options.Progress, options.Avoid = 0, nil, nil

	verdict := options.forTrials(AnySolution)
	verdict.Time = limit / 3
	base := baseline(ctx, p, verdict, options.Earlier)
	switch {
	case base.Status == Solved:
		found(withSolution(ctx, Fix{Smallest: true, Puzzle: p, Result: base}, options.Options))
		return nil
	case base.Status == Limited && (ctx.Err() != nil || base.Limit == SizeLimit):
		return cmp.Or(interruption(ctx), fmt.Errorf("the level is not known to be unsolvable: %s", base.Reason))
	}
	r := newRepairer(p, options)
	err := r.search(ctx)
	if r.best == nil {
		return cmp.Or(interruption(ctx), err, noRepair(r.enclosure.Closed(), len(options.Locks) > 0))
	}
	r.best.Smallest = r.best.Smallest && base.Status == Unsolvable
	offer := func(fix Fix) {
		fix.Added = r.enclosure.Behind(fix.Walls...)
		fix.Puzzle = walls.With(walls.Without(p, fix.Walls...), fix.Added...)
		found(withSolution(ctx, fix, options.Options))
	}
	offer(*r.best)
	r.alternatives(ctx, options.Count-1, offer)
	return nil
}

func noRepair(closed, locked bool) error {
	text := "found no walls whose removal makes the level solvable"
	if closed {
		text += " and keeps it closed"
	}
	if locked {
		text += ", among those that are not locked"
	}
	return errors.New(text)
}

// withSolution swaps a trial's solution for one that is fit to show.
func withSolution(ctx context.Context, fix Fix, options Options) Fix {
	if hasSeveralBoxes(fix.Puzzle) {
		options.States = cmp.Or(options.States, 2*quickStates)
	}
	options.Earlier = []Earlier{earlierOf(fix.Puzzle, AnySolution, fix.Result)}
	fix.Result = Solve(ctx, fix.Puzzle, options)
	return fix
}

// interruption is the context's error, with words for a time limit.
func interruption(ctx context.Context) error {
	err := ctx.Err()
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("time ran out before a repair was found: %w", err)
	}
	return err
}
