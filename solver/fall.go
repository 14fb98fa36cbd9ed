package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/falling"
)

// Fall is how the shortest route changes as more bytes have fallen before the first step.
type Fall struct {
	// Routes are in order, the first from 0 fallen. Each holds until the next. There are none if
	// there is never a route.
	Routes []Route
	// End is the fewest bytes fallen that leave no route, or one more than the list holds. Without
	// a race it is the number of the blocking byte.
	End int
	// Sampled says that the board is too large for a search after every hit. Each route is then
	// right at its From, but may have been hit before the next. End and the last route are exact.
	Sampled bool
}

// Route is a shortest route once so many bytes have fallen.
type Route struct {
	From  int
	Moves model.Moves
}

// At returns the place in Routes of the route for so many bytes fallen, or -1 if there is none.
func (f Fall) At(fallen int) int {
	if fallen >= f.End {
		return -1
	}
	after, _ := slices.BinarySearchFunc(f.Routes, fallen+1, func(r Route, from int) int { return cmp.Compare(r.From, from) })
	return after - 1
}

// A fall is followed hit by hit until its searches have covered this many cells, which is about a
// second's work. After that it is sampled, about so many times in the whole list.
const (
	fallBudget  = 1 << 26
	fallSamples = 100
)

// FollowFall finds the shortest route for every number of bytes fallen, at the puzzle's rate.
// More bytes never shorten a route, so it searches again only when one lands on the route in hand.
// It returns a [*model.InvalidError] or the context's error.
func FollowFall(ctx context.Context, p model.Puzzle) (Fall, error) {
	return followFall(ctx, p, fallBudget)
}

func followFall(ctx context.Context, p model.Puzzle, budget int) (Fall, error) {
	if p.Mode != model.FallingBytes {
		return Fall{}, errors.New("no bytes fall in this mode")
	}
	if err := p.Validate(); err != nil {
		return Fall{}, err
	}
	var fall Fall
	landings, stride := p.Landings(), len(p.Bytes)/fallSamples
	// The end lies from fall.End to noRoute. Only sampling leaves a gap between them, which is halved.
	for noRoute := len(p.Bytes) + 1; fall.End < noRoute; {
		p.Fallen = fall.End
		budget -= p.Size().Area()
		if budget < 0 && len(fall.Routes) > 0 {
			p.Fallen += min(stride, (noRoute-fall.End)/2)
			fall.Sampled = fall.Sampled || p.Fallen > fall.End
		}
		outcome, err := falling.Route(unlimited(ctx), p)
		if err != nil {
			return Fall{}, err
		}
		if !outcome.Solved {
			noRoute = p.Fallen
			continue
		}
		if _, err := model.Replay(p, outcome.Moves); err != nil {
			return Fall{}, err
		}
		fall.Routes = append(fall.Routes, Route{From: p.Fallen, Moves: outcome.Moves})
		fall.End = min(firstHit(p, landings, outcome.Moves), len(p.Bytes)+1)
	}
	return fall, nil
}

// firstHit returns the fewest bytes fallen at the start with which a route runs into one.
func firstHit(p model.Puzzle, landings []int32, moves model.Moves) int {
	hit, rate := math.MaxInt, min(p.Rate, len(p.Bytes))
	at, _ := falling.Ends(p)
	for step := 0; ; step++ {
		if number := int(landings[p.Size().Index(at)]); number > 0 {
			hit = min(hit, number-step*rate)
		}
		if step == len(moves) {
			return hit
		}
		at = at.Step(moves[step].Dir)
	}
}
