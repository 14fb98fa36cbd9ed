package solver_test

import (
	"fmt"
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/solver"
)

// solvable returns the first board of a seeded series that has a solution.
func solvable(board func(side int, seed uint64) model.Puzzle, side int) model.Puzzle {
	for seed := uint64(0); ; seed++ {
		if p := board(side, seed); solve(p).Status == solver.Solved {
			return p
		}
	}
}

// scattered has walls at random, but none near the top left and bottom right corners.
func scattered(side, wallPercent int, seed uint64) sketch {
	s := newSketch(model.Size{Width: side, Height: side}, wallPercent, seed)
	corner := min(side/4, 12)
	for y := range corner {
		clear(s.cells[y*side:][:corner])
		clear(s.cells[(side-y)*side-corner:][:corner])
	}
	return s
}

func (s sketch) withBox() model.Puzzle {
	diagonal := s.size.Width + 1
	s.cells[0], s.cells[2*diagonal], s.cells[len(s.cells)-1-2*diagonal] = model.Player, model.Box, model.Goal
	return model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(s.size, s.cells)}
}

func scatteredBox(side int, seed uint64) model.Puzzle { return scattered(side, 22, seed).withBox() }

// windingBox makes the box cross the whole board every twelve rows.
func windingBox(side int, seed uint64) model.Puzzle {
	s := scattered(side, 2, seed)
	for y := 12; y < side-12; y += 12 {
		for x := range side - 10 {
			s.cells[y*side+x+10*(1-y/12%2)] = model.Wall
		}
	}
	return s.withBox()
}

func scatteredRobot(side int, seed uint64) model.Puzzle {
	s := scattered(side, 24, seed)
	s.cells[0], s.cells[1], s.cells[len(s.cells)-1] = model.Player, model.Player, model.Goal
	return model.Puzzle{Mode: model.Robot, Grid: model.NewGrid(s.size, s.cells)}
}

func (s sketch) withBytes(bytes []model.Byte, fallen int) model.Puzzle {
	clear(s.cells)
	s.cells[0], s.cells[len(s.cells)-1] = model.Player, model.Goal
	return model.Puzzle{Mode: model.FallingBytes, Grid: model.NewGrid(s.size, s.cells), Bytes: bytes, Fallen: fallen}
}

func (s sketch) shuffled(cell model.Cell) (bytes []model.Byte) {
	for _, i := range s.Perm(len(s.cells)) {
		if s.cells[i] == cell {
			bytes = append(bytes, model.ByteAt(s.size.Point(i)))
		}
	}
	return bytes
}

func scatteredBytes(side int, seed uint64) model.Puzzle {
	s := scattered(side, 50, seed)
	return s.withBytes(s.shuffled(model.Wall), s.size.Area()*36/100)
}

// mazeBytes is shaped like a day 18 input: the walls of a maze fall first, then its passages.
func mazeBytes(side int, seed uint64) model.Puzzle {
	s := newSketch(model.Size{Width: side, Height: side}, 100, seed)
	var dig func(at model.Point)
	dig = func(at model.Point) {
		s.cells[s.size.Index(at)] = model.Floor
		for _, d := range s.Perm(int(model.Directions)) {
			door := at.Step(model.Direction(d))
			if next := door.Step(model.Direction(d)); s.size.Contains(next) && s.cells[s.size.Index(next)] == model.Wall {
				s.cells[s.size.Index(door)] = model.Floor
				dig(next)
			}
		}
	}
	dig(model.Point{})
	s.cells[0], s.cells[len(s.cells)-1] = model.Player, model.Goal
	bytes := slices.Concat(s.shuffled(model.Wall), s.shuffled(model.Floor))
	return s.withBytes(bytes[:len(bytes)*685/1000], s.size.Area()*1024/5041)
}

func benchmarkSolve(b *testing.B, p model.Puzzle, options solver.Options) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		if result := solver.Solve(b.Context(), p, options); !result.Optimal {
			b.Fatal(result.Reason)
		}
	}
}

// BenchmarkBesideTextbook runs each solver and its oracle on the same board.
func BenchmarkBesideTextbook(b *testing.B) {
	box := func(p model.Puzzle) int { return textbookBox(p, false).pushes }
	bytes := func(p model.Puzzle) int { textbookBlocker(p); return textbookRoute(p) }
	for _, c := range []struct {
		name     string
		board    func(int, uint64) model.Puzzle
		side     int
		textbook func(model.Puzzle) int
	}{
		{"box", scatteredBox, 20, box},
		{"box", scatteredBox, 40, box},
		{"robot", scatteredRobot, 100, textbookRobot},
		{"bytes", mazeBytes, 71, bytes},
	} {
		p := solvable(c.board, c.side)
		b.Run(fmt.Sprintf("%s-%d/gridwright", c.name, c.side), func(b *testing.B) { benchmarkSolve(b, p, solver.Options{}) })
		b.Run(fmt.Sprintf("%s-%d/textbook", c.name, c.side), func(b *testing.B) {
			want := solve(p).Cost
			for b.Loop() {
				if got := c.textbook(p); got != want {
					b.Fatalf("got %d, want %d", got, want)
				}
			}
		})
	}
}

// BenchmarkGrowth shows what nine times the cells costs.
func BenchmarkGrowth(b *testing.B) {
	for _, c := range []struct {
		name  string
		board func(int, uint64) model.Puzzle
	}{{"box", scatteredBox}, {"box-winding", windingBox}, {"robot", scatteredRobot}, {"bytes", scatteredBytes}} {
		for _, side := range []int{500, 1500} {
			b.Run(fmt.Sprintf("%s/%d", c.name, side), func(b *testing.B) {
				benchmarkSolve(b, solvable(c.board, side), solver.Options{})
			})
		}
	}
}

// BenchmarkCountingMoves uses the largest board on which moves settle a tie in pushes.
func BenchmarkCountingMoves(b *testing.B) {
	for _, wallPercent := range []int{0, 22} {
		p := solvable(func(side int, seed uint64) model.Puzzle { return scattered(side, wallPercent, seed).withBox() }, 100)
		for _, goal := range []solver.Goal{solver.LeastCost, solver.FewestMoves} {
			b.Run(fmt.Sprintf("walls-%d/%v", wallPercent, goal), func(b *testing.B) { benchmarkSolve(b, p, solver.Options{Goal: goal}) })
		}
	}
}
