package focus_test

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab/tabtest"
)

// closet has floor at its right that the keeper can never reach.
const closet = "#######-- #@$-.-#-- #######--"

func TestEachScopeLastsAsLongAsItsWorkHolds(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, closet)
	for _, step := range []struct {
		name                    string
		act                     func()
		questionEnds, exactEnds bool
	}{
		{"a new title", func() { tab.Editor.TypeInfo(model.Info{Title: "Closet"}); tab.Editor.EndTyping() }, false, false},
		{"a wall outside the level", func() { tab.Click(8, 1) }, false, true},
		{"a wall inside it", func() { tab.Click(5, 1) }, true, true},
		{"going behind another tab", tab.Hide, true, true},
	} {
		question, exact := tab.QuestionScope(), tab.ExactScope()
		step.act()
		tab.Settle()
		tabtest.Same(t, "the question's scope ends with "+step.name, question.Ended(), step.questionEnds)
		tabtest.Same(t, "the exact scope ends with "+step.name, exact.Ended(), step.exactEnds)
	}
}

func TestWithLiveOffAKnownAnswerWaitsToBeRevealed(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, closet, "@$.")
	tab.Settings.Change(func(v *settings.Values) { v.Live = false })
	tab.Pack.Chosen.Select(1)
	tab.Pack.Chosen.Select(0)
	tab.Settle()
	tabtest.Same(t, "the answer is known", tab.Answer().Known, false)
	tabtest.Same(t, "a path is drawn", tab.Scene().Track != nil, false)
	tab.Reveal()
	tabtest.Same(t, "the pushes, once revealed", tab.Answer().Cost, 2)
}

func TestTheSolutionIsTheOneOnShow(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "-@$.")
	for watched, want := range map[string]string{"lrR": "lrR", "lr": "R"} {
		tab.Watch("Pasted", modeltest.Moves(watched))
		moves, _ := tab.Solution()
		tabtest.Same(t, "the solution while watching "+watched, moves.String(), want)
	}
}

func TestTheTimelineChangesTheSubjectButNotTheLevel(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, "@- -.")
	p.Bytes = modeltest.Bytes("1,0 0,1")
	tab := tabtest.OpenLevels(t, model.Level{Puzzle: p})
	tab.SetTimeline(2)
	tabtest.Same(t, "fallen on the board", tab.Subject().Puzzle.Fallen, 2)
	tabtest.Same(t, "fallen in the level", tab.LevelSubject().Puzzle.Fallen, 0)
	tabtest.Same(t, "something to undo", tab.Document.CanUndo(), false)
	tab.ResetTimeline()
	tabtest.Same(t, "the subject, once it is put back", tab.Subject().Key, tab.LevelSubject().Key)
}
