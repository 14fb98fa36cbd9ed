package solver_test

import (
	"testing"

	"gridwright/model"
	"gridwright/solver"
)

type namedPuzzle struct {
	name   string
	puzzle model.Puzzle
}

func BenchmarkWhatIf(b *testing.B) {
	for _, c := range []namedPuzzle{
		{"box-20", solvable(scatteredBox, 20)},
		{"robot-100", solvable(scatteredRobot, 100)},
		{"bytes-71", solvable(mazeBytes, 71)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				solver.WhatIf(b.Context(), c.puzzle, solver.Options{}, func(effect solver.WallEffect) {
					if effect.Status == solver.Limited {
						b.Fatalf("%v is unknown", effect.At)
					}
				})
			}
		})
	}
}

// bisected has two walls across the middle of the board.
func bisected(p model.Puzzle) model.Puzzle {
	var line []model.Point
	for x := range p.Size().Width {
		line = append(line, model.Point{X: x, Y: p.Size().Height / 2}, model.Point{X: x, Y: p.Size().Height/2 + 1})
	}
	p.Grid = p.Grid.With(func(model.Cell) model.Cell { return model.Wall }, line...)
	return p
}

func BenchmarkRepair(b *testing.B) {
	allFallen := mazeBytes(71, 0)
	allFallen.Fallen = len(allFallen.Bytes)
	for _, c := range []namedPuzzle{
		{"box-20", bisected(solvable(scatteredBox, 20))},
		{"robot-100", bisected(solvable(scatteredRobot, 100))},
		{"bytes-71", allFallen},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				fix, err := solver.Repair(b.Context(), c.puzzle, solver.Options{})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(fix.Walls)), "walls")
			}
		})
	}
}

// BenchmarkGenerate makes twenty 10 by 10 levels of four boxes and at least 25 pushes, on one core.
func BenchmarkGenerate(b *testing.B) {
	for b.Loop() {
		pushes := 0
		made := generate(b, solver.Recipe{Size: model.Size{Width: 10, Height: 10}, Boxes: 4, Count: 20, MinCost: 25})
		for _, c := range made {
			pushes += c.Result.Cost
		}
		b.ReportMetric(float64(pushes)/float64(len(made)), "pushes/level")
	}
}
