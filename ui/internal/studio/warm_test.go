package studio

import (
	"fmt"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/files"
)

// hall is a walled level with two boxes, and a strip of floor outside it.
const hall = `
	#########-
	#-------#-
	#@-$--.-#-
	#--$--.-#-
	#-------#-
	#########-`

const hallSolution = "rRRRllldRRR"

// unsearched returns a desk on which nothing is solved unasked, with a stored solution.
func unsearched(t *testing.T, p model.Puzzle, stored string) *desk {
	d := newDesk(t, robot("@@."))
	d.Settings.Live = false
	d.OpenCollection(model.Collection{Levels: []model.Level{{Puzzle: p, Solutions: []model.Solution{{Moves: modeltest.Moves(stored)}}}}}, files.Origin{})
	d.Tab().Reveal()
	d.settle()
	return d
}

func (d *desk) wantChange(want string) {
	d.t.Helper()
	d.settle()
	same(d.t, "the change", d.Tab().Verdict().Change, want)
}

func TestAWallOutsideTheLevelIsNoNewQuestion(t *testing.T) {
	d := newDesk(t, storekeeper(hall))
	before := d.Tab().Answer()
	d.Scope.End()
	d.stroke(at(9, 2))
	same(t, "the moves", d.Tab().Answer().Moves.String(), before.Moves.String())
	d.wantChange("The edit is outside the level")
}

func TestTheVerdictSaysWhatTheLastEditDid(t *testing.T) {
	d := newDesk(t, storekeeper(hall))
	d.wantChange("")
	d.stroke(at(6, 2), at(6, 1), at(7, 2))
	d.wantChange("1 more than before the edit")
	d.stroke(at(1, 4))
	d.wantChange("The same as before the edit")
	d.Tab().Editor.SetPiece(edit.Box)
	d.stroke(at(2, 1))
	d.wantChange("")
	d.Tab().Editor.SetPiece(edit.Goal)
	d.stroke(at(4, 1))
	d.wantChange("2 more than before the edit")
	d.stroke(at(2, 1), at(1, 1))
	d.wantChange("9 pushes before the edit")
	d.stroke(at(1, 1), at(3, 1))
	d.wantChange("1 fewer than when last solved")
}

func TestAnUnprovedAnswerIsComparedOnlyWithTheBestFound(t *testing.T) {
	d := unsearched(t, storekeeper(hall), hallSolution)
	d.stroke(at(7, 4))
	d.wantChange("The same as before, so far")
}

func TestAnEarlierVersionThatImprovesIsComparedAsItWasSeen(t *testing.T) {
	d := unsearched(t, storekeeper(hall), "rRRRdlLulldRRRR")
	before := d.Tab().Subject()
	d.stroke(at(7, 4))
	d.Store.Offer(before, modeltest.Moves(hallSolution))
	d.Store.Offer(d.Tab().Subject(), modeltest.Moves(hallSolution))
	d.wantChange("The earlier version improved too, from 8 to 6")
}

func TestAStoredSolutionIsTheAnswerUntilABetterOneIsKnown(t *testing.T) {
	d := unsearched(t, storekeeper(hall), "rRRRdlLulldRRRR")
	same(t, "the heading", d.Tab().Verdict().Heading, "Solved, not proved optimal")
	d.wantHeadline("8 pushes")
	same(t, "optimise is offered", d.Tab().Optimiser.Worthwhile(), true)
	same(t, "the row", d.Tab().Pack.ShowRow(0).Summary, "≤ 8 pushes")
	d.clipboard = hallSolution
	d.Paste()
	same(t, "the answer as soon as it is pasted", d.Tab().Verdict().Headline, "6 pushes")
}

func TestAGameThatIsWonBecomesTheAnswer(t *testing.T) {
	// This board is too wide for the solver, so only the player can solve it.
	d := playing(t, storekeeper("@$."+strings.Repeat("-", 200)+" -$."))
	d.walk("rldr")
	d.Tab().Stage.Leave()
	d.wantHeadline("2 pushes")
}

func TestAStoredSolutionThatAnEditBreaksCanBeRepaired(t *testing.T) {
	d := unsearched(t, storekeeper(hall), hallSolution)
	d.stroke(at(1, 2), at(1, 1))
	same(t, "the detail", d.firstStored().Detail(d.Tab().Mode()), "repairable: 6 pushes")
	d.wantHeadline("6 pushes")
	d.Tab().Solutions.Mend(d.firstStored())
	d.settle()
	same(t, "the detail afterwards", d.firstStored().Detail(d.Tab().Mode()), "6 pushes, 12 moves")
}

func TestTheOldPathStaysInViewWithThePlaceWhereItBroke(t *testing.T) {
	d := newDesk(t, storekeeper(hall))
	d.Settings.Live = false
	d.stroke(at(5, 2))
	if scene := d.Tab().Scene(); scene.Earlier == nil || scene.Track != nil {
		t.Error("the old path is not the one on show")
	}
	d.wantMarked(render.Trouble, at(5, 2))
}

func TestHintsFollowTheKnownSolution(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Editor.SetPuzzle(crowded())
	d.Tab().Search.Solve()
	d.Until(func() bool { return d.Tab().Answer().Solved() })
	d.Tab().Stop()
	known := d.Tab().Answer()
	d.Tab().Play()
	game := d.Tab().Stage.Game()
	for _, m := range known.Moves[:len(known.Moves)/3] {
		game.Move(m.Dir, false)
	}
	game.ShowRest()
	d.Until(d.playback().Playing)
	d.playback().Seek(d.playback().Len())
	if !game.Won() || game.Cost() > known.Cost {
		t.Errorf("the rest makes %d pushes in all, where the known solution has %d", game.Cost(), known.Cost)
	}
}

func TestWhatIfNeedsNoProof(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Editor.SetPuzzle(crowded())
	d.Tab().Search.Solve()
	d.Until(func() bool { return d.Tab().Answer().Solved() })
	d.Tab().Stop()
	d.Tab().Design.Ask(design.AskWhatIf)
	d.Tab().Editor.Hover(new(at(0, 0)))
	d.Until(func() bool { return d.Tab().EffectAtPointer() != "" })
	want := fmt.Sprintf("toggled: still solvable, in at most %d pushes (+0)", d.Tab().Answer().Cost)
	same(t, "a corner of the outer wall", d.Tab().EffectAtPointer(), want)
}

func TestChangingTheGoalKeepsEveryRowAnswered(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@-$."))
	d.rows()
	d.setGoal(solver.FewestMoves)
	same(t, "the other row at once", d.Tab().Pack.ShowRow(1).Summary, "≤ 2 moves")
	d.settle()
	same(t, "the other row in the end", d.Tab().Pack.ShowRow(1).Summary, "2 moves")
}

func TestWithoutLiveAnotherLevelKeepsItsAnswerUntilSolve(t *testing.T) {
	d := newDesk(t, storekeeper("@$-."), storekeeper("@$."))
	d.rows()
	d.Settings.Live = false
	d.stroke(at(1, 0), at(2, 0))
	d.Tab().Undo()
	d.wantHeadline("2 pushes")
	d.Tab().Pack.Chosen.Select(1)
	d.wantHeadline("?")
	same(t, "a path is drawn", d.Tab().Scene().Track != nil, false)
	d.Tab().Search.Solve()
	d.wantHeadline("1 push")
	same(t, "a path is drawn after Solve", d.Tab().Scene().Track != nil, true)
}

func TestWithoutLiveRowsInSightAreNotSolved(t *testing.T) {
	d := newDesk(t, robot("@@."))
	d.Settings.Live = false
	d.OpenCollection(model.Collection{Levels: []model.Level{{Puzzle: storekeeper("@$-.")}, {Puzzle: storekeeper("@$.")}}}, files.Origin{})
	for _, row := range d.rows() {
		same(t, row.Title, row.Summary, "")
	}
}

func TestTheRowIsAnsweredAfterAnEditAwayFromTheLevelsOwnTimeline(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.rows()
	d.Tab().Timeline.ShowBlocker()
	d.Tab().Editor.Press(at(6, 1), true)
	d.Tab().Editor.Release()
	d.settle()
	same(t, "the row", d.Tab().Pack.ShowRow(0).Summary, "22 steps")
}

func TestOptimiseSaysWhatItGained(t *testing.T) {
	d := unsearched(t, storekeeper(hall), "rRRRdlLulldRRRR")
	d.Tab().Solutions.Play(d.firstStored())
	d.Tab().Optimiser.Start(d.Tab().Goal())
	d.settle()
	watched, _ := d.Tab().Stage.WatchedVerdict(d.Settings.PlaceName)
	same(t, "the comparison", strings.HasPrefix(watched.Detail, "Down from 8 pushes, 15 moves.\nThat is the fewest pushes."), true)
}

func TestAStrokeThroughAnEarlierVersionIsComparedWithTheLastEdit(t *testing.T) {
	d := newDesk(t, storekeeper("#@---$--.#"))
	d.stroke(at(5, 0), at(6, 0))
	d.stroke(at(6, 0), at(5, 0), at(4, 0))
	d.wantChange("2 more than before the edit")
}

func TestAPlayedAnswerSurvivesAnEditOfAHugeBoard(t *testing.T) {
	floor := strings.Repeat("-", 200)
	d := playing(t, storekeeper("@$."+floor+" -$."+floor+strings.Repeat(" ---"+floor, 90)))
	d.walk("rldr")
	d.Tab().Stage.Leave()
	d.stroke(at(100, 50))
	d.wantHeadline("2 pushes")
}

func TestAGameSurvivesAWallOutsideTheLevel(t *testing.T) {
	d := playing(t, storekeeper("@$--.#--"))
	d.walk("rr")
	d.Tab().Stage.Leave()
	d.stroke(at(7, 0))
	d.Tab().Play()
	d.wantBoard("--@$.#-#")
}

func TestWhatIfNeverSaysThatANewWallSavesPushes(t *testing.T) {
	d := unsearched(t, storekeeper(hall), "rRRRdlLulldRRRR")
	d.setGoal(solver.AnySolution)
	d.Tab().Design.Ask(design.AskWhatIf)
	d.settle()
	d.Tab().Editor.Hover(new(at(1, 3)))
	if effect := d.Tab().EffectAtPointer(); !strings.Contains(effect, "solvable") || strings.Contains(effect, "(-") {
		t.Errorf("the effect is %q", effect)
	}
}
