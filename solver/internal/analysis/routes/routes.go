// Package routes answers a designer's questions about Robot and Falling bytes, in which the player
// is the only thing that moves.
//
// A state is a pose. In a race the time matters too, but walls only grow, so the earliest visit to
// a cell is the best, and a breadth-first search that visits each state once is still exact.
package routes

import (
	"math"

	"gridwright/model"
	"gridwright/solver/internal/flat"
)

// Maze is a valid Robot or Falling bytes puzzle, laid out for searching.
type Maze struct {
	flat.Layout
	// closes holds, by cell, the first time at which the player cannot be there: 0 for a wall.
	closes []int32
	barred []bool // by cell: the player may sweep it in a turn, but not cover it
	// moves lists the moves from each attitude. A state is its first cell times the number of
	// attitudes, plus its attitude.
	moves       [][]transition
	shift       int   // log₂ of the number of attitudes
	second      []int // by attitude: what to add to the first cell for the other
	start, goal int   // a state and a cell
	racing      bool
}

// transition is a move, as offsets from a state and from its first cell.
type transition struct {
	move  model.Move
	state int
	needs [2]int // the cells that must be free
}

const never = math.MaxInt32

// BytesPerCell is about the most memory that any search here takes for each cell of the board.
const BytesPerCell = 128

// New lays out a puzzle in which the player may not cover the avoided cells.
func New(p model.Puzzle, avoided []model.Point) *Maze {
	m := &Maze{Layout: flat.NewLayout(p.Size()), second: []int{0}}
	m.closes, m.barred = make([]int32, m.Len()), make([]bool, m.Len())
	for cell, floor := range m.Floor(p.Grid) {
		m.closes[cell] = int32(floor) * never
	}
	for _, at := range avoided {
		if p.Size().Contains(at) {
			m.barred[m.Cell(at)] = true
		}
	}
	shapes := []model.Pose{{}}
	if p.Mode == model.Robot {
		m.shift, m.second = 1, []int{1, m.Stride}
		shapes = []model.Pose{{B: model.Point{X: 1}}, {B: model.Point{Y: 1}}}
	} else {
		m.dropBytes(p)
	}
	for _, shape := range shapes {
		m.moves = append(m.moves, m.transitions(shape))
	}
	player := p.Grid.Find(model.Player)
	m.start, m.goal = m.state(model.PoseOf(player[0], player[len(player)-1])), m.Cell(p.Grid.Find(model.Goal)[0])
	return m
}

func (m *Maze) dropBytes(p model.Puzzle) {
	fallen := p.FallenAfter(0)
	for i, b := range p.Bytes {
		lands := 0
		if i >= fallen {
			if p.Rate == 0 {
				return
			}
			lands, m.racing = (i-fallen)/p.Rate+1, true
		}
		cell := m.Cell(b.Point())
		m.closes[cell] = min(m.closes[cell], int32(lands))
	}
}

func (m *Maze) transitions(from model.Pose) (list []transition) {
	for d := range model.Directions {
		kinds := []model.MoveKind{model.Step}
		if from.A != from.B && (from.A.Y == from.B.Y) == d.Vertical() {
			kinds = append(kinds, model.TurnA, model.TurnB)
		}
		for _, kind := range kinds {
			move := model.Move{Dir: d, Kind: kind}
			list = append(list, transition{
				move: move, state: m.state(from.After(move)) - m.state(from),
				needs: [2]int{m.Steps[d], m.Cell(from.B) - m.Cell(from.A) + m.Steps[d]},
			})
		}
	}
	return list
}

func (m *Maze) state(pose model.Pose) int { return m.Cell(pose.A)<<m.shift + pose.B.Y - pose.A.Y }

func (m *Maze) states() int { return m.Len() << m.shift }

func (m *Maze) attitude(state int) int { return state & (1<<m.shift - 1) }

// cells returns the two cells that a state covers, which are the same for the walker.
func (m *Maze) cells(state int) (a, b int) {
	return state >> m.shift, state>>m.shift + m.second[m.attitude(state)]
}

func (m *Maze) covers(state, cell int) bool {
	a, b := m.cells(state)
	return a == cell || b == cell
}

// allowed reports whether a state covers no barred cell.
func (m *Maze) allowed(state int) bool {
	a, b := m.cells(state)
	return !m.barred[a] && !m.barred[b]
}

// legal reports whether a move from a state may end at this time.
func (m *Maze) legal(state int, t *transition, time int32) bool {
	cell := state >> m.shift
	return time < m.closes[cell+t.needs[0]] && time < m.closes[cell+t.needs[1]] && m.allowed(state+t.state)
}

// trace returns the states of a legal route, from the start on.
func (m *Maze) trace(route model.Moves) []int {
	states := append(make([]int, 0, len(route)+1), m.start)
	for i, move := range route {
		for _, t := range m.moves[m.attitude(states[i])] {
			if t.move == move {
				states = append(states, states[i]+t.state)
			}
		}
	}
	return states
}
