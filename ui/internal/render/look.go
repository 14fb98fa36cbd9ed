package render

import (
	"image/color"

	"gridwright/model"
)

// look is a bit set of everything that a cell shows while nothing moves. Its lowest bits are a model.Cell.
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
	reachLook // readLooks relies on the order of these two
	deadLook

	effectShift = 10 // three bits: 0 for none, or else one more than the Effect
	heatShift   = 13 // four bits: 0 for none, or else from 1 for near to heatLevels for far
	heatLevels  = 15
	lookCount   = 1 << 17
)

func (l look) has(parts look) bool { return l&parts != 0 }

func effectLook(effect Effect) look { return look(effect+1) & 7 << effectShift }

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

// blankRows stand in for the overlays that are switched off.
type blankRows struct {
	tints   [model.MaxSide]bool
	scenery [model.MaxSide]uint8
}

// readLooks sets looks to those of the given columns of a row. When cells are a pixel wide this
// is most of a frame's work, so its loops have no branches, and are not inlined, which would
// crowd their values out of the registers.
func (f *frame) readLooks(looks []look, y int, columns []int32) {
	scene, width := &f.scene, f.size.Width
	looks = looks[:len(columns)]
	cells, tileParts := scene.Puzzle.Grid.Cells()[y*width:][:width], f.tileParts
	scenery := rowOr(f.blank.scenery[:], f.scenery, y, width)[:width]
	reach := rowOr(f.blank.tints[:], scene.Reach, y, width)[:width]
	dead := rowOr(f.blank.tints[:], scene.Dead, y, width)[:width]
	for i, x := range columns {
		tints := bit(reach[x]) + 2*bit(dead[x])
		looks[i] = look(cells[x])&tileParts | look(scenery[x]) | tints*reachLook
	}
	if f.landings != nil {
		f.addBytes(looks, f.landings[y*width:][:width], columns)
	}
	if scene.Effects != nil {
		addEffects(looks, scene.Effects[y*width:][:width], columns)
	}
	if scene.Distances != nil {
		addHeat(looks, scene.Distances[y*width:][:width], columns, f.farthest)
	}
}

func rowOr[T any](blank, cells []T, y, width int) []T {
	if cells == nil {
		return blank
	}
	return cells[y*width:]
}

//go:noinline
func addEffects(looks []look, effects []Effect, columns []int32) {
	looks = looks[:len(columns)]
	for i, x := range columns {
		looks[i] |= effectLook(effects[x])
	}
}

//go:noinline
func addHeat(looks []look, distances []int32, columns []int32, farthest int32) {
	looks = looks[:len(columns)]
	levelsPerStep := (heatLevels<<32 - 1) / int64(max(farthest, 1)) // in fixed point
	for i, x := range columns {
		distance := int64(distances[x])
		// The sign bit clears the level where there is no distance.
		looks[i] |= look((distance*levelsPerStep>>32+1)&^(distance>>63)) << heatShift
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
