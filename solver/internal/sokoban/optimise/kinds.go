package optimise

import "math/rand/v2"

// kind is a kind of reroute.
type kind uint8

const (
	// coarse follows a few boxes through much of the solution, in a narrow search. It is the quickest
	// to take out pushes, as of a box that is parked early and brought back late.
	coarse kind = iota
	// fine takes a short stretch, and may put a push between any two others. It saves moves.
	fine
	// wide frees many boxes, and takes as long as hundreds of the others.
	wide
	kinds
)

// mix is the share of a round's work for each kind.
type mix [kinds]int64

// due returns the kind that is furthest behind its share. The first must have one.
func (m mix) due(spentOn *[kinds]int64) kind {
	due := coarse
	for k := range kinds {
		if m[k] > 0 && spentOn[k]*m[due] < spentOn[due]*m[k] {
			due = k
		}
	}
	return due
}

var (
	cL         = []int{80, 320, 2000, 2000}
	cK         = []int{2, 3, 4}
	cW         = []int{4, 8}
	fL         = []int{20, 40, 80, 160}
	fK         = []int{2, 3, 4, 6}
	fW         = []int{4, 8, 16, 32}
	fM         = []int{0, 1, 3}
	wL         = []int{80, 320, 2000}
	wK         = []int{4, 6, 9, 14}
	wW         = []int{32, 64, 128}
	stageParts = []int{1, 2, 4}
	optimisms  = []int{4, 8, 16}
	slacks     = []int{0, 2, 4}
)

// draw returns a frame and a beam of the kind. They vary, for each finds gains that the others miss.
func (k kind) draw(random *rand.Rand) (size extent, within beam) {
	pick := func(values ...int) int { return values[random.IntN(len(values))] }
	switch k {
	case coarse:
		size = extent{pushes: pick(cL...), boxes: pick(cK...)}
		within.width, within.wholeCarry = pick(cW...), random.IntN(4) > 0
	case fine:
		size = extent{pushes: pick(fL...), boxes: pick(fK...)}
		within.width, within.margin = pick(fW...), pick(fM...)
	default:
		size = extent{pushes: pick(wL...), boxes: pick(wK...)}
		within.width, within.wholeCarry = pick(wW...), true
	}
	within.perStage = max(within.width/pick(stageParts...), 1)
	within.optimism, within.slack = pick(optimisms...), pick(slacks...)
	return size, within
}
