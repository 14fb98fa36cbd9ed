package routes

import "gridwright/solver/internal/search"

// Wandering returns how many states a player tries who always goes on from the one that looks
// nearest to the goal, as the crow flies, until reaching it or the meter stops. It ignores the
// bytes yet to fall.
func (m *Maze) Wandering(meter *search.Meter) (tried int) {
	goal := m.Point(m.goal)
	byDistance := make([][]int32, m.Size.Width+m.Size.Height)
	seen, nearest := make([]bool, m.states()), len(byDistance)
	add := func(state int) {
		distance := len(byDistance)
		a, b := m.cells(state)
		for _, cell := range [...]int{a, b} {
			apart := m.Point(cell).Sub(goal)
			distance = min(distance, max(apart.X, -apart.X)+max(apart.Y, -apart.Y))
		}
		seen[state], nearest = true, min(nearest, distance)
		byDistance[distance] = append(byDistance[distance], int32(state))
	}
	for add(m.start); nearest > 0 && nearest < len(byDistance); {
		last := len(byDistance[nearest]) - 1
		if last < 0 {
			nearest++
			continue
		}
		state := int(byDistance[nearest][last])
		byDistance[nearest] = byDistance[nearest][:last]
		tried++
		if meter.Spend(1) != nil {
			return tried
		}
		for _, t := range m.moves[m.attitude(state)] {
			if m.legal(state, &t, 0) && !seen[state+t.state] {
				add(state + t.state)
			}
		}
	}
	return tried
}
