package render

import (
	"image/color"
	"math"

	"gridwright/model"
)

func (f *frame) drawMarks() {
	for _, mark := range f.scene.Marks {
		if mark.Kind == Hover {
			f.drawHover(mark.Cells)
		} else {
			f.drawMark(mark)
		}
	}
}

// drawMark draws a mark on its cells. One that stands alone may reach beyond its cell, and is
// magnified on a small board. Those with neighbours keep within their cells.
func (f *frame) drawMark(mark Mark) {
	alone, crowded := f.splitByRoom(mark.Cells)
	f.stampMark(alone, mark.Kind, f.pieceSize())
	switch {
	case mark.Kind == Destination:
		f.stampMark(crowded, mark.Kind, max(int(f.view.Cell), 1))
	case f.view.Cell < detailed*f.view.Scale:
		f.drawSolid(crowded, markColour(f.palette, mark.Kind))
	case mark.Kind == Trouble:
		f.stampMark(crowded, troubleInCell, int(f.view.Cell))
	default:
		f.stampMark(crowded, mark.Kind, int(f.view.Cell))
	}
}

// troubleInCell is the form of [Trouble] that fits its cell.
const troubleInCell = Changed + 1

func (f *frame) stampMark(cells []model.Point, kind MarkKind, unit int) {
	if len(cells) == 0 {
		return
	}
	sign := f.sprite(spriteKey{figure: markFigure, variant: uint8(kind), unit: int32(unit)}, 2, func(p pen) { paintMark(p, f.palette, kind) })
	for _, at := range cells {
		sign.stamp(f.dst, f.view.middle(at))
	}
}

// splitByRoom parts the cells in view into those with no other within a piece's width, and the rest.
func (f *frame) splitByRoom(cells []model.Point) (alone, crowded []model.Point) {
	// Cells are counted in patches as wide as a piece, with a frame of empty patches round them.
	side := int(math.Ceil(float64(f.pieceSize()) / f.view.Cell))
	width := f.visible.Size.Width/side + 3
	patchOf := func(at model.Point) int {
		offset := at.Sub(f.visible.Origin)
		return (offset.Y/side+1)*width + offset.X/side + 1
	}
	counts := make([]uint8, width*(f.visible.Size.Height/side+3))
	for _, at := range cells {
		if f.visible.Contains(at) {
			counts[patchOf(at)] = min(counts[patchOf(at)]+1, 2)
		}
	}
	for _, at := range cells {
		if !f.visible.Contains(at) {
			continue
		}
		near, patch := uint8(0), patchOf(at)
		for row := patch - width; row <= patch+width; row += width {
			near += counts[row-1] + counts[row] + counts[row+1]
		}
		if near == 1 {
			alone = append(alone, at)
		} else {
			crowded = append(crowded, at)
		}
	}
	return alone, crowded
}

// drawSolid covers cells with tiles, which stay apart and in sight however small the cells are.
func (f *frame) drawSolid(cells []model.Point, colour color.NRGBA) {
	size := f.cells(1, 2)
	tile := f.sprite(spriteKey{figure: solidFigure, unit: int32(size), colour: colour}, 1, func(p pen) { paintByte(p, colour) })
	for _, at := range cells {
		switch {
		case !f.visible.Contains(at):
		case size < smallestTile:
			fill(f.dst, centred(f.view.middle(at), size), pixelOf(colour))
		default:
			tile.stamp(f.dst, f.view.middle(at))
		}
	}
}

// markColour returns the colour that stands for a mark where there is no room for its shape.
func markColour(palette *Palette, kind MarkKind) color.NRGBA {
	switch kind {
	case Trouble:
		return mix(palette.Floor, palette.Trouble, 0.8)
	case Removal, Hint:
		return palette.Goal
	case Home:
		return faded(palette.Box, 0.5)
	default:
		return faded(palette.Player, 0.7)
	}
}

// drawHover tints cells a run at a time, since a fill may cover the board.
func (f *frame) drawHover(cells []model.Point) {
	colour, board := pixelOf(faded(f.palette.Player, 0.28)), f.view.pixels(f.visible)
	for len(cells) > 0 {
		first, length := cells[0], 1
		for length < len(cells) && cells[length] == (model.Point{X: first.X + length, Y: first.Y}) {
			length++
		}
		run := f.view.pixels(model.Rect{Origin: first, Size: model.Size{Width: length, Height: 1}})
		blend(f.dst, run.Intersect(board), colour)
		cells = cells[length:]
	}
}

func paintMark(p pen, palette *Palette, kind MarkKind) {
	rim := p.atLeast(2, 0.055)
	switch kind {
	case Cursor:
		// Two tones show on wall and floor alike.
		p.fill(roundedOutline(0.5+rim, 0.5+rim, 0.1+rim, 2*rim), palette.Paper)
		p.fill(roundedOutline(0.5+rim/2, 0.5+rim/2, 0.1+rim/2, rim), palette.Ink)
	case Trouble:
		p.fill(disc(0.58), faded(palette.Trouble, 0.14))
		p.fill(ring(0.56+rim, rim), palette.Trouble)
	case troubleInCell:
		p.fill(roundedRect(0.48, 0.48, 0.16), faded(palette.Trouble, 0.3))
		p.fill(roundedOutline(0.48, 0.48, 0.16, rim), palette.Trouble)
	case Removal:
		p.fill(roundedRect(0.46, 0.46, 0.1), faded(palette.Floor, 0.75))
		p.fill(roundedOutline(0.46, 0.46, 0.1, rim), palette.Goal)
		p.fill(stroke(1.5*rim, vec{x: -0.18}, vec{x: 0.18}), palette.Goal)
	case Hint:
		p.fill(roundedRect(0.47, 0.47, 0.16), faded(palette.Goal, 0.2))
		p.fill(roundedOutline(0.47, 0.47, 0.16, rim), palette.Goal)
	case Chosen:
		p.fill(roundedOutline(0.48+rim/2, 0.48+rim/2, 0.17, 1.3*rim), palette.Player)
	case Destination:
		p.fill(disc(p.atLeast(2.5, 0.14)), palette.Player)
	case Home:
		// The outline of a box, which leaves a box or a target on the cell in sight.
		p.fill(roundedOutline(0.46, 0.46, 0.13, p.atLeast(1.5, 0.05)), mix(palette.Box, palette.BoxEdge, 0.25))
	case Changed:
		// A pale edge keeps the outline clear on walls.
		p.fill(roundedOutline(0.5+rim, 0.5+rim, 0.1+rim, 2.6*rim), palette.Paper)
		p.fill(roundedOutline(0.5+rim/2, 0.5+rim/2, 0.1+rim/2, 1.6*rim), palette.Player)
	case Hover:
	}
}

func (f *frame) drawSelection() {
	if f.scene.Selection.Empty() {
		return
	}
	area, width, dash := f.view.pixels(f.scene.Selection), f.view.units(2), f.view.units(6)
	blend(f.dst, area, pixelOf(faded(f.palette.Player, 0.14)))
	border(f.dst, area, width, f.palette.Paper)
	colour := pixelOf(f.palette.Player)
	for _, strip := range margins(area.Inset(-width), area) {
		strip = strip.Intersect(f.dst.Rect)
		for y := strip.Min.Y; y < strip.Max.Y; y++ {
			for x := strip.Min.X; x < strip.Max.X; x++ {
				if (x-area.Min.X+y-area.Min.Y+2*width)/dash%3 != 2 {
					colour.store(f.dst.Pix[f.dst.PixOffset(x, y):])
				}
			}
		}
	}
}
