package solver

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/analysis/positions"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/walls"
)

// boxTrials settles facts one at a time, on a level whose graph is too large. Each trial changes
// the level a little, and solves it again from the known solution. The open trials are made in
// rounds, with more states each round, so that the easy ones come first.
type boxTrials struct {
	*boxAnalyser
	choices []positions.Choice
	steps   []Step // the different pushes of the solution, in order
	needs   map[Step]Need
	// idle and spare say of each cell that is decided whether it could be wall.
	idle, spare map[model.Point]bool
	signatures  map[positions.Signature]bool // of the shortest solutions found

	options request // for the present round
	// outOfStates counts the trials of the round that more states might settle.
	outOfStates int
}

// newBoxTrials begins with what quick tests prove.
func newBoxTrials(ctx context.Context, b *boxAnalyser) *boxTrials {
	t := &boxTrials{
		boxAnalyser: b, steps: b.Undecided, needs: map[Step]Need{}, idle: map[model.Point]bool{}, spare: map[model.Point]bool{},
		signatures: map[positions.Signature]bool{positions.SignatureOf(b.solution...): true},
	}
	t.choices = positions.Legal(b.board, b.solution)
	if b.wants(FactChoices) {
		quick, cancel := shareOfTime(ctx, 4)
		defer cancel()
		t.choices = positions.QuickChoices(quick, b.board, b.solution, b.limits())
	}
	unused := positions.Unused(b.board)
	for _, at := range emptyFloor(b.puzzle) {
		if !b.board.IsFloor(at) || unused.Has(b.board.Cell(at)) {
			b.SpareFloor = append(b.SpareFloor, at)
		}
	}
	t.learn(b.Result.Moves)
	t.update()
	return t
}

func (t *boxTrials) run(ctx context.Context) {
	const firstStates, growth = 100, 4
	for _, at := range t.SpareFloor {
		t.spare[at] = true
	}
	t.options = t.analyser.options.forTrials(AnySolution)
	limit := t.options.States
	t.options.Time, t.options.Threads = 0, 1
	for states := int64(firstStates); ctx.Err() == nil; states *= growth {
		t.options.States, t.outOfStates = states, 0
		if limit > 0 {
			t.options.States = min(states, limit)
		}
		t.tryPushes(ctx)
		t.tryBoxes(ctx)
		t.tryFloor(ctx)
		t.tryChoices(ctx)
		if t.outOfStates == 0 || t.options.States == limit {
			break
		}
	}
	t.update()
}

// try solves a variant of the level.
func (t *boxTrials) try(ctx context.Context, p model.Puzzle, goal Goal, avoid []Step, earlier Earlier) Result {
	if t.reportIsDue() {
		t.update()
		t.publish()
	}
	if ctx.Err() != nil {
		return Result{Cost: -1}
	}
	options := t.options
	options.Goal, options.Earlier, options.Avoid = goal, []Earlier{earlier}, slices.Concat(t.analyser.options.Avoid, avoid)
	result := options.solve(ctx, p)
	if result.Limit == StateLimit {
		t.outOfStates++
	}
	return result
}

// learn takes what follows from another solution of the level: all that it lacks can be skipped.
func (t *boxTrials) learn(moves model.Moves) {
	made, moved := map[Step]bool{}, map[model.Point]bool{}
	for _, step := range Steps(t.puzzle, moves) {
		made[step], moved[step.At] = true, true
	}
	useful := false
	for _, step := range t.steps {
		if !made[step] && t.needs[step] == NeedUnknown {
			t.needs[step], useful = Skippable, true
		}
	}
	for _, at := range boxesOnTargets(t.puzzle) {
		if !moved[at] {
			t.idle[at] = true
		}
	}
	if useful {
		t.Alternatives = append(slices.Clip(t.Alternatives), moves)
	}
	pushes := t.board.Pushes(moves)
	signature := positions.SignatureOf(pushes...)
	if t.Result.Optimal && len(pushes) == t.Result.Cost && !t.signatures[signature] && t.Unproved.Has(FactSolutions) {
		t.signatures[signature], t.Shortest = true, append(slices.Clip(t.Shortest), moves)
		t.Solutions++
		if t.Solutions == MaxSolutions {
			t.proved(FactSolutions)
		}
	}
}

// isForced tries to solve the level without some pushes, and reports whether that is proved impossible.
func (t *boxTrials) isForced(ctx context.Context, steps ...Step) bool {
	result := t.try(ctx, t.puzzle, AnySolution, steps, Earlier{Moves: t.Result.Moves})
	if result.Status == Solved {
		t.learn(result.Moves)
	}
	return result.Status == Unsolvable
}

func (t *boxTrials) tryPushes(ctx context.Context) {
	for _, step := range t.steps {
		if t.wants(FactForced) && t.needs[step] == NeedUnknown && t.isForced(ctx, step) {
			t.needs[step] = Forced
		}
	}
}

func (t *boxTrials) tryBoxes(ctx context.Context) {
	for _, at := range boxesOnTargets(t.puzzle) {
		if _, decided := t.idle[at]; t.wants(FactIdleBoxes) && !decided && t.isForced(ctx, pushesFrom(at)...) {
			t.idle[at] = false
		}
	}
}

func (t *boxTrials) tryFloor(ctx context.Context) {
	if !t.Result.Optimal || !t.wants(FactSpareFloor) {
		return
	}
	for step, need := range t.needs {
		if need == Forced {
			t.spare[step.At], t.spare[step.At.Step(step.Dir)], t.spare[step.At.Step(step.Dir.Opposite())] = false, false, false
		}
	}
	for _, at := range emptyFloor(t.puzzle) {
		if _, decided := t.spare[at]; decided {
			continue
		}
		walled := walls.With(t.puzzle, at)
		if walled.Validate() != nil || slices.ContainsFunc(walled.Decoration(), t.isLoosePiece) {
			t.spare[at] = false // the wall shuts off a box or a target that has to be reached
			continue
		}
		result := t.try(ctx, walled, LeastCost, nil, earlierOf(t.puzzle, LeastCost, t.Result))
		if result.Status == Solved {
			t.learn(result.Moves)
		}
		if result.Cost == t.Result.Cost || result.Status == Unsolvable || result.LowerBound > t.Result.Cost {
			t.spare[at] = result.Cost == t.Result.Cost
		}
	}
}

func (t *boxTrials) isLoosePiece(at model.Point) bool {
	return t.puzzle.Grid.At(at)&(model.Box|model.Goal) != model.Box|model.Goal
}

func (t *boxTrials) tryChoices(ctx context.Context) {
	game, err := model.NewGame(t.puzzle)
	if err != nil || !t.wants(FactChoices) {
		return
	}
	moves, pushes := t.Result.Moves, 0
	for made := range Steps(t.puzzle, moves) {
		before, rest, c := game.Position(), moves[len(game.Moves()):], &t.choices[pushes]
		c.Decide(func(push board.Push) positions.Verdict { return t.verdictAfter(ctx, before, rest, push) })
		for _, m := range moves[len(game.Moves()):made] {
			if game.Play(m) != nil || ctx.Err() != nil {
				return
			}
		}
		pushes++
	}
}

// verdictAfter solves the position that a push leads to, given the moves that won before it.
func (t *boxTrials) verdictAfter(ctx context.Context, before model.Puzzle, rest model.Moves, push board.Push) positions.Verdict {
	step, after := t.step(push), before
	after.Grid = before.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Player }, walls.Start(before).A).
		With(func(c model.Cell) model.Cell { return c&^model.Box | model.Player }, step.At).
		With(func(c model.Cell) model.Cell { return c | model.Box }, step.At.Step(step.Dir))
	switch t.try(ctx, after, AnySolution, nil, Earlier{Puzzle: before, Moves: rest}).Status {
	case Solved:
		return positions.Winnable
	case Unsolvable:
		return positions.Fatal
	default:
		return positions.Unknown
	}
}

// update brings the analysis up to date with the trials.
func (t *boxTrials) update() {
	t.setChoices(t.choices)
	t.Forced, t.Undecided = nil, nil
	for _, step := range t.steps {
		if need := t.needs[step]; need == Forced {
			t.Forced = append(t.Forced, step)
		} else if need == NeedUnknown {
			t.Undecided = append(t.Undecided, step)
		}
	}
	if len(t.Undecided) == 0 {
		t.proved(FactForced)
	}
	t.IdleBoxes = t.decided(boxesOnTargets(t.puzzle), t.idle, FactIdleBoxes)
	if len(t.spare) > 0 && t.Unproved.Has(FactSpareFloor) {
		t.SpareFloor = t.decided(emptyFloor(t.puzzle), t.spare, FactSpareFloor)
	}
}

// decided returns the cells that could be wall, and marks the fact proved if all are decided.
func (t *boxTrials) decided(cells []model.Point, couldBeWall map[model.Point]bool, fact Facts) (found []model.Point) {
	open := 0
	for _, at := range cells {
		if could, decided := couldBeWall[at]; could {
			found = append(found, at)
		} else if !decided {
			open++
		}
	}
	if open == 0 {
		t.proved(fact)
	}
	return found
}
