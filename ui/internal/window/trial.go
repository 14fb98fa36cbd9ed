package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
)

// trialBoard is a board in a dialog, on which a generated level is played.
type trialBoard struct {
	widget.BaseWidget
	ticker
	trial   *solving.Trial
	picture *scenePicture
	status  *tonedText
}

func (s *shell) showTrial(trial *solving.Trial) {
	room := s.canvas.Size()
	size := fyne.NewSize(min(720, room.Width-100), min(560, room.Height-240))
	b := &trialBoard{trial: trial, picture: s.newScenePicture(size), status: newTonedText(parts.Strong | parts.Clipped)}
	b.ExtendBaseWidget(b)
	undo := parts.NewButton(nil, parts.Face{Label: "Undo (Z)", Look: parts.Filled}, trial.Game().Undo)
	restart := parts.NewButton(nil, parts.Face{Label: "Restart (R)", Look: parts.Filled}, trial.Playback().Rewind)
	stop := s.bus.On(events.Playback|events.Pointer|events.Status, b.refresh)
	s.sheets.Show(&parts.Sheet{
		Title: "Try it", Width: size.Width, Dismiss: "Back", OnKey: b.key,
		Content: parts.Column(8, b, parts.Across(8, parts.Stretch(parts.Middle(b.status.view)), undo, restart),
			parts.NewText(trial.Game().Controls(), parts.Muted|parts.Small|parts.Wrapped)),
		OnClosed: func() {
			stop()
			b.tickWhile(false, nil)
			trial.Close()
		},
	})
	b.refresh()
}

func (b *trialBoard) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(b.picture.raster)
}

func (b *trialBoard) refresh() {
	b.picture.show(b.trial.Scene())
	b.status.set(b.trial.Status())
	b.tickWhile(b.trial.Playback().Moving(), b.trial.Tick)
}

func (b *trialBoard) Tapped(e *fyne.PointEvent) {
	at := b.picture.cellAt(e.Position)
	b.trial.Press(at)
	b.trial.Release(at)
}

func (b *trialBoard) key(e *fyne.KeyEvent) bool {
	game := b.trial.Game()
	way, moves := map[fyne.KeyName]model.Direction{
		fyne.KeyUp: model.Up, fyne.KeyDown: model.Down, fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right,
		fyne.KeyW: model.Up, fyne.KeyS: model.Down, fyne.KeyA: model.Left, fyne.KeyD: model.Right,
	}[e.Name]
	switch turns := b.trial.Start().Mode == model.Robot; {
	case moves:
		game.Move(way, false)
	case e.Name == fyne.KeyZ, e.Name == fyne.KeyBackspace:
		game.Undo()
	case e.Name == fyne.KeyR:
		b.trial.Playback().Rewind()
	case turns && (e.Name == fyne.KeyQ || e.Name == fyne.KeyE):
		game.Turn(e.Name == fyne.KeyE)
	case turns && e.Name == fyne.KeyTab:
		game.SwapPivot()
	default:
		return false
	}
	return true
}
