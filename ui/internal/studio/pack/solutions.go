package pack

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/save"
)

// WithSolution returns a level with one more stored solution, or says why that cannot be stored.
func WithSolution(level model.Level, solution model.Solution) (model.Level, error) {
	solved, added := save.WithSolution(level, solution.Moves)
	if !added {
		return level, errors.New("the level has that solution already")
	}
	if _, err := model.Replay(level.Puzzle, solution.Moves); err != nil {
		return level, fmt.Errorf("from the level’s own start, %w", err)
	}
	solved.Solutions[len(solved.Solutions)-1] = solution
	return solved, nil
}

// SolutionChoice says which solutions go into an export.
type SolutionChoice uint8

// The choices.
const (
	StoredSolutions SolutionChoice = iota // and saved games, as the levels have them
	BestSolutions                         // the best known for each level, and nothing else
	NoSolutions
)

// Collect returns some levels for an export. Without their stored solutions they lose their saved
// games and bookmarks too, which give as much away.
func (l *List) Collect(indexes []int, solutions SolutionChoice) model.Collection {
	c := model.Collection{Info: l.Info()}
	for _, index := range indexes {
		level := l.Level(index)
		switch solutions {
		case StoredSolutions:
		case BestSolutions:
			level.Solutions, level.Bookmarks = l.bestSolution(index), nil
		case NoSolutions:
			level.Solutions, level.Bookmarks = nil, nil
		}
		c.Levels = append(c.Levels, level)
	}
	return c
}

// bestSolution returns the best known solution of a level, under its stored name if it has one.
// It returns none if none is known.
func (l *List) bestSolution(index int) []model.Solution {
	stored := slices.DeleteFunc(slices.Clone(l.Level(index).Solutions), model.Solution.IsSavedGame)
	best := l.store.AnswerWith(l.Subject(index), l.goal(index), stored)
	if !best.Solved() {
		return nil
	}
	if i := slices.IndexFunc(stored, func(s model.Solution) bool { return save.SameMoves(s.Moves, best.Moves) }); i >= 0 {
		stored[i].Moves = best.Moves // in the right letter case
		return stored[i : i+1]
	}
	return []model.Solution{{Moves: best.Moves}}
}

// Unsolved returns how many of some levels have no known solution.
func (l *List) Unsolved(indexes []int) int {
	unsolved := 0
	for _, index := range indexes {
		if l.bestSolution(index) == nil {
			unsolved++
		}
	}
	return unsolved
}
