package solver_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestMain(m *testing.M) {
	// The command line is parsed afterwards, and so overrides these.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// sketch is a random board being drawn. Rapid picks the size, the density and a seed, as its
// own bias towards small values would crowd every piece into one corner.
type sketch struct {
	*rand.Rand
	size  model.Size
	cells []model.Cell
}

func newSketch(size model.Size, wallPercent int, seed uint64) sketch {
	s := sketch{Rand: rand.New(rand.NewPCG(seed, 0)), size: size, cells: make([]model.Cell, size.Area())}
	for i := range s.cells {
		if s.IntN(100) < wallPercent {
			s.cells[i] = model.Wall
		}
	}
	return s
}

func drawSketch(t *rapid.T, maxSide int) sketch {
	size := model.Size{
		Width:  maxSide - rapid.IntRange(0, maxSide-3).Draw(t, "narrower"),
		Height: maxSide - rapid.IntRange(0, maxSide-1).Draw(t, "lower"),
	}
	walls := rapid.SampledFrom([]int{20, 10, 30, 0, 40}).Draw(t, "walls")
	return newSketch(size, walls, rapid.Uint64().Draw(t, "seed"))
}

// finish puts in the goal, which now and then is under a wall.
func (s sketch) finish(t *rapid.T, mode model.Mode) model.Puzzle {
	goal := s.IntN(len(s.cells))
	s.cells[goal] |= model.Goal
	if s.IntN(10) > 0 {
		s.cells[goal] &^= model.Wall
	}
	p := model.Puzzle{Mode: mode, Grid: model.NewGrid(s.size, s.cells)}
	t.Logf("%v: %s", mode, modeltest.Draw(p.Grid))
	return p
}

func drawOneBox(t *rapid.T, maxSide int) model.Puzzle {
	s := drawSketch(t, maxSide)
	spots := s.Perm(len(s.cells))
	s.cells[spots[0]], s.cells[spots[1]] = model.Player, model.Box
	return s.finish(t, model.Storekeeper)
}

func drawRobot(t *rapid.T, maxSide int) model.Puzzle {
	s := drawSketch(t, maxSide)
	a := model.Point{X: s.IntN(s.size.Width - 1), Y: s.IntN(s.size.Height)}
	b := a.Step(model.Down)
	if !s.size.Contains(b) || s.IntN(2) == 0 {
		b = a.Step(model.Right)
	}
	s.cells[s.size.Index(a)], s.cells[s.size.Index(b)] = model.Player, model.Player
	return s.finish(t, model.Robot)
}

// drawBytes lets bytes repeat, and land on walls, the start and the exit.
func drawBytes(t *rapid.T, maxSide int) model.Puzzle {
	s := drawSketch(t, maxSide)
	s.cells[s.IntN(len(s.cells))] = model.Player
	p := s.finish(t, model.FallingBytes)
	for range s.IntN(2 * len(s.cells)) {
		if at := s.IntN(len(s.cells)); !s.cells[at].Has(model.Player|model.Goal) || s.IntN(8) == 0 {
			p.Bytes = append(p.Bytes, model.ByteAt(s.size.Point(at)))
		}
	}
	p.Fallen, p.Rate = s.IntN(len(p.Bytes)/3+2), rapid.IntRange(0, 3).Draw(t, "rate")
	t.Logf("fallen %d of %v", p.Fallen, p.Bytes)
	return p
}

// drawBoxes has two or three boxes, some of which may be decoration.
func drawBoxes(t *rapid.T, maxSide int) model.Puzzle {
	side := min(maxSide, 5)
	s := newSketch(model.Size{Width: side, Height: side}, rapid.SampledFrom([]int{10, 25}).Draw(t, "walls"), rapid.Uint64().Draw(t, "seed"))
	boxes := 2 + s.IntN(2)
	// Boxes start off the edge, where most would be stuck for good.
	for _, spot := range s.Perm((side - 2) * (side - 2))[:boxes] {
		s.cells[(1+spot/(side-2))*side+1+spot%(side-2)] = model.Box
	}
	spots := slices.DeleteFunc(s.Perm(len(s.cells)), func(i int) bool { return s.cells[i] == model.Box })
	s.cells[spots[0]] = model.Player
	for _, spot := range s.Perm(len(s.cells))[:boxes] {
		s.cells[spot] = s.cells[spot]&^model.Wall | model.Goal
	}
	p := model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(s.size, s.cells)}
	t.Log(modeltest.Draw(p.Grid))
	return p
}
