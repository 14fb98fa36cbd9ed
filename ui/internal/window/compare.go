package window

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/window/parts"
)

// comparisonSide is one level of a comparison, with buttons that change which.
type comparisonSide struct {
	view         *fyne.Container
	picture      *scenePicture
	name, detail *parts.Text
	headline     *tonedText
}

func (s *shell) newComparisonSide(size fyne.Size, step func(by int)) *comparisonSide {
	c := &comparisonSide{
		picture: s.newScenePicture(size), name: parts.NewText("", parts.Strong|parts.Clipped),
		headline: newTonedText(parts.Strong), detail: parts.NewText("", parts.Muted|parts.Clipped),
	}
	heading := parts.Across(0, parts.Stretch(parts.Middle(c.name)),
		parts.NewButton(nil, parts.Face{Glyph: parts.GlyphBack}, func() { step(-1) }),
		parts.NewButton(nil, parts.Face{Glyph: parts.GlyphForward}, func() { step(1) }))
	c.view = parts.Column(4, heading, c.picture.raster, c.headline.view, c.detail)
	return c
}

func (c *comparisonSide) show(side pack.Side) {
	c.name.Set(side.Name)
	c.picture.show(side.Scene)
	c.headline.set(side.Tone, cmp.Or(side.Headline, "Solving…"))
	c.detail.Set(side.Detail)
}

// showComparison puts two levels side by side.
func (s *shell) showComparison() {
	s.tab().Search.Stop() // which the comparison would otherwise wait for
	list, room := s.pack(), s.canvas.Size()
	size, pair := fyne.NewSize(min(480, room.Width/2-60), min(420, room.Height-280)), list.Chosen.Pair()
	comparison := list.Compare(pair)
	var sides [2]*comparisonSide
	for i := range sides {
		sides[i] = s.newComparisonSide(size, func(by int) {
			pair[i] = (pair[i] + by + list.Count()) % list.Count()
			comparison.Close()
			comparison = list.Compare(pair)
			s.bus.Announce(events.Answer)
		})
	}
	stop := s.bus.On(events.Answer, func() {
		for i, side := range comparison.Sides() {
			sides[i].show(side)
		}
	})
	s.sheets.Show(&parts.Sheet{
		Title: "Two levels, with the cells that differ outlined", Width: 2*size.Width + 16, Dismiss: "Close",
		Content: parts.Row(16, sides[0].view, sides[1].view),
		OnClosed: func() {
			stop()
			comparison.Close()
		},
	})
}
