package deadlock

import "gridwright/solver/internal/sokoban/board"

// PICorrals picks out boxes of which one may as well be pushed next (PI-corral pruning).
//
// A corral is floor that the keeper cannot reach, and its fence is the boxes around it. Suppose
// that the fence has to be pushed some time, that its first push can only be inward, and that
// the keeper can make each such push now. That push disturbs nothing outside, so a solution can
// make it first at no cost in pushes, and all other pushes can wait.
//
//	######
//	#. $@     the box can only go left, and must
//	#  #
//	####
//
// A fence that fails only because of another box or corral takes that in, and is tried again.
type PICorrals struct {
	board   *board.Board
	live    board.Set
	freezes *FreezeDetector

	left, inside, region, fence, touching, best, failed board.Set
	work                                                int
	todo                                                []int
}

// NewPICorrals returns a finder of PI-corrals, given the cells from which a box can reach a target.
func NewPICorrals(b *board.Board, live board.Set) *PICorrals {
	f := &PICorrals{board: b, live: live, freezes: NewFreezeDetector(b, live)}
	b.NewSets(&f.left, &f.inside, &f.region, &f.fence, &f.touching, &f.best, &f.failed)
	return f
}

// BoxesToPush returns the fence with the fewest pushes, or all the boxes if no fence qualifies. The
// set is good until the next call. whole says that p has all its boxes, so that an empty target
// in a corral has to be filled through the fence.
func (f *PICorrals) BoxesToPush(p *board.Position, whole bool) board.Set {
	urgent, fewest := p.Boxes, 1<<30
	clear(f.failed)
	f.work = 0
	for f.left.Subtract(p.Open, p.Reach); fewest > 1 && !f.left.Empty(); {
		clear(f.inside)
		clear(f.fence)
		f.todo = f.todo[:0]
		seed := f.left.First()
		f.takeCorral(p, seed)
		f.left.Subtract(f.left, f.region)
		if !f.close(p) {
			f.failed.Add(seed)
			continue
		}
		if f.fence.Within(f.board.Goals) && (!whole || f.inside.Shared(f.board.Goals) == 0) {
			continue
		}
		if pushes := f.countPushes(p); pushes < fewest {
			copy(f.best, f.fence)
			urgent, fewest = f.best, pushes
		}
	}
	return urgent
}

// Work returns about how much work the last [PICorrals.BoxesToPush] took.
func (f *PICorrals) Work() int { return f.work }

func (f *PICorrals) takeCorral(p *board.Position, seed int) {
	f.work += 30 + 12*len(f.region)
	f.board.Fill(f.region, p.Open, seed)
	f.inside.Union(f.inside, f.region)
	f.board.Touching(f.touching, p.Boxes, f.region)
	for box := range f.touching.All() {
		f.take(p, box)
	}
}

// take adds a box to the fence, or the corral round an open cell to the inside.
func (f *PICorrals) take(p *board.Position, cell int) {
	if !p.Boxes.Has(cell) {
		f.takeCorral(p, cell)
	} else if !f.fence.Has(cell) {
		f.fence.Add(cell)
		f.todo = append(f.todo, cell)
	}
}

// close grows the fence until every push that could be its first is inward and possible now, and
// reports whether it could.
func (f *PICorrals) close(p *board.Position) bool {
	for len(f.todo) > 0 {
		if f.inside.Shared(f.failed) > 0 {
			return false // it would most likely fail in the same place
		}
		f.work += 30 + 12*len(f.region)
		box := f.todo[len(f.todo)-1]
		f.todo = f.todo[:len(f.todo)-1]
		for _, step := range &f.board.Steps {
			stand, to := box-step, box+step
			switch {
			case !f.live.Has(to) || !f.board.Floor.Has(stand) || f.fence.Has(to) || f.fence.Has(stand) || f.inside.Has(stand):
			case p.Reach.Has(stand) && f.inside.Has(to):
			case f.freezes.DeadAfter(f.fence, box, to):
			case !p.Reach.Has(stand):
				f.take(p, stand)
			case !p.Reach.Has(to):
				f.take(p, to)
			default:
				return false
			}
		}
	}
	return true
}

func (f *PICorrals) countPushes(p *board.Position) int {
	pushes := 0
	for box := range f.fence.All() {
		for _, step := range &f.board.Steps {
			if p.Reach.Has(box-step) && f.inside.Has(box+step) && f.live.Has(box+step) {
				pushes++
			}
		}
	}
	return pushes
}
