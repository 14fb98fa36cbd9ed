package render

import (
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
		trails{frame: f, track: track, done: track.pushesBefore(f.step)}.draw()
	}
	f.drawWalker()
}

func (c *canvas) boxSprite(size int, l look) *sprite {
	l &= goalLook
	return c.sprite(spriteKey{figure: boxFigure, variant: uint8(l), unit: int32(size)}, 1, func(p pen) { paintBox(p, c.palette, l) })
}
