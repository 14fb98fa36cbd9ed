package optimise

import "gridwright/solver/internal/sokoban/board"

// challenger anneals other solutions than the record, each for as long as it may yet catch up.
// Most rivals end no better than the record, so the sooner it drops one, the more it can try.
type challenger struct {
	*annealer
	par []int // by the rounds so far: the lowest count that any rival has had
}

// try reports whether a solution has become better than the record was.
func (c *challenger) try(solution []board.Push) bool {
	const rounds = 7
	record := c.worker.Cost()
	c.worker.Offer(solution)
	if !c.descend(solution) {
		return false
	}
	behind := 6 // the percentage allowed
	if c.goal == movesFirst {
		behind = 36
	}
	for n := range rounds {
		hopeful := c.keepsUp(n) && c.bestCount*100 <= record*(100+behind)
		if !hopeful || c.bestCount < record || !c.refine(n) {
			break
		}
		behind = behind * 2 / 3
	}
	return c.bestCount < record
}

// keepsUp enters the rival's count after so many rounds, and reports whether it is near par. The margin
// is a tenth at first, and halves with each round.
func (c *challenger) keepsUp(rounds int) bool {
	if rounds == len(c.par) {
		c.par = append(c.par, c.bestCount)
	}
	c.par[rounds] = min(c.par[rounds], c.bestCount)
	return (c.bestCount-c.par[rounds])*10<<rounds <= c.par[rounds]
}
