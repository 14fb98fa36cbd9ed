package model_test

import (
	"flag"
	"log"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestMain(m *testing.M) {
	// Set before parsing, so that -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func at(x, y int) model.Point { return model.Point{X: x, Y: y} }

func storekeeper(board string) model.Puzzle { return modeltest.Parse(model.Storekeeper, board) }
func robot(board string) model.Puzzle       { return modeltest.Parse(model.Robot, board) }

func falling(board, list string, fallen, rate int) model.Puzzle {
	p := modeltest.Parse(model.FallingBytes, board)
	p.Bytes, p.Fallen, p.Rate = modeltest.Bytes(list), fallen, rate
	return p
}

func wantBoard(t *testing.T, p model.Puzzle, want string) {
	t.Helper()
	if got := modeltest.Draw(p.Grid); got != want {
		t.Errorf("board is %q, want %q", got, want)
	}
}
