package render

import (
	"image/color"
	"slices"
)

// drawHighlighted draws the trail of one box: that under the pointer, or else the next to move.
// It returns the box, or -1 for none, and the numbers of the pushes after which it rests.
func (t trails) drawHighlighted() (int, []badge) {
	shift := t.track.shiftAt(t.done)
	chosen := slices.IndexFunc(t.track.boxes, func(box *movedBox) bool {
		return t.scene.Pointer != nil && box.cell(box.legsWithin(t.done)) == *t.scene.Pointer
	})
	pointed := chosen >= 0 && t.shows(Trail)
	if t.shows(Trail) {
		quiet := line{colour: mix(t.palette.Floor, t.palette.Box, 0.3)}
		t.drawHairlines(t.done, func(int) line { return quiet })
	}
	if !pointed && t.shows(Walk) {
		t.drawWalk(shift)
	}
	if !pointed && shift.from < shift.to {
		chosen = int(t.track.pushes[shift.from].box)
	}
	if chosen < 0 || !t.shows(Trail) {
		return -1, nil
	}

	// The box is drawn in full as far as its next rest, or all the way if it is pointed at.
	box, colour := t.track.boxes[chosen], t.palette.Highlight
	now := box.legsWithin(t.done)
	legs := box.readable(now)
	strong := legs.onward(now)
	if !pointed {
		strong = strong.before(box.legsWithin(shift.to))
	}
	l := line{colour: t.faint(colour), width: t.cells(0.1, 2)}
	t.drawLine(&box.path, legs.before(now), l)
	t.drawLine(&box.path, legs.onward(strong.to), line{colour: mix(t.palette.Floor, colour, 0.6), width: t.cells(0.05, 1.5)})
	l.colour = colour
	t.drawLine(&box.path, strong, l)
	if !t.largeCells() {
		return chosen, nil
	}
	var badges []badge
	for leg := range box.legsNear(t.visible, strong) {
		t.drawArrow(&box.path, leg, l)
		if push := int(box.pushes[leg]); t.track.endsShift(push) {
			badges = append(badges, badge{push: push, colour: colour, ink: t.palette.Paper})
		}
	}
	end := box.cell(box.legs())
	if now < box.legs() {
		t.boxOutline(faded(colour, 0.55)).stamp(t.dst, t.view.middle(end))
	}
	return chosen, badges
}

// drawOverview is for a still picture of a long solution: each box's whole trail as a thin line
// of its own colour, with an arrow on its first push.
func (t trails) drawOverview() {
	if !t.shows(Trail) {
		return
	}
	lineOf := func(box int) line {
		l := t.line(box, mix(t.palette.Floor, t.colour(box), 0.7))
		l.width = t.cells(0.035, 1)
		return l
	}
	for i, box := range t.track.boxes {
		t.drawLine(&box.path, legRange{to: box.legs()}, lineOf(i))
	}
	if t.largeCells() {
		for i, box := range t.track.boxes {
			t.drawArrow(&box.path, 0, lineOf(i))
		}
	}
}

// boxOutline returns a frame that fits round a box.
func (f *frame) boxOutline(colour color.NRGBA) *sprite {
	key := spriteKey{figure: outlineFigure, unit: int32(f.view.Cell), width: int32(f.cells(0.06, 1.5)), colour: colour}
	return f.sprite(key, 1, func(p pen) { p.fill(roundedOutline(0.5, 0.5, 0.17, float64(key.width)/p.unit), colour) })
}

// shiftAt returns the shift that includes a push, or the last one if the pushes are all made.
// A shift is a series of pushes of one box, with no other box pushed in between.
func (t *Track) shiftAt(push int) legRange {
	if len(t.pushes) == 0 {
		return legRange{}
	}
	next, _ := slices.BinarySearch(t.shiftEnds, int32(min(push, len(t.pushes)-1)))
	shift := legRange{to: int(t.shiftEnds[next]) + 1}
	if next > 0 {
		shift.from = int(t.shiftEnds[next-1]) + 1
	}
	return shift
}

func (t *Track) endsShift(push int) bool {
	return push+1 == len(t.pushes) || t.pushes[push+1].box != t.pushes[push].box
}
