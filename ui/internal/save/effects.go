package save

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

// patience is the time for each of the two searches.
const patience = 2 * time.Second

// Effects returns a sentence if the losses would make the level invalid, or change its answer.
// It may search for a few seconds.
func (p Plan) Effects(ctx context.Context) []string {
	c, format := p.content, p.Format
	if len(p.Losses) == 0 || !format.HoldsOneLevel() { // the other formats change no whole puzzle
		return nil
	}
	for _, level := range c.Levels {
		data, err := levels.Encode(model.Collection{Levels: []model.Level{level}}, format, levels.WriteOptions{})
		if err != nil {
			continue
		}
		back, err := levels.Read(format.Extension(), data, levels.ReadOptions{Mode: &level.Puzzle.Mode})
		if err != nil || level.Puzzle.Validate() != nil || back.Collection.Levels[0].Puzzle.Equal(level.Puzzle) {
			return nil
		}
		return compareAnswers(ctx, level.Puzzle, back.Collection.Levels[0].Puzzle)
	}
	return nil
}

func compareAnswers(ctx context.Context, before, after model.Puzzle) []string {
	if err := after.Validate(); err != nil {
		return []string{"The level would no longer be valid: " + err.Error()}
	}
	options := solver.Options{Time: patience, Threads: 1, Memory: 256 << 20}
	was, now := solver.Solve(ctx, before, options), solver.Solve(ctx, after, options)
	unproved := func(r solver.Result) bool {
		return r.Status != solver.Unsolvable && (r.Status != solver.Solved || !r.Optimal)
	}
	if slices.ContainsFunc([]solver.Result{was, now}, unproved) {
		return []string{"It would be another puzzle, so its answer may change."}
	}
	if from, to := answer(before.Mode, was), answer(after.Mode, now); from != to {
		return []string{fmt.Sprintf("Its answer would change from %s to %s.", from, to)}
	}
	if from, to := blocker(was), blocker(now); from != to {
		return []string{fmt.Sprintf("Its answer would change: the first blocking byte from %s to %s.", from, to)}
	}
	return nil
}

func answer(mode model.Mode, r solver.Result) string {
	if r.Status == solver.Unsolvable {
		return "no solution"
	}
	return mode.FormatCost(r.Cost)
}

func blocker(r solver.Result) string {
	if r.Blocker == nil {
		return "none"
	}
	return r.Blocker.At.String()
}
