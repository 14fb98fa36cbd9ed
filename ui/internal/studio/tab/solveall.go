package tab

import (
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// batchBudget is how long Solve All spends on one level.
const batchBudget = 10 * time.Second

// batch is a run of Solve All. It works on the levels as they were when it began.
type batch struct {
	store   *answers.Store
	task    *jobs.Scope
	all     []answers.Search
	waiting []answers.Search
	running int
	done    int
	finish  func(how string)
}

// SolveAll works out the verdict of every level.
func (l *List) SolveAll() { l.solve(span(0, l.Count())) }

// SolveChosen works out the verdicts of the chosen levels.
func (l *List) SolveChosen() { l.solve(l.Chosen()) }

func (l *List) solve(indexes []int) {
	l.batch.End()
	b := &batch{store: l.store}
	for _, index := range indexes {
		b.all = append(b.all, l.search(index, batchBudget))
	}
	b.waiting = slices.DeleteFunc(slices.Clone(b.all), func(search answers.Search) bool { return !l.store.Needs(search) })
	b.done = len(b.all) - len(b.waiting)
	b.finish = func(how string) {
		l.bus.Say(fmt.Sprintf("%s: %d of %s solved.", how, b.solved(), words.Levels(len(b.all))))
	}
	b.task = l.scope.Task("Solving "+words.Levels(len(b.all)), func() { b.finish("Stopped") })
	l.batch = b.task
	b.feed()
}

func (b *batch) feed() {
	for cores := b.task.Cores(); len(b.waiting) > 0 && b.running < cores; b.running++ {
		// Easy levels go out by the handful, or the cores would spend their time waiting for the UI thread.
		count := max(1, min(len(b.waiting)/(4*cores), 128))
		handful := b.waiting[:count]
		b.waiting = b.waiting[count:]
		b.store.SolveSome(b.task, handful, func(finished int) {
			if b.running, b.done = b.running-1, b.done+finished; finished < count {
				b.waiting = slices.Concat(handful[finished:], b.waiting)
			}
			b.feed()
		})
	}
	if b.task.SetProgress(b.done, len(b.all)); b.running == 0 {
		b.finish("Done")
	}
}

func (b *batch) solved() int {
	solved := 0
	for _, search := range b.all {
		if b.store.Answer(search.Subject.Key, search.Goal).Solved() {
			solved++
		}
	}
	return solved
}

// StoreAll keeps each solution found so far with its level, in one undo step.
func (l *List) StoreAll() {
	changed := map[int]model.Level{}
	for index := range l.entries {
		if a := l.answer(index); a.Solved() {
			if level, err := withSolution(l.Level(index), a.Moves); err == nil {
				changed[index] = level
			}
		}
	}
	l.document.ReplaceAll(changed)
	l.bus.Say("Stored " + english.Plural(len(changed), "new solution", "") + ".")
}
