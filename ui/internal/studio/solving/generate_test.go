package solving_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/studio/tab/tabtest"
)

const bareRoom = "####### #-----# #-----# #--..-# #-----# #-----# #######"

// awaitCandidates lets the search run until it shows so many levels.
func awaitCandidates(tab *tabtest.Tab, least int) (shown []solver.Candidate) {
	tab.Until(func() bool {
		shown, _ = tab.Generator.Candidates()
		return len(shown) >= least
	})
	return shown
}

func TestAnUnfinishedDrawingIsFilledInOneUndoStep(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, bareRoom)
	tab.Generator.Open(func() {})
	tab.Settle()
	_, status := tab.Generator.Status()
	tabtest.Same(t, "the status", status, "Every start has been tried.")
	tabtest.Same(t, "the board until one is taken", tab.Board(), bareRoom)
	_, detail := solving.Caption(awaitCandidates(tab, 1)[0])
	tabtest.Same(t, "its new pieces count as changes", strings.Contains(detail, "changed"), false)
	tab.Generator.Use()
	tabtest.Same(t, "the answer, with no search", tab.Answer().Cost, 5)
	tab.Undo()
	tabtest.Same(t, "the board after Undo", tab.Board(), bareRoom)
}

func TestOnlyHarderLevelsAreOfferedWithinTheSelectionAndTheLocks(t *testing.T) {
	lock, selection := model.Point{X: 9, Y: 5}, model.Bounds(model.Point{Y: 4}, model.Point{X: 9, Y: 5})
	tab := tabtest.OpenLevels(t, model.Level{Puzzle: edit.Blank(model.Robot), Locks: []model.Point{lock}})
	tab.Editor.SetSelection(selection)
	before := tab.Answer()
	tab.Generator.Open(func() {})
	for _, c := range awaitCandidates(tab, 2) {
		strays := slices.ContainsFunc(c.Changed, func(at model.Point) bool { return at == lock || !selection.Contains(at) })
		if strays || c.Result.Cost <= before.Cost || c.Difficulty.Score < solver.EstimateDifficulty(t.Context(), tab.Puzzle(), before.Moves).Score {
			t.Errorf("got %s, of cost %d and difficulty %.1f", modeltest.Draw(c.Puzzle.Grid), c.Result.Cost, c.Difficulty.Score)
		}
	}
	tabtest.Same(t, "it goes on", tab.Generator.Running(), true)
	tab.Generator.Stop()
	tab.Settle()
	tabtest.Same(t, "a level can be taken after Stop", tab.Generator.Ready(), nil)
}

func TestAPickedCandidateStaysOnShowAsBetterOnesCome(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, bareRoom)
	tab.Settings.SetGenerator(model.Storekeeper, settings.Generator{EmptyRoom: true, Width: 8, Height: 8, Boxes: 5})
	var picked solver.Candidate
	tab.Generator.Open(func() {
		if shown, _ := tab.Generator.Candidates(); len(shown) > 0 && picked.Result.Cost == 0 {
			picked = shown[0]
			tab.Generator.Pick(0)
		}
	})
	tab.Until(func() bool {
		shown, _ := tab.Generator.Candidates()
		return len(shown) > 1 && shown[1].Result.Cost > picked.Result.Cost
	})
	tab.Generator.Restart()
	tab.Generator.Add()
	tabtest.Same(t, "the added level", tab.Document.Level(1).Puzzle.Equal(picked.Puzzle), true)
}

func TestTheSearchGoesOnAsLevelsAreAddedOnceEachAndInOrder(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, bareRoom)
	tab.Settings.SetGenerator(model.Storekeeper, settings.Generator{ChangeBoxes: true, ChangeWalls: true})
	tab.Generator.Open(func() {})
	shown := awaitCandidates(tab, 2)
	for _, index := range []int{1, 1, 0} {
		tab.Generator.Pick(index)
		tab.Generator.Add()
	}
	tab.Bus.Flush()
	tabtest.Same(t, "it goes on", tab.Generator.Running(), true)
	tabtest.Same(t, "the board", tab.Board(), bareRoom)
	tabtest.Same(t, "levels", tab.Pack.Count(), 3)
	tabtest.Same(t, "the last", tab.Document.Level(2).Puzzle.Equal(shown[0].Puzzle), true)
	tab.Generator.Close()
	tab.Generator.AddAll()
	tabtest.Same(t, "levels with the rest", tab.Pack.Count(), 1+len(shown))
}

func TestALimitIsOfferedOnlyWhereItCanHold(t *testing.T) {
	const scattered = "####### #-.-.-# #-----# #######"
	for _, test := range []struct {
		board   string
		choices settings.Generator
		want    solving.Offers
	}{
		{bareRoom, settings.Generator{ChangeBoxes: true}, solving.Offers{}},
		{bareRoom, settings.Generator{ChangeBoxes: true, ChangeWalls: true}, solving.Offers{KeepSymmetry: true, Tidy: true}},
		{bareRoom, settings.Generator{ChangeBoxes: true, ChangeTargets: true}, solving.Offers{KeepSymmetry: true, JoinedTargets: true}},
		{scattered, settings.Generator{ChangeBoxes: true, ChangeTargets: true}, solving.Offers{KeepSymmetry: true}},
	} {
		tab := tabtest.Open(t, model.Storekeeper, test.board)
		tab.Settings.SetGenerator(model.Storekeeper, test.choices)
		tab.Generator.Open(func() {})
		tab.Generator.Close()
		tabtest.Same(t, fmt.Sprintf("%s with %+v", test.board, test.choices), tab.Generator.Offers(), test.want)
	}
}

func TestAnImpossibleChoiceSaysWhyAndAnotherMendsIt(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, strings.ReplaceAll(bareRoom, ".", "-"))
	tab.Generator.Open(func() {})
	tab.Settle()
	_, status := tab.Generator.Status()
	tabtest.Same(t, "the status", status, "The drawing has no targets, and the targets may not change.")
	tab.Generator.Choose(func(c *settings.Generator) { c.ChangeTargets = true })
	tab.Generator.SetBoxes(2)
	tabtest.Same(t, "boxes", len(awaitCandidates(tab, 1)[0].Puzzle.Grid.Find(model.Box)), 2)
}

func TestTheChoicesAreRememberedForEachMode(t *testing.T) {
	tab, folder := tabtest.Open(t, model.Storekeeper, bareRoom), t.TempDir()
	*tab.Settings = *settings.Load(folder, tab.Bus)
	tab.Generator.Open(func() {})
	tab.Generator.Choose(func(c *settings.Generator) { c.KeepSymmetry, c.Symmetry = true, model.FlipVertical })
	tabtest.Same(t, "the error", tab.Settings.Save(), nil)
	later := settings.Load(folder, tab.Bus)
	tabtest.Same(t, "in Storekeeper", later.GeneratorFor(model.Storekeeper), tab.Generator.Choices())
	tabtest.Same(t, "in Robot", later.GeneratorFor(model.Robot).KeepSymmetry, false)
}

func TestTheOriginalProblemsLimitsApplyOnlyToOneBox(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, bareRoom)
	tab.Settings.SetGenerator(model.Storekeeper, settings.Generator{EmptyRoom: true, Width: 7, Height: 7, Boxes: 1, Classic: true})
	tab.Generator.Open(func() {})
	tabtest.Same(t, "offered for one", tab.Generator.Offers().Classic, true)
	tab.Generator.SetBoxes(2)
	tabtest.Same(t, "offered for two", tab.Generator.Offers().Classic, false)
	tabtest.Same(t, "boxes", len(awaitCandidates(tab, 1)[0].Puzzle.Grid.Find(model.Box)), 2)
}

func TestNoLevelIsRatedBelowWhatTheDrawingIsSaidToBe(t *testing.T) {
	// The roundabout solution makes the drawing rate higher than it does by the solver's own solution.
	const drawing = "######### #-------# #-------# #@$---.-# #-------# #########"
	tab := tabtest.Open(t, model.Storekeeper, "@$.")
	tab.Settings.Change(func(v *settings.Values) { v.Live = false })
	tab.Editor.SetPuzzle(modeltest.Parse(model.Storekeeper, drawing))
	tab.Store.Offer(tab.Subject(), modeltest.Moves("RRRurrdLLulldRRurrdLLulldRRR"))
	tab.Settle()
	score := solver.EstimateDifficulty(t.Context(), tab.Puzzle(), tab.Cheapest().Moves).Score
	tab.Generator.Open(func() {})
	tab.Settle()
	_, status := tab.Generator.Status()
	tabtest.Same(t, status, strings.HasSuffix(status, fmt.Sprintf("difficulty %.1f.", score)), true)
	shown, _ := tab.Generator.Candidates()
	for _, c := range shown {
		if c.Difficulty.Score < score {
			t.Errorf("%s is rated %.1f, below %.1f", modeltest.Draw(c.Puzzle.Grid), c.Difficulty.Score, score)
		}
	}
}

func TestLocksAndTheSelectionAreNamedAndALevelFromAnEmptyRoomHasNoLocks(t *testing.T) {
	tab := tabtest.OpenLevels(t, model.Level{Puzzle: modeltest.Parse(model.Storekeeper, bareRoom), Locks: []model.Point{{X: 1, Y: 1}}})
	tab.Editor.SelectAll()
	tabtest.Same(t, "what is held", tab.Generator.Held(), "Only inside the selection. 1 locked cell stays.")
	for _, emptyRoom := range []bool{false, true} {
		tab.Settings.SetGenerator(model.Storekeeper, settings.Generator{EmptyRoom: emptyRoom, ChangeBoxes: true, Width: 6, Height: 6, Boxes: 1})
		tab.Generator.Open(func() {})
		awaitCandidates(tab, 1)
		tab.Generator.Close()
		tab.Generator.Use()
		tabtest.Same(t, "the lock has gone", len(tab.Level().Locks) == 0, emptyRoom)
	}
	tab.Undo()
	tabtest.Same(t, "locks after Undo", len(tab.Level().Locks), 1)
}

func TestTheDrawingsBoxesAreAtLeastOneAndNotRemembered(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, bareRoom)
	tab.Settings.SetGenerator(model.Storekeeper, settings.Generator{ChangeBoxes: true, ChangeTargets: true, Boxes: 7})
	tab.Generator.Open(func() {})
	tab.Generator.SetBoxes(0)
	_, status := tab.Generator.Status()
	tabtest.Same(t, "the status", status, "A level needs at least one box.")
	tabtest.Same(t, "the boxes for an empty room", tab.Settings.GeneratorFor(model.Storekeeper).Boxes, 7)
}
