package cli_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"gridwright/levels"
	"gridwright/solver"
)

// dayEighteen returns the file that GRIDWRIGHT_BYTES names, or else a list of the same shape
// as a real one: 3,450 different bytes on 71 by 71.
func dayEighteen(b *testing.B) []byte {
	if path := os.Getenv("GRIDWRIGHT_BYTES"); path != "" {
		data, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		return data
	}
	const side = 71
	var data []byte
	for _, n := range rand.New(rand.NewPCG(1, 18)).Perm(side*side - 2)[:3450] {
		data = fmt.Appendf(data, "%d,%d\n", (n+1)%side, (n+1)/side)
	}
	return data
}

// BenchmarkDayEighteen goes from the text to both answers and the replayed route.
func BenchmarkDayEighteen(b *testing.B) {
	data := dayEighteen(b)
	read := func(b *testing.B) levels.File {
		file, err := levels.Read("input.txt", data, levels.ReadOptions{})
		if err != nil {
			b.Fatal(err)
		}
		return file
	}
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			read(b)
		}
	})
	b.Run("read-and-solve", func(b *testing.B) {
		for b.Loop() {
			result := solver.Solve(b.Context(), read(b).Collection.Levels[0].Puzzle, solver.Options{})
			if result.Status != solver.Solved || result.Blocker == nil {
				b.Fatal(result.Reason)
			}
		}
	})
}
