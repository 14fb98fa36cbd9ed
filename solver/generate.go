package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"gridwright/model"
	"gridwright/solver/internal/generator"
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
	Aim     Aim
	// Symmetry, unless it is 0, is a turn or reflection that leaves the walls as they are.
	// Falling bytes takes none.
	Symmetry model.Symmetry
}

// Generate gives up after this many attempts in a row that fall short of the recipe, or that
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
	spec, err := recipe.spec()
	if err != nil {
		return err
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var running []chan attempt // those under way, oldest first
	made := tally{recipe: recipe, wanted: max(recipe.Count, 1), seen: map[model.Fingerprint]bool{}}
	// More attempts wait than can run, so that a slow one does not idle the other cores.
	cores := make(chan struct{}, max(recipe.Threads, 1))
	judge := judge{memory: max(Options{Memory: recipe.Memory}.withDefaults().Memory/int64(cap(cores)), 1)}
	for stream := uint64(0); len(made.seen) < made.wanted; running = running[1:] {
		for ; len(running) < min(2*cap(cores)-1, max(made.wanted-len(made.seen), cap(cores))); stream++ {
			done, search := make(chan attempt, 1), generator.NewSearch(judge, recipe.Aim.forSearch(), recipe.Seed, stream)
			running = append(running, done)
			cores <- struct{}{}
			workers.Go(func() {
				draft, meets := search.Generate(ctx, spec)
				if meets && recipe.Aim.Tidy {
					draft = recipe.tidied(ctx, judge, draft)
				}
				done <- attempt{draft, meets}
				<-cores
			})
		}
		next := <-running[0]
		if err := ctx.Err(); err != nil {
			return err
		}
		if made.accepts(next) {
			found(judge.candidate(context.WithoutCancel(ctx), next.draft))
		} else if err := made.reasonToStop(); err != nil {
			return err
		}
	}
	return nil
}

// tidied is [judge.tidied] that keeps the recipe's symmetry.
func (r Recipe) tidied(ctx context.Context, j judge, draft generator.Draft) generator.Draft {
	options := TidyOptions{KeepFrame: r.Aim.Classic}
	if r.Symmetry != 0 {
		// Filling only some of the spare floor leaves the least cost as it is too.
		filled := j.tidied(ctx, draft, TidyOptions{KeepFrame: true}, r.Aim)
		draft.Puzzle = generator.NewSymmetry(r.Size, r.Symmetry).Part(draft.Puzzle, generator.Sealed(filled.Puzzle))
		draft.Moves, options.KeepFloor = filled.Moves, true
	}
	return j.tidied(ctx, draft, options, r.Aim)
}

func (r Recipe) spec() (generator.Spec, error) {
	spec := generator.Spec{Mode: r.Mode, Size: r.Size, Boxes: max(r.Boxes, 1), MinCost: max(r.MinCost, 1), Symmetry: r.Symmetry}
	switch {
	case !slices.Contains(model.Modes(), r.Mode):
		return spec, fmt.Errorf("there is no mode %d", uint8(r.Mode))
	case min(r.Size.Width, r.Size.Height) < 1 || max(r.Size.Width, r.Size.Height) > model.MaxSide:
		return spec, fmt.Errorf("the size is %v, but each side must be from 1 to %d", r.Size, model.MaxSide)
	case min(r.Boxes, r.Count, r.MinCost) < 0:
		return spec, errors.New("the boxes, the count and the least cost cannot be negative")
	}
	return spec, spec.Check(r.Aim.forSearch())
}

// attempt is the outcome of one search for a level.
type attempt struct {
	draft generator.Draft
	meets bool // the recipe
}

// tally counts the attempts of [Generate] as new levels, shortfalls and repeats.
type tally struct {
	recipe              Recipe
	wanted              int
	seen                map[model.Fingerprint]bool
	shortfalls, repeats int // since the last new level
	costliest           int // of the shortfalls
}

func (t *tally) accepts(a attempt) bool {
	if !a.meets {
		t.shortfalls, t.costliest = t.shortfalls+1, max(t.costliest, a.draft.Cost)
		return false
	}
	fingerprint := a.draft.Puzzle.Fingerprint()
	if t.seen[fingerprint] {
		t.repeats++
		return false
	}
	t.seen[fingerprint], t.shortfalls, t.repeats = true, 0, 0
	return true
}

// reasonToStop returns nil while it is worth going on.
func (t *tally) reasonToStop() error {
	var cause string
	switch r := t.recipe; {
	case t.repeats >= mostRepeats:
		cause = "the rest were repeats; try a larger board"
	case t.shortfalls < mostShortfalls:
		return nil
	case t.costliest == 0:
		cause = "the search found none that it could solve; try another size or fewer boxes"
	case t.costliest >= r.MinCost && r.Aim.SingleSolution:
		cause = "the rest had several shortest solutions; try a smaller board"
	default:
		cause = fmt.Sprintf("the search got no further than %s, short of %d; try a larger board or a lower least cost",
			r.Mode.FormatCost(t.costliest), r.MinCost)
	}
	return fmt.Errorf("made %d of %d levels: %s", len(t.seen), t.wanted, cause)
}
