package tab

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gridwright/solver"
)

// RepairOffer is a repair in words.
type RepairOffer struct {
	Action string // empty if there is nothing to apply
	Detail string
}

// seekRepair looks for a repair, once for each version of the level.
func (t *Tab) seekRepair() {
	if scope, fresh := t.suggestions.repair.Open(t.exactScope(), struct{}{}); fresh {
		t.store.FindRepair(scope, t.request(0))
	}
}

// fix returns the repair that is marked on the board, if there is one.
func (t *Tab) fix() (solver.Fix, bool) {
	repair, known := t.store.Repairs.Get(t.Subject().Exact)
	return repair.Fix, known && len(repair.Fix.Walls) > 0 && !t.Answer().Solved() && !t.Editor.TimelineMoved()
}

// RepairOffer describes the repair that is marked on the board, or why none was found.
func (t *Tab) RepairOffer() RepairOffer {
	if repair, _ := t.store.Repairs.Get(t.Subject().Exact); repair.Err != nil && !t.Answer().Solved() {
		return RepairOffer{Detail: fmt.Sprintf("No repair was found: %v.", repair.Err)}
	}
	fix, offered := t.fix()
	if !offered {
		return RepairOffer{}
	}
	thing := "marked wall"
	if t.Features().Timeline {
		thing = "marked obstacle"
	}
	offer := RepairOffer{Action: "Remove " + english.Plural(len(fix.Walls), thing, ""), Detail: "Then it is solved in " + t.Mode().FormatCost(fix.Result.Cost) + "."}
	if fix.Smallest {
		offer.Detail += " No repair is smaller."
	}
	return offer
}

// Repair makes the repair that is on offer. For a level with no answer either way, it looks for one.
func (t *Tab) Repair() {
	switch fix, offered := t.fix(); {
	case offered:
		t.Edit().SetPuzzle(fix.Puzzle)
	case t.Answer().Status == solver.Limited:
		t.stopSearch()
		t.suggestions.repair.Close()
		t.seekRepair()
	default:
		t.bus.Say("There is no repair on offer.")
	}
}
