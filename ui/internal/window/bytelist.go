package window

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

const (
	byteListWidth = 196
	// byteRowPitch is a multiple of 8, so that a float32 holds the place of every row of a list of
	// millions exactly.
	byteRowPitch = 24
)

// bytePane is the list of bytes, beside the board.
type bytePane struct {
	*shell
	view, withBoard *fyne.Container

	scroller            *parts.List
	rows                []*byteRow // every row widget that the list has bound
	goTo, moveTo, pairs *parts.Field
	remove, replace     *parts.Button

	list            []model.Byte
	chosen          edit.ByteRange
	fallen, blocker int
	anchor          int // the end of the range that stays when Shift extends it
}

func newBytePane(sh *shell, board fyne.CanvasObject) *bytePane {
	p := &bytePane{shell: sh}
	p.scroller = parts.NewList(func() int { return len(p.list) }, func() fyne.CanvasObject { return newByteRow(p) }, p.bind)
	p.goTo = p.field(sh.fields.goToByte, "Go to byte number", func(text string) error { return sh.tab().ByteList.GoTo(text) })
	p.moveTo = p.field(sh.fields.moveBytes, "Move to", func(string) error {
		first, err := p.moveTo.Number()
		if err != nil {
			return err
		}
		return sh.beginEdit().MoveBytes(first)
	})
	p.pairs = p.field(sh.newField(parts.NewField()), "New bytes: x,y x,y", p.insert)
	button := func(label, hint string, do func() error) *parts.Button {
		return sh.textButton(label, &action{label: hint, run: func() { sh.accepts("The list was not changed", do()) }})
	}
	p.remove = button("Delete", "Delete the selected bytes", func() error { return sh.beginEdit().ReplaceBytes(nil) })
	p.replace = button("Replace", "Put the pairs in the place of the selected bytes", func() error { return p.take(p.pairs, p.overwrite) })
	insert := button("Insert", "Add the pairs after the selected bytes, or else at the end  (Enter)", func() error { return p.take(p.pairs, p.insert) })

	column := parts.Down(6, p.goTo, parts.Stretch(p.scroller), sideBySide(p.moveTo, p.remove), p.pairs, sideBySide(insert, p.replace))
	p.view = parts.Across(0, widget.NewSeparator(), parts.Stretch(parts.Sized(byteListWidth, 200, parts.Inset(6, 6, column))))
	p.withBoard = parts.Across(0, parts.Stretch(board), p.view)
	sh.tabThrough(p.goTo, p.moveTo, p.pairs)
	sh.bus.On(events.Level|events.Tools|events.Answer|events.Playback, p.refresh)
	return p
}

// field has a field's text used on Enter.
func (p *bytePane) field(field *parts.Field, placeHolder string, use func(string) error) *parts.Field {
	field.PlaceHolder = placeHolder
	usual := field.OnKey
	field.OnKey = func(e *fyne.KeyEvent) bool {
		taken := usual(e)
		if parts.IsEnter(e) && field.Text != "" {
			p.accepts("That cannot be used", p.take(field, use))
		}
		return taken
	}
	return field
}

// take uses a field's text, and clears it unless it was refused.
func (p *bytePane) take(field *parts.Field, use func(string) error) error {
	err := use(field.Value())
	if err == nil {
		field.Revert()
	}
	return err
}

func (p *bytePane) insert(text string) error {
	added, err := p.tab().ByteList.ReadPairs(text)
	if err == nil {
		p.beginEdit().InsertBytes(added)
	}
	return err
}

func (p *bytePane) overwrite(text string) error {
	added, err := p.tab().ByteList.ReadPairs(text)
	if err != nil {
		return err
	}
	return p.beginEdit().ReplaceBytes(added)
}

func (p *bytePane) click(number int, extend bool) {
	if !extend || !p.chosen.Contains(p.anchor) {
		p.anchor = number
		if extend && p.chosen.Len() > 0 {
			p.anchor = p.chosen.First
		}
	}
	p.do(func() { p.accepts("That byte cannot be selected", p.beginEdit().ChooseBytes(p.anchor, number)) })
}

func (p *bytePane) refresh() {
	if wanted := p.hasTimeline() && p.editing() && p.settings.Layout.ByteList; wanted != p.view.Visible() {
		parts.ShowIf(p.view, wanted)
		parts.Settle(p.withBoard) // a list that has just been shown has no size to scroll in
	}
	if !p.view.Visible() {
		p.list, p.fallen, p.chosen = nil, 0, edit.ByteRange{}
		return
	}
	t := p.tab()
	count, chosen, fallen := len(p.list), p.chosen, p.fallen
	p.list, p.chosen, p.fallen, p.blocker = t.Puzzle().Bytes, t.Editor.ChosenBytes(), t.Timeline.Fallen(), 0
	if blocker, _ := t.Blocker(); blocker != nil {
		p.blocker = blocker.Number
	}
	if count != len(p.list) {
		p.scroller.Refresh()
	}
	// Refreshing the whole list would lay every row out again.
	for _, row := range p.rows {
		row.show()
	}
	switch {
	case p.chosen != chosen && p.chosen.Len() > 0 && !p.chosen.Contains(p.fallen):
		p.reveal(p.chosen.First)
	case p.fallen != fallen || p.chosen != chosen && p.chosen.Len() > 0:
		p.reveal(p.fallen)
	}
	p.remove.SetEnabled(p.chosen.Len() > 0)
	p.replace.SetEnabled(p.chosen.Len() > 0)
}

// reveal brings a byte to the middle of the list, unless it is in sight.
func (p *bytePane) reveal(number int) {
	top, offset, height := float32(number-1)*byteRowPitch, p.scroller.GetScrollOffset(), p.scroller.Size().Height
	if top < offset || top+byteRowPitch/2 > offset+height {
		p.scroller.ScrollToOffset(max(top-float32(int(height)/2/byteRowPitch*byteRowPitch), 0))
	}
}

func (p *bytePane) bind(index widget.ListItemID, object fyne.CanvasObject) {
	if row, ok := object.(*byteRow); ok {
		if row.number == 0 {
			p.rows = append(p.rows, row)
		}
		row.number = index + 1
		row.show()
	}
}

// byteRow is a row of the list: a byte's number and cell, grey until it has fallen.
type byteRow struct {
	parts.Tile
	pane        *bytePane
	number      int
	label, cell *canvas.Text
}

func newByteRow(pane *bytePane) *byteRow {
	r := &byteRow{pane: pane, label: &canvas.Text{Alignment: fyne.TextAlignTrailing}, cell: &canvas.Text{}}
	r.label.TextSize, r.cell.TextSize = theme.Size(parts.SizeSmall), theme.TextSize()
	height := byteRowPitch - theme.Padding()
	r.Init(r, parts.Across(14, parts.Sized(60, height, r.label), parts.Stretch(parts.Sized(0, height, r.cell))))
	r.OnTapped = func() { pane.click(r.number, shiftHeld()) }
	return r
}

func (r *byteRow) show() {
	p := r.pane
	if r.number > len(p.list) {
		return
	}
	text, ink := p.list[r.number-1].Point().String(), theme.ColorNameForeground
	switch {
	case r.number == p.blocker:
		text, ink = text+"  blocks", theme.ColorNameError
	case r.number > p.fallen:
		ink = theme.ColorNameDisabled
	}
	r.SetChosen(p.chosen.Contains(r.number), false)
	setText(r.label, strconv.Itoa(r.number), ink)
	setText(r.cell, text, ink)
}

func setText(object *canvas.Text, text string, ink fyne.ThemeColorName) {
	if colour := theme.Color(ink); text != object.Text || colour != object.Color {
		object.Text, object.Color = text, colour
		object.Refresh()
	}
}
