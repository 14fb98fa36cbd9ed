package pack

import (
	"context"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

const (
	usualRows   = 40 // more than fit on most screens
	rowBudget   = 500 * time.Millisecond
	hashedCells = 1 << 20 // in one job, which bounds how long quitting waits for it
)

// background is the unasked work behind the rows. Verdicts are found only for rows that have been
// in sight, unless the table is open. Each edited level gets its fingerprint, as any two may match.
type background struct {
	list  *List
	rows  *Rows
	table *Table

	slot    jobs.Slot[struct{}] // open while the tab is in front
	inSight []int               // the indexes of levels, the latest last
	room    int                 // how many rows the window shows at once
	goal    solver.Goal         // that the table's levels are solved for

	solving, rating, hashing *jobs.Job
}

// sight records that a level's row is in sight.
func (b *background) sight(index int) {
	if !slices.Contains(b.inSight, index) {
		b.list.Subject(index)
		b.inSight = append(b.inSight[max(0, len(b.inSight)-max(usualRows, b.room)+1):], index)
		b.list.bus.Announce(events.Work)
	}
}

func (b *background) sync(scope *jobs.Scope, currentOnBoard bool) {
	switch {
	case b.table.open:
		pending := b.withUnfinished(b.inSight)
		b.rateLevels(scope, pending)
		b.solveLevels(scope, pending, currentOnBoard)
	case b.list.settings.Live:
		b.solveLevels(scope, b.inSight, currentOnBoard)
	}
	b.hashLevels(scope)
}

// withUnfinished adds to some levels the first few others that are still to be solved or rated.
func (b *background) withUnfinished(indexes []int) []int {
	const few = 64
	if b.goal != b.list.settings.Goal {
		b.goal, b.table.finished = b.list.settings.Goal, 0
	}
	if b.solving.Active() && b.rating.Active() || b.list.unrecalled && !b.list.overdue {
		return nil
	}
	indexes = slices.Clone(indexes)
	for index, found := b.table.finished, 0; index < b.list.Count() && found < few; index++ {
		if key := b.list.Subject(index).Key; b.list.store.Unrated(key) || b.list.untried(index) {
			found++
			if !slices.Contains(b.inSight, index) {
				indexes = append(indexes, index)
			}
		} else if found == 0 {
			b.table.finished++
		}
	}
	return indexes
}

func (b *background) solveLevels(scope *jobs.Scope, indexes []int, currentOnBoard bool) {
	if b.solving.Active() {
		return
	}
	var searches []answers.Search
	for _, index := range indexes {
		if b.list.untried(index) && !b.list.Recalling(index) && (index != b.list.Current() || !currentOnBoard) {
			searches = append(searches, b.list.search(index, rowBudget))
		}
	}
	if searches != nil {
		b.solving = b.list.store.SolveSome(scope, searches, func(int) {})
	}
}

func (b *background) rateLevels(scope *jobs.Scope, indexes []int) {
	const most = 16 // in one job, which has to start again if it is interrupted
	if b.rating.Active() {
		return
	}
	var subjects []answers.Subject
	for _, index := range indexes {
		if subject := b.list.Subject(index); b.list.store.Unrated(subject.Key) && len(subjects) < most {
			subjects = append(subjects, subject)
		}
	}
	if subjects != nil {
		b.rating = b.list.store.FindRatings(scope, jobs.Idle, subjects)
	}
}

func (b *background) hashLevels(scope *jobs.Scope) {
	if !b.list.unhashed || b.hashing.Active() || len(b.list.entries) == 1 {
		return
	}
	var missing []*hashes
	for index, cells := 0, 0; index < len(b.list.entries) && cells < hashedCells; index++ {
		if h := b.list.entries[index].hashes; h.fingerprint == nil && !h.unrecalled {
			missing, cells = append(missing, h), cells+h.puzzle.Size().Area()
		}
	}
	b.list.unhashed = missing != nil
	if !b.list.unhashed {
		return
	}
	b.hashing = scope.Start(jobs.Idle, func(ctx context.Context, _ jobs.Share) func() {
		subjects, prints := make([]answers.Subject, len(missing)), make([]model.Fingerprint, len(missing))
		for i := 0; i < len(missing) && ctx.Err() == nil; i++ {
			subjects[i], prints[i] = answers.SubjectOf(missing[i].puzzle), missing[i].puzzle.Fingerprint()
		}
		return func() {
			for i, h := range missing {
				h.subject, h.fingerprint = &subjects[i], &prints[i]
			}
			b.list.findRepeats()
			b.rows.arrange()
		}
	})
}
