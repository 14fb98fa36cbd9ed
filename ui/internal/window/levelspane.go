package window

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/events"
	"gridwright/ui/internal/tab"
	"gridwright/ui/internal/window/parts"
)

const (
	levelsWidth   = 228
	thumbnailSide = 54
	noRow         = -1
)

// levelsPane lists the levels, each with a picture and its verdict.
type levelsPane struct {
	*shell
	view     *fyne.Container
	heading  *parts.Text
	filter   *parts.Field
	scroller *widget.List
	rows     []*levelRow // every row widget that the list has bound

	count, current int
	dropRow        int // where a dragged row would land
}

func newLevelsPane(sh *shell) *levelsPane {
	p, a := &levelsPane{shell: sh, heading: parts.NewHeading(""), dropRow: noRow}, sh.actions
	p.filter = sh.newField(parts.NewField())
	p.filter.PlaceHolder, p.filter.OnTyped = "Filter", func(text string) { sh.list().SetFilter(text) }
	a.filter.run = func() {
		sh.unfold(a.levels)
		sh.focusField(p.filter)
	}
	p.scroller = widget.NewList(
		func() int { return p.count },
		func() fyne.CanvasObject { return newLevelRow(p) },
		func(row widget.ListItemID, object fyne.CanvasObject) {
			if r, ok := object.(*levelRow); ok {
				p.bind(r, row)
			}
		})
	p.scroller.HideSeparators = true
	header := parts.Across(0, 0, parts.Inset(6, 0, parts.Middle(p.heading)),
		sh.iconButton(parts.GlyphAdd, a.addLevel), sh.iconButton(parts.GlyphCopy, a.duplicate), sh.iconButton(parts.GlyphTrash, a.remove))
	column := parts.Down(6, 2, header, p.filter, p.scroller, sh.textButton("Solve all", a.solveAll))
	p.view = parts.Sized(levelsWidth, 200, parts.Inset(6, 6, column))
	sh.look.watch(func() { sh.bus.Announce(events.List) })
	sh.bus.On(events.List, p.refresh)
	return p
}

// unfold shows a pane that has been folded away.
func (s *shell) unfold(pane *action) {
	if !pane.checked() {
		pane.run()
		s.bus.Flush()
	}
}

func (s *shell) focusField(field *parts.Field) {
	s.canvas.Focus(field)
	field.SelectAll()
}

func (p *levelsPane) bind(r *levelRow, row int) {
	if r.row == noRow {
		p.rows = append(p.rows, r)
	}
	r.row = row
	r.show()
}

func (p *levelsPane) refresh() {
	list := p.list()
	list.SetThumbnails(p.look.palette, p.look.pixels(thumbnailSide))
	p.filter.Mirror(list.Filter())
	if chosen := len(list.Chosen()); chosen > 1 {
		p.heading.Set(fmt.Sprintf("%d of %d", chosen, list.Count()))
	} else {
		p.heading.Set(fmt.Sprintf("Levels · %d", list.Rows()))
	}
	if p.count != list.Rows() {
		p.count = list.Rows()
		p.scroller.Refresh()
	}
	// Refreshing the whole list would lay every row out again on each stroke.
	for _, r := range p.rows {
		r.show()
	}
	if row, shown := list.CurrentRow(); shown && row != p.current {
		p.current = row
		p.scroller.ScrollTo(row)
	}
}

// levelRow is a row of the list. It can be dragged to another place.
type levelRow struct {
	parts.Tile
	pane  *levelsPane
	row   int
	shown tab.Row

	words, verdict *fyne.Container
	number         *parts.Text
	picture        *canvas.Image
	title          *parts.Text
	summary        *tonedText
	repeats        *parts.Text
}

func newLevelRow(pane *levelsPane) *levelRow {
	r := &levelRow{
		pane: pane, row: noRow, picture: &canvas.Image{FillMode: canvas.ImageFillContain},
		title: parts.NewText("", parts.Strong|parts.Clipped), summary: newTonedText(parts.Small | parts.Clipped),
		repeats: parts.NewText("", parts.Small|parts.Clipped),
	}
	r.picture.SetMinSize(fyne.NewSquareSize(thumbnailSide))
	r.repeats.SetImportance(widget.WarningImportance)
	r.repeats.Hide()
	r.number = parts.NewText("", parts.Small|parts.Muted)
	r.verdict = parts.Across(4, 0, r.summary.view, r.number)
	r.words = parts.Middle(parts.Column(0, r.title, r.verdict, r.repeats))
	r.Init(r, parts.Inset(6, 4, parts.Across(10, 1, r.picture, r.words)))
	r.OnTapped = r.choose
	r.OnMenu = func(at fyne.Position) {
		if r.live() {
			pane.showChosenMenu(pane.list().Index(r.row), at)
		}
	}
	return r
}

func (r *levelRow) live() bool { return r.row != noRow && r.row < r.pane.list().Rows() }

func (r *levelRow) choose() {
	if r.live() {
		r.pane.clickLevel(r.pane.list().Index(r.row))
	}
}

func (r *levelRow) show() {
	if !r.live() {
		return
	}
	row := r.pane.list().Row(r.row)
	r.SetChosen(row.Chosen, r.row == r.pane.dropRow)
	if row == r.shown {
		return
	}
	r.title.Set(row.Title)
	r.summary.set(row.Tone, cmp.Or(row.Summary, "…"))
	r.repeats.Set("repeats “" + row.Repeats + "”")
	parts.ShowIf(r.repeats, row.Repeats != "")
	r.number.Set(strconv.Itoa(row.Index + 1))
	parts.Rearrange(r.verdict)
	parts.Rearrange(r.words)
	if row.Thumbnail != r.shown.Thumbnail {
		if r.picture.Image = nil; row.Thumbnail != nil {
			r.picture.Image = row.Thumbnail
		}
		r.picture.Refresh()
	}
	r.shown = row
}

func (r *levelRow) Dragged(e *fyne.DragEvent) {
	rows := int(math.Floor(float64(e.Position.Y / (r.Size().Height + theme.Padding()))))
	r.pane.dropRow = max(0, min(r.row+rows, r.pane.count-1))
	r.pane.refresh()
}

func (r *levelRow) DragEnd() {
	list, target := r.pane.list(), r.pane.dropRow
	r.pane.dropRow = noRow
	if r.live() && target != noRow && target < list.Rows() {
		r.pane.includeLevel(list.Index(r.row))
		list.MoveTo(list.Index(target))
	}
	r.pane.refresh()
}
