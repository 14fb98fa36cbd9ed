package render

import (
	"image/color"

	"gridwright/model"
)

// Signs are one kind of design fact, on cells or on pushes.
type Signs struct {
	Kind   SignKind
	Cells  []model.Point
	Pushes []PushSign
}

// PushSign is the place of a sign between two cells: the one that a box leaves, and the next.
type PushSign struct {
	From model.Point
	Dir  model.Direction
}

// SignKind says what signs mean. Each has its own shape as well as its own colour.
type SignKind uint8

// The kinds of sign. Those before [Spare] are badges, which hold an arrow if they are on a push.
const (
	Forced    SignKind = iota // a solid disc: every solution does this
	Undecided                 // a question mark: perhaps forced
	Skippable                 // a diamond: a step of the intended solution that another does without
	Fatal                     // a cross: a choice that loses
	Avoided                   // a no-entry sign
	OnlyHere                  // a square: the solution on show does this, and the other does not
	OnlyThere                 // a hollow square: the other solution does this instead
	Spare                     // hatching: floor, or a box, that could be wall
	Filled                    // a plus: a wall that Tidy would add
	Gone                      // a faint outline: a cell that Tidy would leave outside the level
	OtherBox                  // an outline: where the other solution has a box at this point
	Locked                    // a padlock in the corner
)

// Sign adds signs to the scene, if there are any.
func (s *Scene) Sign(signs Signs) {
	if len(signs.Cells)+len(signs.Pushes) > 0 {
		s.Signs = append(s.Signs, signs)
	}
}

// noArrow stands for the direction of a sign that is on a cell.
const noArrow = model.Directions

// smallestBadge is the smallest cell, in units, on which a badge's shape can be read. On a smaller
// one it is a solid tile of the badge's colour.
const smallestBadge = 16

func (f *frame) drawDesignSigns() {
	// On smaller cells the signs would run together, and hide the level.
	if f.view.Cell < 4*f.view.Scale {
		return
	}
	for _, signs := range f.scene.Signs {
		if signs.Kind < Spare && f.view.Cell < smallestBadge*f.view.Scale {
			f.drawSolid(signs.Cells, badgeColour(f.palette, signs.Kind))
			signs.Cells = nil
		}
		spriteFor := func(dir model.Direction) *sprite {
			key := spriteKey{figure: signFigure, variant: uint8(signs.Kind)<<3 | uint8(dir), unit: int32(f.view.Cell)}
			return f.sprite(key, 1, func(p pen) { paintSign(p, f.palette, signs.Kind, dir) })
		}
		onCell := spriteFor(noArrow)
		for _, at := range signs.Cells {
			if f.visible.Contains(at) {
				onCell.stamp(f.dst, f.view.middle(at))
			}
		}
		for _, push := range signs.Pushes {
			// It sits to the right of the way that it points, so that opposite pushes do not cover each other.
			ahead := heading(push.Dir)
			offset := ahead.times(0.5).plus(vec{x: -ahead.y, y: ahead.x}.times(0.19))
			if f.visible.Contains(push.From) || f.visible.Contains(push.From.Step(push.Dir)) {
				spriteFor(push.Dir).stamp(f.dst, f.view.middle(push.From).plus(offset.times(f.view.Cell)))
			}
		}
	}
}

func paintSign(p pen, palette *Palette, kind SignKind, dir model.Direction) {
	switch kind {
	case Spare:
		width, shifts := p.atLeast(1, 0.035), []float64{0, -0.56, -0.28, 0.28, 0.56}
		if p.unit < 16 {
			shifts = shifts[:1] // more lines would merge into a tint, which looks like wall
		}
		for _, shift := range shifts {
			low, high := max(-0.4, shift-0.4), min(0.4, shift+0.4)
			p.fill(stroke(width, vec{low, shift - low}, vec{high, shift - high}), faded(palette.Muted, 0.45))
		}
	case Filled:
		p.fill(cross(0.14, p.atLeast(1.5, 0.07)).turned(quarterTurn/2), palette.Paper)
	case Gone:
		p.fill(roundedOutline(0.4, 0.4, 0.08, p.atLeast(1, 0.025)), faded(palette.Muted, 0.45))
	case OtherBox:
		p.fill(roundedRect(0.36, 0.36, 0.1), faded(palette.Rival, 0.14))
		p.fill(roundedOutline(0.36, 0.36, 0.1, p.atLeast(1.5, 0.04)), palette.Rival)
	case Locked:
		p.origin = p.origin.plus(vec{0.29, -0.29}.times(p.unit))
		p.unit *= 0.2
		paintPadlock(p, palette)
	default:
		p.unit *= min(p.atLeast(7, 0.17), 0.42)
		paintBadge(p, palette, kind, dir)
	}
}

// paintPadlock paints within a disc of radius 1.
func paintPadlock(p pen, palette *Palette) {
	p.fill(disc(1), faded(palette.Paper, 0.92))
	p.fill(ring(0.4, 0.16).at(vec{y: -0.24}), palette.Ink)
	p.fill(roundedRect(0.52, 0.38, 0.1).at(vec{y: 0.2}), palette.Ink)
}

func badgeColour(palette *Palette, kind SignKind) color.NRGBA {
	switch kind {
	case Undecided:
		return palette.Muted
	case Fatal, Avoided:
		return palette.Trouble
	case Skippable, OnlyThere:
		return palette.Rival
	case OnlyHere:
		return palette.Player
	default:
		return palette.Searched
	}
}

// paintBadge paints within a disc of radius about 1.
func paintBadge(p pen, palette *Palette, kind SignKind, dir model.Direction) {
	plate := func(outline func(reach float64) shape) {
		p.fill(outline(1.12), palette.Paper)
		p.fill(outline(1), badgeColour(palette, kind))
	}
	square := func(reach float64) shape { return roundedRect(0.86*reach, 0.86*reach, 0.2) }
	ink := palette.Paper
	switch kind {
	case Undecided:
		plate(disc)
		p.fill(bend(0.2, 0.3, 2*quarterTurn, 5*quarterTurn).at(vec{y: -0.25}).with(disc(0.13).at(vec{y: 0.5})), ink)
		return
	case Fatal:
		plate(disc)
		p.fill(cross(0.36, 0.24), ink)
		return
	case Avoided:
		plate(disc)
		if dir == noArrow {
			p.fill(roundedRect(0.62, 0.17, 0.05), ink)
			return
		}
	case Skippable:
		plate(func(reach float64) shape { return square(reach).turned(quarterTurn / 2) })
	case OnlyHere:
		plate(square)
	case OnlyThere:
		plate(square)
		p.fill(square(0.78), palette.Paper)
		ink = palette.Rival
	default:
		plate(disc)
	}
	if dir == noArrow {
		p.fill(disc(0.3), ink)
		return
	}
	arrow := stroke(0.22, vec{x: -0.48}, vec{x: 0.45}).with(stroke(0.22, vec{0.05, -0.42}, vec{x: 0.48}, vec{0.05, 0.42}))
	p.fill(arrow.turned(heading(dir).angle()), ink)
}
