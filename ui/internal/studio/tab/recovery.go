package tab

import (
	"context"
	"errors"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/rescue"
)

// recoveryDelay is how long after a change the recovery file is brought up to date.
const recoveryDelay = 2 * time.Second

// recovery keeps a tab's unsaved work in a recovery file of its own, and only while there is some.
type recovery struct {
	services Services
	scope    *jobs.Scope
	document *model.Document
	file     *File
	store    *rescue.Store

	job     *jobs.Job
	due     bool
	kept    bool // the store may hold work
	failing bool
}

func newRecovery(services Services, scope *jobs.Scope, document *model.Document, file *File) *recovery {
	r := &recovery{services: services, scope: scope, document: document, file: file, store: rescue.NewStore(services.RecoveryFolder)}
	document.OnEvent(func(model.Event) { r.schedule() })
	return r
}

func (r *recovery) schedule() {
	switch modified := r.document.Modified(); {
	case !modified && r.kept && !r.job.Active():
		r.update()
	case !r.due && (modified || r.kept):
		r.due = true
		r.scope.After(recoveryDelay, func() {
			r.due = false
			r.update()
		})
	}
}

func (r *recovery) update() {
	if r.job.Active() {
		r.schedule()
		return
	}
	write := r.prepare(true)
	r.job = r.scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		err := write()
		return func() {
			if !r.failing {
				r.services.Complain("Unsaved work is not being protected", err)
			}
			r.failing = err != nil
		}
	})
}

// prepare takes a snapshot, and returns the function that brings the store in line with it.
func (r *recovery) prepare(keep bool) func() error {
	if r.kept = keep && r.document.Modified(); !r.kept {
		return r.store.Clear
	}
	work := rescue.Work{Path: r.file.origin.Path, Format: r.file.origin.Format, Collection: r.document.Collection()}
	work.Encoding, work.Legend = r.file.origin.Options.Encoding, r.file.origin.Options.Legend
	return func() error { return r.store.Keep(work) }
}

// writeNow waits for a write that is under way, as that would otherwise land after this one.
func (r *recovery) writeNow(keep bool) error {
	r.job.Await(time.Minute)
	return r.prepare(keep)()
}

func (r *recovery) close(keep bool) error { return errors.Join(r.writeNow(keep), r.store.Close()) }

// Protect brings the tab's recovery file up to date at once.
func (t *Tab) Protect() error { return t.recovery.writeNow(true) }
