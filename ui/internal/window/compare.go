package window

import (
	"cmp"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
)

// versionCard is one side of the comparison.
type versionCard struct {
	view     *fyne.Container
	picture  *canvas.Raster
	headline *tonedText
	detail   *parts.Text
	scene    render.Scene
}

func (s *shell) newVersionCard(title string, size fyne.Size) *versionCard {
	c, renderer := &versionCard{headline: newTonedText(parts.Strong), detail: parts.NewText("", parts.Muted|parts.Clipped)}, render.New(s.look.palette)
	c.picture = canvas.NewRaster(func(width, height int) image.Image {
		frame := image.NewRGBA(image.Rect(0, 0, width, height))
		renderer.Draw(frame, render.Fit(c.scene.Puzzle.Size(), width, height, float64(s.look.scale)), c.scene)
		return frame
	})
	c.picture.SetMinSize(size)
	c.view = parts.Column(4, parts.NewHeading(title), c.picture, c.headline.view, c.detail)
	return c
}

func (c *versionCard) show(v tab.Version) {
	c.scene = v.Scene
	c.headline.set(v.Tone, cmp.Or(v.Headline, "Solving…"))
	c.detail.Set(v.Detail)
	c.picture.Refresh()
}

// showComparison puts the kept version of the level beside the present one.
func (s *shell) showComparison() {
	t, room := s.tab(), s.canvas.Size()
	comparison, size := t.Compare(), fyne.NewSize(min(480, room.Width/2-60), min(420, room.Height-260))
	kept, now := s.newVersionCard("Kept", size), s.newVersionCard("Now", size)
	stop := s.bus.On(events.Answer, func() {
		versions := comparison.Versions()
		kept.show(versions[0])
		now.show(versions[1])
	})
	s.sheets.Show(&parts.Sheet{
		Title: "The kept version and this one, with the cells that differ outlined", Width: 2*size.Width + 16, Dismiss: "Close",
		Content: parts.Row(16, kept.view, now.view),
		Answers: []parts.Answer{{Label: "Go back to the kept one", Do: t.RestoreKept}, {Label: "Add the kept one as a level", Do: t.AddKept}},
		OnClosed: func() {
			stop()
			comparison.Close()
		},
	})
}
