package optimise

import (
	"testing"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestATollLastsUntilItIsOld(t *testing.T) {
	b := board.New(sokobantest.Parse(twoLanes).Grid)
	right := board.Push{From: uint16(b.Boxes.First()), Dir: model.Right}
	down := board.Push{From: right.From, Dir: model.Down}
	charges := newTolls(b)
	expect := func(when string, onRight, onDown int32) {
		if charges.on(right) != onRight || charges.on(down) != onDown {
			t.Errorf("%s: %d and %d moves, want %d and %d", when, charges.on(right), charges.on(down), onRight, onDown)
		}
	}
	charges.raise(right, 5)
	charges.raise(right, 2)
	for range tollLife - 2 {
		charges.raise(down, 1)
	}
	expect("while all last", 7, tollLife-2)
	charges.raise(down, 1)
	expect("once the first has ended", 2, tollLife-1)
	charges.age(10)
	expect("ten reroutes later", 0, tollLife-10)
	charges.age(tollLife)
	expect("once all have ended", 0, 0)
}
