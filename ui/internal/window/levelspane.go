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

	"gridwright/ui/internal/studio"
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
	view    *fyne.Container
	heading *parts.Text
	filter  *parts.Field
	list    *widget.List
	rows    []*levelRow // every row widget that the list has bound

	count, current int
	dropRow        int // where a dragged row would land
}

func newLevelsPane(sh *shell) *levelsPane {
	p, a, catalogue := &levelsPane{shell: sh, heading: parts.NewHeading(""), dropRow: noRow}, sh.actions, sh.studio.Catalogue
	p.filter = sh.newField(parts.NewField())
	p.filter.PlaceHolder, p.filter.OnTyped = "Filter", catalogue.SetFilter
	a.filter.run = func() { sh.focusField(p.filter, a.levels) }
	p.list = widget.NewList(
		func() int { return p.count },
		func() fyne.CanvasObject { return newLevelRow(p) },
		func(row widget.ListItemID, object fyne.CanvasObject) {
			if r, ok := object.(*levelRow); ok {
				p.bind(r, row)
			}
		})
	p.list.HideSeparators = true
	header := parts.Across(0, 0, parts.Inset(6, 0, parts.Middle(p.heading)),
		sh.iconButton(parts.GlyphAdd, a.addLevel), sh.iconButton(parts.GlyphCopy, a.duplicate), sh.iconButton(parts.GlyphTrash, a.remove))
	column := parts.Down(6, 2, header, p.filter, p.list, sh.textButton("Solve all", a.solveAll))
	p.view = parts.Sized(levelsWidth, 200, parts.Inset(6, 6, column))
	sh.look.watch(func() { catalogue.SetThumbnails(sh.look.palette, sh.look.pixels(thumbnailSide)) })
	sh.studio.On(studio.ListChanged, p.refresh)
	return p
}

// focusField puts the keys in a field, unfolding its pane if need be.
func (s *shell) focusField(field *parts.Field, pane *action) {
	if !pane.checked() {
		pane.run()
		s.studio.Flush()
	}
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
	catalogue := p.studio.Catalogue
	p.filter.Mirror(catalogue.Filter())
	p.heading.Set(fmt.Sprintf("Levels · %d", catalogue.Rows()))
	if p.count != catalogue.Rows() {
		p.count = catalogue.Rows()
		p.list.Refresh()
	}
	// Refreshing the whole list would lay every row out again on each stroke.
	for _, r := range p.rows {
		r.show()
	}
	if row, shown := catalogue.CurrentRow(); shown && row != p.current {
		p.current = row
		p.list.ScrollTo(row)
	}
}

// levelRow is a row of the list. It can be dragged to another place.
type levelRow struct {
	parts.Tile
	pane  *levelsPane
	row   int
	shown studio.Row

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
		r.choose()
		a := pane.actions
		items := pane.menuItems([]*action{a.rename, a.duplicate, a.moveUp, a.moveDown, separator(), a.remove})
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), pane.canvas, at)
	}
	return r
}

func (r *levelRow) live() bool { return r.row != noRow && r.row < r.pane.studio.Catalogue.Rows() }

func (r *levelRow) choose() {
	if catalogue := r.pane.studio.Catalogue; r.live() {
		r.pane.perform(&action{run: func() { catalogue.Select(catalogue.Index(r.row)) }})
	}
}

func (r *levelRow) show() {
	if !r.live() {
		return
	}
	row := r.pane.studio.Catalogue.Row(r.row)
	r.SetChosen(row.Current, r.row == r.pane.dropRow)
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
	catalogue, target := r.pane.studio.Catalogue, r.pane.dropRow
	r.pane.dropRow = noRow
	if r.choose(); target != noRow && target < catalogue.Rows() {
		catalogue.MoveTo(catalogue.Index(target))
	}
	r.pane.refresh()
}
