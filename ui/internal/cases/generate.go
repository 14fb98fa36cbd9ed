package cases

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// Recipe says what cases to make.
type Recipe struct {
	Mode model.Mode
	// Size is the largest board or, in Falling bytes, that of every board. The zero size stands for
	// the largest that the problem allows, but in Falling bytes for the smaller of its two.
	Size  model.Size
	Count int
	Seed  uint64
}

func (r Recipe) largest() (model.Size, error) {
	smallest, largest := solver.ClassicSizes(r.Mode)
	if r.Mode == model.FallingBytes {
		largest = smallest
	}
	size := cmp.Or(r.Size, largest)
	if _, err := solver.ClassicBoard(r.Mode, size); err != nil {
		return size, fmt.Errorf("no input of %s has that size: %w", ProblemName(r.Mode), err)
	}
	if size.Area() < smallest.Area() {
		return size, fmt.Errorf("a %v board has no room for the pieces", size)
	}
	return size, nil
}

// Generate returns distinct cases, from the smallest to the largest. The same recipe gives the
// same cases. Progress is told how many have been made.
func Generate(ctx context.Context, recipe Recipe, progress func(made int)) ([]Case, error) {
	largest, err := recipe.largest()
	if err != nil {
		return nil, err
	}
	g := generator{problem: problemOf(recipe.Mode), random: rand.New(rand.NewPCG(recipe.Seed, 0)), largest: largest}
	const mostRepeats = 500 // in a row, which only a tiny board leads to
	seen, repeats := map[string]bool{}, 0
	for c, found := range g.candidates() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !found || seen[string(c.Input())] {
			if repeats++; repeats > mostRepeats {
				return nil, fmt.Errorf("found only %d different cases within %v", len(g.made), largest)
			}
			continue
		}
		seen[string(c.Input())], repeats = true, 0
		g.made = append(g.made, c)
		progress(len(g.made))
		if len(g.made) >= recipe.Count {
			break
		}
	}
	slices.SortStableFunc(g.made, func(a, b Case) int { return cmp.Compare(a.bulk(), b.bulk()) })
	for index := range g.made {
		g.made[index].Name = Name(index, len(g.made))
	}
	return g.made, nil
}

type generator struct {
	problem modeProblem
	random  *rand.Rand
	largest model.Size
	made    []Case
}

// candidates yields cases without end, the most telling first, so that a low count loses least.
// With each comes whether the attempt succeeded.
func (g *generator) candidates() iter.Seq2[Case, bool] {
	edges, mistakes := g.problem.edges(g.random, g.largest), g.problem.mistakes()
	return func(yield func(Case, bool) bool) {
		if !yield(g.draw(edges[0])) || !yield(g.draw(g.randomBoard("a random board of the largest size", g.largest))) {
			return
		}
		var exposed []mistake // a small limit on the size leaves no room for some
		for _, m := range mistakes {
			if !slices.ContainsFunc(g.made, g.showsOnSmall(m)) {
				c, found := g.expose(m, firstRounds)
				if !yield(c, found) {
					return
				} else if !found {
					continue
				}
			}
			exposed = append(exposed, m)
		}
		for _, e := range slices.Concat(g.rareMistakeBoards(), edges[1:]) {
			if !yield(g.draw(e)) {
				return
			}
		}
		g.fill(exposed, yield)
	}
}

func (g *generator) rareMistakeBoards() (boards []edge) {
	for _, m := range g.problem.rareMistakes() {
		if m.board.Size().Area() > 0 {
			boards = append(boards, edge{m.purpose(), func() model.Puzzle { return m.board }})
		}
	}
	return boards
}

// fill yields two random boards for each further one that shows a mistake.
func (g *generator) fill(mistakes []mistake, yield func(Case, bool) bool) {
	for i := 0; ; i++ {
		// Multiples of the golden ratio spread evenly however many there are. Squaring them
		// favours small boards, which are quick to run and to read.
		_, fraction := math.Modf(float64(i+1) * math.Phi)
		size := g.problem.between(g.random, g.largest, fraction*fraction)
		if !yield(g.draw(g.randomBoard("a random board", size))) {
			return
		}
		if i%2 == 1 && len(mistakes) > 0 && !yield(g.expose(mistakes[i/2%len(mistakes)], furtherRounds)) {
			return
		}
	}
}

func (g *generator) randomBoard(purpose string, size model.Size) edge {
	return edge{purpose, func() model.Puzzle { return g.problem.random(g.random, size) }}
}

func (g *generator) fits(size model.Size) bool {
	return size.Width <= g.largest.Width && size.Height <= g.largest.Height
}

// draw repeats a drawing, which may be random, until it is legal.
func (g *generator) draw(e edge) (Case, bool) {
	const attempts = 300
	for range attempts {
		p := e.draw()
		if !g.fits(p.Size()) {
			break
		}
		if c, err := New(p); err == nil {
			c.Purpose = e.purpose
			return c, true
		}
	}
	return Case{}, false
}

func (m mistake) purpose() string { return "fails a program that " + m.text }

func (m mistake) showsOn(c Case) bool { return m.answer(c) != c.Answer() }

// showsOnSmall is like showsOn, but only for cases no larger than expose would make.
func (g *generator) showsOnSmall(m mistake) func(Case) bool {
	sizes := g.problem.sizes(g.largest)
	return func(c Case) bool { return c.Puzzle.Size().Area() <= sizes[len(sizes)-1].Area() && m.showsOn(c) }
}

// How many times expose tries each size: for a mistake's first case, and for further ones.
const (
	firstRounds   = 16
	furtherRounds = 2
)

// expose looks for a case on which a mistake shows.
func (g *generator) expose(m mistake, rounds int) (Case, bool) {
	for range rounds {
		for _, size := range g.problem.sizes(g.largest) {
			if c, found := g.wander(m, size); found {
				c.Purpose = m.purpose()
				return c, true
			}
		}
	}
	return Case{}, false
}

// wander makes small changes to a random board until a mistake shows. It prefers those that
// lengthen the solution, since it is cramped boards that need the rarer moves.
func (g *generator) wander(m mistake, size model.Size) (Case, bool) {
	const mostChanges, oddsOfShortening = 400, 8
	changes := min(mostChanges, size.Area()*size.Area()) // a tiny board has few to try
	current, found := g.draw(g.randomBoard("", size))
	for i := 0; found && i < changes; i++ {
		next, err := New(g.problem.vary(g.random, current.Puzzle))
		switch {
		case err != nil:
		case m.showsOn(next):
			return next, true
		case next.Result.Cost >= current.Result.Cost || next.Result.Cost > 0 && g.random.IntN(oddsOfShortening) == 0:
			current = next
		}
	}
	return Case{}, false
}
