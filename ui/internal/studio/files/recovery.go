package files

import (
	"context"
	"errors"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/rescue"
)

// recoveryDelay is how long after a change the recovery file is brought up to date.
const recoveryDelay = 2 * time.Second

// Recovery keeps a tab's unsaved work in a recovery file of its own, and only while there is some.
type Recovery struct {
	file  *File
	store *rescue.Store

	job     *jobs.Job
	due     bool
	kept    bool // the store may hold work
	failing bool
}

// NewRecovery begins to protect a file's unsaved work.
func NewRecovery(file *File) *Recovery {
	r := &Recovery{file: file, store: rescue.NewStore(file.services.RecoveryFolder)}
	file.document.OnEvent(func(model.Event) { r.schedule() })
	return r
}

func (r *Recovery) schedule() {
	switch modified := r.file.document.Modified(); {
	case !modified && r.kept && !r.job.Active():
		r.update()
	case !r.due && (modified || r.kept):
		r.due = true
		r.file.scope.After(recoveryDelay, func() {
			r.due = false
			r.update()
		})
	}
}

func (r *Recovery) update() {
	if r.job.Active() {
		r.schedule()
		return
	}
	write := r.prepare(true)
	r.job = r.file.scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		err := write()
		return func() {
			if !r.failing {
				dialog.Complain(r.file.services.Dialogs, "Unsaved work is not being protected", err)
			}
			r.failing = err != nil
		}
	})
}

// prepare takes a snapshot, and returns the function that brings the store in line with it.
func (r *Recovery) prepare(keep bool) func() error {
	r.kept = keep && r.file.document.Modified()
	if !r.kept {
		return r.store.Clear
	}
	work := rescue.Work{Path: r.file.origin.Path, Format: r.file.origin.Format, Collection: r.file.document.Collection()}
	work.Encoding, work.Legend = r.file.origin.Options.Encoding, r.file.origin.Options.Legend
	return func() error { return r.store.Keep(work) }
}

// writeNow waits for a write that is under way, as that would otherwise land after this one.
func (r *Recovery) writeNow(keep bool) error {
	r.job.Await(time.Minute)
	return r.prepare(keep)()
}

// Protect brings the recovery file up to date at once.
func (r *Recovery) Protect() error { return r.writeNow(true) }

// Close gives the recovery file up. Unsaved work is left in it if keep is set.
func (r *Recovery) Close(keep bool) error { return errors.Join(r.writeNow(keep), r.store.Close()) }
