package render

import (
	"image/color"
	"slices"

	"gridwright/model"
)

type storekeeperStyle struct{ walkerStyle }

func (storekeeperStyle) prepare(f *frame) {
	if !f.summary.hasScenery {
		f.summary.scenery, f.summary.hasScenery = scenery(f.scene.Puzzle, f.summary), true
	}
	f.scenery = f.summary.scenery
}

// scenery returns the looks of the cells that are no part of the game, or nil if all are.
func scenery(p model.Puzzle, s *gridSummary) []uint8 {
	if !s.hasPose {
		return nil
	}
	outside, decoration := outsideFloor(p.Grid, s.pose.A), p.Decoration()
	if outside == nil && decoration == nil {
		return nil
	}
	looks := make([]uint8, p.Size().Area())
	for index, is := range outside {
		looks[index] = uint8(bit(is) * outsideLook)
	}
	for _, at := range decoration {
		looks[p.Size().Index(at)] |= uint8(decorationLook)
	}
	return looks
}

// outsideFloor marks the floor that is joined to the edge of the board, if a wall keeps the
// keeper from all of it.
func outsideFloor(grid model.Grid, keeper model.Point) []bool {
	// On a larger board a flood fill for each stroke would be felt, and this is only ornament.
	const largestArea = 256 * 256
	size := grid.Size()
	if size.Area() > largestArea || grid.At(keeper).Has(model.Wall) {
		return nil
	}
	var edge []model.Point
	for x := range size.Width {
		edge = append(edge, model.Point{X: x}, model.Point{X: x, Y: size.Height - 1})
	}
	for y := range size.Height {
		edge = append(edge, model.Point{Y: y}, model.Point{X: size.Width - 1, Y: y})
	}
	outside := grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, edge...)
	if outside[size.Index(keeper)] {
		return nil
	}
	return outside
}

func (storekeeperStyle) draw(f *frame) {
	f.drawRival()
	if track := f.scene.Track; track != nil {
		trails := newTrails(f, track)
		if f.shows(Walk) {
			trails.drawWalk()
		}
		if f.shows(Trail) {
			trails.drawLines()
			trails.drawNumbers()
		}
		trails.drawBoxes()
	}
	f.drawWalker()
}

// trails draws what a track does in a warehouse.
type trails struct {
	*frame
	track *Track
	done  int      // pushes made
	focus legRange // the pushes to draw in full
}

func newTrails(f *frame, track *Track) trails {
	t := trails{frame: f, track: track, done: track.pushesBefore(f.step)}
	readable := 30
	if len(track.boxes) == 1 && !track.boxes[0].tangled || f.static {
		readable = 99
	}
	t.focus = around(t.done, readable, len(track.pushes))
	return t
}

func (t trails) colour(box int) color.NRGBA { return t.palette.Trails[box%len(t.palette.Trails)] }

// line gives boxes three lanes, so that trails along one corridor stay apart.
func (t trails) line(box int, colour color.NRGBA) line {
	if len(t.track.boxes) == 1 {
		return line{colour: colour, width: t.cells(0.15, 2)}
	}
	return line{colour: colour, width: t.cells(0.1, 2), lane: 0.11 * float64((box+1)%3-1)}
}

func (t trails) drawWalk() {
	walk := &t.track.player
	legs := walk.readable(t.step)
	if pushes := t.track.pushes; len(t.track.boxes) > 1 {
		if t.focus.from > 0 {
			legs = legs.onward(int(pushes[t.focus.from-1].step) + 1)
		}
		if t.focus.to < len(pushes) {
			legs = legs.before(int(pushes[t.focus.to-1].step) + 1)
		}
	}
	l := line{colour: t.faint(t.palette.Player), width: t.cells(0.04, 2), lane: 0.29}
	t.drawDotted(walk, legs.before(t.step), l)
	l.colour = t.palette.Player
	t.drawDotted(walk, legs.onward(t.step), l)
}

// drawLines draws what is played under what is to come. A lone box shows its whole trail, and
// so does every box in a still picture.
func (t trails) drawLines() {
	legsOf := func(box *movedBox) legRange {
		if len(t.track.boxes) == 1 && !box.tangled || t.static {
			return legRange{to: box.legs()}
		}
		return legRange{from: box.legsWithin(t.focus.from), to: box.legsWithin(t.focus.to)}
	}
	t.drawDistantLines()
	for i, box := range t.track.boxes {
		played := t.line(i, t.played(t.colour(i), 0.17))
		t.drawLine(&box.path, legsOf(box).before(box.legsWithin(t.done)), played)
	}
	strength := 0.5
	if !t.largeCells() || t.scene.Rival != nil {
		strength = 1
	}
	for i, box := range slices.Backward(t.track.boxes) {
		coming := t.line(i, mix(t.palette.Floor, t.colour(i), strength))
		t.drawLine(&box.path, legsOf(box).onward(box.legsWithin(t.done)), coming)
	}
}

// drawDistantLines hints, in hairlines, at where the boxes go after the pushes in focus.
func (t trails) drawDistantLines() {
	const mostPushes = 2000
	if len(t.track.pushes) > mostPushes {
		return
	}
	for i, box := range t.track.boxes {
		l := t.line(i, mix(t.palette.Floor, t.colour(i), 0.4))
		l.width = t.view.units(1.25)
		t.drawLine(&box.path, legRange{from: box.legsWithin(t.focus.to), to: box.legs()}, l)
	}
}

// drawNumbers gives each push its direction and number. Of those that end on one cell, or cross
// one edge, it shows the next to be made, or else the last that was.
func (t trails) drawNumbers() {
	if !t.largeCells() {
		return
	}
	taken := map[midpoint]bool{}
	claim := func(s midpoint) bool {
		free := !taken[s]
		taken[s] = true
		return free
	}
	draw := func(index int, shade func(color.NRGBA) color.NRGBA, ink color.NRGBA) {
		p := t.track.pushes[index]
		box, colour := t.track.boxes[p.box], shade(t.colour(int(p.box)))
		from, to, l := box.points[p.leg], box.points[p.leg+1], t.line(int(p.box), colour)
		if claim(midpoint{(from.x + to.x) / 2, (from.y + to.y) / 2}) {
			t.drawArrow(&box.path, int(p.leg), l)
		}
		if claim(to) {
			t.drawBadge(t.onLane(to, l.lane/2), index+1, colour, ink)
		}
	}
	for index := t.done; index < t.focus.to; index++ {
		draw(index, func(c color.NRGBA) color.NRGBA { return c }, t.palette.Paper)
	}
	for index := t.done - 1; index >= t.focus.from; index-- {
		draw(index, t.faint, mix(t.palette.Floor, t.palette.Ink, 0.6))
	}
}

func (t trails) drawBoxes() {
	size := max(int(t.view.Cell), 1)
	if t.summary.landmarks != nil {
		size = t.pieceSize()
	}
	for i, box := range t.track.boxes {
		leg := box.legsWithin(t.done)
		at, l := box.points[leg].vec(), look(t.scene.Puzzle.Grid.At(box.cell(leg)))
		if leg < box.legs() && int(t.track.pushes[box.pushes[leg]].step) == t.step && t.progress > 0 {
			at, l = at.towards(box.points[leg+1].vec(), t.progress), 0
		}
		t.boxSprite(size, l).stamp(t.dst, t.view.place(at))
		if len(t.track.boxes) > 1 && t.shows(Trail) && t.largeCells() && leg < box.legs() {
			// A stud in the colour of its trail says that the box has further to go.
			t.dot(t.cells(0.34, 1), t.palette.Paper).stamp(t.dst, t.view.place(at))
			t.dot(t.cells(0.34, 1)-2*t.cells(0.035, 1), t.colour(i)).stamp(t.dst, t.view.place(at))
		}
	}
}

func (c *canvas) boxSprite(size int, l look) *sprite {
	l &= goalLook
	return c.sprite(spriteKey{figure: boxFigure, variant: uint8(l), unit: int32(size)}, 1, func(p pen) { paintBox(p, c.palette, l) })
}
