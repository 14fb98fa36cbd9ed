package tab

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

// repairs is the search for repairs, and which of them is marked on the board.
type repairs struct {
	search jobs.Slot[answers.RepairKey]
	marked int
}

// RepairOffer is a repair in words.
type RepairOffer struct {
	Action string // empty if there is nothing to apply
	Detail string
	Choice string // such as "1 of 3"; empty unless there are several
}

func (t *Tab) repairKey() answers.RepairKey { return answers.RepairKeyOf(t.Subject(), t.Level().Locks) }

// seekRepair looks for repairs, once for each version of the level and its locks.
func (t *Tab) seekRepair() {
	r := &t.suggestions.repairs
	if scope, fresh := r.search.Open(t.exactScope(), t.repairKey()); fresh {
		r.marked = 0
		t.store.FindRepair(scope, t.request(0), t.Level().Locks)
	}
}

// repairsOnOffer returns what is known of the level's repairs, unless it needs none.
func (t *Tab) repairsOnOffer() answers.Repair {
	if t.Answer().Solved() || t.Editor.TimelineMoved() {
		return answers.Repair{}
	}
	repair, _ := t.store.Repairs.Get(t.repairKey())
	return repair
}

// fix returns the repair that is marked on the board, if there is one.
func (t *Tab) fix() (solver.Fix, bool) {
	fixes := t.repairsOnOffer().Fixes
	if len(fixes) == 0 || len(fixes[0].Walls) == 0 {
		return solver.Fix{}, false
	}
	return fixes[t.suggestions.repairs.marked%len(fixes)], true
}

func (t *Tab) showRepair(scene *render.Scene) {
	if fix, offered := t.fix(); offered {
		scene.Mark(render.Removal, fix.Walls...)
		scene.Mark(render.Changed, fix.Added...)
	}
}

// RepairOffer describes the repair that is marked on the board, or why none was found.
func (t *Tab) RepairOffer() RepairOffer {
	repair := t.repairsOnOffer()
	if repair.Err != nil {
		return RepairOffer{Detail: fmt.Sprintf("No repair was found: %v.", repair.Err)}
	}
	fix, offered := t.fix()
	if !offered {
		return RepairOffer{}
	}
	thing, cost := "marked wall", t.Mode().FormatCost(fix.Result.Cost)
	if t.Features().Timeline {
		thing = "marked obstacle"
	}
	if !fix.Result.Optimal {
		cost = "at most " + cost
	}
	offer := RepairOffer{Action: "Remove " + english.Plural(len(fix.Walls), thing, ""), Detail: "Then it is solved in " + cost + "."}
	if len(fix.Added) > 0 {
		offer.Detail += " " + english.Plural(len(fix.Added), "new wall keeps", "new walls keep") + " it closed."
	}
	if fix.Smallest {
		offer.Detail += " No repair is smaller."
	}
	if count := len(repair.Fixes); count > 1 {
		offer.Choice = fmt.Sprintf("Repair %d of %d", t.suggestions.repairs.marked%count+1, count)
	}
	return offer
}

// MarkOtherRepair marks the next repair on the board, or for -1 the one before.
func (t *Tab) MarkOtherRepair(step int) {
	r, count := &t.suggestions.repairs, len(t.repairsOnOffer().Fixes)
	if count < 2 {
		t.bus.Say("There is no other repair on offer.")
		return
	}
	r.marked = (r.marked + count + step) % count
	t.bus.Announce(events.Answer)
}

// Repair makes the repair that is on offer. For a level with no answer either way, it looks for one.
func (t *Tab) Repair() {
	switch fix, offered := t.fix(); {
	case offered:
		t.Edit().SetPuzzle(fix.Puzzle)
	case t.Answer().Status == solver.Limited:
		t.stopSearch()
		t.suggestions.repairs.search.Close()
		t.seekRepair()
	default:
		t.bus.Say("There is no repair on offer.")
	}
}
