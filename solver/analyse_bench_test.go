package solver_test

import (
	"testing"

	"gridwright/solver"
)

// BenchmarkAnalyseRoutes shows that the facts of the single-piece modes take about linear time.
func BenchmarkAnalyseRoutes(b *testing.B) {
	for _, c := range []namedPuzzle{
		{"robot-100", solvable(scatteredRobot, 100)},
		{"robot-1000", solvable(scatteredRobot, 1000)},
		{"bytes-71", solvable(mazeBytes, 71)},
		{"bytes-711", solvable(mazeBytes, 711)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				a := solver.Analyse(b.Context(), c.puzzle, solver.AnalysisOptions{Options: solver.Options{SkipBlocker: true}})
				if a.Unproved != 0 {
					b.Fatalf("left %v unproved", a.Unproved)
				}
				b.ReportMetric(float64(len(a.Forced)), "forced")
			}
		})
	}
}
