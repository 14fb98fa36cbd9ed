package jobs_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/jobs/jobstest"
)

func newRoot(t *testing.T) (*jobs.Scope, *jobstest.Loop) {
	loop := jobstest.NewLoop(t)
	root := jobs.NewRoot(loop.Post, func() {})
	t.Cleanup(root.Close)
	return root, loop
}

// endless is work that runs until it is cancelled, and whose result must never be applied.
func endless(t *testing.T) jobs.Work {
	return func(ctx context.Context, share jobs.Share) func() {
		<-ctx.Done()
		share.Report(func() { t.Error("a cancelled job reported") })
		return func() { t.Error("a cancelled job's result was applied") }
	}
}

func TestEndingAScopeDropsTheJobsBelowIt(t *testing.T) {
	root, loop := newRoot(t)
	scope := root.Child()
	scope.Child().Start(jobs.Urgent, endless(t))
	scope.Start(jobs.Idle, endless(t))
	scope.End()
	if root.Busy() {
		t.Error("results are still awaited")
	}
	root.Close()
	loop.Drain()
}

func TestASlotEndsTheWorkForItsLastKey(t *testing.T) {
	root, _ := newRoot(t)
	var slot jobs.Slot[int]
	first, _ := slot.Open(root, 1)
	if _, fresh := slot.Open(root, 1); fresh || first.Ended() {
		t.Error("the same key began again")
	}
	if _, fresh := slot.Open(root, 2); !fresh || !first.Ended() {
		t.Error("another key left the first scope running")
	}
	if _, fresh := slot.Open(root.Child(), 2); !fresh {
		t.Error("another parent kept the scope")
	}
}

func TestIdleWorkGivesWayAndStartsAgain(t *testing.T) {
	root, loop := newRoot(t)
	var order []string
	attempts := make(chan int, 2)
	root.Start(jobs.Idle, func(ctx context.Context, _ jobs.Share) func() {
		attempts <- 1
		if len(attempts) == 1 {
			<-ctx.Done()
		}
		return func() { order = append(order, "idle") }
	})
	root.Start(jobs.Urgent, func(context.Context, jobs.Share) func() { return func() { order = append(order, "urgent") } })
	loop.Until(func() bool { return !root.Busy() })
	if !slices.Equal(order, []string{"urgent", "idle"}) || len(attempts) != 2 {
		t.Errorf("results came as %v, after %d attempts at the idle job", order, len(attempts))
	}
}

func TestAdvisoryWorkDoesNotQueueBehindIdleWork(t *testing.T) {
	root, loop := newRoot(t)
	for range 2 * root.Cores() {
		root.Start(jobs.Idle, endless(t))
	}
	advised := false
	root.Start(jobs.Advisory, func(context.Context, jobs.Share) func() { return func() { advised = true } })
	loop.Until(func() bool { return advised })
}

func TestAwaitAppliesReportsInOrderWithoutTheEventLoop(t *testing.T) {
	root, loop := newRoot(t)
	var got []string
	root.Start(jobs.Light, func(_ context.Context, share jobs.Share) func() {
		share.Report(func() { got = append(got, "report") })
		return func() { got = append(got, "result") }
	}).Await(time.Minute)
	want := []string{"report", "result"}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	loop.Drain()
	if !slices.Equal(got, want) {
		t.Errorf("the event loop made that %v", got)
	}
}

func TestATaskShowsUntilItIsStopped(t *testing.T) {
	root, _ := newRoot(t)
	stops := 0
	task := root.Task("Sorting", func() { stops++ })
	task.Start(jobs.Light, endless(t))
	task.Start(jobs.Light, endless(t))
	task.SetProgress(1, 3)
	if got, _ := root.LatestTask(); got != (jobs.Progress{Label: "Sorting", Done: 1, Total: 3}) {
		t.Errorf("the task shows as %+v", got)
	}
	root.StopTasks()
	if _, shows := root.LatestTask(); shows || stops != 1 {
		t.Errorf("after %d stops, it shows: %t", stops, shows)
	}
}
