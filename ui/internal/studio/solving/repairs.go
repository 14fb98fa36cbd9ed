package solving

import (
	"fmt"

	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Repairs looks for walls to remove from a level that cannot be solved, and marks one such repair on the board.
type Repairs struct {
	*focus.Focus
	search *Search
	slot   jobs.Slot[answers.RepairKey]
	marked int
}

// RepairOffer is a repair in words.
type RepairOffer struct {
	Action  string // empty if there is nothing to apply
	Detail  string
	Several bool // there are others to step through
}

// NewRepairs returns the repairs of a tab.
func NewRepairs(f *focus.Focus, search *Search) *Repairs { return &Repairs{Focus: f, search: search} }

// Sync looks for repairs once the level is proved unsolvable, and the stroke has ended.
func (r *Repairs) Sync() {
	if r.Answer().Status == solver.Unsolvable && !r.Editor.Stroking() && !r.Editor.TimelineMoved() {
		r.seek()
	}
}

func (r *Repairs) key() answers.RepairKey { return answers.RepairKeyOf(r.Subject(), r.Level().Locks) }

// seek looks for repairs, once for each version of the level and its locks.
func (r *Repairs) seek() {
	if scope, fresh := r.slot.Open(r.ExactScope(), r.key()); fresh {
		r.marked = 0
		r.Store.FindRepair(scope, r.Request(0), r.Level().Locks)
	}
}

// known returns what is known of the level's repairs, unless it needs none.
func (r *Repairs) known() answers.Repair {
	if r.Answer().Solved() || r.Editor.TimelineMoved() {
		return answers.Repair{}
	}
	repair, _ := r.Store.Repairs.Get(r.key())
	return repair
}

// fix returns the repair that is marked on the board, if there is one.
func (r *Repairs) fix() (solver.Fix, bool) {
	fixes := r.known().Fixes
	if len(fixes) == 0 || len(fixes[0].Walls) == 0 {
		return solver.Fix{}, false
	}
	return fixes[r.marked%len(fixes)], true
}

// Decorate marks the repair that is on offer.
func (r *Repairs) Decorate(scene *render.Scene) {
	if fix, offered := r.fix(); offered {
		scene.Mark(render.Removal, fix.Walls...)
		scene.Mark(render.Changed, fix.Added...)
	}
}

// Offer describes the repair that is marked on the board, or why none was found.
func (r *Repairs) Offer() RepairOffer {
	repair := r.known()
	if repair.Err != nil {
		return RepairOffer{Detail: fmt.Sprintf("No repair: %v.", repair.Err)}
	}
	fix, offered := r.fix()
	if !offered {
		return RepairOffer{}
	}
	thing := "marked wall"
	if r.Features().Timeline {
		thing = "marked obstacle"
	}
	cost := words.Cost(r.Mode(), fix.Result.Cost, fix.Result.Optimal)
	name := "Repair"
	if fix.Smallest {
		name = "Smallest repair"
	}
	offer := RepairOffer{Action: "Remove " + words.Count(len(fix.Walls), thing, thing+"s"), Detail: name + ": then " + cost + ".", Several: len(repair.Fixes) > 1}
	if count := len(repair.Fixes); count > 1 {
		offer.Detail = fmt.Sprintf("%s %d of %d: %s.", name, r.marked%count+1, count, cost)
	}
	if len(fix.Added) > 0 {
		offer.Detail += " " + words.Count(len(fix.Added), "new wall keeps", "new walls keep") + " it closed."
	}
	return offer
}

// MarkNext marks the next repair on the board, or for -1 the one before.
func (r *Repairs) MarkNext(step int) {
	count := len(r.known().Fixes)
	if count < 2 {
		r.Bus.Say("There is no other repair on offer.")
		return
	}
	r.marked = (r.marked + count + step) % count
	r.Bus.Announce(events.Answer)
}

// Apply makes the repair that is on offer. For a level with no answer either way, it looks for one.
func (r *Repairs) Apply() {
	switch fix, offered := r.fix(); {
	case offered:
		r.Editor.SetPuzzle(fix.Puzzle)
	case r.Answer().Status == solver.Limited:
		r.Reveal()
		r.search.Stop()
		r.slot.Close()
		r.seek()
	default:
		r.Bus.Say("There is no repair on offer.")
	}
}
