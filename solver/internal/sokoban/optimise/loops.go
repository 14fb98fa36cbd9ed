package optimise

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// loopCutter drops the pushes that take a box away and bring it back for nothing. A sweep cuts a
// loop only by keeping the box apart from the solution for all that time, and so only a few at once.
type loopCutter struct {
	worker    *race.Worker
	direction board.SearchDirection
	at, trial *board.Position
	kept      []board.Push
}

// dropLoops returns a solution with no more pushes than the one given.
func dropLoops(w *race.Worker, solution []board.Push) []board.Push {
	b := w.Board
	c := &loopCutter{worker: w, direction: b.Forward(), at: b.NewPosition(), trial: b.NewPosition()}
	solution = slices.Clone(solution)
	for before := len(solution) + 1; len(solution) < before; {
		before = len(solution)
		copy(c.at.Boxes, b.Boxes)
		b.Place(c.at, b.Keeper)
		for i := 0; i < len(solution) && w.Spend(0); {
			if end := c.cut(solution[i:]); end > 0 {
				solution = slices.Replace(solution, i, i+end, c.kept...)
				continue
			}
			c.direction.Play(c.at, solution[i])
			i++
		}
	}
	return solution
}

// cut tries to leave the box of the first push where it is until it comes back to that cell, and
// drop the pushes that led there. If that works, c.kept stands for so many of the pushes.
func (c *loopCutter) cut(pushes []board.Push) int {
	sd, home := c.direction, int(pushes[0].From)
	end := slices.IndexFunc(pushes, func(p board.Push) bool { return sd.Board.To(p) == home }) + 1
	c.worker.Spend(2*len(pushes) + 60*sd.Words())
	if end == 0 {
		return 0
	}
	c.kept = c.kept[:0]
	away := home
	for _, push := range pushes[:end] {
		if int(push.From) == away {
			away = sd.Board.To(push)
		} else {
			c.kept = append(c.kept, push)
		}
	}
	if away != home || !c.playable(pushes[end:]) {
		return 0
	}
	return end
}

// playable reports whether c.kept can be played from c.at, and the rest after it.
func (c *loopCutter) playable(rest []board.Push) bool {
	sd := c.direction
	c.trial.Copy(c.at)
	for _, push := range c.kept {
		if !sd.Legal(c.trial, push) {
			return false
		}
		sd.Play(c.trial, push)
		c.worker.Spend(60 * sd.Words())
	}
	return len(rest) == 0 || sd.Legal(c.trial, rest[0])
}
