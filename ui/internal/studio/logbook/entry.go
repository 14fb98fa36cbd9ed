package logbook

import (
	"cmp"
	"errors"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// Entry is what is known of a board, or news to add to that. Its slices are never written to.
type Entry struct {
	// Best has the solution of least cost and then, if another is shorter, the one of fewest moves.
	Best []Solution
	// Asked says that the user asked for those, so that they are kept until forgotten.
	Asked bool
	Won   []Solution // the user's own best wins, in the same way
	Named []Solution // as news, one with no name takes its name away
	Game  *Game      // as news, one with no moves ends the game

	Proofs Proofs
	Places []Place // in the order that they were first seen
}

// Solution is moves that solve the board.
type Solution struct {
	Moves      model.Moves
	Cost       int
	Name       string
	Difficulty float64 // of the board, as estimated from these moves; 0 if it has not been
}

// Game is a game in progress.
type Game struct {
	Moves  model.Moves
	Made   int    // the moves after these can be redone
	Joined []bool // for each step, whether undo passes over it
	Helped int    // the number of the first move that the program made, or 0
}

// Proofs is what searches have shown, apart from solutions. It cannot be replayed, so it is
// believed only by the version of the program that recorded it.
type Proofs struct {
	CostBound, MovesBound int
	Unsolvable            bool
	Tried                 [solver.AnySolution + 1]bool // for each goal, whether a search has run its course
}

// Place is where a board has been seen.
type Place struct {
	Path   string // of a file or a folder
	Title  string
	Number int // of the level there, from 1
}

// mostPlaces bounds the entry of a board that turns up everywhere.
const mostPlaces = 32

// With returns the entry with news added. Adding the same news again changes nothing.
func (e Entry) With(news Entry) Entry {
	e = e.merged(news)
	e.Named = slices.DeleteFunc(slices.Clone(e.Named), func(s Solution) bool { return s.Name == "" })
	if e.Game != nil && len(e.Game.Moves) == 0 {
		e.Game = nil
	}
	return e
}

// merged joins two pieces of news, and keeps in them what is to be taken away.
func (e Entry) merged(news Entry) Entry {
	e.Best, e.Won = bestOf(e.Best, news.Best), bestOf(e.Won, news.Won)
	e.Asked, e.Game, e.Proofs = e.Asked || news.Asked, cmp.Or(news.Game, e.Game), e.Proofs.merged(news.Proofs)
	e.Named = replacing(e.Named, news.Named, func(a, b Solution) bool { return slices.Equal(a.Moves, b.Moves) })
	e.Places = replacing(e.Places, news.Places, func(a, b Place) bool { return a.Path == b.Path })
	e.Places = e.Places[max(len(e.Places)-mostPlaces, 0):]
	return e
}

func (p Proofs) merged(other Proofs) Proofs {
	p.CostBound, p.MovesBound = max(p.CostBound, other.CostBound), max(p.MovesBound, other.MovesBound)
	p.Unsolvable = p.Unsolvable || other.Unsolvable
	for goal, tried := range other.Tried {
		p.Tried[goal] = p.Tried[goal] || tried
	}
	return p
}

// bestOf picks the solutions of least cost and of fewest moves. A tie goes to one that is rated,
// and then to the older.
func bestOf(old, news []Solution) []Solution {
	all := slices.Concat(old, news)
	if len(all) == 0 {
		return nil
	}
	tie := func(a, b Solution) int { return cmp.Compare(b.Difficulty, a.Difficulty) }
	byCost := slices.MinFunc(all, func(a, b Solution) int { return cmp.Or(a.Cost-b.Cost, len(a.Moves)-len(b.Moves), tie(a, b)) })
	byMoves := slices.MinFunc(all, func(a, b Solution) int { return cmp.Or(len(a.Moves)-len(b.Moves), a.Cost-b.Cost) })
	if len(byMoves.Moves) == len(byCost.Moves) {
		return []Solution{byCost}
	}
	return []Solution{byCost, byMoves}
}

// replacing returns a list in which each of news has replaced its like, or else comes last.
func replacing[T any](old, news []T, alike func(a, b T) bool) []T {
	list := slices.Clone(old)
	for _, item := range news {
		if index := slices.IndexFunc(list, func(other T) bool { return alike(other, item) }); index >= 0 {
			list[index] = item
		} else {
			list = append(list, item)
		}
	}
	return list
}

// lasting reports whether the entry holds the user's own work, which only they may drop.
func (e Entry) lasting() bool {
	return e.Asked && len(e.Best) > 0 || len(e.Won) > 0 || len(e.Named) > 0 || e.Game != nil
}

// Empty reports whether the entry says nothing.
func (e Entry) Empty() bool {
	return !e.lasting() && len(e.Best) == 0 && len(e.Places) == 0 && e.Proofs == Proofs{}
}

// withSolutions returns the entry with each solution passed through change, and dropped unless ok.
func (e Entry) withSolutions(change func(Solution) (changed Solution, ok bool)) Entry {
	for _, list := range [...]*[]Solution{&e.Best, &e.Won, &e.Named} {
		var kept []Solution
		for _, s := range *list {
			if changed, ok := change(s); ok {
				kept = append(kept, changed)
			}
		}
		*list = kept
	}
	return e
}

func (e Entry) transformed(symmetry model.Symmetry) Entry {
	if e.Game != nil {
		e.Game = new(*e.Game)
		e.Game.Moves = e.Game.Moves.Transformed(symmetry)
	}
	return e.withSolutions(func(s Solution) (Solution, bool) {
		s.Moves = s.Moves.Transformed(symmetry)
		return s, true
	})
}

// replayed returns as much of the entry as holds on a puzzle, with the costs filled in. If any
// part is wrong the proofs go too, since nothing can check them.
func (e Entry) replayed(p model.Puzzle) Entry {
	sound := true
	e = e.withSolutions(func(s Solution) (Solution, bool) {
		game, err := model.Replay(p, s.Moves)
		if err != nil {
			sound = false
			return s, false
		}
		s.Moves, s.Cost = game.Moves(), game.Cost()
		return s, true
	})
	if e.Game != nil && !e.Game.legalOn(p) {
		e.Game, sound = nil, false
	}
	if !sound {
		e.Proofs = Proofs{}
	}
	return e.withoutRefutedProofs()
}

func (e Entry) withoutRefutedProofs() Entry {
	if slices.ContainsFunc(slices.Concat(e.Best, e.Won, e.Named), e.Proofs.refutedBy) {
		e.Proofs = Proofs{}
	}
	return e
}

func (p Proofs) refutedBy(s Solution) bool {
	return p.Unsolvable || s.Cost < p.CostBound || len(s.Moves) < p.MovesBound
}

func (g *Game) legalOn(p model.Puzzle) bool {
	game, err := model.Replay(p, g.Moves)
	legal := err == nil || errors.Is(err, model.ErrUnfinished)
	return legal && slices.Equal(game.Moves(), g.Moves) && g.Made >= 0 && g.Made <= len(g.Moves)
}
