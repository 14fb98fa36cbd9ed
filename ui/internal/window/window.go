package window

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// window puts the panes together, and is the studio's host.
type window struct {
	*shell
	app   fyne.App
	frame fyne.Window
	board *board
}

func newWindow(app fyne.App, post func(func()), folder string) *window {
	frame := app.NewWindow("Gridwright")
	w := &window{app: app, frame: frame, shell: &shell{canvas: frame.Canvas(), hints: parts.NewHints(post), post: post}}
	w.studio = studio.New(w, folder, buildName(app.Metadata().Version))
	w.bus, w.settings = w.studio.Bus, w.studio.Settings
	w.focusBoard = func() {
		if w.canvas.Overlays().Top() == nil {
			w.canvas.Focus(w.board)
		}
	}
	w.sheets = &parts.Sheets{Canvas: w.canvas, OnClosed: w.focusBoard}
	w.look = newLook(app, w.bus, w.settings)
	w.fields = fields{title: w.newField(parts.NewField()), filter: w.newField(parts.NewField()), goToByte: w.newField(parts.NewField()), moveBytes: w.newField(parts.NewField())}
	w.actions = newActions(w.shell)
	w.board = newBoard(w.shell)

	frame.SetPadded(false)
	frame.SetContent(container.NewStack(w.arrange(), w.hints.Layer))
	layout := w.settings.Layout
	frame.Resize(fyne.NewSize(layout.Width, layout.Height))
	frame.SetMaster()
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(w.dropped)
	showMenus(w.shell, frame)
	w.bindKeys()
	if keys, ok := w.canvas.(desktop.Canvas); ok {
		// A click on nothing leaves nothing focused, and Tab would then pick something at random.
		keys.SetOnKeyDown(func(*fyne.KeyEvent) { w.focusBoard() })
	}
	w.focusBoard()
	return w
}

// start does what has to wait until the window is on the screen.
func (w *window) start() {
	// X11 takes the window's class from its first title, and docks match that to the desktop entry.
	w.bus.On(events.File, w.showTitle)
	w.studio.OfferRecovery()
}

func (w *window) arrange() fyne.CanvasObject {
	levels := parts.Across(0, parts.Stretch(newLevelsPane(w.shell).view), widget.NewSeparator())
	details := parts.Across(0, widget.NewSeparator(), parts.Stretch(newDetailsPane(w.shell)))
	stage := parts.Down(0, newRemarksBar(w.shell), parts.Stretch(newBytePane(w.shell, container.NewStack(w.board, newWinBanner(w.shell))).withBoard), widget.NewSeparator(), newPlaybackBar(w.shell).view)
	w.bus.On(events.File, func() { parts.Settle(stage) })
	tools := newToolStrip(w.shell).view
	middle := parts.Across(0, levels, tools, parts.Stretch(stage), details)
	usual := middle.Layout
	w.bus.On(events.Tools|events.File, func() {
		layout, table := w.settings.Layout, w.pack().Table.IsOpen()
		parts.ShowIf(levels, table || w.levelsShown())
		parts.ShowIf(tools, !table && w.editing())
		parts.ShowIf(details, !table && !layout.HideDetails)
		middle.Layout = usual
		if table {
			middle.Layout = besideTable{table: levels, stage: stage}
		}
		parts.Rearrange(middle)
	})
	page := parts.Down(0, newTabBar(w.shell).view, newTopBar(w.shell).view, widget.NewSeparator(), parts.Stretch(middle), widget.NewSeparator(), newStatusBar(w.shell))
	w.bus.On(events.File, func() { parts.Rearrange(page) })
	return page
}

func (w *window) showTitle() {
	title := w.tab().File.Name() + " — Gridwright"
	if w.tab().File.Modified() {
		title = "*" + title
	}
	if title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

func (w *window) dropped(_ fyne.Position, uris []fyne.URI) {
	if w.sheets.Any() {
		return
	}
	paths := make([]string, len(uris))
	for i, uri := range uris {
		paths[i] = uri.Path()
	}
	w.focusBoard()
	w.studio.Open(paths...)
}

func (w *window) close() error {
	if size := w.canvas.Size(); size.Width > 0 && size.Height > 0 {
		w.settings.Layout.Width, w.settings.Layout.Height = size.Width, size.Height
	}
	return w.studio.Close()
}

// Post implements [studio.Host].
func (w *window) Post(f func()) { w.post(f) }

// Clipboard implements [studio.Host].
func (w *window) Clipboard() string { return w.app.Clipboard().Content() }

// SetClipboard implements [studio.Host].
func (w *window) SetClipboard(text string) { w.app.Clipboard().SetContent(text) }

// ChooseFile implements [studio.Host].
func (w *window) ChooseFile(request dialog.FileRequest) { showChooser(w.shell, request) }

// Ask implements [studio.Host].
func (w *window) Ask(question dialog.Question) {
	sheet := &parts.Sheet{Title: question.Title, Width: 420, Content: parts.NewText(words.Capital(question.Text), parts.Wrapped), Dismiss: "Close"}
	sheet.OnClosed, sheet.Cautious = question.Dismissed, question.Cautious
	chosen := func() bool {
		sheet.OnClosed = nil
		return true
	}
	for _, choice := range question.Choices {
		sheet.Answers = append(sheet.Answers, parts.Answer{Label: choice.Label, Destructive: choice.Destructive, Check: chosen, Do: choice.Do})
		sheet.Dismiss = "Cancel"
	}
	sheet.Dismiss = cmp.Or(question.Dismiss, sheet.Dismiss)
	w.sheets.Show(sheet)
}
