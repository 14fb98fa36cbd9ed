package pack

import (
	"fmt"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// batchBudget is how long Solve All spends on one level.
const batchBudget = 10 * time.Second

// Batch is Solve All, and Store All.
type Batch struct {
	list *List
	task *jobs.Scope
}

// batchRun is a run of Solve All. It works on the levels as they were when it began.
type batchRun struct {
	store   *answers.Store
	task    *jobs.Scope
	all     []answers.Search
	waiting []answers.Search
	running int
	done    int
	finish  func(how string)
}

// Solve works out the verdicts of some levels.
func (b *Batch) Solve(indexes []int) {
	b.task.End()
	r := &batchRun{store: b.list.store}
	for _, index := range indexes {
		r.all = append(r.all, b.list.search(index, batchBudget))
		b.list.store.Keep(b.list.Subject(index))
	}
	r.waiting = slices.DeleteFunc(slices.Clone(r.all), func(search answers.Search) bool { return !b.list.store.Needs(search) })
	r.done = len(r.all) - len(r.waiting)
	r.finish = func(how string) {
		b.list.bus.Say(fmt.Sprintf("%s: %d of %s solved.", how, r.solved(), words.Levels(len(r.all))))
	}
	r.task = b.list.scope.Task("Solving "+words.Levels(len(r.all)), func() { r.finish("Stopped") })
	b.task = r.task
	r.feed()
}

func (r *batchRun) feed() {
	for cores := r.task.Cores(); len(r.waiting) > 0 && r.running < cores; r.running++ {
		// Easy levels go out by the handful, or the cores would spend their time waiting for the UI thread.
		count := max(1, min(len(r.waiting)/(4*cores), 128))
		handful := r.waiting[:count]
		r.waiting = r.waiting[count:]
		r.store.SolveSome(r.task, handful, func(finished int) {
			r.running, r.done = r.running-1, r.done+finished
			if finished < count {
				r.waiting = slices.Concat(handful[finished:], r.waiting)
			}
			r.feed()
		})
	}
	r.task.SetProgress(r.done, len(r.all))
	if r.running == 0 {
		r.finish("Done")
	}
}

func (r *batchRun) solved() int {
	solved := 0
	for _, search := range r.all {
		if r.store.Answer(search.Subject.Key, search.Goal).Solved() {
			solved++
		}
	}
	return solved
}

// StoreAll keeps each solution found so far with its level, in one undo step.
func (b *Batch) StoreAll() {
	changed := map[int]model.Level{}
	for index := range b.list.entries {
		if a := b.list.answer(index); a.Solved() {
			if level, err := WithSolution(b.list.Level(index), model.Solution{Moves: a.Moves}); err == nil {
				changed[index] = level
			}
		}
	}
	b.list.document.ReplaceAll(changed)
	b.list.bus.Say("Put " + words.Count(len(changed), "new solution", "new solutions") + " in the file.")
}
