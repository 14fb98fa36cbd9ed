package jobs

import (
	"context"
	"sync"
	"time"

	"gridwright/solver"
)

// Instant is how long the UI thread may wait for a job, so that a quick answer appears in the
// same frame as the edit and nothing flickers.
const Instant = 4 * time.Millisecond

// Work runs off the UI thread, and returns what to do with its result back on it. The result is
// dropped if ctx was cancelled, so it need not be whole then.
type Work func(ctx context.Context, share Share) (apply func())

// Share is a job's part of the machine, and its way to report as it goes.
type Share struct {
	Memory  int64
	Threads int
	job     *Job
}

// Options returns the solver's options for this share.
func (s Share) Options(goal solver.Goal, limit time.Duration) solver.Options {
	return solver.Options{Goal: goal, Time: limit, Memory: s.Memory, Threads: s.Threads}
}

// Report runs f on the UI thread, unless the job has been cancelled by then.
func (s Share) Report(f func()) {
	s.job.send(func() {
		if s.job.Active() && !s.job.yielding {
			f()
		}
	})
}

// Progress says how far the job's task has got.
func (s Share) Progress(done, total int) { s.Report(func() { s.job.scope.SetProgress(done, total) }) }

// Job is a piece of work. A nil job is one that has ended.
type Job struct {
	scope    *Scope
	class    Class
	work     Work
	cancel   context.CancelFunc
	done     bool // its result has been applied
	yielding bool // it was cancelled only to make way

	mu    sync.Mutex
	inbox []func() // reports and the result, on their way to the UI thread
	wake  chan struct{}
}

// Active reports whether the job's result is still to come, and still wanted.
func (j *Job) Active() bool { return j != nil && !j.done && !j.scope.Ended() }

func (j *Job) send(f func()) {
	j.mu.Lock()
	j.inbox = append(j.inbox, f)
	j.mu.Unlock()
	select {
	case j.wake <- struct{}{}:
	default:
	}
	j.scope.scheduler.post(j.deliver)
}

func (j *Job) deliver() {
	j.mu.Lock()
	inbox := j.inbox
	j.inbox = nil
	j.mu.Unlock()
	for _, f := range inbox {
		f()
	}
}

// Await applies the job's reports and its result now, as far as they come within a short time.
func (j *Job) Await(patience time.Duration) {
	if !j.Active() {
		return
	}
	for timeout := time.After(patience); j.Active(); {
		select {
		case <-j.wake:
			j.deliver()
		case <-timeout:
			return
		}
	}
}
