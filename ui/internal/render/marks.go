package render

import (
	"math/bits"

	"gridwright/model"
)

func (f *frame) drawMarks() {
	for _, mark := range f.scene.Marks {
		if mark.Kind == Hover {
			f.drawHover(mark.Cells)
		} else {
			f.drawSigns(mark)
		}
	}
}

// drawSigns stamps a mark's sign on its cells. Where the sign is magnified, one stands for a
// whole patch of them.
func (f *frame) drawSigns(mark Mark) {
	key := spriteKey{figure: markFigure, variant: uint8(mark.Kind), unit: int32(f.pieceSize())}
	sign := f.sprite(key, 2, func(p pen) { paintMark(p, f.palette, mark.Kind) })
	shift := max(bits.Len(uint(float64(f.pieceSize())/f.view.Cell))-1, 0)
	patches := model.Size{Width: f.visible.Size.Width>>shift + 1, Height: f.visible.Size.Height>>shift + 1}
	signed := make([]bool, patches.Area())
	for _, at := range mark.Cells {
		if !f.visible.Contains(at) {
			continue
		}
		offset := at.Sub(f.visible.Origin)
		if patch := patches.Index(model.Point{X: offset.X >> shift, Y: offset.Y >> shift}); !signed[patch] {
			signed[patch] = true
			sign.stamp(f.dst, f.view.middle(at))
		}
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
