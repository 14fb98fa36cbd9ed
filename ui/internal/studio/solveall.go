package studio

import (
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
)

// batchBudget is how long Solve All spends on one level.
const batchBudget = 10 * time.Second

// batch is a run of Solve All.
type batch struct {
	task    *Task
	waiting []*entry
	jobs    []*job
	done    int
}

// SolveAll works out the verdict of every level.
func (c *Catalogue) SolveAll() {
	s := c.studio
	if c.batch != nil {
		return
	}
	b := &batch{waiting: slices.DeleteFunc(slices.Clone(c.entries), (*entry).settled)}
	b.done = len(c.entries) - len(b.waiting)
	c.batch = b
	b.task = s.Tasks.begin("Solving all levels", len(c.entries), func() {
		for _, j := range b.jobs {
			j.drop()
		}
		c.endBatch("Stopped")
	})
	c.feedBatch()
}

func (c *Catalogue) feedBatch() {
	s, b := c.studio, c.batch
	b.jobs = slices.DeleteFunc(b.jobs, func(j *job) bool { return !j.active() })
	for len(b.waiting) > 0 && len(b.jobs) < s.scheduler.cores {
		// Easy levels go out by the handful, or the cores would spend their time waiting for the UI thread.
		count := max(1, min(len(b.waiting)/(4*s.scheduler.cores), 128))
		handful := slices.Clone(b.waiting[:count])
		b.waiting = b.waiting[count:]
		b.jobs = append(b.jobs, c.solve(handful, batchBudget, func(left []*entry) {
			b.done, b.waiting = b.done+count-len(left), slices.Concat(left, b.waiting)
			c.feedBatch()
		}))
	}
	s.Tasks.advance(b.task, b.done, b.task.Total)
	if len(b.jobs) == 0 {
		s.Tasks.end(b.task)
		c.endBatch("Done")
	}
}

func (c *Catalogue) endBatch(how string) {
	c.batch = nil
	solved := 0
	for _, e := range c.entries {
		if e.solved() {
			solved++
		}
	}
	c.studio.Solving.recall()
	c.studio.say(fmt.Sprintf("%s: %d of %s solved.", how, solved, english.Plural(len(c.entries), "level", "")))
}

// StoreAll keeps each solution found so far with its level, in one undo step.
func (c *Catalogue) StoreAll() {
	changed := map[int]model.Level{}
	for index, e := range c.entries {
		if !e.solved() {
			continue
		}
		if level, err := withSolution(*e.level, e.result.Moves); err == nil {
			changed[index] = level
		}
	}
	c.edit().ReplaceAll(changed)
	c.studio.say("Stored " + english.Plural(len(changed), "new solution", "") + ".")
}
