package generator

import (
	"math"
	"math/rand/v2"
)

// elite is a room, and what its search says of it.
type elite struct {
	room       room
	growth     []int // the positions found by the end of each layer
	pushes     int   // of its deepest start
	boxChanges int   // in that start's solution
	flaws      float64
	merit      int    // 0 if it has no start, or lacks a target
	family     uint64 // shared by rooms with the same targets and pushes, which mostly differ in walls that do not matter
}

func (e *elite) positions() int { return e.growth[len(e.growth)-1] }

// niche is what rooms that compete with each other have in common.
type niche struct {
	targets   int
	positions int // in half powers of two
	shape     int // the share of floor or, if that is fixed, the targets that touch a wall
}

// archive keeps the fittest room of each niche, as in MAP-Elites.
type archive struct {
	boxChange float64 // how many pushes one is worth
	elites    []elite
	fitnesses []float64
	niches    map[niche]int // to their places among the elites
}

func newArchive(boxChange float64) *archive {
	return &archive{boxChange: boxChange, niches: map[niche]int{}}
}

// fitness is about the logarithm of a room's pushes, less its flaws.
func (a *archive) fitness(of elite) float64 {
	const headStart = 7 // so that the first few pushes do not outweigh every flaw
	// In a deep room about every second push is a box change.
	depth := (float64(of.pushes) + a.boxChange*float64(of.boxChanges)) / (1 + a.boxChange/2)
	return math.Log(depth+headStart) - of.flaws
}

// keep enters a room if it is the fittest of its niche. With no memory for a new niche, it vies for any.
func (a *archive) keep(next elite, home niche, memory int64, random *rand.Rand) {
	fitness := a.fitness(next)
	place, taken := a.niches[home]
	if !taken && (len(a.elites) == 0 || int64(len(a.elites)*(len(next.room)+8*len(next.growth))) < memory) {
		a.niches[home], a.elites, a.fitnesses = len(a.elites), append(a.elites, next), append(a.fitnesses, fitness)
		return
	}
	if !taken {
		place = random.IntN(len(a.elites))
	}
	if fitness > a.fitnesses[place] {
		a.elites[place], a.fitnesses[place] = next, fitness
	}
}

// pick returns the most promising of a few elites. One promises less, the staler its family is.
func (a *archive) pick(staleness map[uint64]float64, random *rand.Rand) elite {
	const rivals = 8
	best, most := 0, math.Inf(-1)
	for range rivals {
		rival := random.IntN(len(a.elites))
		if promise := a.fitnesses[rival] - staleness[a.elites[rival].family]; promise > most {
			best, most = rival, promise
		}
	}
	return a.elites[best]
}
