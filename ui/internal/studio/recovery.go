package studio

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/levels"
	"gridwright/ui/internal/rescue"
)

// recoveryDelay is how long after a change the recovery file is brought up to date.
const recoveryDelay = 2 * time.Second

// recovery keeps unsaved work in a recovery file, and only while there is some.
type recovery struct {
	studio  *Studio
	store   *rescue.Store
	delay   time.Duration
	timer   *time.Timer // set while a write is due
	job     *job
	kept    bool // the store may hold work
	givenUp bool // the user chose to quit without saving
	failing bool
}

func newRecovery(s *Studio, folder string) *recovery {
	return &recovery{studio: s, store: rescue.NewStore(filepath.Join(folder, "recovery")), delay: recoveryDelay}
}

func (r *recovery) documentChanged() {
	modified := r.studio.document.Modified()
	switch {
	case !modified && r.kept && !r.job.active():
		r.update()
	case r.timer == nil && (modified || r.kept):
		r.timer = time.AfterFunc(r.delay, func() {
			r.studio.host.Post(func() {
				r.timer = nil
				r.update()
			})
		})
	}
}

func (r *recovery) update() {
	if r.job.active() {
		r.documentChanged()
		return
	}
	write := r.prepare()
	r.job = r.studio.scheduler.submit(light, func(context.Context, share) func() {
		err := write()
		return func() {
			if err != nil && !r.failing {
				r.studio.complain("Unsaved work is not being protected", err)
			}
			r.failing = err != nil
		}
	})
}

// prepare takes a snapshot, and returns the function that brings the store in line with it.
func (r *recovery) prepare() func() error {
	s := r.studio
	if r.kept = s.document.Modified() && !r.givenUp; !r.kept {
		return r.store.Clear
	}
	work := rescue.Work{Path: s.Files.origin.path, Format: s.Files.origin.format, Collection: s.document.Collection()}
	return func() error { return r.store.Keep(work) }
}

func (r *recovery) giveUp() { r.givenUp = true }

// close writes the last state. The scheduler must have been closed.
func (r *recovery) close() error {
	if r.timer != nil {
		r.timer.Stop()
	}
	return errors.Join(r.prepare()(), r.store.Close())
}

// OfferRecovery offers the work that a copy of the program left unsaved when it died, if any did.
func (f *Files) OfferRecovery() {
	s := f.studio
	s.scheduler.submit(light, func(context.Context, share) func() {
		orphan, err := s.recovery.store.Claim()
		return func() {
			if err != nil {
				s.complain("Some unsaved work could not be recovered", err)
			} else if orphan != nil {
				f.offer(orphan)
			}
		}
	})
}

func (f *Files) offer(orphan *rescue.Orphan) {
	s, name := f.studio, "an untitled document"
	if orphan.Path != "" {
		name = levels.Printable(filepath.Base(orphan.Path))
	}
	discard := func() {
		if err := orphan.Discard(); err != nil {
			s.complain("The recovery file could not be removed", err)
			return
		}
		f.OfferRecovery()
	}
	restore := func() {
		f.adopt(orphan.Collection, origin{path: orphan.Path, format: orphan.Format, recovered: true})
		// The old file goes only when the work is safe in our own.
		s.recovery.job.await(time.Minute)
		if err := s.recovery.prepare()(); err != nil {
			s.complain("Unsaved work is not being protected", err)
		} else if err := orphan.Discard(); err != nil {
			s.complain("The recovery file could not be removed", err)
		}
	}
	s.host.Ask(Question{
		Title:   "Recover unsaved work?",
		Text:    fmt.Sprintf("Gridwright ended with unsaved changes to %s, last made %s.", name, humanize.Time(orphan.Written)),
		Dismiss: "Ask next time",
		Choices: []Choice{
			{Label: "Recover", Do: func() { f.Leave(restore) }},
			{Label: "Discard", Destructive: true, Do: discard},
		},
	})
}
