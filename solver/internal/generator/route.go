package generator

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// routeDraft is a Robot or Falling bytes draft, as the local search has rated it.
type routeDraft struct {
	Draft
	score int

	// These are set only if the search aims at them.
	difficulty int           // in hundredths
	solutions  int           // that have the least cost; 0 if unknown
	rivalCells []model.Point // needed by other solutions of that cost, but not by Moves
}

// routeRules is all that differs between the modes in which one piece finds a route.
type routeRules interface {
	// check says why no new puzzle can meet the plan, if that is plain.
	check(*Plan) error
	// random draws a puzzle that is the likelier to be solvable the lower the clutter, which runs
	// up to 100.
	random(s *routeSearch, clutter int) model.Puzzle
	// player returns the cells of a player that stands at a point, lying any way.
	player(s *routeSearch, at model.Point) []model.Point
	// varyObstacles returns the puzzle with a small change, or false if the one it chose will not do.
	varyObstacles(s *routeSearch, p model.Puzzle) (model.Puzzle, bool)
	// score rewards a long solution with much to decide. Ten points are about one move.
	score(ctx context.Context, s *routeSearch, d Draft) int
	// finish cleans up a new puzzle without changing its cost.
	finish(d Draft) model.Puzzle
}

func rulesFor(mode model.Mode) routeRules {
	return [...]routeRules{model.Robot: robotRules{}, model.FallingBytes: bytesRules{}}[mode]
}

// The effort of one round. A unit of work here is about that of solving one cell of a board.
const (
	roundWork     = 20_000_000
	trialsPerCell = 60 // at most, as small boards run out of ideas
	minimumTrials = 12 // however large the board
	trialWork     = 300
	// slack is how many points a change may lose at the start of a round.
	slack = 30
)

// routeSearch is a local search. From a solvable draft it makes one small change, aimed at the present
// solution more often than not, and solves again. It keeps the change if the puzzle now scores
// more, or not much less, and grows stricter as a round runs out. The score is measured on the
// best solution, so a detour counts only if the player cannot avoid it.
type routeSearch struct {
	Worker
	*Plan
	*rand.Rand
	rules routeRules
	area  model.Rect // where it may change things
	work  int64      // done in this round

	draft routeDraft
	focus []model.Point // the cells of the area at which most changes are aimed
}

func (p *Plan) planRoute() error {
	if p.From == nil {
		if p.Mode == model.FallingBytes {
			p.change = model.Wall // from corner to corner
		}
		return cmp.Or(rulesFor(p.Mode).check(p), p.planWallSymmetry(p.drawn, model.Rect{Size: p.Size}))
	}
	terms := p.Mode.Terms()
	switch {
	case p.drawn.Find(model.Player) == nil && !p.change.Has(model.Player):
		return fmt.Errorf("the drawing has no %s, and that may not change", terms.Player)
	case p.drawn.Find(model.Goal) == nil && !p.change.Has(model.Goal):
		return fmt.Errorf("the drawing has no %s, and that may not change", terms.Goal)
	case p.drawn.Find(model.Player) != nil && p.drawn.Find(model.Goal) != nil:
		if err := p.From.Puzzle.Validate(); err != nil {
			return err
		}
		p.keepOuterWall(walls.NewEnclosure(p.From.Puzzle))
	}
	return cmp.Or(p.checkFreedom(), rulesFor(p.Mode).check(p), p.planWallSymmetry(p.drawn, model.Rect{Size: p.Size}))
}

// searchRoutes is [Worker.Run] for Robot and Falling bytes. Each line of changes begins afresh, and
// in an endless search they grow longer.
func searchRoutes(ctx context.Context, w Worker, plan *Plan, random *rand.Rand) {
	s := &routeSearch{Worker: w, Plan: plan, Rand: random, rules: rulesFor(plan.Mode), area: model.Rect{Size: plan.Size}}
	line := s.makeNew
	if plan.From != nil {
		s.area, line = plan.From.Area, s.changeDrawing
	}
	for lines := 0; ctx.Err() == nil && (w.Endless || lines < w.Levels); lines++ {
		rounds := 1
		if w.Endless {
			rounds <<= min(lines/w.Levels, 20)
		}
		if !line(ctx, rounds) && lines >= mostBudgets && !w.Shortlist.Satisfied() {
			return
		}
	}
}

// solve judges a puzzle, and counts the work.
func (s *routeSearch) solve(ctx context.Context, p model.Puzzle) (routeDraft, bool) {
	d, solved := s.Judge.Solve(ctx, p, 0)
	s.work += s.solveWork()
	return routeDraft{Draft: d}, solved
}

func (s *routeSearch) solveWork() int64 { return trialWork + int64(s.Size.Area()) }

// rate scores a draft for the aim, and reports whether it has at least so many points.
func (s *routeSearch) rate(ctx context.Context, d *routeDraft, least int) bool {
	const rivalPoints = 25 // for each doubling of the number of solutions
	d.score = s.rules.score(ctx, s, d.Draft)
	if s.Aim.Difficulty {
		d.difficulty = int(100 * s.Judge.Difficulty(ctx, d.Draft))
		// A very short level may rate well but is no puzzle, so it gets only a share.
		fairLength := (s.Size.Width + s.Size.Height) / 2
		d.score = d.score/2 + 2*d.difficulty*min(d.Cost, fairLength)/fairLength
		s.work += s.solveWork()
	}
	if s.Aim.Single && d.score >= least {
		shortest := s.Judge.Shortest(ctx, d.Draft)
		s.work += 3 * s.solveWork()
		d.solutions = len(shortest)
		if d.solutions == 0 {
			return false
		}
		d.rivalCells = rivalCells(d.Draft, shortest)
		d.score -= rivalPoints * bits.Len(uint(d.solutions-1))
	}
	return d.score >= least
}

// meetsAim reports whether a rated draft has as few solutions as were asked for.
func (s *routeSearch) meetsAim(d routeDraft) bool { return !s.Aim.Single || d.solutions == 1 }

// adopt makes a draft the present one.
func (s *routeSearch) adopt(d routeDraft) {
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
	adopted(routeDraft)
}

// round varies the draft until the budget is spent.
func (s *routeSearch) round(ctx context.Context, g goal) {
	s.work = 0
	trials := trialsPerCell * s.area.Size.Area()
	points := s.draft.score - g.penalty(s.draft.Puzzle)
	for trial := 0; trial < trials && (s.work < roundWork || trial < minimumTrials) && ctx.Err() == nil; trial++ {
		p, usable := g.next()
		for retries := 20; !usable && retries > 0 && ctx.Err() == nil; retries-- {
			p, usable = g.next()
		}
		if !usable {
			s.work += s.solveWork()
			continue
		}
		d, solved := s.solve(ctx, p)
		if !solved {
			continue
		}
		percentLeft := max(100-max(100*trial/trials, int(100*s.work/roundWork)), 0)
		penalty := g.penalty(p)
		least := points + penalty - s.IntN(1+slack*percentLeft/100)
		if s.rate(ctx, &d, least) {
			points = d.score - penalty
			s.adopt(d)
			g.adopted(d)
		}
	}
}
