package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/events"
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
	fields   fields
	lastPage page // of the details pane, unless the settings have it at Design

	// focusBoard hands the keys back to the board, which also commits a field being typed in.
	focusBoard func()
}

// fields are those that an action gives the focus to. The panes lay them out.
type fields struct{ title, filter, goToByte, moveBytes *parts.Field }

func (s *shell) tab() *tab.Tab            { return s.studio.Tab() }
func (s *shell) pack() *pack.Pack         { return s.tab().Pack }
func (s *shell) stage() *play.Stage       { return s.tab().Stage }
func (s *shell) game() *play.Game         { return s.stage().Game() }
func (s *shell) playback() *play.Playback { return s.stage().Playback() }
func (s *shell) playing() bool            { return s.stage().Playing() }

func (s *shell) editing() bool     { return !s.playing() }
func (s *shell) hasBoxes() bool    { return s.tab().Features().Boxes }
func (s *shell) hasTurns() bool    { return s.tab().Features().Turns }
func (s *shell) hasTimeline() bool { return s.tab().Features().Timeline }

// beginEdit leaves Play, and returns the editor.
func (s *shell) beginEdit() *editor.Editor { return s.tab().BeginEdit() }

// quit first closes the dialogs, which include its own question if it has been asked already.
func (s *shell) quit() {
	s.sheets.CloseAll()
	s.focusBoard()
	s.studio.Quit(fyne.CurrentApp().Quit)
}

// accepts shows an error if there is one, and reports whether there was none.
func (s *shell) accepts(title string, err error) bool {
	if err != nil {
		s.sheets.Show(&parts.Sheet{Title: title, Width: 360, Content: parts.NewText(words.Sentence(err.Error()), parts.Wrapped), Dismiss: "Close"})
	}
	return err == nil
}
