package warm

import (
	"math/bits"
	"math/rand/v2"
	"unsafe"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/race"
)

// action is what a task does with its position.
type action uint8

const (
	makeCarry   action = iota // carry one box, and follow the guide from there
	skipCarry                 // follow the guide from the task's stage, leaving a blocked carry out
	listStrays                // queue every carry of the strays
	listSettled               // queue every carry of the other boxes
)

// task is a piece of the search that has been put off.
type task struct {
	weight   int32 // grows with each departure from the guide
	state    int32
	stage    int32
	from, to uint16          // for makeCarry
	side     model.Direction // of the box, on which the keeper ends
	action   action
}

// agenda files tasks by their stage and their number of strays, and draws the next one.
//
// The cause of a break may lie just before it or long before, and may need one box out of place or
// several. So a draw takes a number of strays, with the odds falling for each one more, and then a
// stage behind the furthest reached, with the same odds for each doubling of the distance. Every task
// has a chance, which makes the search complete.
type agenda struct {
	worker *race.Worker
	random *rand.Rand
	stages int
	rows   []row // by strays
	count  int
}

type row struct {
	heaps    [][]task // by stage
	count    int
	furthest int // the last stage that a position with so many strays has reached
}

func (a *agenda) row(strays int) *row {
	for len(a.rows) <= strays {
		a.rows = append(a.rows, row{})
	}
	r := &a.rows[strays]
	if r.heaps == nil {
		a.worker.Charge(a.stages * int(unsafe.Sizeof(r.heaps)))
		r.heaps = make([][]task, a.stages)
	}
	return r
}

// reached records that a position, not only a task, has come to a stage.
func (a *agenda) reached(strays, stage int) {
	r := a.row(strays)
	r.furthest = max(r.furthest, stage)
}

func (a *agenda) push(strays int, t task) {
	r := a.row(strays)
	heap := r.heaps[t.stage]
	before := cap(heap)
	if heap = append(heap, t); cap(heap) > before {
		a.worker.Charge(cap(heap) * int(unsafe.Sizeof(t)))
		a.worker.Release(before * int(unsafe.Sizeof(t)))
	}
	for i := len(heap) - 1; i > 0 && heap[(i-1)/2].weight > t.weight; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], t
	}
	r.heaps[t.stage] = heap
	r.count++
	a.count++
}

// pop takes the lightest task of a drawn stage and row. There must be a task.
func (a *agenda) pop() task {
	r, stage := a.draw()
	heap := r.heaps[stage]
	first, last := heap[0], len(heap)-1
	heap[0] = heap[last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].weight < heap[child].weight {
			child++
		}
		if heap[i].weight <= heap[child].weight {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	r.heaps[stage] = heap[:last]
	r.count--
	a.count--
	return first
}

func (a *agenda) draw() (r *row, stage int) {
	const percentFewest = 65 // how often it keeps to a row, rather than look for one with more strays
	strays := 0
	for i := range a.rows {
		if a.rows[i].count > 0 {
			strays = i
			if a.random.IntN(100) < percentFewest {
				break
			}
		}
	}
	for _, fewer := range a.rows[:strays+1] {
		stage = max(stage, fewer.furthest)
	}
	r, stage = &a.rows[strays], max(stage-a.random.IntN(1<<a.random.IntN(1+bits.Len(uint(stage)))), 0)
	for apart := 0; ; apart++ {
		if s := stage - apart; s >= 0 && len(r.heaps[s]) > 0 {
			return r, s
		}
		if s := stage + apart; s < a.stages && len(r.heaps[s]) > 0 {
			return r, s
		}
	}
}
