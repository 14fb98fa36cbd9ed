package cli

import (
	"context"
	"runtime"
	"testing"

	"gridwright/solver"
)

func TestTheLastLevelOfABatchTakesTheIdleCores(t *testing.T) {
	const threads = 3
	b := startBatch(t.Context(), threads, solver.Options{Threads: threads, Memory: 1 << 40},
		func(_ context.Context, index int, options solver.Options) solver.Result {
			cores := options.Threads
			for index == 0 && cores < threads {
				runtime.Gosched()
				if options.TakeThread() {
					cores++
				}
			}
			if index == 0 && options.TakeThread() {
				cores++
			}
			return solver.Result{Cost: cores}
		})
	if cores := (<-b.results[0]).Cost; cores != threads {
		t.Errorf("it had %d cores of %d", cores, threads)
	}
}
