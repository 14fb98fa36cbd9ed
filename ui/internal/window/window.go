package window

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	w.studio = studio.New(w, folder, app.Metadata().Version)
	w.bus, w.settings = w.studio.Bus, w.studio.Settings
	w.focusBoard = func() {
		if w.canvas.Overlays().Top() == nil {
			w.canvas.Focus(w.board)
		}
	}
	w.sheets = &parts.Sheets{Canvas: w.canvas, OnClosed: w.focusBoard}
	w.look = newLook(app, w.bus, w.settings)
	w.actions = newActions(w.shell)
	w.board = newBoard(w.shell)

	frame.SetPadded(false)
	frame.SetContent(container.NewStack(w.arrange(), w.hints.Layer))
	layout := w.settings.Layout
	frame.Resize(fyne.NewSize(layout.Width, layout.Height))
	frame.SetMaster()
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(w.dropped)
	w.actions.quit.run = w.quit
	showMenus(w.shell, frame)
	w.canvas.SetOnTypedKey(w.typedKey)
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
	levels := parts.Across(0, 0, newLevelsPane(w.shell).view, widget.NewSeparator())
	details := parts.Across(0, 1, widget.NewSeparator(), newDetailsPane(w.shell))
	stage := parts.Down(0, 1, newRemarksBar(w.shell), newBytePane(w.shell, w.board).withBoard, widget.NewSeparator(), newPlaybackBar(w.shell).view)
	w.bus.On(events.File, func() { parts.Settle(stage) })
	tools := newToolStrip(w.shell).view
	middle := parts.Across(0, 2, levels, tools, stage, details)
	usual := middle.Layout
	w.bus.On(events.Tools, func() {
		layout, table := w.settings.Layout, w.list().Table.IsOpen()
		parts.ShowIf(levels, table || !layout.HideLevels)
		parts.ShowIf(tools, !table)
		parts.ShowIf(details, !table && !layout.HideDetails)
		if middle.Layout = usual; table {
			middle.Layout = besideTable{table: levels, stage: stage}
		}
		parts.Rearrange(middle)
	})
	page := parts.Down(0, 3, newTabBar(w.shell).view, newTopBar(w.shell).view, widget.NewSeparator(), middle, widget.NewSeparator(), newStatusBar(w.shell))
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

// quit first closes the dialogs, which include its own question if it has been asked already.
func (w *window) quit() {
	w.sheets.CloseAll()
	w.focusBoard()
	w.studio.Quit(w.app.Quit)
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
	sheet.OnClosed = question.Dismissed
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
