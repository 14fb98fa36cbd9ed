package studio

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/edit"
	"gridwright/ui/internal/render"
)

func TestEachStrokeChangesTheAnswer(t *testing.T) {
	d := newDesk(t, robot("@@--. ----- -----"))
	d.wantHeadline("3 seconds")
	d.stroke(at(2, 0), at(2, 1))
	d.wantHeadline("7 seconds")
	d.stroke(at(2, 2))
	d.wantHeadline("-1")
}

func TestUndoShowsItsAnswerWithoutASearch(t *testing.T) {
	d := newDesk(t, storekeeper("@$-."))
	d.stroke(at(2, 0))
	d.scheduler.closed = true
	d.Undo()
	same(t, "the answer", d.Solving.Verdict().Headline, "2 pushes")
}

func TestALateResultNeverShows(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@$-."))
	d.SetLive(false)
	d.Editor.setPuzzle(crowded())
	d.Solving.Solve()
	d.Until(d.Solving.Searching)
	d.Catalogue.Select(1)
	d.wantHeadline("?")
	if d.Scene().Track != nil {
		t.Error("another level's solution is on the board")
	}
}

func TestWithoutLiveAnEditWaitsForSolve(t *testing.T) {
	d := newDesk(t, storekeeper("@$-."))
	d.SetLive(false)
	d.stroke(at(1, 0), at(2, 0))
	d.wantHeadline("?")
	d.Solving.Solve()
	d.wantHeadline("1 push")
}

func TestStopKeepsTheBoundAndClaimsNoProof(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.SetLive(false)
	d.Editor.setPuzzle(crowded())
	d.Solving.Solve()
	d.Until(func() bool { return d.Solving.answer != nil && d.Solving.answer.LowerBound > 0 })
	d.Stop()
	d.settle()
	if a := d.Solving.answer; a.final() || a.LowerBound == 0 {
		t.Errorf("after Stop: %+v", d.Solving.Verdict())
	}
}

func TestTheGoalChoosesWhatIsCounted(t *testing.T) {
	d := newDesk(t, storekeeper("@-$."))
	d.SetGoal(solver.FewestMoves)
	d.wantHeadline("2 moves")
	same(t, "the row", d.Catalogue.Row(0).Summary, "2 moves")
}

func TestTheTimelineShowsTheCutWithoutEditing(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.wantHeadline("22 steps")
	d.ShowBlocker()
	d.wantHeadline("-1")
	blocker, _ := d.Solving.BlockerVerdict()
	same(t, "the blocker", blocker.Headline, "6,1")
	same(t, "the reason names it", strings.Contains(d.Solving.Verdict().Detail, "Byte 21"), true)
	same(t, "its label", d.Scene().Cut.Label, "byte 21 · 6,1")
	same(t, "the last route", d.Playback.Len(), 24)
	same(t, "modified", d.Files.Modified(), false)
	d.ShowBlocker()
	d.wantHeadline("22 steps")
}

func TestABetterSolutionWaitsForTheViewer(t *testing.T) {
	p := storekeeper("@$-. ----")
	d := newDesk(t, p)
	d.Solving.answer, d.Solving.track = nil, nil
	d.Solving.accept(solved(p, "duRR"))
	d.Playback.Seek(1)
	d.Solving.accept(solved(p, "RR"))
	same(t, "moves on show", d.Playback.Len(), 4)
	same(t, "outdated", d.Playback.Outdated(), true)
	d.Playback.Rewind()
	same(t, "moves after rewinding", d.Playback.Len(), 2)
}

func TestPlaybackGlidesAndStopsAtTheEnd(t *testing.T) {
	d := newDesk(t, storekeeper("@-$-."))
	d.Playback.Toggle()
	d.Playback.Tick(250 * time.Millisecond)
	same(t, "the time", d.Scene().Time, 1.5)
	d.settle()
	same(t, "the step", d.Playback.Step(), 3)
	d.Playback.Seek(0)
	d.Playback.LeapBy(1)
	same(t, "the step after the first push", d.Playback.Step(), 2)
}

func TestARepairIsOfferedAndUndoable(t *testing.T) {
	d := newDesk(t, storekeeper("@$#."))
	action, _, _ := d.Advice.Repair()
	same(t, "the offer", action, "Remove 1 marked wall")
	d.Advice.ApplyRepair()
	d.wantHeadline("2 pushes")
	d.Undo()
	d.wantBoard("@$#.")
}

func TestWhatIfColoursEachCell(t *testing.T) {
	p := dayEighteen()
	p.Grid, p.Bytes = storekeeper("@#. ---").Grid, nil
	d := newDesk(t, p)
	d.Show(WhatIf, true)
	d.settle()
	same(t, "the wall", d.Scene().Effects[1], render.Shorter)
	same(t, "the way round", d.Scene().Effects[4], render.Blocks)
	d.Editor.Hover(new(at(1, 0)))
	same(t, "under the pointer", d.Advice.EffectAtPointer(), "toggled: 2 steps (-2)")
}

func TestMakingItHarderIsOneUndoStep(t *testing.T) {
	p := edit.Blank(model.Robot)
	d := newDesk(t, p)
	before := d.Solving.answer.Cost
	d.Editor.setSelection(model.Bounds(at(0, 4), at(9, 5)))
	d.Editor.Transform(model.FlipVertical)
	d.Advice.MakeHarder(1)
	d.Until(func() bool { return d.Files.Modified() })
	d.Stop()
	d.settle()
	if d.Solving.answer.Cost <= before {
		t.Errorf("the cost went from %d to %d", before, d.Solving.answer.Cost)
	}
	harder := d.Puzzle()
	d.Editor.Transform(model.FlipVertical)
	d.Editor.Transform(model.FlipVertical)
	same(t, "two flips leave it be", d.Puzzle().Equal(harder), true)
	for range 3 {
		d.Undo()
	}
	same(t, "back to the start", d.Puzzle().Equal(p), true)
}

func TestIdleWorkGivesWayAndStartsAgain(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	var order []string
	attempts := make(chan int, 2)
	d.scheduler.submit(idle, func(ctx context.Context, _ share) func() {
		if attempts <- 1; len(attempts) == 1 {
			<-ctx.Done()
		}
		return func() { order = append(order, "idle") }
	})
	d.scheduler.submit(urgent, func(context.Context, share) func() { return func() { order = append(order, "urgent") } })
	d.settle()
	if !slices.Equal(order, []string{"urgent", "idle"}) || len(attempts) != 2 {
		t.Errorf("results came as %v, after %d attempts at the idle job", order, len(attempts))
	}
}

func TestAdviceDoesNotQueueBehindOtherLevels(t *testing.T) {
	d, advised := newDesk(t, storekeeper("@$.")), false
	for range 2 * d.scheduler.cores {
		d.scheduler.submit(idle, func(ctx context.Context, _ share) func() {
			<-ctx.Done()
			return func() { t.Error("an endless job ended") }
		})
	}
	d.scheduler.submit(advisory, func(context.Context, share) func() { return func() { advised = true } })
	d.Until(func() bool { return advised })
}

func TestTheCacheKeepsToItsBudget(t *testing.T) {
	var c answerCache
	for n := range 40 {
		c.put(cacheKey{content: [32]byte{byte(n)}}, answer{Result: solver.Result{Searched: make([]bool, 1<<20)}})
	}
	if len(c.answers) != 15 {
		t.Errorf("%d answers of over 1 MiB are kept in 16 MiB", len(c.answers))
	}
}
