package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"gridwright/model"
	"gridwright/solver/internal/generator"
)

// Generate makes distinct, solvable levels, and gives each to found, on the caller's goroutine.
//
// Without a time, the same recipe gives the same levels in the same order, whatever its threads.
// With one, each level is the best found in that time on all the threads, or sooner if every start
// has been tried. If ctx ends first, the best so far is still given.
//
// Levels from nothing come one by one, and a larger count only adds to them. Those from a drawing
// come together at the end, the best first.
//
// It returns an error if the recipe is impossible, if it gives up before it has made them all,
// or if ctx ends.
func Generate(ctx context.Context, recipe Recipe, found func(Candidate)) error {
	g, err := newGeneration(ctx, recipe, math.MaxInt)
	if err != nil {
		return err
	}
	if recipe.From == nil {
		return g.makeNew(ctx, found)
	}
	list := g.search(ctx, searchOptions{levels: g.Count, threads: g.timedThreads(), time: g.Time * time.Duration(g.Count)})
	best := list.best()
	for _, c := range best {
		found(c)
	}
	if len(best) == g.Count || ctx.Err() != nil {
		return ctx.Err()
	}
	return g.shortfall(len(best), list.reason())
}

// Explore searches until ctx ends, the recipe's time is up or every start has been tried. Whenever
// they change it gives better, on the caller's goroutine, the best levels so far: up to the recipe's
// count of them, which differ from each other, the best first.
//
// It reports whether every start has been tried. It may also end by itself short of that, as when the
// memory is full. It returns an error if the recipe is impossible, or if it ends by itself with no level.
func Explore(ctx context.Context, recipe Recipe, better func([]Candidate)) (complete bool, err error) {
	g, err := newGeneration(ctx, recipe, math.MaxInt)
	if err != nil {
		return false, err
	}
	list := g.search(ctx, searchOptions{levels: g.Count, threads: g.Threads, time: g.Time, endless: true, better: better})
	if len(list.best()) == 0 && ctx.Err() == nil {
		return list.complete, errors.New(list.reason())
	}
	return list.complete, nil
}

// generation is one call of the generator.
type generation struct {
	Recipe
	plan *generator.Plan
	// toBeat is the drawing as it is rated, if only harder levels are wanted.
	toBeat     *Candidate
	provedOnly bool
}

func newGeneration(ctx context.Context, recipe Recipe, mostTargets int) (*generation, error) {
	g := &generation{Recipe: recipe.withDefaults()}
	var err error
	if g.plan, err = g.Recipe.plan(mostTargets); err != nil {
		return nil, err
	}
	g.Threads = int(min(int64(g.Threads), g.Memory/g.plan.BytesEach()))
	if from := g.From; from != nil && (from.Harder || g.plan.NeedsOriginal()) && from.Puzzle.Validate() == nil {
		j := judge{memory: g.Memory}
		original, solved := j.original(ctx, from.Puzzle, from.Earlier)
		if solved {
			g.plan.Original = original
		}
		if solved && from.Harder {
			g.toBeat = new(j.candidate(ctx, original))
		}
	}
	return g, nil
}

// timedThreads returns the threads for one search. One with a fixed budget has to be repeatable.
func (g *generation) timedThreads() int {
	if g.Time > 0 {
		return g.Threads
	}
	return 1
}

type searchOptions struct {
	stream  uint64
	levels  int // to keep
	threads int
	time    time.Duration
	endless bool // even with no time
	better  func([]Candidate)
}

// search runs workers until they end, and returns what they found.
func (g *generation) search(ctx context.Context, options searchOptions) *shortlist {
	memory := g.Memory
	if g.From == nil && g.Time == 0 && !options.endless {
		memory /= int64(g.Threads) // among the searches that run side by side
	}
	j := judge{memory: max(memory/4/int64(options.threads), min(memory, g.plan.BytesEach()))}
	list := newShortlist(ctx, g, j, options.levels)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	ctx, cancel := withTime(ctx, options.time)
	defer cancel()

	var running atomic.Int32
	running.Store(int32(options.threads))
	for index := range options.threads {
		worker := generator.Worker{
			Judge: j, Shortlist: list, Seed: g.Seed, Stream: options.stream, Index: index, Workers: options.threads,
			Memory: memory, Endless: options.endless || options.time > 0, Levels: options.levels,
		}
		go func() {
			if worker.Run(ctx, g.plan) {
				list.complete = true
				stop()
			}
			if running.Add(-1) == 0 {
				close(list.changed)
			}
		}()
	}
	for range list.changed {
		if options.better != nil {
			options.better(list.best())
		}
	}
	return list
}

// Making new levels is given up after this many searches in a row that fall short of the recipe, or
// that repeat a level. Repeats happen only on tiny boards, where searches are cheap.
const (
	mostShortfalls = 8
	mostRepeats    = 50
)

// makeNew makes each level from nothing, in a search of its own. Those with a fixed budget run side by side.
func (g *generation) makeNew(ctx context.Context, found func(Candidate)) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var running []chan *shortlist // oldest first
	made := tally{generation: g, seen: map[model.Fingerprint]bool{}}
	// More searches wait than can run, so that a slow one does not idle the other cores.
	cores := make(chan struct{}, g.Threads/g.timedThreads())
	for stream := uint64(0); len(made.seen) < g.Count; running = running[1:] {
		for ; len(running) < min(2*cap(cores)-1, g.Count-len(made.seen)); stream++ {
			done, options := make(chan *shortlist, 1), searchOptions{stream: stream, levels: 1, threads: g.timedThreads(), time: g.Time}
			running = append(running, done)
			cores <- struct{}{}
			workers.Go(func() {
				done <- g.search(ctx, options)
				<-cores
			})
		}
		list := <-running[0]
		// A fixed budget that was cut short would give another level than the seed stands for.
		if (ctx.Err() == nil || g.Time > 0) && made.accepts(list) {
			found(list.best()[0])
		}
		if err := cmp.Or(ctx.Err(), made.reasonToStop(list)); err != nil {
			return err
		}
	}
	return nil
}

// tally counts the searches for new levels as successes, shortfalls and repeats.
type tally struct {
	*generation
	seen                map[model.Fingerprint]bool
	shortfalls, repeats int // since the last new level
}

func (t *tally) accepts(list *shortlist) bool {
	best := list.best()
	if len(best) == 0 {
		t.shortfalls++
		return false
	}
	fingerprint := best[0].Puzzle.Fingerprint()
	if t.seen[fingerprint] {
		t.repeats++
		return false
	}
	t.seen[fingerprint], t.shortfalls, t.repeats = true, 0, 0
	return true
}

// reasonToStop returns nil while it is worth going on. A timed search has had all its time at the first try.
func (t *tally) reasonToStop(last *shortlist) error {
	switch {
	case t.repeats >= mostRepeats || t.repeats > 0 && t.Time > 0:
		return t.shortfall(len(t.seen), "the rest were repeats; try a larger board")
	case t.shortfalls >= mostShortfalls || t.shortfalls > 0 && t.Time > 0:
		return t.shortfall(len(t.seen), last.reason())
	default:
		return nil
	}
}

func (g *generation) shortfall(made int, cause string) error {
	if g.Count == 1 {
		return errors.New(cause)
	}
	return fmt.Errorf("made %d of %d levels: %s", made, g.Count, cause)
}
