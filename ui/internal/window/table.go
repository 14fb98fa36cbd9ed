package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

const (
	tableWidth       = 860
	tablePictureSide = 34
	tablePictureRoom = tablePictureSide + 8
	tableLineMargin  = 4
)

// columnWidths gives the title its least, as it gets all that is spare.
func columnWidths() [pack.Columns]float32 {
	return [...]float32{
		pack.NumberColumn: 50, pack.TitleColumn: 130, pack.SizeColumn: 60, pack.BoxesColumn: 60, pack.CostColumn: 72,
		pack.MovesColumn: 64, pack.DifficultyColumn: 82, pack.WinnersColumn: 72, pack.TimeColumn: 84, pack.VerdictColumn: 112,
	}
}

// fitting leaves out the columns that say least, until the rest fit a width.
func fitting(columns []pack.Column, width float32) []pack.Column {
	widths, over := columnWidths(), tablePictureRoom+2*tableLineMargin-width
	for _, c := range columns {
		over += widths[c]
	}
	columns = slices.Clone(columns)
	for _, spare := range [...]pack.Column{pack.SizeColumn, pack.MovesColumn, pack.BoxesColumn} {
		if over > 0 {
			columns, over = slices.DeleteFunc(columns, func(c pack.Column) bool { return c == spare }), over-widths[spare]
		}
	}
	return columns
}

// packTable is the levels pane's wide form: a row of facts for each level.
type packTable struct {
	*shell
	view      *fyne.Container
	rows      *rowList
	headings  [pack.Columns]*parts.Text
	progress  *parts.Text
	keepOrder *parts.Button

	columns []pack.Column // those on show
	lines   []tableLine   // the heading, and each row that has been made
}

func newPackTable(sh *shell) *packTable {
	t, a := &packTable{shell: sh, progress: parts.NewText("", parts.Muted|parts.Small|parts.Clipped)}, sh.actions
	t.rows = newRowList(sh, t.newFace)
	var headings [pack.Columns]fyne.CanvasObject
	for c := range pack.Columns {
		t.headings[c] = parts.NewText("", parts.Strong|parts.Small|parts.Clipped)
		headings[c] = parts.NewTile(parts.Inset(4, 4, t.headings[c]), func() {
			sh.do(func() { sh.pack().Table.SortBy(c) })
			t.rows.view.ScrollToTop()
		})
	}
	t.keepOrder = sh.textButton("Keep this order", a.packs.keepOrder)
	buttons := parts.Across(6, parts.Stretch(parts.Inset(6, 0, parts.Middle(t.progress))),
		t.keepOrder, sh.textButton("Copy table", a.packs.copyTable), sh.textButton("Solve all", a.solve.all), sh.textButton("Close table", a.packs.table))
	t.view = container.New(widthWatcher(t.fitColumns), parts.Down(4, t.newLine(layout.NewSpacer(), headings, 24), parts.Stretch(t.rows.view), buttons))
	return t
}

// widthWatcher is a layout that tells its width before it gives all its space to one object.
type widthWatcher func(float32)

func (widthWatcher) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (tell widthWatcher) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	tell(space.Width)
	objects[0].Resize(space)
}

func (t *packTable) fitColumns(width float32) {
	if columns := fitting(t.pack().Table.Columns(), width); !slices.Equal(columns, t.columns) {
		t.columns = columns
		for _, line := range t.lines {
			line.show(columns)
		}
	}
}

// tableLine is the heading or a row, in columns. The title gets the spare width.
type tableLine struct {
	view  *fyne.Container
	cells [pack.Columns]fyne.CanvasObject
}

func (t *packTable) newLine(picture fyne.CanvasObject, cells [pack.Columns]fyne.CanvasObject, height float32) fyne.CanvasObject {
	widths := columnWidths()
	var objects []fyne.CanvasObject
	for c, cell := range cells {
		cells[c] = parts.Sized(widths[c], height, cell)
		if pack.Column(c) == pack.TitleColumn {
			objects = append(objects, parts.Sized(tablePictureRoom, height, picture), parts.Stretch(cells[c]))
		} else {
			objects = append(objects, cells[c])
		}
	}
	line := tableLine{view: parts.Across(0, objects...), cells: cells}
	line.show(t.columns)
	t.lines = append(t.lines, line)
	return parts.Inset(tableLineMargin, 1, line.view)
}

func (l tableLine) show(columns []pack.Column) {
	for c, cell := range l.cells {
		parts.ShowIf(cell, slices.Contains(columns, pack.Column(c)))
	}
	parts.Rearrange(l.view)
}

func (t *packTable) newFace(picture *canvas.Image) (fyne.CanvasObject, func(pack.Row)) {
	var texts [pack.VerdictColumn]*parts.Text
	var cells [pack.Columns]fyne.CanvasObject
	for c := range texts {
		texts[c] = parts.NewText("", parts.Clipped|map[pack.Column]parts.TextStyle{pack.NumberColumn: parts.Muted, pack.TitleColumn: parts.Strong}[pack.Column(c)])
		cells[c] = parts.Inset(4, 0, parts.Middle(texts[c]))
	}
	verdict := newTonedText(parts.Clipped)
	cells[pack.VerdictColumn] = parts.Inset(4, 0, parts.Middle(verdict.view))
	return t.newLine(picture, cells, tablePictureSide), func(row pack.Row) {
		for c, text := range texts {
			text.Set(row.Cells[c])
		}
		if row.Repeats != "" {
			verdict.set(words.Doubtful, "repeats “"+row.Repeats+"”")
		} else {
			verdict.set(row.Tone, row.Cells[pack.VerdictColumn])
		}
	}
}

func (t *packTable) refresh() {
	list := t.pack()
	t.fitColumns(t.view.Size().Width)
	order := list.Rows.Order()
	for c, heading := range t.headings {
		switch text := list.Table.Heading(pack.Column(c)); {
		case pack.Column(c) != order.Column || !list.Rows.Sorted():
			heading.Set(text)
		case order.Descending:
			heading.Set(text + " ↓")
		default:
			heading.Set(text + " ↑")
		}
	}
	t.keepOrder.SetEnabled(list.Rows.Sorted())
	if list.Table.Finished() < list.Count() {
		t.progress.Set(fmt.Sprintf("Solving… %d of %d", list.Table.Finished(), list.Count()))
	} else {
		t.progress.Set("Click a heading to sort by it.")
	}
	t.rows.refresh()
}

// besideTable is the layout of the window's middle while the table is open. The table takes
// what the board can spare, and the other panes are hidden.
type besideTable struct{ table, stage fyne.CanvasObject }

func (b besideTable) MinSize([]fyne.CanvasObject) fyne.Size {
	const narrowestTable = 660
	return b.stage.MinSize().AddWidthHeight(narrowestTable, 0)
}

func (b besideTable) Layout(_ []fyne.CanvasObject, space fyne.Size) {
	width := min(tableWidth, space.Width-b.stage.MinSize().Width)
	parts.Place(b.table, 0, 0, width, space.Height)
	parts.Place(b.stage, width, 0, space.Width-width, space.Height)
}
