package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"gridwright/model"
	"gridwright/solver/internal/classic"
)

// Spec says what to make.
type Spec struct {
	Mode     model.Mode
	Size     model.Size
	Boxes    int
	MinCost  int
	Symmetry model.Symmetry // of the walls
}

// Check says why no puzzle can meet the spec and the aim, if that is plain. The mode must be known.
func (spec Spec) Check(aim Aim) error {
	switch {
	case spec.Symmetry >= model.Symmetries:
		return fmt.Errorf("there is no symmetry %d", spec.Symmetry)
	case spec.Symmetry != 0 && spec.Mode == model.FallingBytes:
		return errors.New("a symmetry is for walls, and a new Falling bytes level has none")
	case spec.Symmetry > model.FlipHorizontal|model.FlipVertical && spec.Size.Width != spec.Size.Height:
		return fmt.Errorf("that symmetry needs a square board, not %v", spec.Size)
	case aim.Classic && spec.Mode == model.Storekeeper && spec.Boxes > 1:
		return fmt.Errorf("the original problem has one box, not %d", spec.Boxes)
	}
	if err := classic.CheckSize(spec.Mode, spec.Size); err != nil && aim.Classic {
		return fmt.Errorf("in the original problem %w", err)
	}
	return rulesFor(spec.Mode).check(spec)
}

// generator is the goal of [Search.Generate].
type generator struct {
	*Search
	spec     Spec
	symmetry Symmetry
	best     Draft
}

// Generate returns the best puzzle that it finds for a checked spec, and whether that meets the spec
// and the aim. If not it is the nearest miss, or the zero Draft if none was solvable.
func (s *Search) Generate(ctx context.Context, spec Spec) (Draft, bool) {
	const mostRounds = 4
	s.rules = rulesFor(spec.Mode)
	s.area = s.rules.room(spec.Size)
	g := &generator{Search: s, spec: spec, symmetry: NewSymmetry(spec.Size, spec.Symmetry)}
	for clutter, solved := 100, false; !solved; clutter -= 4 {
		if clutter < 0 || ctx.Err() != nil {
			return Draft{}, false
		}
		if p := s.rules.random(s, spec, clutter); p.Size() == spec.Size && g.symmetry.Holds(Sealed(p)) {
			g.best, solved = s.solve(ctx, p)
		}
	}
	s.rate(ctx, &g.best, math.MinInt)
	s.adopt(g.best)
	for round := 0; round == 0 || round < mostRounds && !g.meetsSpec(g.best); round++ {
		s.round(ctx, g)
		s.states *= 2
	}
	clean := g.symmetry.Part(g.best.Puzzle, s.rules.finish(g.best))
	if d, solved := s.solve(ctx, clean); solved && d.Cost == g.best.Cost && g.obeys(clean) {
		return d, g.meetsSpec(g.best)
	}
	return g.best, g.meetsSpec(g.best)
}

func (g *generator) meetsSpec(d Draft) bool {
	return d.Cost >= g.spec.MinCost && g.meetsAim(d) && g.obeys(d.Puzzle)
}

func (s *Search) obeys(p model.Puzzle) bool { return !s.aim.Classic || classic.CheckLayout(p) == nil }

func (g *generator) next() (model.Puzzle, bool) {
	p, usable := g.rules.vary(g.Search, g.draft.Puzzle)
	if usable && g.spec.Symmetry != 0 {
		p, usable = g.symmetry.Completed(g.draft.Puzzle, p)
		usable = usable && g.symmetry.Holds(Sealed(p)) && p.Decoration() == nil
	}
	return p, usable && g.obeys(p)
}

func (*generator) penalty(model.Puzzle) int { return 0 }

func (g *generator) adopted(d Draft) {
	met := func(d Draft) int {
		if g.meetsAim(d) {
			return min(d.Cost, g.spec.MinCost)
		}
		return -1
	}
	if cmp.Or(met(d)-met(g.best), d.score-g.best.score) > 0 {
		g.best = d
	}
}
