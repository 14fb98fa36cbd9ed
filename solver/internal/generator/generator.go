// Package generator searches for puzzles worth playing.
//
// It is a local search. From a solvable draft it makes one small change, aimed at the present
// solution more often than not, and solves again. It keeps the change if the puzzle now scores
// more, or not much less, and grows stricter as its budget runs out. The score is measured on the
// best solution, so a detour counts only if the player cannot avoid it.
//
// The budget is counted in cells and states, so a seed gives the same puzzle on every run.
package generator

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Draft is a puzzle with its best known solution.
type Draft struct {
	Puzzle   model.Puzzle
	Moves    model.Moves
	Cost     int
	Proved   bool  // that the cost is the least
	Bound    int   // if it is not proved, a quick lower bound on the cost
	Explored int64 // the states that the search took

	// These are set only if the search aims at them.
	difficulty int           // in hundredths
	solutions  int           // that have the least cost; 0 if unknown
	rivalCells []model.Point // needed by other solutions of that cost, but not by Moves

	score int
}

// Judge is the solver, as the search needs it. A limit on states applies only to several boxes.
type Judge interface {
	// Solve returns false, and a draft with only Explored set, if it has no solution to rely on.
	// If a similar draft has a solution but no proof, it repairs that, and takes no puzzle with a
	// lower bound than that draft's.
	Solve(ctx context.Context, p model.Puzzle, states int64, similar Draft) (Draft, bool)
	// Shorten returns a draft that has no proof, with a solution that is no worse.
	Shorten(ctx context.Context, d Draft, states int64) Draft
	// Difficulty returns a score from 0 to 10.
	Difficulty(ctx context.Context, d Draft) float64
	// Shortest returns the solutions that have the least cost, up to some number, or nil if it
	// cannot tell whether there are more.
	Shortest(ctx context.Context, d Draft, states int64) []model.Moves
}

// Aim says what the search is after, and what every puzzle must obey.
type Aim struct {
	Difficulty bool // rather than length
	Single     bool // only one solution has the least cost
	Classic    bool // the constraints of the mode's original problem
}

// modeRules is all that differs between modes.
type modeRules interface {
	// check says why no puzzle can meet the spec, if that is plain.
	check(Spec) error
	// room is the part of a new board that the search may change.
	room(model.Size) model.Rect
	// random draws a puzzle that is the likelier to be solvable the lower the clutter, which runs
	// up to 100.
	random(s *Search, spec Spec, clutter int) model.Puzzle
	// vary returns the puzzle with a small change, or false if the one it chose will not do.
	vary(s *Search, p model.Puzzle) (model.Puzzle, bool)
	// score rewards a long solution with much to decide. Ten points are about one move.
	score(ctx context.Context, s *Search, d Draft) int
	// finish cleans up a new puzzle without changing its cost.
	finish(d Draft) model.Puzzle
}

func rulesFor(mode model.Mode) modeRules {
	return [...]modeRules{model.Storekeeper: storekeeperRules{}, model.Robot: robotRules{}, model.FallingBytes: bytesRules{}}[mode]
}

// The effort spent on one puzzle. A unit of work is about that of solving one cell of a board.
const (
	roundWork     = 20_000_000
	trialsPerCell = 60 // at most, as small boards run out of ideas
	minimumTrials = 12 // however large the board
	trialWork     = 300
	boxStateWork  = 60 // a state with several boxes costs far more than a cell
	trialStates   = 3000
	// slack is how many points a change may lose at the start of a round.
	slack = 30
)

// Search is one line of changes to one puzzle.
type Search struct {
	*rand.Rand
	judge  Judge
	aim    Aim
	rules  modeRules
	area   model.Rect // where it may change things
	states int64      // for each trial
	work   int64      // done in this round

	draft Draft
	focus []model.Point // the cells of the area at which most changes are aimed
}

// NewSearch returns a search whose choices depend only on the seed and the stream.
func NewSearch(judge Judge, aim Aim, seed, stream uint64) *Search {
	return &Search{Rand: rand.New(rand.NewPCG(seed, stream)), judge: judge, aim: aim, states: trialStates}
}

// solve judges a puzzle that is near the present draft, and counts the work.
func (s *Search) solve(ctx context.Context, p model.Puzzle) (Draft, bool) {
	d, solved := s.judge.Solve(ctx, p, s.states, s.draft)
	s.work += solveWork(p, d.Explored)
	return d, solved
}

func solveWork(p model.Puzzle, explored int64) int64 {
	work := trialWork + int64(p.Size().Area())
	if len(p.Grid.Find(model.Box)) > 1 {
		work += boxStateWork * explored
	}
	return work
}

// rate scores a draft for the aim, and reports whether it has at least so many points.
func (s *Search) rate(ctx context.Context, d *Draft, least int) bool {
	const rivalPoints = 25 // for each doubling of the number of solutions
	d.score = s.rules.score(ctx, s, *d)
	if s.aim.Difficulty {
		d.difficulty = int(100 * s.judge.Difficulty(ctx, *d))
		// One push after a long walk rates well but is no puzzle, so a very short level gets only a share.
		size := d.Puzzle.Size()
		fairLength := (size.Width+size.Height)/2 + 2*len(d.Puzzle.Grid.Find(model.Box))
		d.score = d.score/2 + 2*d.difficulty*min(d.Cost, fairLength)/fairLength
		s.work += solveWork(d.Puzzle, d.Explored)
	}
	if s.aim.Single && d.score >= least {
		shortest := s.judge.Shortest(ctx, *d, 4*s.states)
		s.work += 3 * solveWork(d.Puzzle, d.Explored)
		if d.solutions = len(shortest); d.solutions == 0 {
			return false
		}
		d.rivalCells = rivalCells(*d, shortest)
		d.score -= rivalPoints * bits.Len(uint(d.solutions-1))
	}
	return d.score >= least
}

// meetsAim reports whether a rated draft has as few solutions as were asked for.
func (s *Search) meetsAim(d Draft) bool { return !s.aim.Single || d.solutions == 1 }

// adopt makes a draft the present one.
func (s *Search) adopt(d Draft) {
	// A wall in the way of a rival solution is the likeliest change to leave only one.
	s.draft, s.focus = d, slices.Concat(walls.Needed(d.Puzzle, d.Moves), d.rivalCells, d.rivalCells)
	s.focus = slices.DeleteFunc(s.focus, func(at model.Point) bool { return !s.area.Contains(at) })
}

// goal is what differs between making a level and making one harder.
type goal interface {
	// next returns a changed puzzle to try, or false if the change that it chose will not do.
	next() (model.Puzzle, bool)
	// penalty is taken off a puzzle's score.
	penalty(model.Puzzle) int
	// adopted is shown each draft that the search moves to.
	adopted(Draft)
}

// round varies the draft until the budget is spent.
func (s *Search) round(ctx context.Context, g goal) {
	s.work = 0
	trials := trialsPerCell * s.area.Size.Area()
	points := s.draft.score - g.penalty(s.draft.Puzzle)
	for trial := 0; trial < trials && (s.work < roundWork || trial < minimumTrials) && ctx.Err() == nil; trial++ {
		p, usable := g.next()
		for retries := 20; !usable && retries > 0; retries-- {
			p, usable = g.next()
		}
		if !usable {
			s.work += trialWork + int64(s.draft.Puzzle.Size().Area())
			continue
		}
		d, solved := s.solve(ctx, p)
		if !solved {
			continue
		}
		percentLeft := max(100-max(100*trial/trials, int(100*s.work/roundWork)), 0)
		penalty := g.penalty(p)
		least := points + penalty - s.IntN(1+slack*percentLeft/100)
		if s.rate(ctx, &d, least) && (d.Proved || s.recheck(ctx, &d, least)) {
			points = d.score - penalty
			s.adopt(d)
			g.adopted(d)
		}
	}
}

// recheck reports whether a draft with no proof is a step up. A search that went by the cost alone
// would seek out the levels that the solver does worst on, so the lower bound must rise too, and the
// cost must stay higher when the solution is shortened.
func (s *Search) recheck(ctx context.Context, d *Draft, least int) bool {
	const longer = 6
	if d.Cost <= s.draft.Cost || d.Bound <= s.draft.Bound {
		return false
	}
	*d = s.judge.Shorten(ctx, *d, longer*s.states)
	s.work += solveWork(d.Puzzle, d.Explored)
	return d.Cost > s.draft.Cost && s.rate(ctx, d, least)
}
