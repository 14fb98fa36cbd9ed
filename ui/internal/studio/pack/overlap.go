package pack

import (
	"context"
	"slices"

	"gridwright/model"
)

// Overlap is how some incoming levels stand to a pack.
type Overlap struct {
	Others    []model.Level       // those that the pack lacks
	Gainers   map[int]model.Level // the pack's levels, by index, with the new solutions that the rest bring
	Solutions int                 // how many those are
}

// OverlapOf matches incoming levels to a pack's, however they are turned or decorated. Only
// solutions that work are taken.
func OverlapOf(ctx context.Context, present, incoming []model.Level) Overlap {
	first := map[model.Fingerprint]int{}
	for index := len(present) - 1; index >= 0 && ctx.Err() == nil; index-- {
		first[present[index].Puzzle.Fingerprint()] = index
	}
	o := Overlap{Gainers: map[int]model.Level{}}
	for i := 0; i < len(incoming) && ctx.Err() == nil; i++ {
		fingerprint, from := incoming[i].Puzzle.Canonical()
		index, repeats := first[fingerprint]
		if !repeats {
			o.Others = append(o.Others, incoming[i])
			continue
		}
		level, gained := o.Gainers[index]
		if !gained {
			level = present[index]
		}
		_, to := level.Puzzle.Canonical()
		for _, solution := range slices.DeleteFunc(slices.Clone(incoming[i].Solutions), model.Solution.IsSavedGame) {
			solution.Moves = solution.Moves.Transformed(from).Transformed(to.Inverse())
			if with, err := WithSolution(level, solution); err == nil {
				level, o.Gainers[index] = with, with
				o.Solutions++
			}
		}
	}
	return o
}

// TakeSolutions gives the pack's levels the solutions of an overlap, in one undo step.
func (e *Edits) TakeSolutions(o Overlap) {
	e.list.document.ReplaceAll(o.Gainers)
	for index, level := range o.Gainers {
		subject := e.list.Subject(index)
		for _, solution := range level.Solutions {
			e.list.store.Offer(subject, solution.Moves)
		}
		e.list.store.Keep(subject)
	}
}
