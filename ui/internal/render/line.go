package render

import (
	"image/color"

	"gridwright/model"
)

// line is the style in which a path is drawn. Its colour is opaque, so that crossings do not darken.
type line struct {
	colour color.NRGBA
	width  int     // pixels
	lane   float64 // cells down and to the right, to keep clear of other lines
}

// faint returns the colour for what has already been played.
func (f *frame) faint(c color.NRGBA) color.NRGBA { return f.played(c, 0.3) }

// played fades a colour to this strength, unless that would leave it weaker than a rival's line.
func (f *frame) played(c color.NRGBA, strength float64) color.NRGBA {
	if f.scene.Rival != nil {
		strength = 0.75
	}
	return mix(f.palette.Floor, c, strength)
}

func (f *frame) onLane(s midpoint, lane float64) vec {
	return f.view.place(s.vec().plus(vec{lane, lane}))
}

// largeCells reports whether cells are large enough for arrows, dots and numbers on a path.
func (f *frame) largeCells() bool { return f.view.Cell >= 10*f.view.Scale }

// drawLine draws the legs of a path. Where there is room, a turn of the robot is an arc that
// the line leaves a gap for.
func (f *frame) drawLine(p *path, legs legRange, l line) {
	const roundJoints = 4 // pixels
	if l.width < roundJoints || !f.largeCells() {
		f.drawThinLine(p, legs, l)
		return
	}
	joint, colour := f.dot(l.width, l.colour), pixelOf(l.colour)
	for leg := range p.legsNear(f.visible, legs) {
		a, b := p.points[leg], p.points[leg+1]
		from, to := f.onLane(a, l.lane), f.onLane(b, l.lane)
		area := centred(from, l.width).Union(centred(to, l.width))
		switch {
		case a.y == b.y:
			area.Min.X, area.Max.X = area.Min.X+l.width/2, area.Max.X-l.width/2
		case a.x == b.x:
			area.Min.Y, area.Max.Y = area.Min.Y+l.width/2, area.Max.Y-l.width/2
		default:
			continue
		}
		fill(f.dst, area, colour)
		joint.stamp(f.dst, from)
		joint.stamp(f.dst, to)
	}
}

// drawThinLine draws a rectangle for each straight run, and passes over bends that are too small to see.
func (f *frame) drawThinLine(p *path, legs legRange, l line) {
	colour, stride := pixelOf(l.colour), max(int(float64(l.width)/f.view.Cell), 1)
	for part := range p.near(f.visible, legs) {
		start := p.points[part.from]
		from := centred(f.onLane(start, l.lane), l.width)
		for leg := part.from; leg < part.to; {
			leg = min(leg+stride, part.to)
			end := p.points[leg]
			if leg < part.to && straight(start, end, p.points[min(leg+stride, part.to)]) {
				continue
			}
			to := centred(f.onLane(end, l.lane), l.width)
			if start.x == end.x || start.y == end.y || !f.largeCells() {
				fill(f.dst, from.Union(to), colour)
			}
			start, from = end, to
		}
	}
}

// straight reports whether b lies between a and c on a row or column.
func straight(a, b, c midpoint) bool {
	return a.x == b.x && b.x == c.x && (a.y < b.y) == (b.y < c.y) || a.y == b.y && b.y == c.y && (a.x < b.x) == (b.x < c.x)
}

// drawDotted draws legs as dots, or as a hairline where they would run together.
func (f *frame) drawDotted(p *path, legs legRange, l line) {
	if !f.largeCells() {
		f.drawThinLine(p, legs, line{colour: mix(f.palette.Floor, l.colour, 0.7), width: f.view.units(1), lane: l.lane})
		return
	}
	dot, perLeg := f.dot(l.width, l.colour), max(int(f.view.Cell)/(l.width*5/2), 2)
	for leg := range p.legsNear(f.visible, legs) {
		from, to := f.onLane(p.points[leg], l.lane), f.onLane(p.points[leg+1], l.lane)
		for i := range perLeg {
			dot.stamp(f.dst, from.towards(to, float64(i+1)/float64(perLeg)))
		}
	}
}

// drawArrow draws an arrowhead halfway along a straight leg.
func (f *frame) drawArrow(p *path, leg int, l line) {
	a, b := p.points[leg], p.points[leg+1]
	if a.x != b.x && a.y != b.y {
		return
	}
	dir := model.Right
	for d := range model.Directions {
		if a.vec().plus(heading(d)) == b.vec() {
			dir = d
		}
	}
	// An even margin each side keeps the arrowhead centred on the line's whole pixels.
	key := spriteKey{figure: arrowFigure, variant: uint8(dir), unit: int32(l.width + 2*f.cells(0.075, 3)), colour: l.colour}
	f.sprite(key, 1, func(p pen) { p.fill(arrowhead(0.46).turned(heading(dir).angle()), l.colour) }).
		stamp(f.dst, f.onLane(a, l.lane).towards(f.onLane(b, l.lane), 0.5))
}

func (f *frame) badgeDiameter() int { return min(f.cells(0.37, 17), f.cells(0.72, 1)) }

// drawBadge draws a number on a disc, if it can be read.
func (f *frame) drawBadge(at vec, number int, colour, ink color.NRGBA) {
	diameter := f.badgeDiameter()
	face := f.numberFace(number, 0.86*float64(diameter), 0.56*float64(diameter))
	if face == nil {
		return
	}
	f.dot(diameter, colour).stamp(f.dst, at)
	face.writeNumber(f.dst, at, number, ink)
}

// drawRival draws the second path beside the first.
func (f *frame) drawRival() {
	if f.scene.Rival == nil {
		return
	}
	p := &f.scene.Rival.player
	l := line{colour: f.palette.Rival, width: f.cells(0.06, 1.5), lane: -0.24}
	legs := p.readable(f.step)
	f.drawLine(p, legs, l)
	f.drawBends(f.scene.Rival, legs, l)
	f.dot(2*l.width+2, l.colour).stamp(f.dst, f.onLane(p.points[legs.to], l.lane))
}
