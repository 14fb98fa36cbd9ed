package solver_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/solver"
)

// BenchmarkBatches times short batches of solves, which can fall between a busy machine's other
// work. One board solved over and over lets the processor learn its branches, so the boards are
// also solved in turn. GRIDWRIGHT_BYTES may give a pattern that matches real day 18 inputs.
func BenchmarkBatches(b *testing.B) {
	var robots, lists []model.Puzzle
	for seed := uint64(0); len(robots) < 4; seed++ {
		if p := scatteredRobot(100, seed); solve(p).Status == solver.Solved {
			robots, lists = append(robots, p), append(lists, mazeBytes(71, seed))
		}
	}
	if pattern := os.Getenv("GRIDWRIGHT_BYTES"); pattern != "" {
		lists = readDayEighteens(b, pattern)
	}
	for _, boards := range [][]model.Puzzle{robots, lists} {
		for i, p := range boards {
			b.Run(fmt.Sprintf("%v/%d", p.Mode, i+1), func(b *testing.B) { benchmarkBatches(b, p) })
		}
		b.Run(fmt.Sprintf("%v/in-turn", boards[0].Mode), func(b *testing.B) { benchmarkBatches(b, boards...) })
	}
}

// benchmarkBatches reports the time of one solve in the best batch and in the median one.
func benchmarkBatches(b *testing.B, boards ...model.Puzzle) {
	b.Helper()
	b.ReportAllocs()
	size := max(4, len(boards))
	var times []float64
	for b.Loop() {
		began := time.Now()
		for i := range size {
			if result := solver.Solve(b.Context(), boards[i%len(boards)], solver.Options{}); !result.Optimal {
				b.Fatal(result.Reason)
			}
		}
		times = append(times, time.Since(began).Seconds()*1e6/float64(size))
	}
	slices.Sort(times)
	b.ReportMetric(times[0], "best-µs/solve")
	b.ReportMetric(times[len(times)/2], "median-µs/solve")
}

func readDayEighteens(b *testing.B, pattern string) (lists []model.Puzzle) {
	b.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		b.Fatalf("no file matches %s (%v)", pattern, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		pairs := strings.Fields(string(text))
		bytes := make([]model.Byte, len(pairs))
		for i, pair := range pairs {
			if _, err := fmt.Sscanf(pair, "%d,%d", &bytes[i].X, &bytes[i].Y); err != nil {
				b.Fatalf("%s: byte %d: %v", path, i+1, err)
			}
		}
		lists = append(lists, newSketch(model.Size{Width: 71, Height: 71}, 0, 0).withBytes(bytes, 1024))
	}
	return lists
}
