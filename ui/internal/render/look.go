package render

import (
	"image/color"

	"gridwright/model"
)

// look is all that a cell shows while nothing moves. Its lowest bits are a model.Cell.
type look uint32

const (
	wallLook   = look(model.Wall)
	boxLook    = look(model.Box)
	goalLook   = look(model.Goal)
	playerLook = look(model.Player)
	cellLooks  = wallLook | boxLook | goalLook | playerLook
)

const (
	outsideLook look = 1 << (4 + iota)
	decorationLook
	upcomingLook
	fallenLook
	reachLook
	deadLook
	searchedLook

	effectShift = 11 // three bits: 0 for none, or else one more than the Effect
	heatShift   = 14 // four bits: 0 for none, or else from 1 for near to heatLevels for far
	heatLevels  = 15
	lookCount   = 1 << 18
)

func (l look) has(parts look) bool { return l&parts != 0 }

func (l look) effect() Effect {
	if stored := l >> effectShift & 7; stored != 0 {
		return Effect(stored - 1)
	}
	return NoEffect
}

// ground returns the colour of the floor under its tints.
func (l look) ground(palette *Palette) color.NRGBA {
	c := palette.Floor
	if l.has(outsideLook) {
		c = palette.Outside
	}
	if level := l >> heatShift; level != 0 {
		c = mix(c, palette.heat(float64(level-1)/(heatLevels-1)), 0.36)
	}
	if l.has(reachLook) {
		c = mix(c, palette.Player, 0.17)
	}
	if l.has(searchedLook) {
		c = mix(c, palette.Searched, 0.2)
	}
	if l.has(deadLook) {
		c = mix(c, palette.Trouble, 0.11)
	}
	return c
}

// flat returns the one colour that stands for a cell too small to draw.
func (l look) flat(palette *Palette) color.NRGBA {
	c := l.ground(palette)
	switch {
	case l.has(decorationLook):
		c = palette.Muted
	case l.has(playerLook):
		c = palette.Player
	case l.has(goalLook):
		c = palette.Goal
	case l.has(boxLook):
		c = palette.Box
	case l.has(wallLook):
		c = palette.Wall
	case l.has(fallenLook):
		c = palette.Byte
	case l.has(upcomingLook):
		c = mix(c, palette.Byte, 0.18)
	}
	if effect := l.effect(); effect > NoEffect {
		c = mix(c, palette.Effect(effect), 0.8)
	}
	return c
}

// readLooks sets looks to those of the given columns of a row. It makes a pass for each
// overlay, so that one switched off costs nothing.
func (f *frame) readLooks(looks []look, y int, columns []int32) {
	scene, width := &f.scene, f.size.Width
	start := y * width
	looks = looks[:len(columns)]
	cells := scene.Puzzle.Grid.Cells()[start:][:width]
	for i, x := range columns {
		looks[i] = look(cells[x]) & f.still
	}
	if f.scenery != nil {
		row := f.scenery[start:][:width]
		for i, x := range columns {
			looks[i] |= look(row[x])
		}
	}
	if f.landings != nil {
		f.addBytes(looks, f.landings[start:][:width], columns)
	}
	addTint(looks, scene.Reach, start, columns, reachLook)
	addTint(looks, scene.Dead, start, columns, deadLook)
	addTint(looks, scene.Searched, start, columns, searchedLook)
	if scene.Effects != nil {
		row := scene.Effects[start:][:width]
		for i, x := range columns {
			looks[i] |= look(row[x]+1) & 7 << effectShift
		}
	}
	if scene.Distances != nil {
		row, perStep := scene.Distances[start:][:width], (heatLevels<<32-1)/int64(max(f.farthest, 1))
		for i, x := range columns {
			distance := int64(row[x])
			looks[i] |= look((distance*perStep>>32+1)&^(distance>>63)) << heatShift
		}
	}
}

func addTint(looks []look, tinted []bool, start int, columns []int32, tint look) {
	if tinted == nil {
		return
	}
	row := tinted[start:]
	for i, x := range columns {
		looks[i] |= bit(row[x]) * tint
	}
}

// bit compiles to no branch, which a noisy board would mispredict.
func bit(set bool) look {
	if set {
		return 1
	}
	return 0
}

func (f *frame) lookAt(at model.Point) look {
	var looks [1]look
	f.readLooks(looks[:], at.Y, []int32{int32(at.X)})
	return looks[0]
}
