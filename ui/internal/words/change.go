package words

import (
	"fmt"

	"gridwright/solver"
)

// Earlier is the answer for an earlier version of a level.
type Earlier struct {
	Answer
	Direct bool // only the latest edit lies between it and now
	Shown  int  // the amount that the user last saw for it, or 0
}

// Change says what the last edit did, as surely as that is known. Only two proved optima give an
// exact difference. A bound on one side gives a least one, and anything else merely compares the
// best solutions found.
func Change(now Answer, before Earlier) string {
	when, soFar := "before the edit", "before, so far"
	if !before.Direct {
		when, soFar = "when last solved", "when last solved, so far"
	}
	switch gain := now.amount() - before.amount(); {
	case now.Status == solver.Invalid:
		return ""
	case !now.solved():
		return now.spell(before.amount()) + " " + when
	case before.Shown > before.amount():
		// The figure on show has changed by more than the edit did.
		return fmt.Sprintf("The earlier version improved too, from %d to %d", before.Shown, before.amount())
	case now.Optimal && before.Optimal && gain == 0:
		return "The same as " + when
	case now.Optimal && before.Optimal:
		return moreOrFewer(gain) + " than " + when
	case now.LowerBound > before.amount():
		return "At least " + moreOrFewer(now.LowerBound-before.amount()) + " than " + when
	case now.amount() < before.LowerBound:
		return "At least " + moreOrFewer(now.amount()-before.LowerBound) + " than " + when
	case gain == 0:
		return "The same as " + soFar
	default:
		return moreOrFewer(gain) + " than " + soFar
	}
}

func moreOrFewer(gain int) string {
	if gain < 0 {
		return fmt.Sprintf("%d fewer", -gain)
	}
	return fmt.Sprintf("%d more", gain)
}
