// Package design searches for puzzles worth playing.
//
// It is a local search. From a solvable draft it makes one small change, aimed at the present
// solution more often than not, and solves again. It keeps the change if the puzzle is now more
// interesting, or not much less so, and grows stricter as its budget runs out. Interest is
// measured on a proved optimum, so a detour counts only if the player cannot avoid it.
//
// The budget is counted in cells and states, and all sums are whole numbers, so a seed gives the
// same puzzle on every machine.
package design

import (
	"context"
	"math/rand/v2"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Draft is a puzzle with a solution that is proved to have the least cost.
type Draft struct {
	Puzzle   model.Puzzle
	Moves    model.Moves
	Cost     int
	Explored int64 // the states that the proof took
}

// Judge solves a puzzle within so many states, or without limit if it has only one piece to
// move. Unless it proves an optimum it returns false, and a draft with only Explored set.
type Judge func(p model.Puzzle, states int64) (Draft, bool)

// Brief says what to make.
type Brief struct {
	Mode    model.Mode
	Size    model.Size
	Boxes   int
	MinCost int
}

// craft is all that differs between modes.
type craft interface {
	// check says why no puzzle can meet the brief, if that is plain.
	check(Brief) error
	// room is the part of a new board that the search may change.
	room(model.Size) model.Rect
	// sketch draws a random puzzle that is the likelier to be solvable the lower the clutter,
	// which runs up to 100.
	sketch(s *Search, brief Brief, clutter int) model.Puzzle
	// vary returns the present draft with a small change, or false if the one it chose will not do.
	vary(s *Search) (model.Puzzle, bool)
	interest(s *Search, d Draft) int
	// finish tidies a new puzzle without changing its cost.
	finish(s *Search, d Draft) model.Puzzle
}

func craftFor(mode model.Mode) craft {
	return [...]craft{model.Storekeeper: warehouse{}, model.Robot: course{}, model.FallingBytes: rainfall{}}[mode]
}

// Check says why no puzzle can meet the brief, if that is plain. The mode must be known.
func (b Brief) Check() error { return craftFor(b.Mode).check(b) }

// The effort spent on one puzzle. A unit of work is about that of solving one cell of a board.
const (
	roundWork     = 20_000_000
	trialsPerCell = 60 // at most, as small boards run out of ideas
	minimumTrials = 12 // however large the board
	trialWork     = 300
	boxStateWork  = 60 // a state with several boxes is far dearer than a cell
	trialStates   = 3000
	maxRounds     = 4
	// slack is how much interest a change may lose at the start of a round: about three moves.
	slack = 30
)

// Search is one line of changes to one puzzle.
type Search struct {
	*rand.Rand
	judge  Judge
	craft  craft
	area   model.Rect // where it may change things
	states int64
	work   int64

	draft Draft
	trail []model.Point // the cells of the area that the draft's solution needs
}

// NewSearch returns a search whose course depends only on the seed and the stream.
func NewSearch(judge Judge, seed, stream uint64) *Search {
	return &Search{Rand: rand.New(rand.NewPCG(seed, stream)), judge: judge, states: trialStates}
}

func (s *Search) solve(p model.Puzzle) (Draft, bool) {
	d, proved := s.judge(p, s.states)
	s.work += trialWork + int64(p.Size().Area())
	if len(p.Grid.Find(model.Box)) > 1 {
		s.work += boxStateWork * d.Explored
	}
	return d, proved
}

func (s *Search) adopt(d Draft) {
	s.draft, s.trail = d, s.trail[:0]
	for _, at := range walls.Needed(d.Puzzle, d.Moves) {
		if s.area.Contains(at) {
			s.trail = append(s.trail, at)
		}
	}
}

// round varies the draft until the budget is spent, and shows each one that it adopts.
func (s *Search) round(ctx context.Context, adopted func(d Draft, interest int)) {
	s.work = 0
	trials := trialsPerCell * s.area.Size.Area()
	interest := s.craft.interest(s, s.draft)
	for trial := 0; trial < trials && (s.work < roundWork || trial < minimumTrials) && ctx.Err() == nil; trial++ {
		p, usable := s.craft.vary(s)
		for retries := 20; !usable && retries > 0; retries-- {
			p, usable = s.craft.vary(s)
		}
		if !usable {
			continue
		}
		d, proved := s.solve(p)
		if !proved {
			continue
		}
		percentLeft := max(100-max(100*trial/trials, int(100*s.work/roundWork)), 0)
		if next := s.craft.interest(s, d); next >= interest-s.IntN(1+slack*percentLeft/100) {
			interest = next
			s.adopt(d)
			adopted(d, interest)
		}
	}
}

// Make returns the most interesting puzzle that it finds for a checked brief. If none has the
// least cost asked for, it returns the costliest, which is the zero Draft if none was solvable.
func (s *Search) Make(ctx context.Context, brief Brief) Draft {
	s.craft = craftFor(brief.Mode)
	s.area = s.craft.room(brief.Size)
	var best Draft
	proved := false
	for clutter := 100; !proved; clutter -= 4 {
		if clutter < 0 || ctx.Err() != nil {
			return Draft{}
		}
		best, proved = s.solve(s.craft.sketch(s, brief, clutter))
	}
	s.adopt(best)
	mostInterest := s.craft.interest(s, best)
	for round := 0; round == 0 || round < maxRounds && best.Cost < brief.MinCost; round++ {
		s.round(ctx, func(d Draft, interest int) {
			cost, bestCost := min(d.Cost, brief.MinCost), min(best.Cost, brief.MinCost)
			if cost > bestCost || cost == bestCost && interest > mostInterest {
				best, mostInterest = d, interest
			}
		})
		s.states *= 2
	}
	if tidy, proved := s.solve(s.craft.finish(s, best)); proved && tidy.Cost == best.Cost {
		return tidy
	}
	return best
}

// Harden changes a draft within an area of its board, and shows each puzzle that costs more
// than all before it.
func (s *Search) Harden(ctx context.Context, from Draft, area model.Rect, harder func(Draft)) {
	s.craft, s.area = craftFor(from.Puzzle.Mode), area
	s.states = max(s.states, 4*from.Explored)
	best := from
	for range maxRounds {
		s.adopt(best)
		s.round(ctx, func(d Draft, _ int) {
			if d.Cost > best.Cost {
				best = d
				harder(d)
			}
		})
	}
}
