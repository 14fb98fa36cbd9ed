package render

import (
	"math"
	"slices"

	"gridwright/model"
)

// vec is a place or an offset. Angles run clockwise from the right, as y runs down.
type vec struct{ x, y float64 }

func vecOf(p model.Point) vec { return vec{x: float64(p.X), y: float64(p.Y)} }

func polar(radius, angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{x: radius * cos, y: radius * sin}
}

func (v vec) plus(w vec) vec                      { return vec{x: v.x + w.x, y: v.y + w.y} }
func (v vec) minus(w vec) vec                     { return vec{x: v.x - w.x, y: v.y - w.y} }
func (v vec) times(factor float64) vec            { return vec{x: v.x * factor, y: v.y * factor} }
func (v vec) towards(w vec, fraction float64) vec { return v.plus(w.minus(v).times(fraction)) }
func (v vec) angle() float64                      { return math.Atan2(v.y, v.x) }

func heading(dir model.Direction) vec { return vecOf(model.Point{}.Step(dir)) }

const quarterTurn = math.Pi / 2

// shape is a set of polygons. Clockwise ones add to it, and anticlockwise ones are holes.
type shape [][]vec

// arc returns points on a circle, close enough together to look smooth at the largest zoom.
func arc(centre vec, radius, from, to float64) []vec {
	const perQuarter = 14
	points := make([]vec, 2+int(math.Abs(to-from)/quarterTurn*perQuarter))
	for i := range points {
		points[i] = centre.plus(polar(radius, from+(to-from)*float64(i)/float64(len(points)-1)))
	}
	return points
}

func disc(radius float64) shape { return shape{arc(vec{}, radius, 0, 4*quarterTurn)} }

func ring(radius, width float64) shape { return disc(radius).without(disc(radius - width)) }

// roundedRect is a rectangle with round corners, given by half its width and height.
func roundedRect(halfWidth, halfHeight, corner float64) shape {
	x, y := halfWidth-corner, halfHeight-corner
	var outline []vec
	for i, centre := range [...]vec{{x, y}, {-x, y}, {-x, -y}, {x, -y}} {
		outline = append(outline, arc(centre, corner, float64(i)*quarterTurn, float64(i+1)*quarterTurn)...)
	}
	return shape{outline}
}

// roundedOutline is the rim of a roundedRect.
func roundedOutline(halfWidth, halfHeight, corner, rim float64) shape {
	return roundedRect(halfWidth, halfHeight, corner).without(roundedRect(halfWidth-rim, halfHeight-rim, max(corner-rim, 0)))
}

// stroke is a line through points, with round ends and joints.
func stroke(width float64, points ...vec) shape {
	var s shape
	for i, to := range points[1:] {
		side := to.minus(points[i]).angle() + quarterTurn
		s = append(s, append(arc(points[i], width/2, side, side+math.Pi), arc(to, width/2, side+math.Pi, side+2*math.Pi)...))
	}
	return s
}

// bend is a stroke along a circle round the origin.
func bend(width, radius, from, to float64) shape {
	from, to = min(from, to), max(from, to)
	return shape{slices.Concat(
		arc(vec{}, radius+width/2, from, to), arc(polar(radius, to), width/2, to, to+math.Pi),
		arc(vec{}, radius-width/2, to, from), arc(polar(radius, from), width/2, from+math.Pi, from+2*math.Pi),
	)}
}

func cross(reach, width float64) shape {
	return stroke(width, vec{-reach, -reach}, vec{reach, reach}).with(stroke(width, vec{-reach, reach}, vec{reach, -reach}))
}

func tick(reach, width float64) shape {
	return stroke(width, vec{-reach, 0.05 * reach}, vec{-0.3 * reach, 0.7 * reach}, vec{reach, -0.7 * reach})
}

// arrowhead points to the right.
func arrowhead(reach float64) shape {
	return shape{{{reach, 0}, {-0.7 * reach, reach}, {-0.7 * reach, -reach}}}
}

func (s shape) with(other shape) shape { return slices.Concat(s, other) }

func (s shape) without(hole shape) shape {
	hole = hole.mapped(func(v vec) vec { return v })
	for _, polygon := range hole {
		slices.Reverse(polygon)
	}
	return s.with(hole)
}

func (s shape) at(offset vec) shape { return s.mapped(offset.plus) }

func (s shape) turned(angle float64) shape {
	sin, cos := math.Sincos(angle)
	return s.mapped(func(v vec) vec { return vec{x: v.x*cos - v.y*sin, y: v.x*sin + v.y*cos} })
}

func (s shape) mapped(change func(vec) vec) shape {
	changed := make(shape, len(s))
	for i, polygon := range s {
		changed[i] = make([]vec, len(polygon))
		for j, point := range polygon {
			changed[i][j] = change(point)
		}
	}
	return changed
}
