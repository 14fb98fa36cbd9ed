package stored_test

import (
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/studio/tab/tabtest"
)

func inFile(tab *tabtest.Tab) []stored.Item {
	return slices.DeleteFunc(tab.Solutions.List(), func(it stored.Item) bool { return it.Home != stored.InFile })
}

func TestASolutionIsAttachedOnceAndRemoved(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$-.")
	tab.Solutions.Add()
	tab.Solutions.Add()
	tab.Settle()
	tabtest.Same(t, "the level's solutions", len(tab.Level().Solutions), 1)
	tabtest.Same(t, "its score", inFile(tab)[0].Detail(model.Storekeeper), "2 pushes, 2 moves")
	tab.Solutions.Remove(inFile(tab)[0])
	tabtest.Same(t, "those left", len(tab.Level().Solutions), 0)
}

func TestNothingIsAttachedToALevelWithNoSolution(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@.$")
	tab.Solutions.Add()
	tabtest.Same(t, "the notice", tab.Bus.Notice(), "There is no solution yet.")
	tabtest.Same(t, "the level has changed", tab.File.Modified(), false)
}

func TestASolutionThatAnEditBreaksIsMended(t *testing.T) {
	tab := tabtest.OpenLevels(t, model.Level{
		Puzzle:    modeltest.Parse(model.Storekeeper, "@---- ----- --$-."),
		Solutions: []model.Solution{{Moves: modeltest.Moves("ddrRR")}},
	})
	tab.Click(0, 2)
	tabtest.Same(t, "it solves the level", inFile(tab)[0].Solves, false)
	tabtest.Same(t, "it can be mended", inFile(tab)[0].Mendable, true)
	tab.Solutions.Mend(inFile(tab)[0])
	tab.Settle()
	tabtest.Same(t, "it solves the level again", inFile(tab)[0].Solves, true)
}

func TestABookmarkIsFollowedAsFarAsItStillGoes(t *testing.T) {
	tab := tabtest.OpenLevels(t, model.Level{
		Puzzle:    modeltest.Parse(model.Storekeeper, "@$-. ----"),
		Bookmarks: []model.Bookmark{{Moves: modeltest.Moves("drr")}},
	})
	tabtest.Same(t, "its row", tab.Bookmarks.Rows()[0].Detail, "0 pushes, 3 moves")
	tab.Click(2, 1)
	tabtest.Same(t, "its row, behind a wall", tab.Bookmarks.Rows()[0].Detail, "no longer works")
	tab.Bookmarks.GoTo(0)
	tabtest.Same(t, "the game", tab.Stage.Game().Moves().String(), "dr")
}
