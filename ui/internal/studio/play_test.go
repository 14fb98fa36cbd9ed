package studio

import (
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/words"
)

func playing(t *testing.T, p model.Puzzle) *desk {
	d := newDesk(t, p)
	d.Tab().Play()
	d.settle()
	return d
}

func (d *desk) drag(from, to model.Point) {
	d.Tab().Press(from, false)
	d.Tab().Release(to)
	d.settle()
}

func (d *desk) wantMarked(kind render.MarkKind, want ...model.Point) {
	d.t.Helper()
	d.settle()
	var got []model.Point
	for _, mark := range d.Tab().Scene().Marks {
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
	same(t, "the verdict", d.Tab().Verdict(), words.Verdict{Tone: words.Good, Heading: "You won", Headline: "2 pushes", Detail: "2 moves."})
	d.Tab().Stage.Leave()
	d.wantBoard("@$-.")
	same(t, "modified", d.Tab().File.Modified(), false)
}

func TestUndoRedoAndRestartInPlay(t *testing.T) {
	d := playing(t, storekeeper("@$--. -----"))
	d.walk("rr")
	d.Tab().Undo()
	d.wantBoard("-@$-. -----")
	d.Tab().Redo()
	d.wantBoard("--@$. -----")
	d.playback().Rewind()
	d.walk("d")
	d.Tab().Redo()
	d.wantBoard("-$--. @----")
}

func TestClickingWalksRoundBoxesAndDraggingPushesOne(t *testing.T) {
	d := playing(t, storekeeper("@$--- --$-- ---..  -----"))
	d.drag(at(3, 0), at(3, 0))
	d.wantBoard("-$-@- --$-- ---.. -----")
	d.drag(at(2, 1), at(3, 2))
	same(t, "the box has arrived", d.Tab().Stage.Position().Puzzle.Grid.At(at(3, 2)), model.Box|model.Goal)
	same(t, "the other is where it was", d.Tab().Stage.Position().Puzzle.Grid.At(at(1, 0)), model.Box)
}

func TestALostGameIsCalledAndItsStuckBoxMarked(t *testing.T) {
	d := playing(t, storekeeper("---- -$@- -.-- ----"))
	d.allowSpoilers()
	d.walk("l")
	same(t, "the heading", d.Tab().Verdict().Heading, "This can no longer be won")
	d.wantMarked(render.Trouble, at(0, 1))
	d.Tab().Undo()
	d.wantMarked(render.Trouble)
}

func TestHintAndTheRest(t *testing.T) {
	d := playing(t, storekeeper("--$. @---"))
	d.Tab().Stage.Game().Hint()
	d.wantMarked(render.Hint, at(2, 0), at(3, 0))
	d.Tab().Stage.Game().ShowRest()
	d.settle()
	same(t, "the heading", d.Tab().Verdict().Heading, "The solver finished it")
}

func TestTheRobotTurnsByKeysAndByItsGhost(t *testing.T) {
	d := playing(t, robot("---- -@@- ---- ---."))
	d.Tab().Stage.Game().Turn(true)
	d.wantBoard("---- -@-- -@-- ---.")
	d.Tab().Stage.Game().Turn(true)
	d.wantBoard("---- @@-- ---- ---.")
	d.Tab().Stage.Game().SwapPivot()
	d.Tab().Stage.Game().Turn(false)
	d.wantBoard("@--- @--- ---- ---.")
	d.drag(at(1, 0), at(1, 0))
	d.wantBoard("@@-- ---- ---- ---.")
}

func TestBytesFallAsTheWalkerSteps(t *testing.T) {
	p := dayEighteen()
	p.Fallen, p.Rate = 0, 2
	d := playing(t, p)
	d.walk("rr")
	same(t, "bytes fallen", d.Tab().Timeline.Fallen(), 4)
	d.walk("r")
	same(t, "the notice", d.Bus.Notice(), "Not that way: a byte has landed there.")
}

func TestTakingOverFromAPlayback(t *testing.T) {
	d := newDesk(t, storekeeper("@$--."))
	d.playback().Seek(2)
	d.Tab().Play()
	d.wantBoard("--@$.")
	d.Tab().Undo()
	d.wantBoard("-@$-.")
}

func TestPullingBackwardsMakesANewStart(t *testing.T) {
	d := newDesk(t, storekeeper(".$@---"))
	d.Tab().PlayBackwards()
	d.wantBoard("*-@---")
	d.drag(at(0, 0), at(2, 0))
	d.walk("r")
	d.Tab().MakeStart()
	d.wantBoard(".--$@-")
	d.wantHeadline("3 pushes")
}

func TestPastedMovesAreWatchedBesideTheOptimum(t *testing.T) {
	d := newDesk(t, robot("@@-. ----"))
	d.clipboard = "drru"
	d.Paste()
	watched, _ := d.Tab().Stage.WatchedVerdict(d.Settings.PlaceName)
	same(t, "the comparison", watched.Detail, "2 seconds over the fewest, 2.")
	same(t, "the answer is drawn as well", d.Tab().Scene().Rival != nil, false)
}

func TestAnIllegalPastedMoveIsPointedOut(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.clipboard = "0,0\n1,0\n2,0\n3,0\n"
	d.Paste()
	watched, _ := d.Tab().Stage.WatchedVerdict(d.Settings.PlaceName)
	same(t, "the headline", watched.Headline, "Move 3 fails")
	d.wantMarked(render.Trouble, at(3, 0))
}

func TestAStoredSolutionIsMarkedOnceAnEditBreaksIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$-. ----"))
	d.Tab().Solutions.Add()
	d.settle()
	same(t, "stored", d.firstStored().Detail(d.Tab().Mode()), "2 pushes, 2 moves")
	d.Tab().Editor.Transform(model.FlipHorizontal)
	d.settle()
	same(t, "after a flip", d.firstStored().Detail(d.Tab().Mode()), "2 pushes, 2 moves")
	d.stroke(at(1, 0))
	same(t, "after the edit", d.firstStored().Detail(d.Tab().Mode()), "no longer works")
}

func TestOptimiseShortensAGameThatWasWon(t *testing.T) {
	d := playing(t, storekeeper("------ @$-.-- -$-.-- ------"))
	d.walk("rrrurrdlullllddrr")
	same(t, "offered", d.Tab().Optimiser.Worthwhile(), true)
	d.Tab().Optimiser.Start(d.Tab().Goal())
	d.settle()
	same(t, "the notice", d.Bus.Notice(), "From 6 pushes, 17 moves down to 4 pushes, 7 moves.")
	same(t, "the moves on show", d.playback().Len(), 7)
}

func TestAnUnsolvableLevelIsNotBlamedOnThePlayer(t *testing.T) {
	d := playing(t, storekeeper("@.$"))
	d.allowSpoilers()
	same(t, "the heading", d.Tab().Verdict().Heading, "This level cannot be won")
}

func TestAGameSurvivesEditAnotherLevelAndAnotherGoal(t *testing.T) {
	d := newDesk(t, storekeeper("@$---."), storekeeper("@$-."))
	d.Tab().Play()
	d.walk("rrr")
	d.Tab().Undo()
	for _, detour := range []func(){
		func() { d.setGoal(solver.FewestMoves) },
		func() { d.Tab().Stage.Leave(); d.settle(); d.Tab().Play() },
		func() { d.Tab().Pack.Chosen.Select(1); d.walk("r"); d.Tab().Pack.Chosen.Select(0) },
		func() { d.NewTab(model.Storekeeper); d.settle(); d.ShowNext(1) },
	} {
		detour()
		d.settle()
		d.wantBoard("--@$-.")
	}
	d.Tab().Redo()
	d.wantBoard("---@$.")
}

func TestAnEditLeavesPlay(t *testing.T) {
	d := playing(t, storekeeper("@$-.-"))
	d.walk("r")
	d.Tab().Editor.Transform(model.FlipHorizontal)
	same(t, "playing", d.Tab().Stage.Playing(), false)
	d.wantBoard("-.-$@")
}

func TestLeavingPlayEndsTheSearchForAHint(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Editor.SetPuzzle(crowded())
	d.Tab().Play()
	d.Tab().Stage.Game().Hint()
	d.Tab().Stage.Leave()
	_, busy := d.Scope.LatestTask()
	same(t, "a task is showing", busy, false)
}

func TestASavedGameIsNotABrokenSolution(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Pack.Edit.Insert(model.Level{Puzzle: storekeeper("@$-."), Solutions: []model.Solution{{Name: "Savegame", Moves: modeltest.Moves("R")}}})
	d.settle()
	same(t, "the detail", d.firstStored().Detail(d.Tab().Mode()), "in progress, 1 move")
}
