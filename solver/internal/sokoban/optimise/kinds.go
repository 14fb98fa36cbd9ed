package optimise

import "math/rand/v2"

// kind is a kind of reroute.
type kind uint8

const (
	// coarse follows a few boxes through much of the solution, in a narrow search. It is the quickest
	// to take out pushes, as of a box that is parked early and brought back late.
	coarse kind = iota
	// fine takes a short stretch, and cuts the fixed pushes into more runs. It saves moves.
	fine
	// wide frees many boxes, and takes as long as dozens of the others.
	wide
	kinds
)

// mix is the share of a round's work for each kind.
type mix [kinds]int64

// due returns the kind that is furthest behind its share. Coarse must have one.
func (m mix) due(spent *[kinds]int64) kind {
	due := coarse
	for k := range kinds {
		if m[k] > 0 && spent[k]*m[due] < spent[due]*m[k] {
			due = k
		}
	}
	return due
}

// draw returns a frame and a beam of the kind. They vary, for each finds gains that the others miss.
func (k kind) draw(random *rand.Rand) (size extent, within beam) {
	const whole = 2000 // pushes
	pick := func(values ...int) int { return values[random.IntN(len(values))] }
	switch k {
	case coarse:
		size = extent{pushes: pick(80, 320, whole, whole), boxes: pick(2, 3, 4)}
		within.width, within.wholeCarry = pick(8, 16), random.IntN(4) > 0
	case fine:
		size = extent{pushes: pick(20, 40, 80, 160), boxes: pick(2, 3, 4, 6)}
		within.width, within.margin = pick(4, 8, 16, 32), pick(0, 1, 3)
	default:
		size = extent{pushes: pick(80, 320, whole, whole), boxes: pick(4, 5, 6, 8, 12)}
		within.width, within.wholeCarry = pick(16, 32, 64, 128), true
	}
	within.perStage = max(within.width/pick(1, 2, 4), 1)
	within.optimism, within.slack, within.detour = pick(4, 8, 16), pick(0, 2, 4), 10
	return size, within
}
