package solver

import (
	"slices"

	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/warm"
)

// start returns the head start that the earlier versions give: a bound, the best solution that
// needs only new walks, and an engine to repair those that might turn out better.
func (r boxRace) start() sokoban.Start {
	const mostRepaired, repairShare = 3, 24
	bound, unsolvable := r.options.known.proofs()
	if unsolvable {
		return sokoban.Start{Bound: race.Unreachable}
	}
	working, broken := r.replayEarlier()
	start := sokoban.Start{Bound: bound, Solution: r.best(working)}
	if working != nil {
		broken = slices.DeleteFunc(broken, func(path warm.Path) bool { return len(path) >= len(start.Solution) })
	}
	if len(broken) > 0 {
		repair := func(w *race.Worker) { warm.Repair(w, broken[:min(len(broken), mostRepaired)]) }
		start.Engines = []sokoban.Engine{{Run: repair, Share: repairShare}}
	}
	return start
}

// replayEarlier sorts the earlier solutions into those whose pushes still work, and the rest.
func (r boxRace) replayEarlier() (working [][]board.Push, broken []warm.Path) {
	known := r.options.known
	if game := known.working(); game != nil {
		working = append(working, r.board.Pushes(game.Moves()))
	}
	var tried []warm.Path
	for _, e := range known.earlier {
		for _, path := range warm.Place(r.grid, e.Moves) {
			if slices.ContainsFunc(tried, func(other warm.Path) bool { return slices.Equal(other, path) }) {
				continue
			}
			tried = append(tried, path)
			if solution, solves := warm.Replay(r.board, path); solves {
				working = append(working, solution)
			} else {
				broken = append(broken, path)
			}
		}
	}
	return working, broken
}

// best returns the best of some solutions for the goal, or nil if there are none.
func (r boxRace) best(solutions [][]board.Push) []board.Push {
	if len(solutions) == 0 {
		return nil
	}
	goal, walker := r.options.Goal, r.board.NewWalker()
	return slices.MinFunc(solutions, func(a, b []board.Push) int {
		if goal != FewestMoves && len(a) != len(b) || slices.Equal(a, b) {
			return len(a) - len(b) // without the cost of finding the walks
		}
		return goal.compare(score{len(a), len(walker.Moves(a))}, score{len(b), len(walker.Moves(b))})
	})
}
