package studio

import (
	"context"
	"slices"
)

// Task is long work that shows its progress and can be stopped.
type Task struct {
	Label       string
	Done, Total int // Total is 0 when there is no telling

	stop    func()
	lasting bool // it works on a snapshot, and so outlives the document
}

// Tasks are those under way.
type Tasks struct {
	studio *Studio
	list   []*Task
}

// Latest returns the task that began last, if any is under way.
func (t *Tasks) Latest() (Task, bool) {
	if len(t.list) == 0 {
		return Task{}, false
	}
	return *t.list[len(t.list)-1], true
}

// StopAll stops every task.
func (t *Tasks) StopAll() {
	for _, task := range slices.Clone(t.list) {
		t.stop(task)
	}
}

func (t *Tasks) documentClosed() {
	for _, task := range slices.Clone(t.list) {
		if !task.lasting {
			t.stop(task)
		}
	}
}

func (t *Tasks) anyLasting() bool {
	return slices.ContainsFunc(t.list, func(task *Task) bool { return task.lasting })
}

func (t *Tasks) begin(label string, total int, stop func()) *Task {
	task := &Task{Label: label, Total: total, stop: stop}
	t.list = append(t.list, task)
	t.studio.announce(StatusChanged)
	return task
}

func (t *Tasks) advance(task *Task, done, total int) {
	task.Done, task.Total = done, total
	t.studio.announce(StatusChanged)
}

// end takes a task off the list, and reports whether it was there.
func (t *Tasks) end(task *Task) bool {
	index := slices.Index(t.list, task)
	if index < 0 {
		return false
	}
	t.list = slices.Delete(t.list, index, index+1)
	t.studio.announce(StatusChanged)
	return true
}

func (t *Tasks) stop(task *Task) {
	if t.end(task) {
		task.stop()
	}
}

// taskWork is work that says how far it has got.
type taskWork func(ctx context.Context, part share, progress func(done, total int)) (apply func())

// run does one job as a task. Stopping the task drops the job, and then calls stopped if set.
func (t *Tasks) run(label string, c class, stopped func(), w taskWork) *Task {
	var j *job
	task := t.begin(label, 0, func() {
		j.drop()
		if stopped != nil {
			stopped()
		}
	})
	j = t.studio.scheduler.submit(c, func(ctx context.Context, part share) func() {
		apply := w(ctx, part, func(done, total int) { part.report(func() { t.advance(task, done, total) }) })
		return func() {
			t.end(task)
			apply()
		}
	})
	return task
}
