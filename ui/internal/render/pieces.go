package render

import "image/color"

// Pieces are painted about the middle of a cell that is one unit wide.

// detailed is the least size of cell, in pixels, at which fine strokes help.
const detailed = 11

// onGoal shrinks the player enough to show what it stands on.
const onGoal = 0.78

func paintWall(p pen, palette *Palette) {
	if p.unit < detailed {
		fill(p.dst, p.dst.Rect, pixelOf(palette.Wall))
		return
	}
	fill(p.dst, p.dst.Rect, pixelOf(palette.Mortar))
	half := p.crisp(0.445)
	p.fill(roundedRect(half, half, 0.08), palette.Wall)
}

func paintByte(p pen, c color.NRGBA) {
	half := p.crisp(0.45)
	p.fill(roundedRect(half, half, 0.2), c)
}

// goalHalf is half the side of a goal's diamond.
const goalHalf = 0.29

func paintGoal(p pen, c color.NRGBA) {
	if p.unit >= detailed-2 {
		p.fill(roundedRect(goalHalf, goalHalf, 0.04).turned(quarterTurn/2), faded(c, 0.12))
	}
	p.fill(goalShape(p), c)
}

// goalShape is a diamond, which is hollow if there is room.
func goalShape(p pen) shape {
	if p.unit < detailed-2 {
		return roundedRect(0.33, 0.33, 0.04).turned(quarterTurn / 2)
	}
	return roundedOutline(goalHalf, goalHalf, 0.04, p.atLeast(1.5, 0.055)).turned(quarterTurn / 2)
}

// paintBox paints a crate, which bears a tick once it is on a target.
func paintBox(p pen, palette *Palette, l look) {
	face, edge := palette.Box, palette.BoxEdge
	switch {
	case l.has(decorationLook):
		face, edge = mix(palette.Floor, palette.Muted, 0.45), palette.Muted
	case l.has(goalLook):
		face, edge = palette.Placed, palette.PlacedEdge
	}
	half, rim := p.crisp(0.4), p.atLeast(1, 0.045)
	p.fill(roundedRect(half, half, 0.09), edge)
	p.fill(roundedRect(half-rim, half-rim, 0.055), face)
	switch {
	case p.unit < detailed:
	case l.has(goalLook):
		p.fill(tick(0.19, p.atLeast(1.5, 0.075)), edge)
	default:
		p.fill(cross(0.21, rim), edge)
	}
}

// paintWalker paints the keeper or the walker, with its eyes turned towards gaze.
func paintWalker(p pen, palette *Palette, gaze vec) {
	radius := 0.35
	if p.unit < 2*detailed {
		radius = 0.44
	}
	p.fill(disc(radius), palette.Player)
	if p.unit >= detailed {
		eye, between := disc(p.atLeast(1.1, 0.058)), vec{0, -0.05}.plus(gaze.times(0.08))
		apart := vec{x: 0.32 * radius}
		p.fill(eye.at(between.plus(apart)).with(eye.at(between.minus(apart))), white())
	}
}

// effectTint is the strength of the colour behind the sign of an effect.
const effectTint = 0.3

// cornerSigns is the least cell, in pixels, in which the sign of an effect leaves the middle free.
const cornerSigns = 3 * detailed

// paintEffect marks a cell with a colour and a sign: plus for longer, minus for shorter, a
// barred circle for unsolvable, a tick for solvable and three dots for unknown.
func paintEffect(p pen, palette *Palette, l look, inCorner bool) {
	effect := l.effect()
	c := palette.Effect(effect)
	switch {
	case effect == NoEffect:
		return
	case effect == Pending:
		p.fill(roundedOutline(0.1, 0.1, 0.02, p.atLeast(1, 0.02)), faded(c, 0.6))
		return
	case p.unit < detailed:
		// The same tint as in a larger cell and in the legend, with a dot for the sign.
		blend(p.dst, p.dst.Rect, pixelOf(faded(c, effectTint)))
		p.fill(disc(0.26), c)
		return
	}
	half := p.crisp(0.45)
	p.fill(roundedRect(half, half, 0.08), faded(c, effectTint))
	signs := [...]shape{
		Longer:   cross(0.16, 0.12).turned(quarterTurn / 2),
		Shorter:  stroke(0.12, vec{x: -0.22}, vec{x: 0.22}),
		Blocks:   ring(0.27, 0.09).with(stroke(0.09, vec{-0.15, 0.15}, vec{0.15, -0.15})),
		Unblocks: tick(0.21, 0.12),
		Unknown:  disc(0.075).with(disc(0.075).at(vec{x: -0.21})).with(disc(0.075).at(vec{x: 0.21})),
	}
	if inCorner {
		// This leaves the middle to the path, which runs through just these cells.
		p.origin = p.origin.minus(vec{0.28, 0.28}.times(p.unit))
		p.unit *= 0.48
	}
	if l.has(wallLook | fallenLook) {
		c = mix(c, white(), 0.55)
	}
	p.fill(signs[effect], c)
}
