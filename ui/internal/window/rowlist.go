package window

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/window/parts"
)

const noRow = -1

// rowList is a scrolling list of the levels, whose rows can be chosen and dragged. The levels
// pane and the table differ only in what a row shows. Fyne's Table chooses single cells, not rows.
type rowList struct {
	*shell
	view *parts.List
	rows []*levelRow // every row widget that the list has bound

	count, current int
	dropRow        int // where a dragged row would land
}

// rowFace is the content of a row, round a thumbnail that the row fills in.
type rowFace func(picture *canvas.Image) (content fyne.CanvasObject, show func(pack.Row))

func newRowList(sh *shell, face rowFace) *rowList {
	l := &rowList{shell: sh, dropRow: noRow}
	l.view = parts.NewList(
		func() int { return l.count },
		func() fyne.CanvasObject { return newLevelRow(l, face) },
		func(row widget.ListItemID, object fyne.CanvasObject) {
			if r, ok := object.(*levelRow); ok {
				l.bind(r, row)
			}
		})
	return l
}

func (l *rowList) bind(r *levelRow, row int) {
	if r.row == noRow {
		l.rows = append(l.rows, r)
	}
	r.row = row
	l.pack().SetRowsInSight(len(l.rows))
	r.show()
}

func (l *rowList) refresh() {
	if l.count != l.pack().Rows.Len() {
		l.count = l.pack().Rows.Len()
		l.view.Refresh()
	}
	l.pack().SetRowsInSight(len(l.rows))
	// Refreshing the whole list would lay every row out again on each stroke.
	for _, r := range l.rows {
		r.show()
	}
	// It follows the level, not its row, which moves about while a sorted table fills.
	if row, shown := l.pack().Rows.Current(); shown && l.pack().Current() != l.current {
		l.current = l.pack().Current()
		l.view.ScrollTo(row)
	}
}

// levelRow is a row of a [rowList].
type levelRow struct {
	parts.Tile
	owner    *rowList
	row      int
	shown    pack.Row
	picture  *canvas.Image
	showFace func(pack.Row)
}

func newLevelRow(owner *rowList, face rowFace) *levelRow {
	r := &levelRow{owner: owner, row: noRow, picture: &canvas.Image{FillMode: canvas.ImageFillContain}}
	content, show := face(r.picture)
	r.Init(r, content)
	r.showFace = show
	r.OnTapped = func() {
		if r.live() {
			owner.clickLevel(owner.pack().Rows.Index(r.row))
		}
	}
	r.OnMenu = func(at fyne.Position) {
		if r.live() {
			owner.showChosenMenu(owner.pack().Rows.Index(r.row), at)
		}
	}
	return r
}

func (r *levelRow) live() bool { return r.row != noRow && r.row < r.owner.pack().Rows.Len() }

func (r *levelRow) show() {
	if !r.live() {
		return
	}
	row := r.owner.pack().ShowRow(r.row)
	r.SetChosen(row.Chosen, r.row == r.owner.dropRow)
	if row == r.shown {
		return
	}
	r.showFace(row)
	if row.Thumbnail != r.shown.Thumbnail {
		r.picture.Image = nil
		if row.Thumbnail != nil {
			r.picture.Image = row.Thumbnail
		}
		r.picture.Refresh()
	}
	r.shown = row
}

func (r *levelRow) Dragged(e *fyne.DragEvent) {
	rows := int(math.Floor(float64(e.Position.Y / (r.Size().Height + theme.Padding()))))
	r.owner.dropRow = max(0, min(r.row+rows, r.owner.count-1))
	r.owner.refresh()
}

func (r *levelRow) DragEnd() {
	list, target := r.owner.pack(), r.owner.dropRow
	r.owner.dropRow = noRow
	switch {
	case !r.live() || target == noRow || target >= list.Rows.Len():
	case target == r.row: // a click by an unsteady hand
		r.OnTapped()
	default:
		r.owner.includeLevel(list.Rows.Index(r.row))
		list.Edit.MoveTo(list.Rows.Index(target))
	}
	r.owner.refresh()
}

// clickLevel chooses a level, or with Shift a range, or with Ctrl one more or one fewer.
func (s *shell) clickLevel(index int) {
	choose := s.pack().Chosen.Select
	if shiftHeld() {
		choose = s.pack().Chosen.ExtendTo
	} else if held(fyne.KeyModifierShortcutDefault) {
		choose = s.pack().Chosen.Toggle
	}
	s.do(func() { choose(index) })
}

// includeLevel chooses a level alone, unless it is among those chosen already.
func (s *shell) includeLevel(index int) {
	if !slices.Contains(s.pack().Chosen.Indexes(), index) {
		s.do(func() { s.pack().Chosen.Select(index) })
	}
}

// showChosenMenu opens the menu of a level that was clicked with the right button.
func (s *shell) showChosenMenu(index int, at fyne.Position) {
	s.includeLevel(index)
	items := s.menuItems(s.actions.packs.ofChosen)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), s.canvas, at)
}
