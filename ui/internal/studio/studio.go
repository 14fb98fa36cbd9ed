// Package studio is all that the window does, without Fyne: the tabs, and what they share.
//
// Input edits a tab's document. Before the next redraw, the tab in front starts the work that
// its state calls for. Results go into the one store, and the bus tells the panes to read it again.
// Everything here runs on the UI thread.
package studio

import (
	"errors"

	"gridwright/levels/examples"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/rescue"
	"gridwright/ui/internal/studio/tab"
)

// Host is what the studio needs from the window.
type Host interface {
	dialog.Host
	AskLegend(*LegendRequest)
	// Post has f run on the UI thread. It may be called from any goroutine, and never blocks.
	Post(f func())
	Clipboard() string
	SetClipboard(text string)
}

// Studio holds the tabs. There is always at least one.
type Studio struct {
	tab.Services
	host Host

	tabs  []*tab.Tab
	front *tab.Tab

	orphans    *rescue.Store // through which other copies' recovery files are claimed
	givenUp    bool          // the user chose to quit without saving
	consulting *jobs.Scope   // of a question that is waiting for the logbook
}

// New returns a studio that shows the samples. Settings, recovery files and the logbook are kept in
// folder. Version is that of the program.
func New(host Host, folder, version string) *Studio {
	s := &Studio{host: host, Services: tab.NewServices(host, host.Post, folder, version)}
	s.orphans = rescue.NewStore(s.RecoveryFolder)
	s.add(examples.Samples(), files.Origin{Name: samplesName})
	s.Bus.BeforeFlush(func() {
		s.front.Sync()
		s.Settings.KeepPlay()
	})
	return s
}

// Complain shows an error, if there is one, and reports whether there was.
func (s *Studio) Complain(title string, err error) bool { return dialog.Complain(s.host, title, err) }

// Close stops all work. Unsaved work that the user has not chosen to drop is left in recovery files.
func (s *Studio) Close() error {
	s.rememberTabs()
	var errs []error
	for _, t := range s.tabs {
		errs = append(errs, t.Close(!s.givenUp))
	}
	s.Scope.Close()
	_ = s.Logbook.Close() // the user has been told, and asked about their own work
	return errors.Join(append(errs, s.orphans.Close(), s.Settings.Save())...)
}

// Quit calls quit once the user has saved or given up the unsaved work of each tab, and any
// that the logbook could not keep.
func (s *Studio) Quit(quit func()) {
	leaveTabs := func() {
		front := s.front
		s.leaveEach(s.Tabs(), func() {
			s.Show(front)
			s.givenUp = true
			quit()
		})
	}
	leave := func() { s.leaveLogbook(leaveTabs) }
	if !s.Exports.Busy() {
		leave()
		return
	}
	s.host.Ask(dialog.Question{
		Title: "An export is still being written", Text: "Quitting now would stop it.", Dismiss: "Wait",
		Choices: []dialog.Choice{{Label: "Quit anyway", Destructive: true, Do: leave}},
	})
}

// leaveEach shows each tab that has unsaved work, and asks about it.
func (s *Studio) leaveEach(tabs []*tab.Tab, then func()) {
	if len(tabs) == 0 {
		then()
		return
	}
	if tabs[0].File.Modified() {
		s.Show(tabs[0])
	}
	tabs[0].File.Leave(func() { s.leaveEach(tabs[1:], then) })
}
