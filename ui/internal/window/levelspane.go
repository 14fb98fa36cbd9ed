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
	p.filter = sh.newField(parts.NewField())
	p.filter.PlaceHolder, p.filter.OnTyped = "Filter", func(text string) { sh.list().Rows.SetFilter(text) }
	a.filter.run = func() {
		sh.unfold(a.levels)
		sh.focusField(p.filter)
	}
	header := parts.Across(0, 0, parts.Inset(6, 0, parts.Middle(p.heading)),
		sh.iconButton(parts.GlyphAdd, a.addLevel), sh.iconButton(parts.GlyphCopy, a.duplicate), sh.iconButton(parts.GlyphTrash, a.remove))
	p.listView = parts.Down(6, 0, p.rows.view, parts.Across(6, 0, sh.textButton("Solve all", a.solveAll), sh.textButton("Table", a.table())))
	p.body = container.NewStack(p.listView)
	p.view = parts.Sized(levelsWidth, 200, parts.Inset(6, 6, parts.Down(6, 2, header, p.filter, p.body)))
	sh.look.watch(func() { sh.bus.Announce(events.List) })
	sh.bus.On(events.List, p.refresh)
	return p
}

// unfold shows a pane that has been folded away.
func (s *shell) unfold(pane *action) {
	if pane == s.actions.detailsPane && s.list().Table.IsOpen() {
		s.list().Table.SetOpen(false)
	}
	if !pane.checked() {
		pane.run()
	}
	s.bus.Flush()
}

func (s *shell) focusField(field *parts.Field) {
	s.canvas.Focus(field)
	field.SelectAll()
}

func (p *levelsPane) refresh() {
	list := p.list()
	list.Thumbnails.SetLook(p.look.palette, p.look.pixels(thumbnailSide))
	p.filter.Mirror(list.Rows.Filter())
	if chosen := len(list.Chosen.Indexes()); chosen > 1 {
		p.heading.Set(fmt.Sprintf("%d of %d chosen", chosen, list.Count()))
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
	verdict := parts.Across(4, 0, summary.view, number)
	texts := parts.Middle(parts.Column(0, title, verdict, repeats))
	return parts.Inset(6, 4, parts.Across(10, 1, picture, texts)), func(row pack.Row) {
		title.Set(row.Title)
		summary.set(row.Tone, cmp.Or(row.Summary, "…"))
		repeats.Set("repeats “" + row.Repeats + "”")
		parts.ShowIf(repeats, row.Repeats != "")
		number.Set(strconv.Itoa(row.Index + 1))
		parts.Rearrange(verdict)
		parts.Rearrange(texts)
	}
}
