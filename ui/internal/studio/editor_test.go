package studio

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/ui/internal/edit"
)

func TestEscapeCancelsAGesture(t *testing.T) {
	d := newDesk(t, storekeeper("@$.--"))
	d.Editor.Press(at(3, 0), false)
	d.Editor.Drag(at(4, 0))
	d.wantBoard("@$.##")
	d.Escape()
	d.Editor.Release()
	d.wantBoard("@$.--")
	same(t, "something to undo", d.CanUndo(), false)
}

func TestAClickOnAPiecePaintsAndADragMovesIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$-#."))
	d.stroke(at(1, 0), at(2, 0), at(3, 0))
	d.wantBoard("@-$#.")
	d.Editor.SetPiece(edit.Goal)
	d.stroke(at(2, 0))
	d.wantBoard("@-*#.")
}

func TestASelectionMovesTwiceWithoutLosingWhatItCovered(t *testing.T) {
	d := newDesk(t, storekeeper("@$#.--"))
	d.Editor.SetTool(Select)
	d.stroke(at(0, 0), at(1, 0))
	d.stroke(at(0, 0), at(2, 0))
	d.wantBoard("--@$--")
	d.stroke(at(2, 0), at(4, 0))
	d.Editor.Transform(model.FlipHorizontal)
	d.wantBoard("--#.$@")
}

func TestCutAndPasteAFragment(t *testing.T) {
	d := newDesk(t, storekeeper("@$. ---"))
	d.Editor.SetTool(Select)
	d.stroke(at(1, 0), at(2, 0))
	d.Cut()
	d.wantBoard("@-- ---")
	d.Editor.Hover(new(at(2, 1)))
	d.Paste()
	d.settle()
	d.wantBoard("@-- -$.")
	same(t, "levels", d.Catalogue.Count(), 1)
}

func TestACopiedLevelPastesAsANewOne(t *testing.T) {
	for _, p := range []model.Puzzle{storekeeper("##### #@$.# #####"), robot("@@- --."), dayEighteen()} {
		d := newDesk(t, p)
		d.Copy()
		d.Paste()
		d.settle()
		if d.Catalogue.Current() != 1 || !d.Puzzle().Equal(p) {
			t.Errorf("%v: level %d is current after pasting %q", p.Mode, d.Catalogue.Current()+1, d.clipboard)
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
	d.SetTimeline(3)
	d.stroke(at(0, 1), at(0, 2))
	same(t, "the new byte's number", edit.ByteNumber(d.Puzzle(), at(0, 2)), 5)
	same(t, "the timeline", d.Puzzle().Fallen, 5)
	same(t, "the level's own fallen", d.Level().Puzzle.Fallen, 14)
}

func TestAClickedByteCanBeRenumbered(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.stroke(at(5, 4))
	same(t, "the selected byte", d.Editor.SelectedByte(), 1)
	if err := d.Editor.Renumber(7); err != nil {
		t.Fatal(err)
	}
	same(t, "its new number", d.Editor.SelectedByte(), 7)
	if d.Editor.Renumber(26) == nil {
		t.Error("a byte got a number past the end of the list")
	}
}

func TestProblemsAreListedAndShown(t *testing.T) {
	d := newDesk(t, storekeeper("@$*"))
	same(t, "the problem", d.Insight.Problems()[0].Text, "2 boxes, 1 target.")
	d.Insight.Spotlight(0)
	if marks := d.Scene().Marks; len(marks) != 1 || !slices.Equal(marks[0].Cells, []model.Point{at(1, 0)}) {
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
		"tool":      func(t *rapid.T) { d.Editor.SetTool(Tool(small(t)) % Tools) },
		"piece":     func(t *rapid.T) { d.Editor.SetPiece(rapid.SampledFrom(edit.Pieces(d.Mode())).Draw(t, "piece")) },
		"press":     func(t *rapid.T) { d.Editor.Press(cell(t), small(t) == 7) },
		"drag":      func(t *rapid.T) { d.Editor.Drag(cell(t)) },
		"hover":     func(t *rapid.T) { d.Editor.Hover(new(cell(t))) },
		"stroke":    func(t *rapid.T) { d.stroke(cell(t), cell(t)) },
		"mode":      func(t *rapid.T) { d.Editor.SetMode(rapid.SampledFrom(model.Modes()).Draw(t, "mode")) },
		"transform": func(t *rapid.T) { d.Editor.Transform(model.Symmetry(small(t))) },
		"timeline":  func(t *rapid.T) { d.SetTimeline(3 * small(t)) },
		"select":    func(t *rapid.T) { d.Catalogue.Select(small(t)) },
		"reorder":   func(t *rapid.T) { d.Catalogue.MoveTo(small(t)) },
		"title":     func(t *rapid.T) { d.Editor.TypeInfo(model.Info{Title: rapid.StringN(0, 3, -1).Draw(t, "title")}) },
		"resize":    func(t *rapid.T) { _ = d.Editor.Resize(model.Bounds(cell(t), cell(t))) },
		"fallen":    func(t *rapid.T) { _ = d.Editor.SetFallen(small(t)) },
		"rate":      func(t *rapid.T) { _ = d.Editor.SetRate(small(t)) },
		"renumber":  func(t *rapid.T) { _ = d.Editor.Renumber(small(t)) },
	}
	for name, do := range map[string]func(){
		"release": d.Editor.Release, "escape": d.Escape, "crop": d.Editor.Crop, "wall in": d.Editor.WallIn,
		"turn": d.Editor.TurnRobot, "delete": d.Editor.Delete, "all": d.Editor.SelectAll, "copy": d.Copy, "cut": d.Cut,
		"paste": func() { d.Paste(); d.settle() }, "add": d.Catalogue.Add, "duplicate": d.Catalogue.Duplicate,
		"remove": d.Catalogue.Delete, "undo": d.Undo, "store": d.Solutions.Store,
	} {
		edits[name] = func(*rapid.T) { do() }
	}
	return edits
}

func TestAnyEditsUndoToTheStartAndRedoToTheEnd(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		d := newDesk(t, dayEighteen(), storekeeper("@--- -$-- --.-"), robot("@@-- --#- ---."))
		d.SetLive(false)
		first := d.document.Collection()
		r.Repeat(everyEdit(d))
		d.Editor.finish()
		last, steps := d.document.Collection(), 0
		for ; d.CanUndo(); steps++ {
			d.Undo()
		}
		if !slices.EqualFunc(d.document.Collection().Levels, first.Levels, model.Level.Equal) {
			r.Fatal("undoing everything did not give the first document")
		}
		for range steps {
			d.Redo()
		}
		if !slices.EqualFunc(d.document.Collection().Levels, last.Levels, model.Level.Equal) {
			r.Fatal("redoing everything did not give the last document")
		}
		d.scheduler.close()
	})
}

func TestRotatingASelectionOfEverythingLosesNothing(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Editor.SelectAll()
	d.Editor.Transform(model.RotateClockwise)
	d.wantBoard("@ $ .")
}

func TestDeletingALevelDropsItsTimeline(t *testing.T) {
	d := newDesk(t, dayEighteen(), dayEighteen())
	d.SetTimeline(22)
	d.Catalogue.Delete()
	d.wantHeadline("22 steps")
}

func TestSwitchingModeAndBackLosesNothing(t *testing.T) {
	d := newDesk(t, storekeeper("@-$$.."))
	for _, mode := range []model.Mode{model.Robot, model.FallingBytes, model.Storekeeper} {
		d.Editor.SetMode(mode)
	}
	d.wantBoard("@-$$..")
}
