package solver

import (
	"context"
	"slices"
	"strings"
	"time"

	"gridwright/model"
)

// MaxSolutions is how far [Analyse] counts the shortest solutions.
const MaxSolutions = 100

// Facts is a set of the things that [Analyse] works out.
type Facts uint8

// The facts. Each names a field of [Analysis], but for FactCost, which is that the result is optimal.
const (
	FactCost Facts = 1 << iota
	FactSolutions
	FactForced
	FactChoices
	FactSpareFloor
	FactIdleBoxes

	AllFacts = FactIdleBoxes<<1 - 1
)

// Has reports whether the set holds any of facts.
func (f Facts) Has(facts Facts) bool { return f&facts != 0 }

// Names returns the facts as the command line calls them, such as "spare_floor". It is never nil.
func (f Facts) Names() []string {
	names := []string{}
	for i, name := range [...]string{"cost", "solutions", "forced", "choices", "spare_floor", "idle_boxes"} {
		if f.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

// String returns the names, with commas between them.
func (f Facts) String() string { return strings.Join(f.Names(), ", ") }

// AnalysisOptions steer [Analyse].
type AnalysisOptions struct {
	// The time and the memory are for the whole analysis, and the states for each of its searches.
	// The goal is always [LeastCost]. With steps to avoid, the facts are those of a level in which
	// they are illegal.
	Options
	// Only, unless it is 0, asks for these facts alone. The others may be left unproved.
	Only Facts
	// ProofTime, unless it is 0, is how long the search for a best solution may take once it has any.
	// That never takes more than half of the time.
	ProofTime time.Duration
	// Report, if set, is given the analysis so far whenever it has grown, at most a few times a
	// second. Calls come one at a time, from any goroutine, and none comes after Analyse returns.
	Report func(Analysis)
}

// Analysis is what is known of a level's design. A list holds only what is proved.
type Analysis struct {
	// Result has the best solution found, which is "the solution" below.
	Result Result
	// Unproved names the facts that are only lower bounds or partial lists.
	Unproved Facts

	Boxes      int // that count, so without decoration
	BoxLines   int // runs of pushes in one direction with no step between
	BoxChanges int // pushes that move another box than the one before, and the first

	// Solutions counts the different shortest solutions, up to [MaxSolutions]. The same pushes in
	// another order are one solution.
	Solutions int
	// Shortest has those solutions, starting with the result's. It is empty unless the result is
	// optimal, and has fewer than were counted if they run to millions of moves.
	Shortest []model.Moves

	// Forced has the steps that every solution takes, however long, in the order of the solution.
	Forced []Step
	// Undecided has the steps that every solution found takes, but that are not proved forced.
	// Any step in neither list can be skipped.
	Undecided []Step
	// Alternatives has the solutions that were found in trying to skip steps, if any were needed.
	Alternatives []model.Moves

	// Choices has an entry for each push of the solution, or in the other modes for each move.
	Choices []Choice

	SpareFloor []model.Point // empty floor, each cell of which could be wall with the least cost unchanged
	IdleBoxes  []model.Point // boxes on targets, each of which could be wall with the level still solvable

	Difficulty Difficulty // zero unless the result is solved
}

// Choice is what the player can do just before one push, or move, of a solution.
// Those of the legal ones that are neither winnable nor fatal are unknown.
type Choice struct {
	Legal    int
	Winnable int    // how many leave a level that can still be won
	Fatal    []Step // those that do not
}

// Analyse solves a puzzle and works out the facts of its design, until all are proved, it meets a
// limit or ctx ends. An unsolvable puzzle has no solutions, and every list is empty.
func Analyse(ctx context.Context, p model.Puzzle, options AnalysisOptions) Analysis {
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	a := newAnalyser(p, options)
	if a.solve(ctx) {
		a.adopt(ctx, a.Result)
		a.publish()
		toolsFor(p.Mode).analyse(ctx, a)
	}
	return a.Analysis
}

// ChoicesAlong returns [Analysis.Choices] for any solution, as far as the limits allow. It returns
// nil if the moves do not solve the puzzle.
func ChoicesAlong(ctx context.Context, p model.Puzzle, solution model.Moves, options Options) []Choice {
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	a := newAnalyser(p, AnalysisOptions{Options: options, Only: FactChoices})
	game, valid := a.verified(solution)
	if !valid {
		return nil
	}
	a.puzzle, a.Result = p.WithoutDecoration(), Result{Status: Solved, Moves: game.Moves(), Cost: game.Cost()}
	toolsFor(p.Mode).analyse(ctx, a)
	return a.Choices
}

// analyser is one call of [Analyse]. It replaces the slices of the analysis and never changes
// them, because they are shared with earlier reports.
type analyser struct {
	Analysis
	puzzle   model.Puzzle // without decoration
	options  AnalysisOptions
	reported time.Time
}

func newAnalyser(p model.Puzzle, options AnalysisOptions) *analyser {
	options.Options = options.withDefaults()
	options.Goal = LeastCost
	if options.Only == 0 {
		options.Only = AllFacts
	}
	return &analyser{Analysis: Analysis{Unproved: AllFacts}, puzzle: p, options: options}
}

// solve reports whether there is a solution to analyse. Once there is one, it gives no more than
// half of the time to proving it the best.
func (a *analyser) solve(ctx context.Context) bool {
	half, cancel := shareOfTime(ctx, 2)
	defer cancel()
	began := time.Now()
	search, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	options := a.options.Options
	options.Progress = func(result Result) {
		if a.options.Progress != nil {
			a.options.Progress(result)
		}
		if result.Status == Solved && (half.Err() != nil || a.options.ProofTime > 0 && time.Since(began) > a.options.ProofTime) {
			stop(nil)
		}
	}
	if a.Result = Solve(search, a.puzzle, options); a.Result.Limit == Cancelled && ctx.Err() == nil {
		a.Result.Limit = TimeLimit
	}
	if a.Result.Status == Invalid {
		return false
	}
	if a.puzzle = a.puzzle.WithoutDecoration(); a.puzzle.Mode == model.Storekeeper {
		a.Boxes = len(a.puzzle.Grid.Find(model.Box))
	}
	if a.Result.Status == Unsolvable {
		a.Unproved = 0
	}
	return a.Result.Status == Solved
}

// shareOfTime returns a context that ends after one part in so many of the time that ctx has left.
func shareOfTime(ctx context.Context, parts time.Duration) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)/parts)
	}
	return context.WithCancel(ctx)
}

// adopt makes a solved result the one analysed, and fills in what follows from its moves alone.
func (a *analyser) adopt(ctx context.Context, result Result) {
	a.Result, a.Solutions, a.Undecided = result, 1, nil
	if result.Optimal {
		a.Shortest = []model.Moves{result.Moves}
		a.proved(FactCost)
	}
	seen := map[Step]bool{}
	for _, step := range Steps(a.puzzle, result.Moves) {
		if !seen[step] {
			seen[step], a.Undecided = true, append(a.Undecided, step)
		}
	}
	a.BoxLines, a.BoxChanges = result.Moves.BoxMetrics()
	// It is quick, and is wanted even when the time has run out.
	a.Difficulty = toolsFor(a.puzzle.Mode).difficulty(context.WithoutCancel(ctx), a.puzzle, result.Moves)
}

func (a *analyser) proved(facts Facts) { a.Unproved &^= facts }

// wants reports whether any of the facts is asked for and not yet proved.
func (a *analyser) wants(facts Facts) bool { return a.Unproved.Has(facts & a.options.Only) }

func (a *analyser) publish() {
	if a.options.Report != nil {
		a.options.Report(a.Analysis)
		a.reported = time.Now()
	}
}

func (a *analyser) reportIsDue() bool {
	return a.options.Report != nil && time.Since(a.reported) >= progressEvery
}

// verified returns the moves as the rules made them, if they solve the puzzle and avoid what they must.
func (a *analyser) verified(moves model.Moves) (*model.Game, bool) {
	game, err := model.Replay(a.puzzle, moves)
	return game, err == nil && avoids(a.puzzle, game.Moves(), a.options.Avoid)
}

// setShortest keeps the result's solution, and as many of the others as there is room for.
func (a *analyser) setShortest(others []model.Moves) {
	a.Shortest = []model.Moves{a.Result.Moves}
	for _, moves := range others {
		if game, valid := a.verified(moves); valid && len(a.Shortest) < MaxSolutions {
			a.Shortest = append(a.Shortest, game.Moves())
		}
	}
}

// emptyFloor lists, in reading order, the cells joined to the player that hold nothing.
func emptyFloor(p model.Puzzle) (cells []model.Point) {
	for i, open := range openRegion(p.Grid) {
		if open && p.Grid.Cells()[i] == model.Floor {
			cells = append(cells, p.Size().Point(i))
		}
	}
	return cells
}

// Need says whether a step can be skipped.
type Need uint8

// The answers.
const (
	NeedUnknown Need = iota
	Skippable        // some solution does without it
	Forced           // every solution takes it
)

// ReviewedStep is one step of a solution that a designer intends.
type ReviewedStep struct {
	Step
	Made int // the number of moves made once the step is done
	Need Need
}

// Review says which steps of an intended solution of the analysed puzzle can be skipped. It returns
// the error of [model.Replay] if the moves do not solve the puzzle. For the shortcut that skips a
// step, call [Solve] with the step in [Options.Avoid] and [Analysis.Earlier] as the head start.
func (a Analysis) Review(p model.Puzzle, intended model.Moves) ([]ReviewedStep, error) {
	game, err := model.Replay(p, intended)
	if err != nil {
		return nil, err
	}
	needs := map[Step]Need{}
	for _, step := range a.Forced {
		needs[step] = Forced
	}
	for _, step := range a.Undecided {
		needs[step] = NeedUnknown
	}
	var steps []ReviewedStep
	for made, step := range Steps(p, game.Moves()) {
		need, listed := needs[step]
		if !listed && a.Result.Status == Solved {
			need = Skippable
		}
		steps = append(steps, ReviewedStep{Step: step, Made: made, Need: need})
	}
	return steps, nil
}

// Earlier returns every solution that the analysis holds, for [Options.Earlier].
func (a Analysis) Earlier() []Earlier {
	var earlier []Earlier
	for _, moves := range slices.Concat([]model.Moves{a.Result.Moves}, a.Alternatives, a.Shortest[min(1, len(a.Shortest)):]) {
		earlier = append(earlier, Earlier{Moves: moves})
	}
	return earlier
}
