package jobs

import "time"

// Scope is a group of jobs that are wanted for as long as it, and every scope above it, lasts.
// A nil scope is one that has ended.
type Scope struct {
	scheduler *scheduler
	parent    *Scope
	ended     bool
	task      *task // if it shows in the status bar
}

// Child returns a scope that ends with this one, or sooner.
func (s *Scope) Child() *Scope { return &Scope{scheduler: s.scheduler, parent: s} }

// Start has work run in the background.
func (s *Scope) Start(class Class, work Work) *Job {
	j := &Job{scope: s, class: class, work: work, wake: make(chan struct{}, 1)}
	if j.Active() {
		s.scheduler.submit(j)
		s.announceTask()
	}
	return j
}

// After runs f on the UI thread after a delay, unless the scope has ended by then.
func (s *Scope) After(delay time.Duration, f func()) {
	time.AfterFunc(delay, func() {
		s.scheduler.post(func() {
			if !s.Ended() {
				f()
			}
		})
	})
}

// End cancels the jobs in the scope and below it, and drops their results.
func (s *Scope) End() {
	if s.Ended() {
		return
	}
	showed := len(s.tasks()) > 0
	s.ended = true
	s.scheduler.dropUnwanted()
	if showed {
		s.scheduler.tasksChanged()
	}
}

// Close ends the scope, and waits until no job of any scope is running. It is for the root.
func (s *Scope) Close() {
	s.End()
	s.scheduler.workers.Wait()
}

// Ended reports whether the scope, or one above it, has ended.
func (s *Scope) Ended() bool { return s == nil || s.ended || s.parent != nil && s.parent.Ended() }

// Busy reports whether any result is still to come, in the scope or below it.
func (s *Scope) Busy() bool { return s != nil && len(s.scheduler.active(s)) > 0 }

// Cores returns how many advisory and idle jobs can run at once.
func (s *Scope) Cores() int { return s.scheduler.cores }

func (s *Scope) within(outer *Scope) bool {
	return s == outer || s.parent != nil && s.parent.within(outer)
}

// Slot holds one scope at a time, for the latest of a series of keys. So the work for a puzzle
// ends when another puzzle takes its place, without anyone being told to stop it.
type Slot[K comparable] struct {
	key   K
	scope *Scope
}

// Open returns the scope for a key below a parent, and whether it is new. If it is, the slot's
// last scope has been ended.
func (s *Slot[K]) Open(parent *Scope, key K) (scope *Scope, fresh bool) {
	if s.scope != nil && s.scope.parent == parent && s.key == key {
		return s.scope, false
	}
	s.scope.End()
	s.key, s.scope = key, parent.Child()
	return s.scope, true
}

// Close ends the slot's scope, so that the next key is new whatever it is.
func (s *Slot[K]) Close() {
	s.scope.End()
	*s = Slot[K]{}
}

// Busy reports whether any result is still to come in the slot's scope.
func (s *Slot[K]) Busy() bool { return s.scope.Busy() }
