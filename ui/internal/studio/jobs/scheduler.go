// Package jobs runs all background work, and shares the cores and the memory out among it.
//
// There is one way to start work: [Scope.Start]. A scope stands for a reason to want results,
// such as an open tab or the puzzle on its board. Ending the scope cancels its jobs and drops
// their results. Everything here belongs to the UI thread, except a [Work] and its [Share].
package jobs

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"gridwright/solver"
)

// Class says how a job competes for the machine.
type Class uint8

// The classes.
const (
	// Light work is short or waits on the disk. It starts at once and holds nothing up.
	Light Class = iota
	// Urgent work is a search that the user is waiting for. It starts at once.
	Urgent
	// Advisory work is about the level being edited, and Idle work about the others. They run one
	// job to a core, and only while nothing is urgent. Each class gives way to those above it,
	// and starts again later.
	Advisory
	Idle
)

// scheduler decides which jobs run.
type scheduler struct {
	post         func(func())
	tasksChanged func()
	cores        int
	memory       int64
	running      []*Job
	waiting      []*Job
	workers      sync.WaitGroup
	tasks        int // how many there have ever been, to number them
}

// NewRoot returns the scope that all others descend from. Post must run a function on the UI
// thread, and may be called from any goroutine. TasksChanged is called when a task begins,
// advances or ends.
func NewRoot(post func(func()), tasksChanged func()) *Scope {
	return &Scope{scheduler: &scheduler{post: post, tasksChanged: tasksChanged, cores: runtime.GOMAXPROCS(0), memory: solver.DefaultMemory()}}
}

func (s *scheduler) submit(j *Job) {
	for _, other := range s.running {
		if j.class != Light && other.class > j.class {
			other.yielding = true
			other.cancel()
		}
	}
	if j.class <= Urgent {
		s.start(j)
	} else {
		s.waiting = append(s.waiting, j)
		s.fillCores()
	}
}

func (s *scheduler) count(class Class) int {
	n := 0
	for _, j := range s.running {
		if j.class == class {
			n++
		}
	}
	return n
}

func (s *scheduler) fillCores() {
	slices.SortStableFunc(s.waiting, func(a, b *Job) int { return cmp.Compare(a.class, b.class) })
	for len(s.waiting) > 0 && s.count(Urgent) == 0 && s.count(Advisory)+s.count(Idle) < s.cores {
		next := s.waiting[0]
		s.waiting = slices.Delete(s.waiting, 0, 1)
		s.start(next)
	}
}

func (s *scheduler) start(j *Job) {
	// At most three searches are urgent together: the answer, Play's lookahead and one task.
	share := Share{Memory: s.memory / 3, Threads: s.cores, job: j}
	if j.class != Urgent {
		share.Memory, share.Threads = s.memory/int64(s.cores), 1
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.yielding = cancel, false
	s.running = append(s.running, j)
	s.workers.Go(func() {
		defer cancel()
		apply := j.work(ctx, share)
		j.send(func() { s.finish(j, apply) })
	})
}

func (s *scheduler) finish(j *Job, apply func()) {
	s.running = slices.DeleteFunc(s.running, func(other *Job) bool { return other == j })
	switch {
	case !j.Active():
	case j.yielding:
		s.waiting = slices.Insert(s.waiting, 0, j)
	default:
		j.done = true
		apply()
		j.scope.announceTask()
	}
	s.fillCores()
}

// dropUnwanted cancels the jobs whose scope has ended.
func (s *scheduler) dropUnwanted() {
	s.waiting = slices.DeleteFunc(s.waiting, func(j *Job) bool { return !j.Active() })
	for _, j := range s.running {
		if !j.Active() {
			j.cancel()
		}
	}
}

// active returns the jobs whose results are still to come, in a scope or below it.
func (s *scheduler) active(scope *Scope) []*Job {
	var found []*Job
	for _, list := range [...][]*Job{s.running, s.waiting} {
		for _, j := range list {
			if j.Active() && j.scope.within(scope) {
				found = append(found, j)
			}
		}
	}
	return found
}
