package studio

import (
	"strings"
	"testing"
	"time"

	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/words"
)

func TestEachStrokeChangesTheAnswer(t *testing.T) {
	d := newDesk(t, robot("@@--. ----- -----"))
	d.wantHeadline("3 seconds")
	d.stroke(at(2, 0), at(2, 1))
	d.wantHeadline("7 seconds")
	d.stroke(at(2, 2))
	d.wantUnsolvable()
}

func TestUndoShowsItsAnswerWithoutASearch(t *testing.T) {
	d := newDesk(t, storekeeper("@$-."))
	d.stroke(at(2, 0))
	d.Scope.End()
	d.Tab().Undo()
	same(t, "the answer", d.Tab().Verdict().Headline, "2 pushes")
}

func TestALateResultNeverShows(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@$-."))
	d.Settings.Live = false
	d.Tab().Editor.SetPuzzle(crowded())
	d.Tab().Search.Solve()
	d.Until(d.Tab().Search.Stoppable)
	d.Tab().Pack.Chosen.Select(1)
	d.wantHeadline("?")
	if d.Tab().Scene().Track != nil {
		t.Error("another level's solution is on the board")
	}
}

func TestWithoutLiveAnEditWaitsForSolve(t *testing.T) {
	d := newDesk(t, storekeeper("@$-."))
	d.Settings.Live = false
	d.stroke(at(3, 0), at(2, 0))
	d.wantHeadline("?")
	d.Tab().Search.Solve()
	d.wantHeadline("1 push")
}

func TestStopKeepsTheBoundAndClaimsNoProof(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Settings.Live = false
	d.Tab().Editor.SetPuzzle(crowded())
	d.Tab().Search.Solve()
	d.Until(func() bool { return d.Tab().Answer().LowerBound > 0 })
	d.Tab().Stop()
	d.settle()
	if a := d.Tab().Answer(); a.Proved() || a.LowerBound == 0 {
		t.Errorf("after Stop: %+v", d.Tab().Verdict())
	}
}

func TestOptimiseShowsAndEndsAsASearchDoes(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Settings.Live = false
	d.setGoal(solver.FewestMoves)
	tab := d.Tab()
	tab.Editor.SetPuzzle(crowded())
	tab.Search.Solve()
	d.Until(tab.HasSolution)
	tab.Stop()

	tab.Optimiser.Start(tab.Goal())
	task, _ := d.Scope.LatestTask()
	same(t, "the task", task.Label, "Optimising moves")
	same(t, "Stop is offered", tab.Search.Stoppable(), true)
	same(t, "the heading", tab.Verdict().Heading, "Solved, looking for shorter…")
	tab.Stop()
	same(t, "the notice", d.Bus.Notice(), "Found nothing shorter.")
	same(t, "the heading after Stop", tab.Verdict().Heading, "Solved, not proved optimal")

	moves := tab.Answer().Moves
	tab.Watch("Pasted", moves)
	tab.Optimiser.Start(tab.Goal())
	watched, _ := tab.WatchedVerdict()
	same(t, "the heading of a pasted solution", watched.Heading, "Optimising moves…")
	same(t, "its headline", watched.Headline, words.Moves(len(moves)))
	same(t, "the notice while it runs", d.Bus.Notice(), "")
	tab.Search.Solve()
	same(t, "the notice after Solve", d.Bus.Notice(), "Found nothing shorter.")

	tab.Optimiser.Start(tab.Goal())
	d.setGoal(solver.LeastCost)
	d.Bus.Flush()
	_, busy := d.Scope.LatestTask()
	same(t, "it goes on for the old goal", busy, false)
}

func TestTheGoalChoosesWhatIsCounted(t *testing.T) {
	d := newDesk(t, storekeeper("@-$."))
	d.setGoal(solver.FewestMoves)
	d.wantHeadline("2 moves")
	same(t, "the row", d.Tab().Pack.ShowRow(0).Summary, "2 moves")
}

func TestTheTimelineShowsTheCutWithoutEditing(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.wantHeadline("22 steps")
	d.Tab().Timeline.ShowBlocker()
	d.wantUnsolvable()
	blocker := d.Tab().Timeline.BlockerVerdict()
	same(t, "the blocker", blocker.Headline, "6,1")
	same(t, "the reason names it", strings.Contains(d.Tab().Verdict().Detail, "Byte 21"), true)
	same(t, "its number", d.Tab().Scene().Cut.Number, 21)
	same(t, "the last route", d.Tab().Scene().Cut.LastRoute.Len(), 24)
	same(t, "modified", d.Tab().File.Modified(), false)
	d.Tab().Timeline.ShowBlocker()
	d.wantHeadline("22 steps")
}

func TestPlaybackGlidesAndStopsAtTheEnd(t *testing.T) {
	d := newDesk(t, storekeeper("@-$-."))
	d.playback().Toggle()
	d.Tab().Stage.Tick(250 * time.Millisecond)
	same(t, "the time", d.Tab().Scene().Time, 1.5)
	d.settle()
	same(t, "the step", d.playback().Step(), 3)
	d.playback().Seek(0)
	d.playback().LeapBy(1)
	same(t, "the step after the first push", d.playback().Step(), 2)
}

func TestARepairIsOfferedAndUndoable(t *testing.T) {
	d := newDesk(t, storekeeper("@$#."))
	action := d.Tab().Repairs.Offer().Action
	same(t, "the offer", action, "Remove 1 marked wall")
	d.Tab().Repairs.Apply()
	d.wantHeadline("2 pushes")
	d.Tab().Undo()
	d.wantBoard("@$#.")
}

func TestWhatIfColoursEachCell(t *testing.T) {
	p := dayEighteen()
	p.Grid, p.Bytes = storekeeper("@#. ---").Grid, nil
	d := newDesk(t, p)
	d.Tab().Design.Ask(design.AskWhatIf)
	d.settle()
	same(t, "the wall", d.Tab().Scene().Effects[1], render.Shorter)
	same(t, "the way round", d.Tab().Scene().Effects[4], render.Blocks)
	d.Tab().Editor.Hover(new(at(1, 0)))
	same(t, "under the pointer", d.Tab().EffectAtPointer(), "toggled: 2 steps (-2)")
}

func TestABetterSolutionWaitsForTheViewer(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Settings.Live = false
	d.Tab().Editor.SetPuzzle(storekeeper("@$-. ----"))
	offer := func(moves string) {
		d.Store.Offer(d.Tab().Subject(), modeltest.Moves(moves))
		d.settle()
	}
	offer("duRR")
	d.playback().Seek(1)
	offer("RR")
	same(t, "moves on show", d.playback().Len(), 4)
	same(t, "outdated", d.playback().Outdated(), true)
	d.playback().Rewind()
	same(t, "moves after rewinding", d.playback().Len(), 2)
}
