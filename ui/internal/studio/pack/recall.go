package pack

import (
	"time"

	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
)

const (
	recalledLevels = 1024 // in one job, which bounds how long its results hold up the UI thread
	// recallPatience is how long searches wait for a logbook that does not answer.
	recallPatience = time.Second
)

// recall looks up in the logbook each level that comes into the pack, whether or not its tab is
// in front. Searches wait for that, so as not to find again what is known.
type recall struct {
	list *List
	rows *Rows
	job  *jobs.Job
}

// Recalling reports whether a level's search is to wait for the logbook.
func (l *List) Recalling(index int) bool { return l.entries[index].hashes.unrecalled && !l.overdue }

// Enter puts the levels into the logbook, as seen in a file or folder unless path is empty.
func (l *List) Enter(path string) {
	for index, e := range l.entries {
		h, place := e.hashes, logbook.Place{Path: path, Title: l.document.Level(index).Info.Title, Number: index + 1}
		if h.place == place {
			continue
		}
		h.place = place
		if !h.unrecalled {
			l.enter(l.Subject(index), place)
		}
	}
}

func (l *List) enter(subject answers.Subject, place logbook.Place) {
	var news logbook.Entry
	if place.Path != "" {
		news.Places = []logbook.Place{place}
	}
	l.store.Enter(subject, news)
}

// start recalls some levels, the urgent ones by themselves if there are any, and then the next.
func (r *recall) start(urgent []int) {
	l := r.list
	if !l.unrecalled || r.job.Active() {
		return
	}
	waiting := r.waitingAmong(append([]int{l.Current()}, urgent...))
	if waiting == nil {
		waiting = r.waitingAmong(l.All())
	}
	l.unrecalled = waiting != nil
	if !l.unrecalled {
		return
	}
	boards := make([]*logbook.Board, len(waiting))
	for i, h := range waiting {
		boards[i] = logbook.BoardOf(h.puzzle)
	}
	job := l.store.Recall(l.scope, boards, func(subjects []answers.Subject) {
		for i, h := range waiting {
			h.subject, h.fingerprint, h.unrecalled = &subjects[i], new(boards[i].Fingerprint()), false
			if h.place != (logbook.Place{}) {
				l.enter(subjects[i], h.place)
			}
		}
		l.overdue = false
		l.findRepeats()
		r.rows.arrange()
		l.bus.Announce(events.Answer)
		r.start(nil)
	})
	r.job = job
	l.scope.After(recallPatience, func() {
		if job.Active() {
			l.overdue = true
			l.bus.Announce(events.Work)
		}
	})
}

// waitingAmong returns as many of some levels as are still to be recalled and make one job.
func (r *recall) waitingAmong(indexes []int) (waiting []*hashes) {
	cells := 0
	for i, index := range indexes {
		h := r.list.entries[index].hashes
		if !h.unrecalled || i > 0 && index == indexes[0] {
			continue
		}
		waiting, cells = append(waiting, h), cells+h.puzzle.Size().Area()
		if len(waiting) == recalledLevels || cells >= hashedCells {
			break
		}
	}
	return waiting
}
