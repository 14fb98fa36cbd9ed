// Package robot finds the fewest seconds for the two-cell robot in time linear in the board.
//
// A pose is the robot's left or top cell and whether it lies or stands. Every move takes one
// second, so a breadth-first search reaches each pose by a quickest way. A move is either a slide
// along the robot's length, or stays inside a free square of four cells, where each of the four
// poses is one slide or turn from the others:
//
//	a b    . .    a .    . a
//	. .    a b    b .    . b
//
// The board is cut into tiles of 8 by 8 cells, so a set of poses or squares is a word, and one
// shift moves them all. Each second the search visits only the tiles that the frontier is in.
package robot

import (
	"iter"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/search"
)

// poses is a set of the poses whose left or top cell is in one tile.
type poses struct{ lying, standing cells }

func (p poses) and(q poses) poses     { return poses{p.lying & q.lying, p.standing & q.standing} }
func (p poses) or(q poses) poses      { return poses{p.lying | q.lying, p.standing | q.standing} }
func (p poses) without(q poses) poses { return poses{p.lying &^ q.lying, p.standing &^ q.standing} }
func (p poses) empty() bool           { return p.lying|p.standing == 0 }

// patch is a set of poses, with its tile.
type patch struct {
	tile int
	poses
}

// tile is what the search knows of 8 by 8 cells.
type tile struct {
	squares cells // the top left cells of the free squares
	unseen  poses // those that fit, and have yet to be found
	next    poses // those found for the coming second
	// found sorts the rest by their seconds, modulo 3. Every move can be undone, so the poses one
	// move apart differ by a second at most, and that is enough to trace a way back.
	found [3]poses
}

// wave is a breadth-first search, one second at a time.
type wave struct {
	tiling
	tiles    []tile
	seconds  int
	frontier []patch
	size     int   // the poses in the frontier
	touched  []int // the tiles that have poses in next
}

func newWave(p model.Puzzle) *wave {
	w := &wave{tiling: newTiling(p.Size()), seconds: -1}
	w.tiles = make([]tile, w.count)
	usual := 4 * w.stride // enough for a frontier that crosses the board
	w.frontier, w.touched = make([]patch, 0, usual), make([]int, 0, usual)
	floor := w.floor(p.Grid)
	for i := w.count - w.stride - 1; i >= 0; i-- {
		lying := floor[i] & (floor[i].left() | floor[i+1].offLeft())
		standing := floor[i] & (floor[i].up() | floor[i+w.stride].offTop())
		w.tiles[i].unseen = poses{lying, standing}
		w.tiles[i].squares = lying & (lying.up() | w.tiles[i+w.stride].unseen.lying.offTop())
	}
	halves := p.Grid.Find(model.Player)
	start := w.patchOf(model.PoseOf(halves[0], halves[1]))
	w.tiles[start.tile].next = start.poses
	w.settle(append(w.touched, start.tile))
	return w
}

func isLying(pose model.Pose) bool { return pose.A.Y == pose.B.Y }

func (w *wave) patchOf(pose model.Pose) patch {
	tile, bit := w.locate(pose.A)
	if isLying(pose) {
		return patch{tile, poses{lying: bit}}
	}
	return patch{tile, poses{standing: bit}}
}

// advance moves the wave on by a second.
func (w *wave) advance() {
	tiles, stride, touched := w.tiles, w.stride, w.touched[:0]
	offer := func(index int, lying, standing cells) {
		t := &tiles[index]
		if fresh := t.unseen.and(poses{lying, standing}); !fresh.empty() {
			if t.next.empty() {
				touched = append(touched, index)
			}
			t.next = t.next.or(fresh)
		}
	}
	for _, p := range w.frontier {
		// The squares that these poses are in: those of this tile, the one above and the one to the left.
		own := tiles[p.tile].squares & (p.lying | p.lying.up() | p.standing | p.standing.left())
		above := tiles[p.tile-stride].squares & p.lying.offTop()
		beside := tiles[p.tile-1].squares & p.standing.offLeft()

		// Each tile gets the slides that end in it, and its poses of those squares.
		offer(p.tile, p.lying.left()|p.lying.right()|own|own.down(), p.standing.up()|p.standing.down()|own|own.right())
		offer(p.tile+1, p.lying.offRight(), own.offRight())
		offer(p.tile+stride, own.offBottom(), p.standing.offBottom())
		offer(p.tile-stride, above, p.standing.offTop()|above|above.right())
		offer(p.tile-stride+1, 0, above.offRight())
		offer(p.tile-1, p.lying.offLeft()|beside|beside.down(), beside)
		offer(p.tile-1+stride, beside.offBottom(), 0)
	}
	w.settle(touched)
}

// settle makes the next poses of these tiles the frontier.
func (w *wave) settle(touched []int) {
	w.seconds++
	frontier := slices.Grow(w.frontier[:0], len(touched))[:len(touched)]
	tiles, size, phase := w.tiles, 0, w.seconds%3
	for i, index := range touched {
		t := &tiles[index]
		next := t.next
		frontier[i] = patch{index, next}
		t.unseen, t.found[phase], t.next = t.unseen.without(next), t.found[phase].or(next), poses{}
		size += next.lying.count() + next.standing.count()
	}
	w.frontier, w.size, w.touched = frontier, size, touched
}

// foundAt reports whether any of these poses was found at this second, or a multiple of 3 from it.
func (w *wave) foundAt(second int, p patch) bool {
	return !w.tiles[p.tile].found[second%3].and(p.poses).empty()
}

// frontierPoses yields each pose of the frontier.
func (w *wave) frontierPoses() iter.Seq[model.Pose] {
	return func(yield func(model.Pose) bool) {
		for _, p := range w.frontier {
			for at := range w.points(p.tile, p.lying) {
				if !yield(model.Pose{A: at, B: at.Step(model.Right)}) {
					return
				}
			}
			for at := range w.points(p.tile, p.standing) {
				if !yield(model.Pose{A: at, B: at.Step(model.Down)}) {
					return
				}
			}
		}
	}
}

// bytesPerCell covers a tile and its floor.
const bytesPerCell = 2

// Solve finds a quickest way to the goal of a valid puzzle.
func Solve(meter *search.Meter, p model.Puzzle) (search.Outcome, error) {
	var outcome search.Outcome
	if err := meter.Reserve(bytesPerCell * p.Size().Area()); err != nil {
		return outcome, err
	}
	if meter.Trace {
		outcome.Searched = make([]bool, p.Size().Area())
	}
	w, goal := newWave(p), p.Grid.Find(model.Goal)[0]
	var finals [model.Directions]patch
	for dir := range model.Directions {
		finals[dir] = w.patchOf(model.PoseOf(goal, goal.Step(dir)))
	}
	for ; w.size > 0; w.advance() {
		outcome.Bound = w.seconds
		if err := meter.Spend(w.size); err != nil {
			return outcome, err
		}
		if meter.Trace {
			for pose := range w.frontierPoses() {
				outcome.Searched[p.Size().Index(pose.A)], outcome.Searched[p.Size().Index(pose.B)] = true, true
			}
		}
		for dir := range model.Directions {
			if w.foundAt(w.seconds, finals[dir]) {
				outcome.Solved, outcome.Optimal, outcome.Moves = true, true, w.retrace(p.Grid, model.PoseOf(goal, goal.Step(dir)))
				return outcome, nil
			}
		}
	}
	return outcome, nil
}

// Distances returns, row by row, the fewest seconds until the robot covers each cell, or -1.
// The puzzle needs a robot on floor, but no goal.
func Distances(p model.Puzzle) []int32 {
	size := p.Size()
	distances := slices.Repeat([]int32{-1}, size.Area())
	for w := newWave(p); w.size > 0; w.advance() {
		for pose := range w.frontierPoses() {
			for _, at := range [...]model.Point{pose.A, pose.B} {
				if distance := &distances[size.Index(at)]; *distance < 0 {
					*distance = int32(w.seconds)
				}
			}
		}
	}
	return distances
}

// Depths returns the fewest seconds to each pose, or -1: row by row, for each cell the lying pose
// that begins there and then the standing one.
func Depths(p model.Puzzle) []int32 {
	size := p.Size()
	depths := slices.Repeat([]int32{-1}, 2*size.Area())
	for w := newWave(p); w.size > 0; w.advance() {
		for pose := range w.frontierPoses() {
			depths[2*size.Index(pose.A)+pose.B.Y-pose.A.Y] = int32(w.seconds)
		}
	}
	return depths
}
