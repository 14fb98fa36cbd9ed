package studio

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"gridwright/solver"
)

// class says how a job competes for the machine.
type class uint8

const (
	// light work is short or waits on the disk. It starts at once and holds nothing up.
	light class = iota
	// urgent work is a search that the user is waiting for. It starts at once.
	urgent
	// advisory work is about the level being edited, and idle work about the others. They run one
	// job to a core, and only while nothing is urgent. Each class gives way to those above it,
	// and starts again later.
	advisory
	idle
)

// instant is how long the UI thread waits for a job, so that a quick answer appears in the
// same frame as the edit and nothing flickers.
const instant = 4 * time.Millisecond

// scheduler owns all background work and its one memory budget. Its state belongs to the UI thread.
type scheduler struct {
	post    func(func())
	cores   int
	memory  int64
	running []*job
	waiting []*job
	workers sync.WaitGroup
	closed  bool
}

// work runs off the UI thread, and returns what to do with its result back on it.
type work func(context.Context, share) (apply func())

// share is a job's part of the machine, and its way to report progress.
type share struct {
	memory  int64
	threads int
	// report runs f on the UI thread, unless the job has been dropped or has ended by then.
	report func(f func())
}

func (s share) options(goal solver.Goal, limit time.Duration) solver.Options {
	return solver.Options{Goal: goal, Time: limit, Memory: s.memory, Threads: s.threads}
}

// job is a piece of work. A nil job is one that has ended.
type job struct {
	scheduler *scheduler
	class     class
	work      work
	cancel    context.CancelFunc
	result    chan func()
	ended     bool // its result is applied, or no longer wanted
	yielding  bool // it was cancelled only to make way
}

func newScheduler(post func(func())) *scheduler {
	return &scheduler{post: post, cores: runtime.GOMAXPROCS(0), memory: solver.DefaultMemory()}
}

func (s *scheduler) submit(c class, w work) *job {
	j := &job{scheduler: s, class: c, work: w, ended: s.closed}
	if s.closed {
		return j
	}
	for _, other := range s.running {
		if c != light && other.class > c && !other.ended {
			other.yielding = true
			other.cancel()
		}
	}
	if c <= urgent {
		s.start(j)
	} else {
		s.waiting = append(s.waiting, j)
		s.fillCores()
	}
	return j
}

func (s *scheduler) count(c class) int {
	n := 0
	for _, j := range s.running {
		if j.class == c {
			n++
		}
	}
	return n
}

func (s *scheduler) fillCores() {
	s.waiting = slices.DeleteFunc(s.waiting, func(j *job) bool { return j.ended })
	slices.SortStableFunc(s.waiting, func(a, b *job) int { return cmp.Compare(a.class, b.class) })
	for len(s.waiting) > 0 && s.count(urgent) == 0 && s.count(advisory)+s.count(idle) < s.cores {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		s.start(next)
	}
}

func (s *scheduler) start(j *job) {
	// At most three searches are urgent together: the answer, Play's outlook and one task.
	part := share{memory: s.memory / 3, threads: s.cores}
	if j.class != urgent {
		part = share{memory: s.memory / int64(s.cores), threads: 1}
	}
	part.report = func(f func()) {
		s.post(func() {
			if !j.ended && !j.yielding {
				f()
			}
		})
	}
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan func(), 1)
	j.cancel, j.result, j.yielding = cancel, result, false
	s.running = append(s.running, j)
	s.workers.Go(func() {
		defer cancel()
		result <- j.work(ctx, part)
		s.post(func() {
			select {
			case apply := <-result:
				s.finish(j, apply)
			default: // await has taken it
			}
		})
	})
}

func (s *scheduler) finish(j *job, apply func()) {
	s.running = slices.DeleteFunc(s.running, func(other *job) bool { return other == j })
	switch {
	case j.ended:
	case j.yielding:
		s.waiting = slices.Insert(s.waiting, 0, j)
	default:
		j.ended = true
		apply()
	}
	s.fillCores()
}

// close drops every job, and waits for those that are running to notice.
func (s *scheduler) close() {
	s.closed = true
	for _, j := range slices.Concat(s.running, s.waiting) {
		j.drop()
	}
	s.workers.Wait()
}

func (j *job) active() bool { return j != nil && !j.ended }

// drop cancels the job and throws its result away.
func (j *job) drop() {
	if j.active() {
		j.interrupt()
		j.ended = true
	}
}

// interrupt asks a running job to end with what it has.
func (j *job) interrupt() {
	if j.active() && j.cancel != nil {
		j.cancel()
	}
}

// await applies the result now, if it comes within a short time.
func (j *job) await(patience time.Duration) {
	if !j.active() {
		return
	}
	select {
	case apply := <-j.result:
		j.scheduler.finish(j, apply)
	case <-time.After(patience):
	}
}
