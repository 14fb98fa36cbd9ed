package jobs

import "slices"

// Progress is how a task stands.
type Progress struct {
	Label       string
	Done, Total int // Total is 0 when there is no telling
}

type task struct {
	Progress
	number  int
	stopped func()
}

// Task returns a child scope that shows in the status bar while it is busy, and that the user
// can stop. Stopped, if it is not nil, is called if they do.
func (s *Scope) Task(label string, stopped func()) *Scope {
	s.scheduler.tasks++
	child := s.Child()
	child.task = &task{Progress: Progress{Label: label}, number: s.scheduler.tasks, stopped: stopped}
	return child
}

// SetProgress says how far a task has got. In any other scope it does nothing.
func (s *Scope) SetProgress(done, total int) {
	if s.task != nil {
		s.task.Done, s.task.Total = done, total
		s.announceTask()
	}
}

func (s *Scope) announceTask() {
	if s.task != nil {
		s.scheduler.tasksChanged()
	}
}

// tasks returns the busy tasks in the scope or below it, oldest first.
func (s *Scope) tasks() []*Scope {
	var found []*Scope
	for _, j := range s.scheduler.active(s) {
		if j.scope.task != nil {
			found = append(found, j.scope)
		}
	}
	slices.SortFunc(found, func(a, b *Scope) int { return a.task.number - b.task.number })
	return slices.Compact(found)
}

// LatestTask returns the busy task that began last, in the scope or below it.
func (s *Scope) LatestTask() (Progress, bool) {
	tasks := s.tasks()
	if len(tasks) == 0 {
		return Progress{}, false
	}
	return tasks[len(tasks)-1].task.Progress, true
}

// StopTasks stops the busy tasks in the scope or below it, as the user would.
func (s *Scope) StopTasks() {
	for _, scope := range s.tasks() {
		scope.End()
		if scope.task.stopped != nil {
			scope.task.stopped()
		}
	}
}
