package solver

import (
	"context"
	"sort"

	"gridwright/model"
)

// Postmortem finds the step at which games on one puzzle were lost. Games share what has been proved
// of their positions. It is not safe for concurrent use.
type Postmortem struct {
	puzzle   model.Puzzle
	trial    request
	verdicts map[model.Fingerprint]Status
}

// NewPostmortem returns one for a puzzle. The options limit the search of each position, and
// their earlier solutions are tried first.
func NewPostmortem(p model.Puzzle, options Options) *Postmortem {
	trial := options.forTrials(AnySolution)
	for _, e := range options.Earlier {
		trial.Earlier = append(trial.Earlier, Earlier{Moves: e.Moves})
	}
	return &Postmortem{puzzle: p, trial: trial, verdicts: map[model.Fingerprint]Status{}}
}

// LosingStep returns the step of a game before which it could be won, and after which it could
// not. It reports false unless both are proved.
func (m *Postmortem) LosingStep(ctx context.Context, moves model.Moves) (Step, bool) {
	game, _ := model.Replay(m.puzzle, moves)
	if game == nil || game.Won() {
		return Step{}, false
	}
	moves = game.Moves()
	var steps []Step
	var made []int // the moves, once each step is done
	for n, step := range Steps(m.puzzle, moves) {
		if n > 0 {
			steps, made = append(steps, step), append(made, n)
		}
	}
	lost := func(i int) bool { return m.verdictAfter(ctx, moves[:made[i]]) == Unsolvable }
	if len(steps) == 0 || !lost(len(steps)-1) {
		return Step{}, false
	}
	// A lost game stays lost, so bisection finds a lost position that follows one not known to be.
	first, before := sort.Search(len(steps)-1, lost), 0
	if first > 0 {
		before = made[first-1]
	}
	return steps[first], m.verdictAfter(ctx, moves[:before]) == Solved
}

func (m *Postmortem) verdictAfter(ctx context.Context, moves model.Moves) Status {
	game, _ := model.Replay(m.puzzle, moves) // they are legal
	position := game.Position()
	key := position.Digest()
	verdict, known := m.verdicts[key]
	if !known && ctx.Err() == nil {
		verdict = m.trial.solve(ctx, position).Status
		m.verdicts[key] = verdict
	}
	return verdict
}
