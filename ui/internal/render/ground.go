package render

import (
	"image"

	"gridwright/model"
)

// tileKey is all that a tile's pixels depend on, packed for a quick look-up.
type tileKey uint64

// tile returns the pixels of a whole cell, row by row.
func (f *frame) tile(l look) []uint8 {
	side, hairline := int(f.view.Cell), f.view.units(0.75)
	key := tileKey(l) | tileKey(f.scene.Puzzle.Mode)<<24 | tileKey(hairline)<<32 | tileKey(side)<<40
	pixels, found := f.tiles.entries[key]
	if !found {
		p := f.scratch.squarePen(side)
		f.paintGround(p, l, hairline)
		paintThings(p, f.palette, f.style, l)
		pixels = p.dst.Pix
		f.tiles.put(key, pixels, len(pixels))
	}
	return pixels
}

func (f *frame) paintGround(p pen, l look, hairline int) {
	side, ground := p.dst.Rect.Dx(), l.ground(f.palette)
	fill(p.dst, p.dst.Rect, pixelOf(ground))
	if side >= 7*hairline && ground.A != 0 {
		for _, edge := range margins(p.dst.Rect, image.Rect(0, 0, side-hairline, side-hairline)) {
			blend(p.dst, edge, pixelOf(f.palette.GridLine))
		}
	}
	if l.has(deadLook) && side >= detailed {
		// Hatching tells dead squares from the other tints without colour.
		var hatching shape
		for _, x := range [...]float64{-0.75, -0.25, 0.25, 0.75} {
			hatching = hatching.with(stroke(p.atLeast(1, 0.025), vec{x - 0.6, 0.6}, vec{x + 0.6, -0.6}))
		}
		p.fill(hatching, faded(f.palette.Trouble, 0.22))
	}
}

// paintThings paints what stands on a cell, in an order that leaves each thing in sight.
func paintThings(p pen, palette *Palette, style modeStyle, l look) {
	switch {
	case l.has(wallLook):
		paintWall(p, palette)
	case l.has(fallenLook):
		paintByte(p, palette.Byte)
	case l.has(upcomingLook):
		// A dot takes up much of a small cell, so there it is fainter.
		p.fill(disc(p.atLeast(1, 0.07)), faded(palette.Byte, min(p.unit/14, 0.8)))
	}
	paintEffect(p, palette, l, p.unit >= cornerSigns)
	switch {
	case l.has(boxLook):
		paintBox(p, palette, l)
	case !l.has(goalLook):
	case l.has(decorationLook):
		paintGoal(p, palette.Muted)
	case l.has(wallLook | fallenLook):
		paintGoal(p, palette.Placed)
	default:
		paintGoal(p, palette.Goal)
	}
	if l.has(playerLook) {
		if l.has(goalLook | boxLook) {
			p.unit *= onGoal
		}
		style.paintPlayerCell(p, palette)
	}
}

// drawGround fills the image with the backdrop and all that stands still.
func (f *frame) drawGround() {
	board := f.view.pixels(model.Rect{Size: f.size})
	shown := board.Intersect(f.dst.Rect)
	if shown.Empty() {
		fill(f.dst, f.dst.Rect, pixelOf(f.palette.Backdrop))
		return
	}
	for _, strip := range margins(f.dst.Rect, shown) {
		fill(f.dst, strip, pixelOf(f.palette.Backdrop))
	}
	if f.view.Cell >= smallestTile {
		f.drawTiles(shown)
	} else {
		f.drawFlat(shown)
	}
	border(f.dst, board, f.view.units(0.75), f.palette.GridLine)
}

func (f *frame) drawTiles(shown image.Rectangle) {
	columns := make([]int32, f.visible.Size.Width)
	for i := range columns {
		columns[i] = int32(f.visible.Origin.X + i)
	}
	looks, tiles := make([]look, len(columns)), make([][]uint8, len(columns))
	side := int(f.view.Cell)
	stride := side * pixelBytes
	hidden := (shown.Min.X - f.view.firstPixel(f.view.X, f.visible.Origin.X)) * pixelBytes
	for y := f.visible.Origin.Y; y < f.visible.Origin.Y+f.visible.Size.Height; y++ {
		f.readLooks(looks, y, columns)
		for i, l := range looks {
			if i > 0 && l == looks[i-1] {
				tiles[i] = tiles[i-1]
			} else {
				tiles[i] = f.tile(l)
			}
		}
		top := f.view.firstPixel(f.view.Y, y)
		for line := max(top, shown.Min.Y); line < min(top+side, shown.Max.Y); line++ {
			row, start := span(f.dst, shown, line), (line-top)*stride
			row = row[copy(row, tiles[0][start+hidden:start+stride]):]
			for _, tile := range tiles[1:] {
				row = row[copy(row, tile[start:start+stride]):]
			}
		}
	}
}

// redrawWithout draws a cell again, as if some things were not on it.
func (f *frame) redrawWithout(at model.Point, things look) {
	if !f.visible.Contains(at) {
		return
	}
	l, area := f.lookAt(at)&^things, f.view.cellPixels(at)
	if f.view.Cell < smallestTile {
		fill(f.dst, area, f.flat(l))
		return
	}
	tile := &image.RGBA{Pix: f.tile(l), Stride: area.Dx() * pixelBytes, Rect: area}
	area = area.Intersect(f.dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(span(f.dst, area, y), span(tile, area, y))
	}
}
