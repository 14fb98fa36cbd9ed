// Package warm solves a level that has been edited, from the solutions of its earlier versions.
//
// [Place] finds where an old solution lies on the new grid, and [Replay] tries its pushes with new
// walks. If that fails, [Repair] splits it into carries, the runs of pushes of one box, and follows
// them as a guide. It makes each carry by any route that is open, and passes over those of a box
// that is gone. Where a carry is blocked, it searches.
//
// A stray is a box that is not where the guide has one at that stage. Every small repair is a
// solution with one or two strays: a box that was moved or added, that rests on another cell, or
// whose carry is put off until later.
//
//	#######
//	#@$ # #    the wall is new, so the box cannot rest there;
//	#     #    it strays by the lower row, and rejoins the guide
//	#    .#    where its next carry ended
//	#######
//
// So the search takes the positions with few strays first, and those near the break, and follows the
// guide afresh from each. One search pushes from the start and another pulls from the end, and they
// may meet. Given time they allow any number of strays, and the guide is then only a plan.
package warm

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Replay returns the path as a solution if the keeper can still walk to each of its pushes. If the
// level is a position from the middle of the path, the solution is the rest.
func Replay(b *board.Board, path Path) (solution []board.Push, solves bool) {
	if b.Unsolvable {
		return nil, false
	}
	// It undoes the pushes from the end, until the boxes stand as in the level.
	boxes, pushes := slices.Clone(b.Goals), make([]board.Push, len(path))
	for i := len(path); ; {
		if slices.Equal(boxes, b.Boxes) && allLegal(b, pushes[i:]) {
			return pushes[i:], true
		}
		if i--; i < 0 || !b.IsFloor(path[i].From) {
			return nil, false
		}
		pushes[i] = board.Push{From: uint16(b.Cell(path[i].From)), Dir: path[i].Dir}
		if !boxes.Has(b.To(pushes[i])) || boxes.Has(int(pushes[i].From)) {
			return nil, false
		}
		boxes.Move(b.To(pushes[i]), int(pushes[i].From))
	}
}

func allLegal(b *board.Board, pushes []board.Push) bool {
	forward, at := b.Forward(), b.NewPosition()
	copy(at.Boxes, b.Boxes)
	b.Place(at, b.Keeper)
	for _, push := range pushes {
		if !isLegal(forward, at, push) {
			return false
		}
		forward.Play(at, push)
	}
	return true
}

// Repair searches near the paths, the first above all, until it finds a solution or proves that
// there is none. Once the race has one from elsewhere it goes on only briefly, for a better one.
func Repair(w *race.Worker, paths []Path) {
	const (
		turn = race.Millisecond / 10
		// Most repairs take a few milliseconds. After this much work, the other engines are as
		// likely to succeed.
		headStart = 50 * race.Millisecond
		// With more boxes than this, the optimal search seldom settles a level in its first turn.
		fewBoxes = 5
	)
	if w.Board.Unsolvable {
		w.Prove(race.Unreachable)
		return
	}
	if w.Board.Count > fewBoxes {
		w.EndTurnAfter(race.FirstTurn + 10*race.Millisecond)
	}
	var pairs [][2]*search
	for _, path := range paths {
		forward, backward := newSearch(w, w.Board.Forward(), path), newSearch(w, w.Board.Backward(), path)
		forward.opposite, backward.opposite = backward, forward
		if forward.isStuck() || backward.isStuck() {
			w.Prove(race.Unreachable)
			return
		}
		forward.start()
		if !forward.solved {
			backward.start()
		}
		if forward.solved || backward.solved || !w.Spend(0) {
			return
		}
		pairs = append(pairs, [...]*search{forward, backward})
	}
	for usual, yielded := w.Turn, false; len(pairs) > 0; {
		for i, pair := range pairs {
			if work := int64(turn / (1 + 3*i)); !pair[0].run(work) || !pair[1].run(work) {
				return
			}
		}
		// A small limit on states would otherwise be used up before the other engines have a turn.
		if !yielded && w.States > 0 && int64(pairs[0][0].states.Len()+pairs[0][1].states.Len()) > w.States/4 {
			yielded = true
			w.Yield()
		}
		if w.Spent() > headStart {
			w.Turn = usual / 2
			if w.Cost() != race.Unreachable {
				return
			}
		}
	}
}
