package levels

import "gridwright/model"

// match returns for each level the index of the old one that it is or was, or -1. Levels carry
// no identity, so it goes by what they hold: the same everything, then the same board, then the
// same title, and at last the same place among the others.
func match(old, levels []model.Level) []int {
	from, taken := make([]int, len(levels)), make([]bool, len(old))
	for i := range from {
		from[i] = -1
	}
	pair := func(i, was int) { from[i], taken[was] = was, true }
	// The ends come first, so that equal levels keep their order.
	first := 0
	for ; first < min(len(old), len(levels)) && old[first].Equal(levels[first]); first++ {
		pair(first, first)
	}
	for i, was := len(levels)-1, len(old)-1; min(i, was) >= first && old[was].Equal(levels[i]); i, was = i-1, was-1 {
		pair(i, was)
	}
	type key struct{ board, title string }
	for _, keyOf := range []func(model.Level) key{
		func(l model.Level) key { return key{string(l.Puzzle.Grid.Cells()), l.Info.Title} },
		func(l model.Level) key { return key{board: string(l.Puzzle.Grid.Cells())} },
		func(l model.Level) key { return key{title: l.Info.Title} },
	} {
		free := map[key][]int{}
		for was, level := range old {
			if !taken[was] {
				k := keyOf(level)
				free[k] = append(free[k], was)
			}
		}
		delete(free, key{})
		for i, level := range levels {
			if from[i] >= 0 || len(free) == 0 {
				continue
			}
			if k := keyOf(level); len(free[k]) > 0 {
				pair(i, free[k][0])
				free[k] = free[k][1:]
			}
		}
	}
	next := 0
	for i := range levels {
		if from[i] < 0 && next < len(old) && !taken[next] {
			pair(i, next)
		}
		if from[i] >= 0 {
			next = from[i] + 1
		}
	}
	return from
}
