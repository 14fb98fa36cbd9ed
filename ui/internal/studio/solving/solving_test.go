package solving_test

import (
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab/tabtest"
)

func TestTheVerdictFollowsEachEdit(t *testing.T) {
	tab := tabtest.Open(t, model.Robot, "@@--. ----- -----")
	tabtest.Same(t, "at first", tab.Search.Verdict().Headline, "3 seconds")
	tab.Click(0, 2)
	tabtest.Same(t, "a wall out of the way", tab.Search.Verdict().Change, "The same as before the edit")
	for y := range 3 {
		tab.Click(3, y)
	}
	v := tab.Search.Verdict()
	tabtest.Same(t, "a wall right across", v.Heading+", "+v.Aside, "No solution exists, -1")
}

func TestWithLiveOffOnlySolveSearches(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$.", "@$--.")
	tab.Settings.Change(func(v *settings.Values) { v.Live = false })
	tab.Pack.Chosen.Select(1)
	tab.Settle()
	tabtest.Same(t, "the store has an answer", tab.Cheapest().Known, false)
	tab.Search.Solve()
	tab.Settle()
	tabtest.Same(t, "after Solve", tab.Search.Verdict().Headline, "3 pushes")
}

func TestARepairDoesWhatItsOfferSays(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "####### #@$-#.# #######")
	offer := tab.Repairs.Offer()
	tabtest.Same(t, "the offer", offer.Action, "Remove 1 marked wall")
	tabtest.Same(t, "it promises 3 pushes", strings.Contains(offer.Detail, "3 pushes"), true)
	tab.Repairs.Apply()
	tab.Settle()
	tabtest.Same(t, "the board", tab.Board(), "####### #@$--.# #######")
	tabtest.Same(t, "the offer afterwards", tab.Repairs.Offer().Action, "")
}

func TestADraftsProblemPointsAtItsCells(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$.-@")
	tabtest.Same(t, "the verdict", tab.Search.Verdict().Headline, "Draft")
	tabtest.Same(t, "the keepers that are marked", len(tab.Diagnostics.Spotlight(0)), 2)
	tabtest.Same(t, "the cells of a problem that has gone", len(tab.Diagnostics.Spotlight(9)), 0)
}

func TestOptimiseShortensTheSolutionBeingWatched(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "-@$-.")
	tabtest.Same(t, "the optimum is worth optimising", tab.Optimiser.Worthwhile(), false)
	tab.Watch("Pasted", modeltest.Moves("lrRlrR"))
	tabtest.Same(t, "a detour is", tab.Optimiser.Worthwhile(), true)
	tab.Optimiser.Start(solver.LeastCost)
	tab.Settle()
	tabtest.Same(t, "the moves on show", tab.Stage.Watched().Moves.String(), "RR")
}
