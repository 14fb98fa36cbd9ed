package cli_test

import (
	"cmp"
	"os"
	"slices"
	"testing"
	"time"

	"gridwright/levels"
	"gridwright/solver"
)

// BenchmarkAnalyse analyses each level of the file that GRIDWRIGHT_LEVELS names, or else of the
// bundled Storekeeper pack, on one core with 2 s a level.
func BenchmarkAnalyse(b *testing.B) {
	file, err := levels.ReadFile(cmp.Or(os.Getenv("GRIDWRIGHT_LEVELS"), "../../../levels/examples/storekeeper.gridwright"), levels.ReadOptions{})
	if err != nil {
		b.Fatal(err)
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
	}
	for b.Loop() {
		var analysing, rating []time.Duration
		proved := 0
		for i, level := range file.Collection.Levels {
			began := time.Now()
			a := solver.Analyse(b.Context(), level.Puzzle, solver.AnalysisOptions{Options: solver.Options{Time: 2 * time.Second}})
			analysing = append(analysing, time.Since(began))
			if a.Unproved == 0 {
				proved++
			} else {
				b.Logf("level %d: unproved: %v", i+1, a.Unproved)
			}
			began = time.Now()
			solver.EstimateDifficulty(b.Context(), level.Puzzle, a.Result.Moves)
			rating = append(rating, time.Since(began))
		}
		b.ReportMetric(median(analysing), "median-ms")
		b.ReportMetric(median(rating), "difficulty-median-ms")
		b.ReportMetric(float64(proved), "levels-proved")
	}
}
