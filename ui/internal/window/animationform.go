package window

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/watch"
	"gridwright/ui/internal/window/parts"
)

// showAnimationForm asks what a GIF should play, how large and how fast.
func (s *shell) showAnimationForm() {
	t := s.tab()
	shows := slices.DeleteFunc([]watch.Show{watch.Route, watch.Search, watch.Falling}, func(show watch.Show) bool {
		_, has := t.Animation(show)
		return !has
	})
	if len(shows) == 0 {
		s.bus.Say("There is nothing to animate yet.")
		return
	}
	var labels []string
	for _, show := range shows {
		labels = append(labels, [...]string{watch.Route: "The moves", watch.Search: "The search", watch.Falling: "The bytes falling"}[show])
	}
	choice := widget.NewRadioGroup(labels, nil)
	choice.Horizontal, choice.Required, choice.Selected = true, true, labels[0]
	if index := slices.Index(shows, watch.Search); index >= 0 && t.Layers.Shown() {
		choice.Selected = labels[index]
	}
	size := t.Puzzle().Size()
	cell, speed := numberFields(max(int(render.GIFCell(size)), 1))[0], numberFields(1)[0]
	// The group takes the focus when it is clicked, and would then swallow Enter and Escape.
	choice.OnChanged = func(string) { s.post(func() { s.canvas.Focus(cell) }) }
	options := func() (options render.GIFOptions, err error) {
		if options.Cell, err = cell.Number(); err != nil {
			return options, err
		}
		if options.Speed, err = render.ParseSpeed(speed.Text); err != nil {
			return options, err
		}
		return options, render.CheckGIFCell(size, options.Cell)
	}
	outcome := parts.NewText("", parts.Muted)
	cell.OnTyped = func(text string) {
		if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && render.CheckGIFCell(size, n) == nil {
			outcome.Set(fmt.Sprintf("The board will be %d × %d pixels.", n*size.Width, n*size.Height))
		}
	}
	cell.OnTyped(cell.Text)
	sheet := &parts.Sheet{Title: "Export Animation", Width: 420, Dismiss: "Cancel", Fields: []*parts.Field{cell, speed}, Content: parts.Column(10,
		choice, sideBySide(parts.Labelled("Pixels to a cell", cell), parts.Labelled("Speed, where 1 is usual", speed)), outcome)}
	var chosen render.GIFOptions
	sheet.Answers = []parts.Answer{{
		Label: "Export…",
		Check: func() bool {
			var err error
			chosen, err = options()
			return sheet.Accepts(err)
		},
		Do: func() {
			show := shows[slices.Index(labels, choice.Selected)]
			scene, _ := t.Animation(show)
			t.Export.Animation(scene, show, s.look.palette, chosen)
		},
	}}
	s.sheets.Show(sheet)
}
