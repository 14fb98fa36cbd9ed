package cli

import (
	"bufio"
	"context"
	"io"
	"testing"

	"gridwright/model"
	"gridwright/solver"
)

func TestThreadsAndMemoryAreTotals(t *testing.T) {
	for _, test := range []struct {
		threads, levels int
		memory          int64
		searches        int
	}{
		{threads: 8, levels: 100, memory: 8 << 30, searches: 8},
		{threads: 8, levels: 3, memory: 8 << 30, searches: 3},
		{threads: 8, levels: 1, memory: 8 << 30, searches: 1},
		{threads: 8, levels: 100, memory: 300 << 20, searches: 2},
		{threads: 8, levels: 100, memory: 1 << 20, searches: 1},
	} {
		parts := shares(solver.Options{Threads: test.threads, Memory: test.memory}, test.levels)
		threads, memory := 0, int64(0)
		for _, part := range parts {
			threads, memory = threads+part.Threads, memory+part.Memory
		}
		if len(parts) != test.searches || threads != test.threads || memory > test.memory || memory < test.memory-8 {
			t.Errorf("%+v: %d searches share %d threads and %d bytes", test, len(parts), threads, memory)
		}
	}
}

func TestResultsComeInOrderWhicheverEndsFirst(t *testing.T) {
	secondDone := make(chan struct{})
	work := startBatch(t.Context(), 2, solver.Options{Threads: 2, Memory: 1 << 30}, func(_ context.Context, i int, _ solver.Options) solver.Result {
		if i == 0 {
			<-secondDone
		} else {
			close(secondDone)
		}
		return solver.Result{Cost: i}
	})
	for i := range 2 {
		if got := work.await(i, newProgress(&console{out: bufio.NewWriter(io.Discard)}, 2), model.Robot); got.Cost != i {
			t.Errorf("result %d is that of level %d", i, got.Cost)
		}
	}
}
