package render

import (
	"fmt"
	"image/color"
	"slices"

	"gridwright/model"
)

type bytesStyle struct{ walkerStyle }

func (bytesStyle) prepare(f *frame) {
	if p := f.scene.Puzzle; len(p.Bytes) > 0 {
		f.landings, f.fallen = *f.bytes.of(p, p.Bytes, p.Landings), max(p.FallenAfter(f.stepsTaken()), 0)
	}
}

// addBytes adds one row's bytes to its looks.
func (f *frame) addBytes(looks []look, landings []int32, columns []int32) {
	fallen, upcoming := uint32(f.fallen), uint32(0)
	if f.shows(Upcoming) {
		upcoming = uint32(len(f.scene.Puzzle.Bytes) - f.fallen)
	}
	looks = looks[:len(columns)]
	for i, x := range columns {
		// Where no byte lands this wraps round, and so is in neither range.
		index := uint32(landings[x] - 1)
		looks[i] |= bit(index < fallen)*fallenLook | bit(index-fallen < upcoming)*upcomingLook
	}
}

func (bytesStyle) draw(f *frame) {
	cut := f.scene.Cut
	if f.cutHasLanded() && f.shows(Barrier) {
		f.drawChain(cut.Chain)
	}
	f.drawByteNumbers()
	f.drawRival()
	if f.shows(Trail) {
		f.drawRoutes()
	}
	// The blocker's ring would hide a walker who stops next to it, but must show if it buries the start.
	if f.step == 0 {
		f.drawWalker()
	}
	if cut != nil {
		f.drawBlocker(cut)
	}
	if f.step > 0 {
		f.drawWalker()
	}
}

func (f *frame) cutHasLanded() bool { return f.scene.Cut != nil && f.scene.Cut.Number <= f.fallen }

// SetLastRoute gives the cut the route from before its byte landed. The puzzle is as it is shown,
// with that byte and perhaps more.
func (c *Cut) SetLastRoute(p model.Puzzle, moves model.Moves) {
	c.LastRoute = NewTrack(p, moves)
	if game, _ := model.Replay(p, moves); game != nil { // it stops at the first byte in the way
		c.Approach = NewTrack(p, game.Moves())
	}
}

func (f *frame) drawRoutes() {
	track, cut := f.scene.Track, f.scene.Cut
	if f.cutHasLanded() && cut.LastRoute != nil {
		route, played := &cut.LastRoute.player, 0
		if track == cut.Approach || track == cut.LastRoute {
			track, played = nil, f.step
		}
		severed := slices.Index(route.points, midpointOf(model.PoseOf(cut.At, cut.At)))
		if severed < 0 {
			severed = route.legs()
		}
		if cut.Approach != nil { // a later byte may lie nearer the start
			severed = min(severed, cut.Approach.Len()+1)
		}
		legs := route.readable(played)
		f.drawDotted(route, legs.onward(severed), line{colour: mix(f.palette.Floor, f.palette.Player, 0.85), width: f.cells(0.1, 3)})
		f.drawRoute(route, legs.before(severed), played)
	}
	if track != nil {
		f.drawRoute(&track.player, track.player.readable(f.step), f.step)
	}
}

func (f *frame) drawRoute(route *path, legs legRange, played int) {
	l := line{colour: f.played(f.palette.Player, 0.42), width: min(f.cells(0.26, 2), f.cells(0.14, 4))}
	f.drawLine(route, legs.before(played), l)
	l.colour = f.palette.Player
	f.drawLine(route, legs.onward(played), l)
	if f.largeCells() {
		const legsPerArrow = 4
		for leg := range route.legsNear(f.visible, legs.onward(played)) {
			if leg%legsPerArrow == 1 {
				f.drawArrow(route, leg, l)
			}
		}
	}
}

func (f *frame) drawChain(chain []model.Point) {
	f.drawSolid(chain, mix(f.palette.Floor, f.palette.Trouble, 0.8))
}

func (f *frame) byteFace() *typeface {
	if f.view.Cell < 26*f.view.Scale {
		return nil
	}
	return f.numberFace(len(f.scene.Puzzle.Bytes), 0.78*f.view.Cell, 0.36*f.view.Cell)
}

func (f *frame) drawByteNumbers() {
	face := f.byteFace()
	if face == nil || f.landings == nil {
		return
	}
	for index, at := range f.visibleCells() {
		number := int(f.landings[index])
		switch {
		case number == 0:
		case number <= f.fallen:
			face.writeNumber(f.dst, f.view.middle(at), number, faded(white(), 0.88))
		case f.shows(Upcoming) && f.scene.Distances == nil:
			// Above the dot, and clear of a route through the middle.
			if small := f.numberFace(len(f.scene.Puzzle.Bytes), 0.4*f.view.Cell, 0.2*f.view.Cell); small != nil {
				small.writeNumber(f.dst, f.view.place(vecOf(at).plus(vec{0.27, -0.3})), number, f.palette.Muted)
			}
		}
	}
}

// drawBlocker rings the byte that cuts the route. Until it lands it is hollow, and
// leaves the route through its cell in sight.
func (f *frame) drawBlocker(cut *Cut) {
	if !f.visible.Contains(cut.At) {
		return
	}
	at := f.view.middle(cut.At)
	p := f.penAt(at)
	radius, rim, colour := f.blockerRing()
	if f.cutHasLanded() {
		if p.unit < 2*detailed*f.view.Scale {
			p.fill(disc(radius), f.palette.Floor)
		}
		paintByte(p, f.palette.Trouble)
		if face := f.byteFace(); face != nil {
			face.writeNumber(f.dst, at, cut.Number, white())
		}
	} else {
		p.fill(roundedOutline(0.45, 0.45, 0.2, p.atLeast(2, 0.07)), f.palette.Trouble)
	}
	p.fill(ring(radius+rim, rim), colour)
}

// blockerRing returns the ring's inner radius and its width, in the units of a piece's pen.
func (f *frame) blockerRing() (radius, rim float64, colour color.NRGBA) {
	colour = f.palette.Trouble
	if f.cutHasLanded() {
		colour = f.palette.Ink
	}
	unit := f.penAt(vec{}).unit
	return max(0.74, 13*f.view.Scale/unit), 2.5 * f.view.Scale / unit, colour
}

// drawBlockerLabel names the blocker beside its ring.
func (f *frame) drawBlockerLabel() {
	cut := f.scene.Cut
	if cut == nil || !f.visible.Contains(cut.At) {
		return
	}
	label := fmt.Sprintf("blocker · %v", cut.At)
	if f.cutHasLanded() {
		label = fmt.Sprintf("byte %d · %v", cut.Number, cut.At)
	}
	at := f.view.middle(cut.At)
	radius, rim, colour := f.blockerRing()
	f.drawLabel(at, (radius+rim)*f.penAt(at).unit, label, colour)
}
