// Package robot finds the fewest seconds for the two-cell robot in time linear in the board.
//
// A pose is the robot's left or top cell and whether it stands, so there are two poses a cell.
// Every move takes one second, so a breadth-first search reaches each pose by a quickest way.
// A turn needs the same room as the slide towards that side, so one test settles three moves:
//
//	a b    d    . .    Da   a .    Db   . b
//	. .   --->  a b   --->  b .   --->  . a
package robot

import (
	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// A pose is its cell times two, plus one of these.
const (
	lying = iota
	standing
	attitudes
)

// What is known of a pose. The bits above these hold the move that led to it.
const (
	fresh    = 1 << iota // it fits, and the search has yet to find it
	fits                 // both its cells are floor
	arrived              // it covers the goal
	flagBits = iota
)

// A robot has eight moves. An entry in a layer is a pose, then the number of the move into it.
const (
	moveBits = 3
	moveMask = 1<<moveBits - 1
)

// transition is a move, and what it adds to a pose.
type transition struct {
	move   model.Move
	offset int
}

// wave is a breadth-first search, one second at a time.
type wave struct {
	flat.Layout
	// moves lists, for each attitude, two slides along the robot and then, for each of its long
	// sides, the slide and the two turns.
	moves [attitudes][1 << moveBits]transition
	poses []uint8
	start int
	front flat.Front
}

func newWave(p model.Puzzle) *wave {
	w := &wave{Layout: flat.NewLayout(p.Size())}
	w.moves[lying] = w.transitions(model.Right, model.Down)
	w.moves[standing] = w.transitions(model.Down, model.Right)

	floor := w.Floor(p.Grid)
	poses := make([]uint8, attitudes*len(floor))
	right := floor[1:]
	for cell, below := range floor[w.Stride:] {
		poses[attitudes*cell+lying] = (floor[cell] & right[cell]) * (fresh | fits)
		poses[attitudes*cell+standing] = (floor[cell] & below) * (fresh | fits)
	}
	halves := p.Grid.Find(model.Player)
	w.poses, w.start = poses, w.pose(model.PoseOf(halves[0], halves[1]))
	w.poses[w.start] &^= fresh
	w.front.Begin(uint32(w.start) << moveBits)
	return w
}

func (w *wave) pose(pose model.Pose) int {
	if pose.A.Y == pose.B.Y {
		return attitudes*w.Cell(pose.A) + lying
	}
	return attitudes*w.Cell(pose.A) + standing
}

// cells returns the two that a pose covers.
func (w *wave) cells(pose int) (a, b int) {
	a = pose / attitudes
	if pose&standing != 0 {
		return a, a + w.Stride
	}
	return a, a + 1
}

func (w *wave) transitions(along, across model.Direction) (list [1 << moveBits]transition) {
	back := across.Opposite()
	from := model.Pose{B: model.Point{}.Step(along)}
	for i, move := range [...]model.Move{
		{Dir: along}, {Dir: along.Opposite()},
		{Dir: across}, {Dir: across, Kind: model.TurnA}, {Dir: across, Kind: model.TurnB},
		{Dir: back}, {Dir: back, Kind: model.TurnA}, {Dir: back, Kind: model.TurnB},
	} {
		list[i] = transition{move: move, offset: w.pose(from.After(move)) - w.pose(from)}
	}
	return list
}

// advance moves the wave on by a second, unless a pose in it has arrived, which it returns.
func (w *wave) advance() (pose int, hasArrived bool) {
	poses, count := w.poses, 0
	layer, next := w.front.Open(1 << moveBits)
	// Walls are too random to predict, so every move is written down, and kept only if it counts.
	try := func(pose, move int, room uint8) {
		known := poses[pose]
		found := known & room & fresh
		next[count] = uint32(pose<<moveBits | move)
		count += int(found)
		poses[pose] = known ^ found
	}
	for _, entry := range layer {
		pose := int(entry >> moveBits)
		poses[pose] |= uint8(entry&moveMask) << flagBits
		if poses[pose]&arrived != 0 {
			return pose, true
		}
		moves := &w.moves[pose&standing]
		try(pose+moves[0].offset, 0, fresh)
		try(pose+moves[1].offset, 1, fresh)
		room := poses[pose+moves[2].offset] / fits
		try(pose+moves[2].offset, 2, fresh)
		try(pose+moves[3].offset, 3, room)
		try(pose+moves[4].offset, 4, room)
		room = poses[pose+moves[5].offset] / fits
		try(pose+moves[5].offset, 5, fresh)
		try(pose+moves[6].offset, 6, room)
		try(pose+moves[7].offset, 7, room)
	}
	w.front.Advance(count)
	return 0, false
}

// retrace returns the moves that led to a pose found after this many seconds.
func (w *wave) retrace(pose, seconds int) model.Moves {
	moves := make(model.Moves, seconds)
	for i := seconds - 1; i >= 0; i-- {
		number, attitude := w.poses[pose]>>flagBits, pose&standing
		if w.moves[attitude][number].move.IsTurn() {
			attitude ^= standing
		}
		made := w.moves[attitude][number]
		moves[i], pose = made.move, pose-made.offset
	}
	return moves
}

// covered reports whether a pose that the wave has found covers the cell.
func (w *wave) covered(cell int) bool {
	for _, pose := range w.posesOver(cell) {
		if w.poses[pose]&(fits|fresh) == fits {
			return true
		}
	}
	return false
}

func (w *wave) posesOver(cell int) [4]int {
	return [...]int{
		attitudes*cell + lying, attitudes*(cell-1) + lying,
		attitudes*cell + standing, attitudes*(cell-w.Stride) + standing,
	}
}

// bytesPerCell covers the floor and the two poses.
const bytesPerCell = 1 + attitudes

// Solve finds a quickest way to the goal of a valid puzzle.
func Solve(meter *search.Meter, p model.Puzzle) (search.Outcome, error) {
	var outcome search.Outcome
	err := meter.Reserve(bytesPerCell * p.Size().Area())
	if err != nil {
		return outcome, err
	}
	w := newWave(p)
	for _, pose := range w.posesOver(w.Cell(p.Grid.Find(model.Goal)[0])) {
		w.poses[pose] |= arrived
	}
	for ; w.front.Len() > 0; outcome.Bound++ {
		if err = meter.Spend(w.front.Len()); err != nil {
			break
		}
		if pose, hasArrived := w.advance(); hasArrived {
			outcome.Solved, outcome.Optimal, outcome.Moves = true, true, w.retrace(pose, outcome.Bound)
			break
		}
	}
	if meter.Trace {
		outcome.Searched = flat.Unframe(&w.Layout, w.covered)
	}
	return outcome, err
}

// Distances returns, row by row, the fewest seconds until the robot covers each cell, or -1.
// The puzzle needs a robot on floor, but no goal.
func Distances(p model.Puzzle) []int32 {
	w := newWave(p)
	found := make([]int32, w.Len()) // the seconds plus one
	for second := int32(1); w.front.Len() > 0; second++ {
		for _, entry := range w.front.Layer() {
			a, b := w.cells(int(entry >> moveBits))
			for _, cell := range [...]int{a, b} {
				if found[cell] == 0 {
					found[cell] = second
				}
			}
		}
		w.advance()
	}
	return flat.Unframe(&w.Layout, func(cell int) int32 { return found[cell] - 1 })
}
