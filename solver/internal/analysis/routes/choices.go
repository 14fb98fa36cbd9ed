package routes

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/search"
)

// Choice is what the player can do at one point of a route.
type Choice struct {
	Legal int
	Fatal []model.Point // the cells to which a step loses the race
}

// Choices returns the choices before each move of a route. Any move can be undone, so only in a
// race is one fatal.
func (m *Maze) Choices(meter *search.Meter, route model.Moves) ([]Choice, error) {
	var deadlines []int32
	if m.racing {
		var err error
		if deadlines, err = m.deadlines(meter); err != nil {
			return nil, err
		}
	}
	choices := make([]Choice, len(route))
	for time, state := range m.trace(route)[:len(route)] {
		for _, t := range m.moves[m.attitude(state)] {
			if !m.legal(state, &t, int32(time+1)) {
				continue
			}
			choices[time].Legal++
			if m.racing && deadlines[state+t.state] <= int32(time+1) {
				choices[time].Fatal = append(choices[time].Fatal, m.Point(state+t.state))
			}
		}
	}
	return choices, nil
}

// deadlines returns, by cell, the first time at which the walker there can no longer win.
//
// A cell's deadline is its closing time, or one less than its best neighbour's if that is sooner.
// They are settled from the latest down, as in Dijkstra's method.
func (m *Maze) deadlines(meter *search.Meter) ([]int32, error) {
	deadlines := make([]int32, m.Len())
	// waiting holds, by deadline, the cells that have yet to pass theirs on.
	waiting := map[int32][]int{m.closes[m.goal]: {m.goal}}
	times := []int32{m.closes[m.goal]} // its keys, rising
	deadlines[m.goal] = m.closes[m.goal]
	for len(times) > 0 {
		time := times[len(times)-1]
		cells := waiting[time]
		delete(waiting, time)
		times = times[:len(times)-1]
		if err := meter.Work(len(cells)); err != nil {
			return nil, err
		}
		for _, cell := range cells {
			for _, step := range m.Steps {
				from := cell + step
				deadline := min(time-1, m.closes[from])
				if deadline <= deadlines[from] || m.barred[from] {
					continue
				}
				if place, known := slices.BinarySearch(times, deadline); !known {
					times = slices.Insert(times, place, deadline)
				}
				deadlines[from], waiting[deadline] = deadline, append(waiting[deadline], from)
			}
		}
	}
	return deadlines, nil
}
