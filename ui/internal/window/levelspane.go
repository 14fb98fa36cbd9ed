package window

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/window/parts"
)

const (
	levelsWidth   = 228
	thumbnailSide = 54
)

// levelsPane lists the levels, each with a picture and its verdict, or shows them as a table.
type levelsPane struct {
	*shell
	view    *fyne.Container
	heading *parts.Text
	filter  *parts.Field
	body    *fyne.Container

	rows     *rowList
	listView fyne.CanvasObject
	table    *packTable // made when it is first opened
}

func newLevelsPane(sh *shell) *levelsPane {
	p, a := &levelsPane{shell: sh, heading: parts.NewHeading(""), rows: newRowList(sh, newListFace)}, sh.actions
	p.filter = sh.fields.filter
	p.filter.PlaceHolder, p.filter.OnTyped = "Filter", func(text string) { sh.pack().Rows.SetFilter(text) }
	edits := parts.Row(0, sh.iconButton(parts.GlyphAdd, a.packs.add), sh.iconButton(parts.GlyphCopy, a.packs.duplicate), sh.iconButton(parts.GlyphTrash, a.packs.remove))
	header := parts.Sized(levelsWidth-12, edits.MinSize().Height, parts.Across(0, parts.Stretch(parts.Inset(6, 0, parts.Middle(p.heading))), edits))
	footer := parts.Across(6, parts.Stretch(sh.textButton("Solve all", a.solve.all)), sh.textButton("Table", a.packs.table))
	p.listView = parts.Down(6, parts.Stretch(p.rows.view), footer)
	sh.bus.On(events.Tools, func() {
		parts.ShowIf(edits, sh.editing())
		parts.ShowIf(footer, sh.editing())
	})
	p.body = container.NewStack(p.listView)
	p.view = parts.Sized(levelsWidth, 200, parts.Inset(6, 6, parts.Down(6, header, p.filter, parts.Stretch(p.body))))
	sh.look.watch(func() { sh.bus.Announce(events.List) })
	sh.bus.On(events.List, p.refresh)
	return p
}

// levelsShown reports whether the levels pane is in view. A file of one level gives its room to the board.
func (s *shell) levelsShown() bool { return !s.settings.Layout.HideLevels && !s.pack().Folded }

func (s *shell) showLevels(shown bool) {
	if shown || s.pack().Count() > 1 {
		s.settings.Change(func(v *settings.Values) { v.Layout.HideLevels = !shown })
	}
	s.pack().Folded = !shown && s.pack().Count() == 1
	s.bus.Announce(events.Tools)
	s.bus.Flush()
}

func (p *levelsPane) refresh() {
	list := p.pack()
	list.Thumbnails.SetLook(p.look.palette, p.look.pixels(thumbnailSide))
	p.filter.Mirror(list.Rows.Filter())
	if chosen := len(list.Chosen.Indexes()); chosen > 1 {
		p.heading.Set(fmt.Sprintf("%d of %d selected", chosen, list.Count()))
	} else {
		p.heading.Set(fmt.Sprintf("Levels · %d", list.Rows.Len()))
	}
	if !list.Table.IsOpen() {
		p.showBody(p.listView, p.rows)
		p.rows.refresh()
		return
	}
	if p.table == nil {
		p.table = newPackTable(p.shell)
	}
	p.showBody(p.table.view, p.table.rows)
	p.table.refresh()
}

func (p *levelsPane) showBody(view fyne.CanvasObject, rows *rowList) {
	if p.body.Objects[0] != view {
		p.body.Objects[0], rows.current = view, noRow
		p.body.Refresh()
	}
}

func newListFace(picture *canvas.Image) (fyne.CanvasObject, func(pack.Row)) {
	title, summary := parts.NewText("", parts.Strong|parts.Clipped), newTonedText(parts.Small|parts.Clipped)
	number, repeats := parts.NewText("", parts.Small|parts.Muted), parts.NewText("", parts.Small|parts.Clipped)
	picture.SetMinSize(fyne.NewSquareSize(thumbnailSide))
	repeats.SetImportance(widget.WarningImportance)
	repeats.Hide()
	heading := parts.Across(4, parts.Stretch(title), parts.Middle(number))
	texts := parts.Middle(parts.Column(0, heading, summary.view, repeats))
	return parts.Inset(6, 4, parts.Across(10, picture, parts.Stretch(texts))), func(row pack.Row) {
		title.Set(row.Title)
		summary.set(row.Tone, cmp.Or(row.Summary, "…"))
		repeats.Set("repeats “" + row.Repeats + "”")
		parts.ShowIf(repeats, row.Repeats != "")
		number.Set(strconv.Itoa(row.Index + 1))
		parts.Rearrange(heading)
		parts.Rearrange(texts)
	}
}
