package render

import (
	"image/color"
	"slices"

	"gridwright/model"
)

const (
	// fewBoxes is the most boxes whose trails can all be read at once.
	fewBoxes = 3
	// mostNumbered is the most pushes that are numbered in one picture.
	mostNumbered = 99
)

// trails draws what a track does in a warehouse. With few boxes, every push near the current one
// gets a line, an arrow and a number. With more that would bury the level, so one box is
// highlighted and the rest are hairlines: see highlight.go.
type trails struct {
	*frame
	track *Track
	done  int // pushes made
}

// badge is the number of a push, shown on the cell where that push ends.
type badge struct {
	push        int
	colour, ink color.NRGBA
}

// draw draws the lines first, so that the pieces cover them, and the numbers where they cover no piece.
func (t trails) draw() {
	highlighted := -1
	var badges []badge
	switch {
	case t.summary.boxes <= fewBoxes || t.static && len(t.track.pushes) <= mostNumbered:
		badges = t.drawAll()
	case t.static:
		t.drawOverview()
	default:
		highlighted, badges = t.drawHighlighted()
	}
	if t.shows(Trail | Walk) {
		t.redrawPieces()
	}
	t.drawBadges(badges)
	t.drawBoxes(highlighted)
}

func (t trails) colour(box int) color.NRGBA { return t.palette.Trails[box%len(t.palette.Trails)] }

// line gives boxes three lanes, so that trails along one corridor stay apart.
func (t trails) line(box int, colour color.NRGBA) line {
	if len(t.track.boxes) == 1 {
		return line{colour: colour, width: t.cells(0.15, 2)}
	}
	return line{colour: colour, width: t.cells(0.1, 2), lane: 0.11 * float64((box+1)%3-1)}
}

// drawAll draws the pushes round the current one, whichever boxes they move, and returns their numbers.
func (t trails) drawAll() []badge {
	readable := 30
	if len(t.track.boxes) == 1 && !t.track.boxes[0].tangled || t.static {
		readable = mostNumbered
	}
	focus := around(t.done, readable, len(t.track.pushes))
	if t.shows(Walk) && len(t.track.boxes) > 1 {
		t.drawWalk(focus)
	} else if t.shows(Walk) {
		t.drawWalk(legRange{to: len(t.track.pushes)})
	}
	if !t.shows(Trail) {
		return nil
	}
	t.drawLines(focus)
	return t.drawArrows(focus)
}

// drawWalk draws the keeper's walk to, and during, a range of pushes.
func (t trails) drawWalk(pushes legRange) {
	walk := &t.track.player
	legs := walk.readable(t.step)
	if pushes.from > 0 {
		legs = legs.onward(int(t.track.pushes[pushes.from-1].step) + 1)
	}
	if pushes.to < len(t.track.pushes) {
		legs = legs.before(int(t.track.pushes[pushes.to-1].step) + 1)
	}
	l := line{colour: t.faint(t.palette.Player), width: t.cells(0.04, 2), lane: walkLane}
	t.drawDotted(walk, legs.before(t.step), l)
	l.colour = t.palette.Player
	t.drawDotted(walk, legs.onward(t.step), l)
}

// walkLane keeps the keeper's walk clear of the boxes' trails.
const walkLane = 0.29

// drawLines draws what is played under what is to come. A lone box shows its whole trail, and
// so does every box in a still picture.
func (t trails) drawLines(focus legRange) {
	legsOf := func(box *movedBox) legRange {
		if len(t.track.boxes) == 1 && !box.tangled || t.static {
			return legRange{to: box.legs()}
		}
		return legRange{from: box.legsWithin(focus.from), to: box.legsWithin(focus.to)}
	}
	t.drawHairlines(focus.to, func(box int) line { return t.line(box, mix(t.palette.Floor, t.colour(box), 0.4)) })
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

// drawHairlines draws where each box goes from one push onwards, in the colour and lane that lineOf gives it.
func (t trails) drawHairlines(fromPush int, lineOf func(box int) line) {
	const mostPushes = 2000
	if len(t.track.pushes) > mostPushes {
		return
	}
	for i, box := range t.track.boxes {
		l := lineOf(i)
		l.width = t.view.units(1.25)
		t.drawLine(&box.path, legRange{from: box.legsWithin(fromPush), to: box.legs()}, l)
	}
}

// drawArrows gives each push its direction, and returns its number. Of the pushes that cross one
// edge or end on one cell, the next to be made comes first, and then the last that was made.
func (t trails) drawArrows(focus legRange) []badge {
	if !t.largeCells() {
		return nil
	}
	badges, crossed := make([]badge, 0, focus.to-focus.from), map[midpoint]bool{}
	draw := func(index int, colour, ink color.NRGBA) {
		p := t.track.pushes[index]
		if box := t.track.boxes[p.box]; !crossed[box.edge(int(p.leg))] {
			crossed[box.edge(int(p.leg))] = true
			t.drawArrow(&box.path, int(p.leg), t.line(int(p.box), colour))
		}
		badges = append(badges, badge{push: index, colour: colour, ink: ink})
	}
	for index := t.done; index < focus.to; index++ {
		draw(index, t.colour(int(t.track.pushes[index].box)), t.palette.Paper)
	}
	for index := t.done - 1; index >= focus.from; index-- {
		draw(index, t.faint(t.colour(int(t.track.pushes[index].box))), mix(t.palette.Floor, t.palette.Ink, 0.6))
	}
	return badges
}

// drawBadges draws the first badge of each cell that has no box on it. On a target the badge
// moves to the corner, or is left out if it is too large for that.
func (t trails) drawBadges(badges []badge) {
	if len(badges) == 0 {
		return
	}
	taken := make(map[model.Point]bool, len(badges)+len(t.track.boxes))
	for _, box := range t.track.boxes {
		taken[box.cell(box.legsWithin(t.done))] = true
	}
	radius := float64(t.badgeDiameter()) / t.view.Cell / 2
	for _, b := range badges {
		p := t.track.pushes[b.push]
		cell := t.track.boxes[p.box].cell(int(p.leg) + 1)
		if taken[cell] {
			continue
		}
		taken[cell] = true
		const largestInCorner, targetReach = 0.27, 0.41 // cells
		if !t.scene.Puzzle.Grid.At(cell).Has(model.Goal) {
			t.drawBadge(t.view.middle(cell), b.push+1, b.colour, b.ink)
		} else if shift := targetReach/2 + 0.72*radius; radius <= largestInCorner {
			t.drawBadge(t.view.place(vecOf(cell).plus(vec{shift, -shift})), b.push+1, b.colour, b.ink)
		}
	}
}

// drawBoxes draws the boxes that the track moves, and outlines the highlighted one, if any.
func (t trails) drawBoxes(highlighted int) {
	size := max(int(t.view.Cell), 1)
	if t.summary.magnified() {
		size = t.pieceSize()
	}
	for i, box := range t.track.boxes {
		leg := box.legsWithin(t.done)
		at, l := box.points[leg].vec(), look(t.scene.Puzzle.Grid.At(box.cell(leg)))
		if leg < box.legs() && int(t.track.pushes[box.pushes[leg]].step) == t.step && t.progress > 0 {
			at, l = at.towards(box.points[leg+1].vec(), t.progress), 0
		}
		t.boxSprite(size, l).stamp(t.dst, t.view.place(at))
		if i == highlighted && t.largeCells() {
			t.boxOutline(t.palette.Highlight).stamp(t.dst, t.view.place(at))
		}
	}
}
