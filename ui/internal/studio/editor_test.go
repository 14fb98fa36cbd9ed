package studio

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/editor"
)

func TestCutAndPasteAFragment(t *testing.T) {
	d := newDesk(t, storekeeper("@$. ---"))
	d.Tab().Editor.SetTool(editor.Select)
	d.stroke(at(1, 0), at(2, 0))
	d.Cut()
	d.wantBoard("@-- ---")
	d.Tab().Editor.Hover(new(at(2, 1)))
	d.Paste()
	d.settle()
	d.wantBoard("@-- -$.")
	same(t, "levels", d.Tab().Pack.Count(), 1)
}

func TestACopiedLevelPastesAsANewOne(t *testing.T) {
	for _, p := range []model.Puzzle{storekeeper("##### #@$.# #####"), robot("@@- --."), dayEighteen()} {
		d := newDesk(t, p)
		d.Copy()
		d.Paste()
		d.settle()
		if d.Tab().Pack.Current() != 1 || !d.Tab().Puzzle().Equal(p) {
			t.Errorf("%v: level %d is current after pasting %q", p.Mode, d.Tab().Pack.Current()+1, d.clipboard)
		}
	}
}

func TestCopyAs(t *testing.T) {
	d := newDesk(t, storekeeper("##### #@$.# #####"))
	d.CopyPath()
	same(t, "the path", d.clipboard, "1,1\n2,1\n")
	d.CopyRunLength()
	same(t, "the run-length line", strings.TrimSpace(d.clipboard), "5#|#@$.#|5#")
	d.CopyLiteral()
	var grid [][]string
	if err := json.Unmarshal([]byte(d.clipboard), &grid); err != nil || strings.Join(grid[1], "") != "#SBT#" {
		t.Errorf("the literal is %s: %v", d.clipboard, err)
	}
}

func TestBytesArePaintedWhereTheTimelineStands(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.Tab().Timeline.Seek(3)
	d.stroke(at(0, 1), at(0, 2))
	same(t, "the new byte's number", edit.ByteNumber(d.Tab().Puzzle(), at(0, 2)), 5)
	same(t, "the timeline", d.Tab().Puzzle().Fallen, 5)
	same(t, "the level's own fallen", d.Tab().Level().Puzzle.Fallen, 14)
}

func TestAClickedByteCanBeRenumbered(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.stroke(at(5, 4))
	same(t, "the selected byte", d.Tab().Editor.ChosenBytes().First, 1)
	if err := d.Tab().Editor.MoveBytes(7); err != nil {
		t.Fatal(err)
	}
	same(t, "its new number", d.Tab().Editor.ChosenBytes().First, 7)
	if d.Tab().Editor.MoveBytes(26) == nil {
		t.Error("a byte got a number past the end of the list")
	}
}

func TestProblemsAreListedAndShown(t *testing.T) {
	d := newDesk(t, storekeeper("@$*"))
	same(t, "the problem", d.Tab().Diagnostics.Problems()[0].Text, "2 boxes, 1 target.")
	d.Tab().Spotlight(0)
	if marks := d.Tab().Scene().Marks; len(marks) != 1 || !slices.Equal(marks[0].Cells, []model.Point{at(1, 0)}) {
		t.Errorf("the marks are %v", marks)
	}
}

// everyEdit returns what a designer can do, for rapid to choose among.
func everyEdit(d *desk) map[string]func(*rapid.T) {
	cell := func(t *rapid.T) model.Point {
		return at(rapid.IntRange(-1, 8).Draw(t, "x"), rapid.IntRange(-1, 8).Draw(t, "y"))
	}
	small := func(t *rapid.T) int { return rapid.IntRange(0, 7).Draw(t, "n") }
	edits := map[string]func(*rapid.T){
		"tool": func(t *rapid.T) { d.Tab().Editor.SetTool(editor.Tool(small(t)) % editor.Tools) },
		"piece": func(t *rapid.T) {
			d.Tab().Editor.SetPiece(rapid.SampledFrom(edit.Pieces(d.Tab().Mode())).Draw(t, "piece"))
		},
		"press":     func(t *rapid.T) { d.Tab().Editor.Press(cell(t), small(t) == 7) },
		"drag":      func(t *rapid.T) { d.Tab().Editor.Drag(cell(t)) },
		"hover":     func(t *rapid.T) { d.Tab().Editor.Hover(new(cell(t))) },
		"stroke":    func(t *rapid.T) { d.stroke(cell(t), cell(t)) },
		"mode":      func(t *rapid.T) { d.Tab().Editor.SetMode(rapid.SampledFrom(model.Modes()).Draw(t, "mode")) },
		"transform": func(t *rapid.T) { d.Tab().Editor.Transform(model.Symmetry(small(t))) },
		"timeline":  func(t *rapid.T) { d.Tab().Timeline.Seek(3 * small(t)) },
		"select":    func(t *rapid.T) { d.Tab().Pack.Chosen.Select(small(t)) },
		"reorder":   func(t *rapid.T) { d.Tab().Pack.Edit.MoveTo(small(t)) },
		"title":     func(t *rapid.T) { d.Tab().Editor.TypeInfo(model.Info{Title: rapid.StringN(0, 3, -1).Draw(t, "title")}) },
		"resize":    func(t *rapid.T) { _ = d.Tab().Editor.Resize(model.Bounds(cell(t), cell(t))) },
		"fallen":    func(t *rapid.T) { _ = d.Tab().Editor.SetFallen(small(t)) },
		"rate":      func(t *rapid.T) { _ = d.Tab().Editor.SetRate(small(t)) },
		"renumber":  func(t *rapid.T) { _ = d.Tab().Editor.MoveBytes(small(t)) },
	}
	for name, do := range map[string]func(){
		"release": d.Tab().Editor.Release, "escape": d.Tab().Escape, "crop": d.Tab().Editor.Crop, "wall in": d.Tab().Editor.WallIn,
		"turn": d.Tab().Editor.TurnRobot, "delete": d.Tab().Editor.Delete, "all": d.Tab().Editor.SelectAll, "copy": d.Copy, "cut": d.Cut,
		"paste": func() { d.Paste(); d.settle() }, "add": d.Tab().Pack.Edit.Add, "duplicate": d.Tab().Pack.Edit.Duplicate,
		"remove": d.Tab().Pack.Edit.Delete, "others": d.Tab().Pack.Chosen.Invert, "redraw": func() { d.Drain(); d.Tab().Scene() }, "undo": d.Tab().Undo, "store": d.Tab().Solutions.Add,
	} {
		edits[name] = func(*rapid.T) { do() }
	}
	return edits
}

func TestAnyEditsUndoToTheStartAndRedoToTheEnd(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		d := newDesk(t, dayEighteen(), storekeeper("@--- -$-- --.-"), robot("@@-- --#- ---."))
		d.Settings.Live = false
		first := d.collection()
		r.Repeat(everyEdit(d))
		d.Tab().Editor.PutAway()
		last, steps := d.collection(), 0
		for ; d.Tab().CanUndo(); steps++ {
			d.Tab().Undo()
		}
		if !slices.EqualFunc(d.collection().Levels, first.Levels, model.Level.Equal) {
			r.Fatal("undoing everything did not give the first document")
		}
		for range steps {
			d.Tab().Redo()
		}
		if !slices.EqualFunc(d.collection().Levels, last.Levels, model.Level.Equal) {
			r.Fatal("redoing everything did not give the last document")
		}
		d.Scope.Close()
	})
}

func TestDeletingALevelDropsItsTimeline(t *testing.T) {
	d := newDesk(t, dayEighteen(), dayEighteen())
	d.Tab().Timeline.Seek(22)
	d.Tab().Pack.Edit.Delete()
	d.wantHeadline("22 steps")
}

func TestPaintingPastTheEdgeGrowsTheBoardUnderAStillPointer(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	viewport := d.Tab().Viewport
	viewport.SetSpace(600, 400, 1)
	view := viewport.View()
	pointAt := func(x, y float64) model.Point { return viewport.View().CellAt(view.X+x*view.Cell, view.Y+y*view.Cell) }
	d.Tab().Press(pointAt(-0.5, 0.5), false)
	d.Tab().Editor.Drag(pointAt(-0.5, -0.5))
	d.Tab().Editor.Drag(pointAt(3.5, -0.5))
	d.Tab().Release(at(0, 0))
	d.wantBoard("##### #@$.-")
	d.Tab().Undo()
	d.wantBoard("@$.")
	d.Tab().Editor.Press(at(-1, 0), true)
	d.wantBoard("@$.")
}
