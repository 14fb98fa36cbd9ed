package cli

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"

	"gridwright/model"
	"gridwright/solver"
)

// leastShare is the memory below which another search at once does more harm than good.
const leastShare = 128 << 20

// shares divides the cores and the memory among the searches that will run at once.
func shares(total solver.Options, levels int) []solver.Options {
	threads := cmp.Or(total.Threads, runtime.GOMAXPROCS(0))
	memory := total.Memory
	if memory == 0 {
		memory = solver.DefaultMemory()
	}
	parts := make([]solver.Options, min(threads, levels, int(max(memory/leastShare, 1))))
	for i := range parts {
		parts[i] = total
		parts[i].Threads = (threads + i) / len(parts)
		parts[i].Memory = memory / int64(len(parts))
	}
	return parts
}

// idleCores counts the cores of a batch that have no level left to start.
type idleCores struct{ count atomic.Int64 }

func (c *idleCores) give(cores int) { c.count.Add(int64(cores)) }

// lend lets a search take idle cores, and has them back when it ends.
func (c *idleCores) lend(options solver.Options, solve func(solver.Options) solver.Result) solver.Result {
	var taken atomic.Int64
	defer func() { c.count.Add(taken.Load()) }()
	options.TakeThread = func() bool {
		count := c.count.Load()
		if count == 0 || !c.count.CompareAndSwap(count, count-1) {
			return false
		}
		taken.Add(1)
		return true
	}
	return solve(options)
}

// batch solves levels side by side, and hands their results over in order.
type batch struct {
	results  []chan solver.Result
	finished atomic.Int64
	latest   atomic.Pointer[solver.Result] // of a batch of one, while it is searched
}

type search func(ctx context.Context, index int, options solver.Options) solver.Result

func startBatch(ctx context.Context, levels int, total solver.Options, solve search) *batch {
	b := &batch{results: make([]chan solver.Result, levels)}
	for i := range b.results {
		b.results[i] = make(chan solver.Result, 1)
	}
	if levels == 1 {
		total.Progress = func(r solver.Result) { b.latest.Store(&r) }
	}
	var taken atomic.Int64
	var idle idleCores
	for _, options := range shares(total, levels) {
		go func() {
			defer idle.give(options.Threads)
			for i := int(taken.Add(1) - 1); i < levels; i = int(taken.Add(1) - 1) {
				result := solver.Result{Limit: solver.Cancelled, Cost: -1, Reason: "Stopped before this level was tried."}
				if ctx.Err() == nil {
					result = idle.lend(options, func(o solver.Options) solver.Result { return solve(ctx, i, o) })
				}
				b.finished.Add(1)
				b.results[i] <- result
			}
		}()
	}
	return b
}

// await returns the result for a level, and keeps the progress bar up while it waits.
func (b *batch) await(index int, bar *progress, mode model.Mode) solver.Result {
	defer bar.hide()
	for {
		select {
		case result := <-b.results[index]:
			return result
		case <-bar.due():
			note := ""
			if latest := b.latest.Load(); latest != nil {
				note = describeProgress(mode, *latest)
			}
			bar.show(int(b.finished.Load()), note)
		}
	}
}
