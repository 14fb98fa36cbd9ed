package studio

import (
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

func playing(t *testing.T, p model.Puzzle) *desk {
	d := newDesk(t, p)
	d.Play.Enter()
	d.settle()
	return d
}

func (d *desk) drag(from, to model.Point) {
	d.Play.Press(from)
	d.Play.Release(to)
	d.settle()
}

func (d *desk) wantMarked(kind render.MarkKind, want ...model.Point) {
	d.t.Helper()
	d.settle()
	var got []model.Point
	for _, mark := range d.Scene().Marks {
		if mark.Kind == kind {
			got = append(got, mark.Cells...)
		}
	}
	if !slices.Equal(got, want) {
		d.t.Errorf("marked %v, want %v", got, want)
	}
}

func TestPlayingNeverAltersTheDraft(t *testing.T) {
	d := playing(t, storekeeper("@$-."))
	d.walk("rr")
	same(t, "the verdict", d.Play.Verdict(), Verdict{Tone: Good, Heading: "You won", Headline: "2 pushes", Detail: "2 moves. That is the optimum."})
	d.Play.Leave()
	d.wantBoard("@$-.")
	same(t, "modified", d.Files.Modified(), false)
}

func TestUndoRedoAndRestartInPlay(t *testing.T) {
	d := playing(t, storekeeper("@$--. -----"))
	d.walk("rr")
	d.Undo()
	d.wantBoard("-@$-. -----")
	d.Redo()
	d.wantBoard("--@$. -----")
	d.Playback.Rewind()
	d.walk("d")
	d.Redo()
	d.wantBoard("-$--. @----")
}

func TestClickingWalksRoundBoxesAndDraggingPushesOne(t *testing.T) {
	d := playing(t, storekeeper("@$--- --$-- ---..  -----"))
	d.drag(at(3, 0), at(3, 0))
	d.wantBoard("-$-@- --$-- ---.. -----")
	d.drag(at(2, 1), at(3, 2))
	same(t, "the box has arrived", d.Play.position.Grid.At(at(3, 2)), model.Box|model.Goal)
	same(t, "the other is where it was", d.Play.position.Grid.At(at(1, 0)), model.Box)
}

func TestALostGameIsCalledAndItsStuckBoxMarked(t *testing.T) {
	d := playing(t, storekeeper("---- -$@- -.-- ----"))
	d.walk("l")
	same(t, "the heading", d.Play.Verdict().Heading, "This can no longer be won")
	d.wantMarked(render.Trouble, at(0, 1))
	d.Undo()
	d.wantMarked(render.Trouble)
}

func TestHintAndTheRest(t *testing.T) {
	d := playing(t, storekeeper("--$. @---"))
	d.Play.Hint()
	d.wantMarked(render.Hint, at(2, 0), at(3, 0))
	d.Play.ShowRest()
	d.settle()
	same(t, "the heading", d.Play.Verdict().Heading, "You won")
}

func TestTheRobotTurnsByKeysAndByItsGhost(t *testing.T) {
	d := playing(t, robot("---- -@@- ---- ---."))
	d.Play.Turn(true)
	d.wantBoard("---- -@-- -@-- ---.")
	d.Play.Turn(true)
	d.wantBoard("---- @@-- ---- ---.")
	d.Play.SwapPivot()
	d.Play.Turn(false)
	d.wantBoard("@--- @--- ---- ---.")
	d.drag(at(1, 0), at(1, 0))
	d.wantBoard("@@-- ---- ---- ---.")
}

func TestBytesFallAsTheWalkerSteps(t *testing.T) {
	p := dayEighteen()
	p.Fallen, p.Rate = 0, 2
	d := playing(t, p)
	d.walk("rr")
	same(t, "bytes fallen", d.FallenNow(), 4)
	d.walk("r")
	same(t, "the notice", d.Notice(), "Not that way: a byte has landed there.")
}

func TestTakingOverFromAPlayback(t *testing.T) {
	d := newDesk(t, storekeeper("@$--."))
	d.Playback.Seek(2)
	d.Play.Enter()
	d.wantBoard("--@$.")
	d.Undo()
	d.wantBoard("-@$-.")
}

func TestPullingBackwardsMakesANewStart(t *testing.T) {
	d := newDesk(t, storekeeper(".$@---"))
	d.Play.EnterPulling()
	d.wantBoard("*-@---")
	d.drag(at(0, 0), at(2, 0))
	d.walk("r")
	d.Play.MakeStart()
	d.wantBoard(".--$@-")
	d.wantHeadline("3 pushes")
}

func TestPastedMovesAreWatchedBesideTheOptimum(t *testing.T) {
	d := newDesk(t, robot("@@-. ----"))
	d.clipboard = "drru"
	d.Paste()
	watched, _ := d.Solutions.Watched()
	same(t, "the comparison", watched.Detail, "2 seconds over the optimum of 2.\nThe magenta line is the solver’s.")
	same(t, "the rival's moves", d.Scene().Rival.Len(), 2)
}

func TestAnIllegalPastedMoveIsPointedOut(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.clipboard = "0,0\n1,0\n2,0\n3,0\n"
	d.Paste()
	watched, _ := d.Solutions.Watched()
	same(t, "the headline", watched.Headline, "Move 3 fails")
	d.wantMarked(render.Trouble, at(3, 0))
}

func TestAStoredSolutionIsMarkedOnceAnEditBreaksIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$-. ----"))
	d.Solutions.Store()
	d.settle()
	same(t, "stored", d.Solutions.Stored()[0].Detail, "2 pushes, 2 moves")
	d.Editor.Transform(model.FlipHorizontal)
	d.settle()
	same(t, "after a flip", d.Solutions.Stored()[0].Detail, "2 pushes, 2 moves")
	d.stroke(at(1, 0))
	same(t, "after the edit", d.Solutions.Stored()[0].Detail, "no longer works")
}

func TestChangingLevelInPlayTakesNothingFromTheOldAnswer(t *testing.T) {
	tooWide := storekeeper("@$-$.." + strings.Repeat("-", 200) + " ------")
	d := newDesk(t, storekeeper("@$. ---"), tooWide)
	d.Play.Enter()
	d.Solving.answer = new(solved(d.Puzzle(), "duR"))
	d.Solving.answer.LowerBound = 99
	d.Catalogue.Select(1)
	d.settle()
	if a := d.Solving.answer; a.Status != solver.Limited || a.LowerBound == 99 || !d.Play.Active() {
		t.Errorf("the answer is %+v", a)
	}
}

func TestLeavingPlayEndsTheSearchForAHint(t *testing.T) {
	d := playing(t, storekeeper("@$."))
	d.Play.position = crowded()
	d.Play.lookAhead(hintBudget, func() {})
	d.Play.Leave()
	_, busy := d.Tasks.Latest()
	same(t, "a task is showing", busy, false)
}

func TestOptimiseShortensAGameThatWasWon(t *testing.T) {
	d := playing(t, storekeeper("------ @$-.-- -$-.-- ------"))
	d.walk("rrrurrdlullllddrr")
	same(t, "offered", d.Solutions.Improvable(), true)
	d.Solutions.Optimise()
	d.settle()
	same(t, "the notice", d.Notice(), "From 6 pushes, 17 moves down to 4 pushes, 7 moves.")
	same(t, "the moves on show", d.Playback.Len(), 7)
}

func TestASavedGameIsNotABrokenSolution(t *testing.T) {
	level := model.Level{Puzzle: storekeeper("@$-."), Solutions: []model.Solution{{Name: "Savegame", Moves: modeltest.Moves("R")}}}
	same(t, "the detail", replayStored(level)[0].Detail, "in progress, 1 move")
}

func TestAnUnsolvableLevelIsNotBlamedOnThePlayer(t *testing.T) {
	same(t, "the heading", playing(t, storekeeper("@.$")).Play.Verdict().Heading, "This level cannot be won")
}
