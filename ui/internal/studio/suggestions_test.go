package studio

import (
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/edit"
)

func TestAHarderVersionIsOfferedAndTakenInOneUndoStep(t *testing.T) {
	p := edit.Blank(model.Robot)
	d := newDesk(t, p)
	before, selection := d.Tab().Answer().Cost, model.Bounds(at(0, 4), at(9, 5))
	d.Tab().Editor.SetSelection(selection)
	run := d.Tab().Generator.MakeHarder(solver.HardenOptions{Seed: 1, Count: 1}, func() {})
	d.settle()
	if len(run.Candidates) != 1 || slices.ContainsFunc(run.Candidates[0].Changed, func(at model.Point) bool { return !selection.Contains(at) }) {
		t.Fatalf("got %+v and %v", run.Candidates, run.Err)
	}
	same(t, "unchanged until one is taken", d.Tab().Puzzle().Equal(p), true)
	same(t, "the level's own difficulty is known", d.Tab().Generator.AsCandidate().Difficulty.Score > 0, true)
	d.Tab().Generator.TakeHarder(run.Candidates[0])
	if after := d.Tab().Answer().Cost; after <= before {
		t.Errorf("the cost went from %d to %d", before, after)
	}
	d.Tab().Undo()
	same(t, "back to the start", d.Tab().Puzzle().Equal(p), true)
}

const twoRepairs = "####### #-----# #@$-#.# #---#-# #---#-# #-----# #######"

func TestEachOfSeveralRepairsCanBeChosen(t *testing.T) {
	d := newDesk(t, storekeeper(twoRepairs))
	d.settle()
	same(t, "the first", d.Tab().Repairs.Offer().Detail, "Repair 1 of 3: 3 pushes. None is smaller.")
	d.Tab().Repairs.MarkNext(-1)
	same(t, "the choice", strings.HasPrefix(d.Tab().Repairs.Offer().Detail, "Repair 3 of 3"), true)
	d.Tab().Repairs.Apply()
	same(t, "the first repair's wall", d.Tab().Puzzle().Grid.At(at(4, 2)), model.Wall)
	same(t, "solved", d.Tab().Answer().Solved(), true)
}

func TestRepairAndMakeItHarderLeaveLocksAlone(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Pack.Edit.Insert(model.Level{Puzzle: storekeeper(twoRepairs), Locks: []model.Point{at(4, 2), at(4, 4)}})
	d.settle()
	same(t, "the choice", d.Tab().Repairs.Offer().Several, false)
	d.Tab().Repairs.Apply()
	d.wantBoard("####### #-----# #@$-#.# #-----# #---#-# #-----# #######")
	run := d.Tab().Generator.MakeHarder(solver.HardenOptions{Count: 1}, func() {})
	d.settle()
	for _, lock := range d.Tab().Level().Locks {
		same(t, "a locked cell changed", slices.Contains(run.Candidates[0].Changed, lock), false)
	}
}
