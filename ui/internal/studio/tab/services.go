package tab

import (
	"path/filepath"

	"gridwright/levels"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// Services are what all tabs share.
type Services struct {
	files.Services
	Store   *answers.Store
	Logbook *logbook.Book
	Scope   *jobs.Scope // for all work
}

// NewServices keeps settings, recovery files and the logbook in a folder, for a version of the
// program. Post must run a function on the UI thread, and may be called from any goroutine.
func NewServices(dialogs dialog.Host, post func(func()), folder, version string) Services {
	bus := events.NewBus(post)
	root := jobs.NewRoot(post, func() { bus.Announce(events.Status) })
	s := Services{
		Services: files.Services{
			Bus: bus, Settings: settings.Load(folder, bus), Dialogs: dialogs, Exports: root.Child(), RecoveryFolder: filepath.Join(folder, "recovery"),
		},
		Scope: root,
	}
	s.Logbook = logbook.Open(folder, s.logbookOptions(post, version))
	s.Store = answers.NewStore(s.Logbook, func() { bus.Announce(events.Answer | events.List) })
	return s
}

func (s *Services) logbookOptions(post func(func()), version string) logbook.Options {
	return logbook.Options{
		Program: version,
		Changed: func() {
			post(func() {
				s.Store.LogbookChanged()
				s.Bus.Announce(events.Work)
			})
		},
		Failed: func(err error) {
			post(func() {
				s.Dialogs.Ask(dialog.Question{
					Title: "The logbook cannot be used",
					Text: words.Sentence(err.Error()) + " You can work on. If your wins, games and solutions still cannot be kept " +
						"when you quit, you will be asked about them.\n\n" + levels.Printable(s.Logbook.Path()),
				})
			})
		},
		SetAside: func(path string) {
			post(func() {
				s.Store.LogbookReplaced()
				s.Dialogs.Ask(dialog.Question{
					Title: "The logbook was damaged", Text: "A new one has been begun. The damaged one is now:\n\n" + levels.Printable(path),
				})
			})
		},
	}
}
