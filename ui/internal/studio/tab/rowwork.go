package tab

import (
	"context"
	"image"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

const (
	usualRows       = 40 // more than fit on most screens
	thumbnailBudget = 8 << 20
	rowBudget       = 500 * time.Millisecond
	hashedCells     = 1 << 20 // in one job, which bounds how long quitting waits for it
)

// rowWork is the background work behind the rows. Thumbnails and verdicts are made only for rows
// that have been in sight. Fingerprints are made for all levels, as any two may match.
type rowWork struct {
	slot    jobs.Slot[struct{}] // open while the tab is in front
	wanted  []int               // the indexes of levels, the latest in sight last
	inSight int                 // how many rows the window shows at once

	palette    render.Palette
	side       int
	renderer   *render.Renderer
	thumbnails *answers.Table[answers.Key, *image.RGBA]
	// lastPicture stands in for the current level's thumbnail while that is redrawn after an edit.
	lastPicture   *image.RGBA
	lastPictureOf *entry

	unhashed bool
	next     int         // with the table open, the levels before this index are solved and rated
	goal     solver.Goal // that they are solved for

	drawing, solving, rating, hashing *jobs.Job
}

// SetThumbnails says how thumbnails are to be drawn, with their side in pixels.
func (l *List) SetThumbnails(palette render.Palette, side int) {
	w := &l.work
	if w.renderer != nil && w.side == side && w.palette.Floor == palette.Floor {
		return
	}
	w.palette, w.side, w.renderer = palette, side, render.New(palette)
	w.thumbnails = answers.NewTable[answers.Key](max(thumbnailBudget, 4*usualRows*4*side*side),
		func(picture *image.RGBA) int { return len(picture.Pix) }, func() { l.bus.Announce(events.List) })
	l.bus.Announce(events.List)
}

func (l *List) thumbnail(index int) *image.RGBA {
	w, e := &l.work, l.entries[index]
	if w.thumbnails == nil {
		return nil
	}
	picture, drawn := w.thumbnails.Get(l.subject(index).Exact)
	switch {
	case drawn && index == l.Current():
		w.lastPicture, w.lastPictureOf = picture, e
	case !drawn && e == w.lastPictureOf:
		return w.lastPicture
	}
	return picture
}

// SetRowsInSight says how many rows the window can show at once.
func (l *List) SetRowsInSight(rows int) { l.work.inSight = rows }

func (l *List) want(index int) {
	w := &l.work
	if !slices.Contains(w.wanted, index) {
		l.subject(index)
		w.wanted = append(w.wanted[max(0, len(w.wanted)-max(usualRows, w.inSight)+1):], index)
		l.bus.Announce(events.Work)
	}
}

func (l *List) hide() { l.work.slot.Close() }

// sync starts the work that the rows in sight lack. The current level is solved here only if
// the board does not see to it.
func (l *List) sync(currentOnBoard bool) {
	scope, _ := l.work.slot.Open(l.scope, struct{}{})
	l.syncRows()
	l.drawThumbnails(scope)
	pending := l.work.wanted
	if l.TableOpen() {
		pending = l.withUnfinished(pending)
		l.rateLevels(scope, pending)
	}
	l.solveLevels(scope, pending, currentOnBoard)
	l.hashLevels(scope)
}

func (l *List) drawThumbnails(scope *jobs.Scope) {
	w := &l.work
	if w.drawing.Active() || w.renderer == nil {
		return
	}
	var missing []answers.Subject
	for _, index := range w.wanted {
		if subject := l.subject(index); !w.thumbnails.Has(subject.Exact) {
			missing = append(missing, subject)
		}
	}
	if missing == nil {
		return
	}
	renderer, side, thumbnails := w.renderer, w.side, w.thumbnails
	w.drawing = scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		pictures := make([]*image.RGBA, len(missing))
		for i := 0; i < len(missing) && ctx.Err() == nil; i++ {
			pictures[i] = renderer.Thumbnail(missing[i].Puzzle, side)
		}
		return func() {
			for i, subject := range missing {
				thumbnails.Put(subject.Exact, pictures[i])
			}
		}
	})
}

func (l *List) search(index int, budget time.Duration) answers.Search {
	return answers.Search{Subject: l.subject(index), Goal: l.goal(index), Budget: budget, Stored: l.Level(index).Solutions}
}

// untried reports whether a level has still to get its short search.
func (l *List) untried(index int) bool {
	a := l.answer(index)
	return !a.Tried && !a.Settled()
}

// withUnfinished adds to some levels the first few others that are still to be solved or rated.
func (l *List) withUnfinished(indexes []int) []int {
	const few = 64
	w := &l.work
	if w.goal != l.settings.Goal {
		w.goal, w.next = l.settings.Goal, 0
	}
	if w.solving.Active() && w.rating.Active() {
		return nil
	}
	indexes = slices.Clone(indexes)
	for index, found := w.next, 0; index < l.Count() && found < few; index++ {
		if key := l.subject(index).Key; l.store.Unrated(key) || l.untried(index) {
			if found++; !slices.Contains(w.wanted, index) {
				indexes = append(indexes, index)
			}
		} else if found == 0 {
			w.next++
		}
	}
	return indexes
}

func (l *List) solveLevels(scope *jobs.Scope, indexes []int, currentOnBoard bool) {
	if l.work.solving.Active() {
		return
	}
	var searches []answers.Search
	for _, index := range indexes {
		if l.untried(index) && (index != l.Current() || !currentOnBoard) {
			searches = append(searches, l.search(index, rowBudget))
		}
	}
	if searches != nil {
		l.work.solving = l.store.SolveSome(scope, searches, func(int) {})
	}
}

func (l *List) rateLevels(scope *jobs.Scope, indexes []int) {
	const most = 16 // in one job, which has to start again if it is interrupted
	if l.work.rating.Active() {
		return
	}
	var subjects []answers.Subject
	for _, index := range indexes {
		if subject := l.subject(index); l.store.Unrated(subject.Key) && len(subjects) < most {
			subjects = append(subjects, subject)
		}
	}
	if subjects != nil {
		l.work.rating = l.store.FindRatings(scope, jobs.Idle, subjects)
	}
}

func (l *List) hashLevels(scope *jobs.Scope) {
	w := &l.work
	if !w.unhashed || w.hashing.Active() || len(l.entries) == 1 {
		return
	}
	var missing []*hashes
	for index, cells := 0, 0; index < len(l.entries) && cells < hashedCells; index++ {
		if h := l.entries[index].hashes; h.fingerprint == nil {
			missing, cells = append(missing, h), cells+h.puzzle.Size().Area()
		}
	}
	if w.unhashed = missing != nil; !w.unhashed {
		return
	}
	w.hashing = scope.Start(jobs.Idle, func(ctx context.Context, _ jobs.Share) func() {
		subjects, prints := make([]answers.Subject, len(missing)), make([]model.Fingerprint, len(missing))
		for i := 0; i < len(missing) && ctx.Err() == nil; i++ {
			subjects[i], prints[i] = answers.SubjectOf(missing[i].puzzle), missing[i].puzzle.Fingerprint()
		}
		return func() {
			for i, h := range missing {
				h.subject, h.fingerprint = &subjects[i], &prints[i]
			}
			l.findRepeats()
			l.arrangeRows()
		}
	})
}

func (l *List) findRepeats() {
	first := make(map[model.Fingerprint]int, len(l.entries))
	for index, e := range l.entries {
		if e.hashes.fingerprint == nil {
			continue
		}
		if e.repeats = first[*e.hashes.fingerprint]; e.repeats == 0 {
			first[*e.hashes.fingerprint] = index + 1
		}
	}
}
