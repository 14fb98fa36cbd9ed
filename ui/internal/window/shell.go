package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// shell is what every pane is given. There is one set of panes, which shows the tab in front,
// so a pane asks for that tab each time and never keeps it.
type shell struct {
	studio   *studio.Studio
	bus      *events.Bus
	settings *settings.Settings
	canvas   fyne.Canvas
	hints    *parts.Hints
	sheets   *parts.Sheets
	look     *look
	actions  *actions
	post     func(func())
	usKeys   map[int]fyne.KeyName // what each scan code is on a US keyboard
	// focusBoard hands the keys back to the board, which also commits a field being typed in.
	focusBoard func()
}

func (s *shell) tab() *tab.Tab            { return s.studio.Tab() }
func (s *shell) list() *pack.Pack         { return s.tab().Pack }
func (s *shell) file() *files.File        { return s.tab().File }
func (s *shell) stage() *play.Stage       { return s.tab().Stage }
func (s *shell) game() *play.Game         { return s.stage().Game() }
func (s *shell) playback() *play.Playback { return s.stage().Playback() }
func (s *shell) playing() bool            { return s.stage().Playing() }

// edit leaves Play, and returns the editor.
func (s *shell) edit() *editor.Editor { return s.tab().BeginEdit() }

// on returns a function that calls a method on a part of whichever tab is in front by then.
func on[Part any](part func() Part, method func(Part)) func() { return func() { method(part()) } }

// accepts shows an error if there is one, and reports whether there was none.
func (s *shell) accepts(title string, err error) bool {
	if err != nil {
		s.sheets.Show(&parts.Sheet{Title: title, Width: 360, Content: parts.NewText(words.Sentence(err.Error()), parts.Wrapped), Dismiss: "Close"})
	}
	return err == nil
}
