package window

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/layout"

	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

const (
	tableWidth       = 780
	tablePictureSide = 34
)

// packTable is the levels pane's wide form: a row of facts for each level, and the curve of
// difficulty along them.
type packTable struct {
	*shell
	view      *fyne.Container
	rows      *rowList
	headings  [tab.Columns]*parts.Text
	curve     *curve
	progress  *parts.Text
	keepOrder *parts.Button
}

func newPackTable(sh *shell) *packTable {
	t, a := &packTable{shell: sh, rows: newRowList(sh, newTableFace), curve: newCurve(sh), progress: parts.NewText("", parts.Muted|parts.Small|parts.Clipped)}, sh.actions
	var headings [tab.Columns]fyne.CanvasObject
	for c := range tab.Columns {
		t.headings[c] = parts.NewText("", parts.Strong|parts.Small|parts.Clipped)
		headings[c] = parts.NewTile(parts.Inset(4, 4, t.headings[c]), func() {
			sh.perform(&action{run: func() { sh.list().SortBy(c) }})
			t.rows.view.ScrollToTop()
		})
	}
	t.keepOrder = sh.textButton("Keep this order", a.keepOrder())
	buttons := parts.Across(6, 0, parts.Inset(6, 0, parts.Middle(t.progress)),
		t.keepOrder, sh.textButton("Copy table", a.copyTable()), sh.textButton("Solve all", a.solveAll), sh.textButton("Close table", a.table()))
	t.view = parts.Down(4, 1, tableLine(layout.NewSpacer(), headings, 24), t.rows.view, t.curve, buttons)
	return t
}

// tableLine lays the heading or a row out in columns. The title gets the spare width.
func tableLine(picture fyne.CanvasObject, cells [tab.Columns]fyne.CanvasObject, height float32) fyne.CanvasObject {
	widths := [tab.Columns]float32{
		tab.NumberColumn: 56, tab.TitleColumn: 60, tab.SizeColumn: 66, tab.BoxesColumn: 62, tab.CostColumn: 74,
		tab.MovesColumn: 66, tab.DifficultyColumn: 86, tab.VerdictColumn: 124,
	}
	var line []fyne.CanvasObject
	for c, cell := range cells {
		if line = append(line, parts.Sized(widths[c], height, cell)); tab.Column(c) == tab.NumberColumn {
			line = append(line, parts.Sized(tablePictureSide+8, height, picture))
		}
	}
	return parts.Inset(4, 1, parts.Across(0, int(tab.TitleColumn)+1, line...))
}

func newTableFace(picture *canvas.Image) (fyne.CanvasObject, func(tab.Row)) {
	var texts [tab.VerdictColumn]*parts.Text
	var cells [tab.Columns]fyne.CanvasObject
	for c := range texts {
		texts[c] = parts.NewText("", parts.Clipped|map[tab.Column]parts.TextStyle{tab.NumberColumn: parts.Muted, tab.TitleColumn: parts.Strong}[tab.Column(c)])
		cells[c] = parts.Inset(4, 0, parts.Middle(texts[c]))
	}
	verdict := newTonedText(parts.Clipped)
	cells[tab.VerdictColumn] = parts.Inset(4, 0, parts.Middle(verdict.view))
	return tableLine(picture, cells, tablePictureSide), func(row tab.Row) {
		for c, text := range texts {
			text.Set(row.Cells[c])
		}
		if verdict.set(row.Tone, row.Cells[tab.VerdictColumn]); row.Repeats != "" {
			verdict.set(words.Doubtful, "repeats “"+row.Repeats+"”")
		}
	}
}

func (t *packTable) refresh() {
	list := t.list()
	sortedBy, descending := list.SortedBy()
	for c, heading := range t.headings {
		switch text := list.Heading(tab.Column(c)); {
		case tab.Column(c) != sortedBy || !list.Sorted():
			heading.Set(text)
		case descending:
			heading.Set(text + " ↓")
		default:
			heading.Set(text + " ↑")
		}
	}
	t.keepOrder.SetEnabled(list.Sorted())
	if list.Answered() < list.Count() {
		t.progress.Set(fmt.Sprintf("Solving… %d of %d", list.Answered(), list.Count()))
	} else {
		t.progress.Set("The bars are the computed difficulty.")
	}
	t.rows.refresh()
	t.curve.refresh()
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
