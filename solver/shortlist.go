package solver

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"gridwright/model"
	"gridwright/solver/internal/generator"
)

// shortlist keeps the best few levels of a search that meet its recipe and differ from each other.
type shortlist struct {
	*generation
	judge judge
	size  int
	// finish makes a draft a candidate. It goes on after the search's time is up, but not after the caller's.
	finish func(generator.Draft) (Candidate, verdict)
	// abandoned is closed once the caller wants no more.
	abandoned <-chan struct{}
	// changed is sent on, if it is empty, when the best have changed.
	changed  chan struct{}
	complete bool // every start was tried; it is set before changed is closed

	lock      sync.Mutex
	entries   []entry // the best first, and some in reserve for when a newcomer ousts several
	costliest int     // of all that were offered
	nearest   verdict // how far any of them got
}

type entry struct {
	Candidate
	drafted model.Puzzle // before it was tidied
	rank    rank
}

// rank orders candidates. The difficulty is 0 unless that is the aim.
type rank struct {
	difficulty float64
	merit      int
}

func (r rank) compare(other rank) int {
	return cmp.Or(cmp.Compare(r.difficulty, other.difficulty), r.merit-other.merit)
}

// verdict is the first test that a draft fails, or that it passes them all.
type verdict uint8

const (
	unfit verdict = iota // not solved in time, or not a classic level
	tooShort
	severalSolutions
	notHarder
	accepted
)

func newShortlist(ctx context.Context, g *generation, j judge, size int) *shortlist {
	list := &shortlist{generation: g, judge: j, size: size, abandoned: ctx.Done(), changed: make(chan struct{}, 1)}
	list.finish = func(d generator.Draft) (Candidate, verdict) { return list.examine(ctx, d) }
	return list
}

func (l *shortlist) best() []Candidate {
	l.lock.Lock()
	defer l.lock.Unlock()
	best := make([]Candidate, min(len(l.entries), l.size))
	for i := range best {
		best[i] = l.entries[i].Candidate
	}
	return best
}

func (l *shortlist) Satisfied() bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	return len(l.entries) > 0
}

func (l *shortlist) Wants(d generator.Draft) bool {
	select {
	case <-l.abandoned:
		return false
	default:
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if !l.Aim.Difficulty {
		return l.hasRoomFor(entry{drafted: d.Puzzle, rank: rank{merit: d.Merit}})
	}
	// A search that climbed the difficulty would find the measure's flaws, so it only ranks long levels.
	return len(l.entries) < l.size || 4*d.Merit >= 3*l.entries[l.size-1].rank.merit
}

// hasRoomFor reports whether an entry would be among the best, with none as good that is like it.
func (l *shortlist) hasRoomFor(e entry) bool {
	for i, other := range l.entries {
		if other.rank.compare(e.rank) < 0 {
			break
		}
		if i+1 >= l.size || e.drafted.Size().Area() > 0 && l.alike(other.drafted, e.drafted) {
			return false
		}
	}
	return true
}

func (l *shortlist) Offer(d generator.Draft) {
	c, reached := l.finish(d)
	e := entry{Candidate: c, drafted: d.Puzzle, rank: rank{merit: d.Merit}}
	if l.Aim.Difficulty {
		e.rank.difficulty = c.Difficulty.Score
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	l.costliest, l.nearest = max(l.costliest, d.Bound), max(l.nearest, reached)
	if reached != accepted || !l.hasRoomFor(e) {
		return
	}
	l.entries = append(slices.DeleteFunc(l.entries, func(other entry) bool { return l.alike(other.drafted, e.drafted) }), e)
	slices.SortStableFunc(l.entries, func(a, b entry) int { return b.rank.compare(a.rank) })
	l.entries = slices.Delete(l.entries, min(len(l.entries), 2*l.size-1), len(l.entries))
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

// alike reports whether two levels have most in common: of what they changed in the drawing, or else
// of their floor and pieces. One may also be like another turned or mirrored.
func (l *shortlist) alike(a, b model.Puzzle) bool {
	if l.size == 1 {
		return true
	}
	if l.From != nil {
		changes := differences(l.From.Puzzle, a) + differences(l.From.Puzzle, b)
		return slices.ContainsFunc(l.plan.Twins(b), func(twin model.Puzzle) bool { return 3*differences(a, twin) <= changes })
	}
	floor := a.Size().Area() - len(a.Grid.Find(model.Wall))
	for way := range model.Symmetries {
		if turned := b.Transformed(way); turned.Size() == a.Size() && 4*differences(a, turned) <= floor {
			return true
		}
	}
	return false
}

// differences counts the cells in which two puzzles differ. Where a keeper stands matters too little to count.
func differences(a, b model.Puzzle) int {
	return len(generator.Changed(withoutKeeper(a), withoutKeeper(b)))
}

func withoutKeeper(p model.Puzzle) model.Puzzle {
	if p.Mode == model.Storekeeper {
		p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Player }, p.Grid.Find(model.Player)...)
	}
	return p
}

// examine finishes a draft, and tests it against the recipe.
func (l *shortlist) examine(ctx context.Context, d generator.Draft) (Candidate, verdict) {
	switch {
	case ctx.Err() != nil || l.provedOnly && !d.Proved():
		return Candidate{}, unfit
	case d.Bound < l.plan.MinCost:
		return Candidate{}, tooShort
	case l.toBeat != nil && d.Bound < l.toBeat.Result.LowerBound:
		return Candidate{}, notHarder
	case l.Aim.SingleSolution && len(l.judge.Shortest(ctx, d)) != 1:
		return Candidate{}, severalSolutions
	}
	if !d.Proved() && l.toBeat != nil {
		d = l.judge.shortened(ctx, d) // as the drawing's was, so that their costs compare
	}
	if l.Aim.Tidy {
		d = l.tidiedIfAllowed(ctx, d)
	}
	c := l.judge.candidate(ctx, d)
	if l.From != nil {
		c.Changed = generator.Changed(l.From.Puzzle, c.Puzzle)
	}
	switch {
	case ctx.Err() != nil || c.Result.Status != Solved || l.Aim.Classic && CheckClassic(c.Puzzle) != nil:
		return c, unfit
	case l.toBeat != nil && !l.isHarder(c):
		return c, notHarder
	default:
		return c, accepted
	}
}

// isHarder compares a candidate with the drawing. Without proofs, both the cost and its bound must rise.
func (l *shortlist) isHarder(c Candidate) bool {
	longer := min(c.Result.Cost-l.toBeat.Result.Cost, c.Result.LowerBound-l.toBeat.Result.LowerBound)
	harder := c.Difficulty.Score - l.toBeat.Difficulty.Score
	if l.Aim.Difficulty {
		return harder > 0 && longer >= 0
	}
	return longer > 0 && harder >= 0
}

// tidiedIfAllowed leaves a draft as it is if tidying would change too many cells of the drawing.
func (l *shortlist) tidiedIfAllowed(ctx context.Context, d generator.Draft) generator.Draft {
	tidy := l.tidied(ctx, d)
	if from := l.From; from != nil && from.MostCells > 0 && len(generator.Changed(from.Puzzle, tidy.Puzzle)) > from.MostCells {
		return d
	}
	return tidy
}

// tidied is [judge.tidied] within the recipe's limits.
func (l *shortlist) tidied(ctx context.Context, d generator.Draft) generator.Draft {
	options := TidyOptions{KeepFrame: l.Aim.Classic || l.From != nil, Locks: l.plan.FixedWalls()}
	if symmetry := l.plan.WallSymmetry(); !symmetry.IsNone() {
		// Filling only some of the spare floor leaves the least cost as it is too.
		filled := l.judge.tidied(ctx, d, TidyOptions{KeepFrame: true, Locks: options.Locks}, l.Aim)
		d.Puzzle = symmetry.Part(d.Puzzle, generator.Sealed(filled.Puzzle))
		d.Moves, options.KeepFloor = filled.Moves, true
	}
	return l.judge.tidied(ctx, d, options, l.Aim)
}

// reason says why the list is not full.
func (l *shortlist) reason() string {
	reached := l.Mode.FormatCost(l.costliest)
	switch {
	case l.nearest == accepted:
		return "the rest were too much alike; let more change"
	case l.nearest == notHarder && l.Aim.SingleSolution:
		return "found no change that makes the level harder and leaves one shortest solution"
	case l.nearest == notHarder || l.toBeat != nil:
		return "found no change that makes the level harder; let more change"
	case l.nearest == severalSolutions:
		return "all that the search found had several shortest solutions; try a smaller board"
	case l.nearest == tooShort && l.complete:
		return fmt.Sprintf("no start in this room needs more than %s, short of %d", reached, l.plan.MinCost)
	case l.nearest == tooShort:
		return fmt.Sprintf("the search got no further than %s, short of %d; try more time, a larger board or a lower least cost", reached, l.plan.MinCost)
	case l.complete:
		return "no start in this room can be solved within these limits; let more change"
	case l.From != nil:
		return "the search found no level that it could solve; let more change"
	default:
		return "the search found no level that it could solve; try another size or fewer boxes"
	}
}
