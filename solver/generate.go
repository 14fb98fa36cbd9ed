package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"gridwright/model"
	"gridwright/solver/internal/design"
)

// Recipe says what levels to make.
type Recipe struct {
	Mode    model.Mode
	Size    model.Size // in Storekeeper, with the outer wall
	Boxes   int        // Storekeeper only; 0 means one
	Count   int        // 0 means one
	MinCost int        // the least pushes, seconds or steps; a level never starts solved
	Seed    uint64
	Threads int   // cores to use; 0 means one
	Memory  int64 // bytes for the searches in all; 0 for a safe share of the machine's
}

// Candidate is a level made by [Generate] or [Harder].
type Candidate struct {
	Puzzle model.Puzzle
	Result Result // its solution, proved to have the least cost unless the original's was not
}

// Generate gives up after this many attempts in a row that fall short of the cost, or that
// repeat a level. Repeats happen only on tiny boards, where attempts are cheap.
const (
	mostShortfalls = 8
	mostRepeats    = 50
)

// Generate makes distinct, solvable levels, and gives each to found, on the caller's goroutine.
// The same recipe gives the same levels in the same order, whatever its threads, and a larger
// count only adds to them.
//
// It returns an error if the recipe is impossible, if it gives up before it has made them all,
// or if ctx ends.
func Generate(ctx context.Context, recipe Recipe, found func(Candidate)) error {
	brief, err := recipe.brief()
	if err != nil {
		return err
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var running []chan design.Draft // the attempts under way, oldest first
	tally := harvest{brief: brief, wanted: max(recipe.Count, 1), seen: map[model.Fingerprint]bool{}}
	// More attempts wait than can run, so that a slow one does not idle the other cores.
	cores := make(chan struct{}, max(recipe.Threads, 1))
	memory := max(cmp.Or(max(recipe.Memory, 0), DefaultMemory())/int64(cap(cores)), 1)
	for attempt := uint64(0); len(tally.seen) < tally.wanted; running = running[1:] {
		for ; len(running) < min(2*cap(cores)-1, max(tally.wanted-len(tally.seen), cap(cores))); attempt++ {
			made, search := make(chan design.Draft, 1), design.NewSearch(judge(ctx, memory), recipe.Seed, attempt)
			running = append(running, made)
			cores <- struct{}{}
			workers.Go(func() {
				made <- search.Make(ctx, brief)
				<-cores
			})
		}
		draft := <-running[0]
		if err := ctx.Err(); err != nil {
			return err
		}
		if tally.accepts(draft) {
			found(candidate(ctx, draft, memory))
		} else if err := tally.hopeless(); err != nil {
			return err
		}
	}
	return nil
}

func (r Recipe) brief() (design.Brief, error) {
	brief := design.Brief{Mode: r.Mode, Size: r.Size, Boxes: max(r.Boxes, 1), MinCost: max(r.MinCost, 1)}
	switch {
	case !slices.Contains(model.Modes(), r.Mode):
		return brief, fmt.Errorf("there is no mode %d", uint8(r.Mode))
	case min(r.Size.Width, r.Size.Height) < 1 || max(r.Size.Width, r.Size.Height) > model.MaxSide:
		return brief, fmt.Errorf("the size is %v, but each side must be from 1 to %d", r.Size, model.MaxSide)
	case min(r.Boxes, r.Count, r.MinCost) < 0:
		return brief, errors.New("the boxes, the count and the least cost cannot be negative")
	}
	return brief, brief.Check()
}

// harvest sorts the attempts of [Generate] into new levels, shortfalls and repeats.
type harvest struct {
	brief               design.Brief
	wanted              int
	seen                map[model.Fingerprint]bool
	shortfalls, repeats int // since the last new level
	costliest           int // of the shortfalls
}

func (h *harvest) accepts(draft design.Draft) bool {
	if draft.Cost < h.brief.MinCost {
		h.shortfalls, h.costliest = h.shortfalls+1, max(h.costliest, draft.Cost)
		return false
	}
	fingerprint := draft.Puzzle.Fingerprint()
	if h.seen[fingerprint] {
		h.repeats++
		return false
	}
	h.seen[fingerprint], h.shortfalls, h.repeats = true, 0, 0
	return true
}

func (h *harvest) hopeless() error {
	var cause string
	switch mode := h.brief.Mode; {
	case h.repeats >= mostRepeats:
		cause = "the rest were repeats; try a larger board"
	case h.shortfalls < mostShortfalls:
		return nil
	case h.costliest == 0:
		cause = "the search found none that it could solve; try another size or fewer boxes"
	default:
		cause = fmt.Sprintf("the search got no further than %s, short of %d; try a larger board or a lower least cost",
			mode.FormatCost(h.costliest), h.brief.MinCost)
	}
	return fmt.Errorf("made %d of %d levels: %s", len(h.seen), h.wanted, cause)
}

// hardenStates bounds the proof of the level that [Harder] starts from, as every trial repeats it.
const hardenStates = 500_000

// Harder changes a solvable puzzle, only inside area, and gives better each version that costs
// more than all before it. An empty area stands for the whole board. The search has a fixed
// budget, and the same seed gives the same versions.
//
// It returns a [*model.InvalidError], the context's error, or one that says that it found no
// harder version or why the puzzle cannot be started from.
func Harder(ctx context.Context, p model.Puzzle, area model.Rect, seed uint64, better func(Candidate)) error {
	return Harden(ctx, p, HardenOptions{Area: area, Seed: seed}, better)
}

// HardenOptions steer [Harden].
type HardenOptions struct {
	Area    model.Rect // where it may change things; empty for the whole board
	Seed    uint64
	Memory  int64     // bytes for the search; 0 for a safe share of the machine's
	Earlier []Earlier // what is known of the puzzle
}

// Harden is [Harder] with options. It needs a solution, but no proved optimum: without one, it
// compares the best solutions that it finds, and its candidates' results are not optimal.
func Harden(ctx context.Context, p model.Puzzle, options HardenOptions, better func(Candidate)) error {
	if err := p.Validate(); err != nil {
		return err
	}
	area := clipped(options.Area, p.Size())
	if area.Empty() {
		return errors.New("the selection is off the board")
	}
	trial := Options{Memory: options.Memory}.forTrials(LeastCost)
	if hasSeveralBoxes(p) {
		trial.States = hardenStates
	}
	base := baseline(ctx, p, trial, options.Earlier)
	if base.Status != Solved {
		return cmp.Or(ctx.Err(), errors.New("the level must be solvable, with a solution that is known or quick to find"))
	}
	from := design.Draft{Puzzle: p, Moves: base.Moves, Cost: base.Cost, Explored: base.Explored}
	solve := judge(ctx, options.Memory)
	if !base.Optimal {
		from.Explored = 0
		solve = func(changed model.Puzzle, states int64) (design.Draft, bool) {
			trial.States, trial.Earlier = states, []Earlier{earlierOf(p, LeastCost, base)}
			result := Solve(ctx, changed, trial)
			return design.Draft{Puzzle: changed, Moves: result.Moves, Cost: result.Cost, Explored: result.Explored}, result.Status == Solved
		}
	}
	outcome := errors.New("found no change that makes the level harder")
	design.NewSearch(solve, options.Seed, 0).Harden(ctx, from, area, func(draft design.Draft) {
		outcome = nil
		if base.Optimal {
			better(candidate(ctx, draft, options.Memory))
		} else {
			better(Candidate{Puzzle: draft.Puzzle, Result: Reuse(ctx, draft.Puzzle, Options{Earlier: []Earlier{{Moves: draft.Moves}}})})
		}
	})
	return cmp.Or(ctx.Err(), outcome)
}

// clipped returns the part of area that is on the board, or the whole board for an empty area.
func clipped(area model.Rect, board model.Size) model.Rect {
	if area.Empty() {
		return model.Rect{Size: board}
	}
	origin := model.Point{X: max(area.Origin.X, 0), Y: max(area.Origin.Y, 0)}
	return model.Rect{Origin: origin, Size: model.Size{
		Width:  min(area.Origin.X+area.Size.Width, board.Width) - origin.X,
		Height: min(area.Origin.Y+area.Size.Height, board.Height) - origin.Y,
	}}
}

func judge(ctx context.Context, memory int64) design.Judge {
	return func(p model.Puzzle, states int64) (design.Draft, bool) {
		options := Options{Memory: memory}.forTrials(LeastCost)
		if hasSeveralBoxes(p) {
			options.States = states
		}
		result := Solve(ctx, p, options)
		if !result.Optimal {
			return design.Draft{Explored: result.Explored}, false
		}
		return design.Draft{Puzzle: p, Moves: result.Moves, Cost: result.Cost, Explored: result.Explored}, true
	}
}

// candidate solves a draft in full, for the blocker and the fewest moves that trials go without.
func candidate(ctx context.Context, draft design.Draft, memory int64) Candidate {
	return Candidate{Puzzle: draft.Puzzle, Result: Solve(context.WithoutCancel(ctx), draft.Puzzle, Options{Memory: memory})}
}
