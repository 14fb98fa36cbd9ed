package studio

import (
	"strings"
	"testing"

	"gridwright/model"
)

const twoRepairs = "####### #-----# #@$-#.# #---#-# #---#-# #-----# #######"

func TestEachOfSeveralRepairsCanBeChosen(t *testing.T) {
	d := newDesk(t, storekeeper(twoRepairs))
	d.settle()
	same(t, "the first", d.Tab().Repairs.Offer().Detail, "Smallest repair 1 of 3: 3 pushes.")
	d.Tab().Repairs.MarkNext(-1)
	same(t, "the choice", strings.HasPrefix(d.Tab().Repairs.Offer().Detail, "Smallest repair 3 of 3"), true)
	d.Tab().Repairs.Apply()
	same(t, "the first repair's wall", d.Tab().Puzzle().Grid.At(at(4, 2)), model.Wall)
	same(t, "solved", d.Tab().Answer().Solved(), true)
}

func TestRepairLeavesLocksAlone(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Pack.Edit.Insert(model.Level{Puzzle: storekeeper(twoRepairs), Locks: []model.Point{at(4, 2), at(4, 4)}})
	d.settle()
	same(t, "the choice", d.Tab().Repairs.Offer().Several, false)
	d.Tab().Repairs.Apply()
	d.wantBoard("####### #-----# #@$-#.# #-----# #---#-# #-----# #######")
}
