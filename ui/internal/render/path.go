package render

import (
	"iter"

	"gridwright/model"
)

// midpoint is the middle of a piece in half cells: the sum of its pose's two cells. It is odd along
// the robot's length, and so gives the pose back.
type midpoint struct{ x, y int16 }

func midpointOf(pose model.Pose) midpoint {
	return midpoint{x: int16(pose.A.X + pose.B.X), y: int16(pose.A.Y + pose.B.Y)}
}

func (s midpoint) pose() model.Pose {
	x, y := int(s.x), int(s.y)
	return model.Pose{A: model.Point{X: x >> 1, Y: y >> 1}, B: model.Point{X: (x + 1) >> 1, Y: (y + 1) >> 1}}
}

func (s midpoint) vec() vec { return vec{x: float64(s.x) / 2, y: float64(s.y) / 2} }

// path is where one piece goes. Leg i leads from midpoint i to the next.
type path struct {
	points []midpoint
	chunks []extent // one for each chunkLegs legs
	// tangled is set if the path revisits its cells so often that it is unreadable when drawn whole.
	tangled bool
}

const chunkLegs = 32

// extent is the bounding box of some midpoints.
type extent struct{ low, high midpoint }

func (e extent) including(s midpoint) extent {
	return extent{low: midpoint{min(e.low.x, s.x), min(e.low.y, s.y)}, high: midpoint{max(e.high.x, s.x), max(e.high.y, s.y)}}
}

func (e extent) overlaps(other extent) bool {
	return e.low.x <= other.high.x && other.low.x <= e.high.x && e.low.y <= other.high.y && other.low.y <= e.high.y
}

func (p *path) legs() int { return len(p.points) - 1 }

func (p *path) cell(leg int) model.Point { return p.points[leg].pose().A }

// edge returns the place between two cells that a box crosses on a leg.
func (p *path) edge(leg int) midpoint {
	from, to := p.points[leg], p.points[leg+1]
	return midpoint{x: (from.x + to.x) / 2, y: (from.y + to.y) / 2}
}

// index computes a path's chunks, and whether it is tangled.
func (p *path) index() {
	whole := extent{low: p.points[0], high: p.points[0]}
	for start := 0; start < p.legs(); start += chunkLegs {
		chunk := extent{low: p.points[start], high: p.points[start]}
		for _, s := range p.points[start:min(start+chunkLegs+1, len(p.points))] {
			chunk = chunk.including(s)
		}
		p.chunks = append(p.chunks, chunk)
		whole = whole.including(chunk.low).including(chunk.high)
	}
	const alwaysReadable = 120
	p.tangled = p.legs() > alwaysReadable && p.legs() > 2*p.distinctCells(whole)
}

func (p *path) distinctCells(whole extent) int {
	block := model.Bounds(whole.low.pose().A, whole.high.pose().A)
	seen, count := make([]uint64, block.Size.Area()/64+1), 0
	for leg := range p.points {
		index := block.Size.Index(p.cell(leg).Sub(block.Origin))
		if seen[index/64]&(1<<(index%64)) == 0 {
			seen[index/64] |= 1 << (index % 64)
			count++
		}
	}
	return count
}

// legRange is the legs from one up to, but not including, another.
type legRange struct{ from, to int }

func (r legRange) before(leg int) legRange { return legRange{from: r.from, to: min(r.to, leg)} }
func (r legRange) onward(leg int) legRange { return legRange{from: max(r.from, leg), to: r.to} }

// around returns up to count of total legs, most of them after now.
func around(now, count, total int) legRange {
	from := max(min(now-count/5, total-count), 0)
	return legRange{from: from, to: min(from+count, total)}
}

// readable returns all the legs, or those round now if the path is a tangle.
func (p *path) readable(now int) legRange {
	const legsOfATangle = 80
	if p.tangled {
		return around(now, legsOfATangle, p.legs())
	}
	return legRange{to: p.legs()}
}

// near yields the parts of a range that come close to a block of cells.
func (p *path) near(block model.Rect, legs legRange) iter.Seq[legRange] {
	const reach = 4 // half cells: the most that is drawn beside a midpoint
	x, y := 2*block.Origin.X, 2*block.Origin.Y
	view := extent{
		low:  midpoint{int16(x - reach), int16(y - reach)},
		high: midpoint{int16(x + 2*block.Size.Width + reach), int16(y + 2*block.Size.Height + reach)},
	}
	return func(yield func(legRange) bool) {
		for from := legs.from; from < legs.to; {
			chunk := from / chunkLegs
			to := min((chunk+1)*chunkLegs, legs.to)
			if p.chunks[chunk].overlaps(view) && !yield(legRange{from: from, to: to}) {
				return
			}
			from = to
		}
	}
}

// legsNear is like near, a leg at a time.
func (p *path) legsNear(block model.Rect, legs legRange) iter.Seq[int] {
	return func(yield func(int) bool) {
		for part := range p.near(block, legs) {
			for leg := part.from; leg < part.to; leg++ {
				if !yield(leg) {
					return
				}
			}
		}
	}
}
