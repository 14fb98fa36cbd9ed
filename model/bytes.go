package model

import (
	"errors"
	"fmt"
	"slices"
)

var (
	errByteAhead = errors.New("a byte has landed there")
	errBuried    = errors.New("a byte has landed on the start")
)

// bytesRules: the walker steps to the exit, and each byte that lands turns its cell to wall.
type bytesRules struct{}

func (bytesRules) terms() Terms {
	return Terms{ID: "bytes", Name: "Falling bytes", Player: "start", Goal: "exit", Cost: "step", Costs: "steps"}
}

func (bytesRules) problems(p Puzzle) []Problem {
	starts := p.Grid.Find(Player)
	problems := slices.Concat(
		needOne("start", starts),
		forbid(p.Grid, starts, Wall, "The start is on a wall."),
		needOne("exit", p.Grid.Find(Goal)),
	)
	if i := firstOutside(p.Bytes, p.Size()); i >= 0 {
		text := fmt.Sprintf("Byte %d, at %v, is outside the %v board.", i+1, p.Bytes[i].Point(), p.Size())
		problems = append(problems, Problem{Text: text})
	}
	if p.Fallen < 0 || p.Rate < 0 {
		problems = append(problems, Problem{Text: "The bytes fallen and their rate cannot be negative."})
	}
	return problems
}

// firstOutside returns the index of the first byte that is off the board, or -1.
func firstOutside(bytes []Byte, size Size) int {
	// Such a byte is rare, so rule out eight at a time. Adding the margin to a word of coordinates
	// sets the top bit of each that is too large, unless it was set already.
	const top, tops = 1 << 15, 0x8000_8000_8000_8000
	corner := Byte{X: uint16(max(top-size.Width, 0)), Y: uint16(max(top-size.Height, 0))}
	margin, rest := firstTwo([]Byte{corner, corner}), bytes
	for ; len(rest) >= 8; rest = rest[8:] {
		a, b, c, d := firstTwo(rest), firstTwo(rest[2:]), firstTwo(rest[4:]), firstTwo(rest[6:])
		if (a|b|c|d|(a+margin)|(b+margin)|(c+margin)|(d+margin))&tops != 0 {
			break
		}
	}
	for i, b := range rest {
		if !size.Contains(b.Point()) {
			return len(bytes) - len(rest) + i
		}
	}
	return -1
}

// firstTwo packs bytes into a word. It compiles to one load.
func firstTwo(b []Byte) uint64 {
	return uint64(b[0].X) | uint64(b[0].Y)<<16 | uint64(b[1].X)<<32 | uint64(b[1].Y)<<48
}

// Landings returns, row by row, the number of the first byte to land on each cell, counting
// from 1, or 0 where none does.
func (p Puzzle) Landings() []int32 {
	size := p.Size()
	landings := make([]int32, size.Area())
	for i := len(p.Bytes) - 1; i >= 0; i-- {
		if at := p.Bytes[i].Point(); size.Contains(at) {
			landings[size.Index(at)] = int32(i + 1)
		}
	}
	return landings
}

// FallenAfter returns how many bytes have landed once the walker has taken this many steps.
func (p Puzzle) FallenAfter(steps int) int {
	total := len(p.Bytes)
	// Capping each term first keeps a huge setting from overflowing.
	return min(total, min(p.Fallen, total)+steps*min(p.Rate, total))
}

func (bytesRules) begin(p Puzzle) position {
	size, landed := p.Size(), make([]bool, p.Size().Area())
	for _, fallen := range p.Bytes[:p.FallenAfter(0)] {
		landed[size.Index(fallen.Point())] = true
	}
	b := &bytesPosition{puzzle: p, walker: p.Grid.Find(Player)[0], landed: landed}
	if p.Rate > 0 {
		b.landings = p.Landings()
	}
	return b
}

type bytesPosition struct {
	puzzle   Puzzle
	landed   []bool  // before the first step
	landings []int32 // only in a race
	walker   Point
	steps    int
}

func (b *bytesPosition) covered(at Point, steps int) bool {
	index := b.puzzle.Grid.size.Index(at)
	if b.landings == nil {
		return b.landed[index]
	}
	number := int(b.landings[index])
	return number != 0 && number <= b.puzzle.FallenAfter(steps)
}

func (b *bytesPosition) play(m Move) (Move, error) {
	ahead := b.walker.Step(m.Dir)
	switch {
	case m.IsTurn():
		return m, errNoTurn
	case b.steps == 0 && b.covered(b.walker, 0):
		return m, errBuried
	case b.puzzle.Grid.At(ahead).Has(Wall):
		return m, errWall
	case b.covered(ahead, b.steps+1):
		return m, errByteAhead
	}
	b.walker = ahead
	b.steps++
	return Move{Dir: m.Dir}, nil
}

func (b *bytesPosition) undo(m Move) {
	b.walker = b.walker.Step(m.Dir.Opposite())
	b.steps--
}

func (b *bytesPosition) player() Pose { return Pose{A: b.walker, B: b.walker} }
func (b *bytesPosition) cost() int    { return b.steps }

func (b *bytesPosition) won() bool {
	return b.puzzle.Grid.At(b.walker).Has(Goal) && !b.covered(b.walker, b.steps)
}

func (b *bytesPosition) snapshot() Puzzle {
	now := b.puzzle
	now.Grid = movePlayer(now.Grid, b.player())
	now.Fallen = b.puzzle.FallenAfter(b.steps)
	return now
}
