package routes

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/search"
)

// Shortest holds every shortest route, as layers of states: one layer for each time.
type Shortest struct {
	*Maze
	time   []int32   // by state: when it is on a shortest route, counting from 1; otherwise 0
	layers [][]int32 // by time
}

// Shortest finds the shortest routes. It returns nil and no error if there is none.
func (m *Maze) Shortest(meter *search.Meter) (*Shortest, error) {
	if a, _ := m.cells(m.start); m.closes[a] == 0 || !m.allowed(m.start) {
		return nil, nil
	}
	s := &Shortest{Maze: m, time: make([]int32, m.states()), layers: [][]int32{{int32(m.start)}}}
	s.time[m.start] = 1
	arrived := func(state int32) bool { return m.covers(int(state), m.goal) }
	for layer := s.layers[0]; !slices.ContainsFunc(layer, arrived); s.layers = append(s.layers, layer) {
		if err := meter.Spend(len(layer)); err != nil {
			return nil, err
		}
		if layer = s.spread(layer, int32(len(s.layers))); len(layer) == 0 {
			return nil, nil
		}
	}
	for time := s.Cost(); time >= 0; time-- {
		if err := meter.Work(len(s.layers[time])); err != nil {
			return nil, err
		}
		s.layers[time] = slices.DeleteFunc(s.layers[time], func(state int32) bool {
			leads := arrived(state)
			for range s.onward(int(state), time) {
				leads = true
			}
			if !leads {
				s.time[state] = 0
			}
			return !leads
		})
	}
	return s, nil
}

func (s *Shortest) spread(layer []int32, time int32) (next []int32) {
	for _, from := range layer {
		moves := s.moves[s.attitude(int(from))]
		for i := range moves {
			if to := int(from) + moves[i].state; s.legal(int(from), &moves[i], time) && s.time[to] == 0 {
				s.time[to] = time + 1
				next = append(next, int32(to))
			}
		}
	}
	return next
}

// onward yields the moves of shortest routes from a state at its time.
func (s *Shortest) onward(state, time int) func(yield func(*transition) bool) {
	return func(yield func(*transition) bool) {
		moves := s.moves[s.attitude(state)]
		for i := range moves {
			t := &moves[i]
			if s.legal(state, t, int32(time+1)) && int(s.time[state+t.state]) == time+2 && !yield(t) {
				return
			}
		}
	}
}

// Cost returns the moves of a shortest route.
func (s *Shortest) Cost() int { return len(s.layers) - 1 }

// Count returns the number of shortest routes, or most if there are more.
func (s *Shortest) Count(most uint8) int {
	ways := make([]uint8, s.states())
	for _, state := range s.layers[s.Cost()] {
		ways[state] = 1
	}
	for time := s.Cost() - 1; time >= 0; time-- {
		for _, state := range s.layers[time] {
			for t := range s.onward(int(state), time) {
				ways[state] += min(ways[int(state)+t.state], most-ways[state])
			}
		}
	}
	return int(ways[s.start])
}

// Routes returns up to most different shortest routes.
func (s *Shortest) Routes(most int) []model.Moves {
	// It counts through the routes as an odometer does: taken[time] says which move is made then.
	taken := make([]int, s.Cost())
	var routes []model.Moves
	for len(routes) < most {
		route, state, lastFork := make(model.Moves, s.Cost()), s.start, -1
		for time := range route {
			number, next := 0, state
			for t := range s.onward(state, time) {
				if number == taken[time] {
					route[time], next = t.move, state+t.state
				} else if number > taken[time] {
					lastFork = time
				}
				number++
			}
			state = next
		}
		routes = append(routes, route)
		if lastFork < 0 {
			break
		}
		taken[lastFork]++
		clear(taken[lastFork+1:])
	}
	return routes
}

// Needed returns the cells on which a wall would stop every shortest route, given those that one
// of them needs. A cell is needed over a short span of time, so only those layers are searched.
func (s *Shortest) Needed(meter *search.Meter, candidates []model.Point) ([]model.Point, error) {
	type span struct{ first, last int }
	spans, isCandidate := make(map[int]span, len(candidates)), make([]bool, s.Len())
	for _, at := range candidates {
		spans[s.Cell(at)], isCandidate[s.Cell(at)] = span{first: never}, true
	}
	for time, layer := range s.layers {
		if err := meter.Work(len(layer)); err != nil {
			return nil, err
		}
		for _, state := range layer {
			for t := range s.onward(int(state), time) {
				for _, offset := range t.needs {
					if cell := int(state)>>s.shift + offset; isCandidate[cell] {
						spans[cell] = span{first: min(spans[cell].first, time), last: time}
					}
				}
			}
		}
	}
	var needed []model.Point
	seen := make([]int32, s.states())
	for i, at := range candidates {
		cell := s.Cell(at)
		if s.covers(s.start, cell) {
			needed = append(needed, at)
			continue
		}
		passes, work := s.passes(cell, spans[cell].first, spans[cell].last, seen, int32(i+1))
		if err := meter.Work(work); err != nil {
			return nil, err
		}
		if !passes {
			needed = append(needed, at)
		}
	}
	return needed, nil
}

// passes reports whether a shortest route gets from time first to beyond time last without needing
// a cell. It stamps the states that it visits in seen.
func (s *Shortest) passes(cell, first, last int, seen []int32, stamp int32) (passes bool, work int) {
	for _, root := range s.layers[first] {
		for todo := []int{int(root)}; len(todo) > 0; work++ {
			state := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			time := int(s.time[state]) - 1
			if time > last {
				return true, work
			}
			for t := range s.onward(state, time) {
				offset, to := cell-state>>s.shift, state+t.state
				if t.needs[0] != offset && t.needs[1] != offset && seen[to] != stamp {
					seen[to] = stamp
					todo = append(todo, to)
				}
			}
		}
	}
	return false, work
}
