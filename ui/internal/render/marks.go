package render

import (
	"image"

	"gridwright/model"
)

func (f *frame) drawMarks() {
	for _, mark := range f.scene.Marks {
		if mark.Kind == Hover {
			f.drawHover(mark.Cells)
			continue
		}
		key := spriteKey{figure: markFigure, variant: uint8(mark.Kind), unit: int32(f.pieceSize())}
		picture := f.sprite(key, 2, func(p pen) { paintMark(p, f.palette, mark.Kind) })
		// Marks are magnified on small cells, so one is enough for the cells that it covers.
		spacing := max(f.pieceSize()*2/3, 1)
		covered := map[image.Point]bool{}
		for _, at := range mark.Cells {
			if !f.visible.Contains(at) {
				continue
			}
			if patch := f.view.cellPixels(at).Min.Sub(f.dst.Rect.Min).Add(image.Pt(f.pieceSize(), f.pieceSize())).Div(spacing); !covered[patch] {
				covered[patch] = true
				picture.stamp(f.dst, f.view.middle(at))
			}
		}
	}
}

func (f *frame) drawHover(cells []model.Point) {
	colour := pixelOf(faded(f.palette.Player, 0.28))
	for _, at := range cells {
		if f.visible.Contains(at) {
			wash(f.dst, f.view.cellPixels(at), colour)
		}
	}
}

func paintMark(p pen, palette *Palette, kind MarkKind) {
	rim := p.atLeast(2, 0.055)
	switch kind {
	case Cursor:
		// Two tones show on wall and floor alike.
		p.fill(hollowSlab(0.5+rim, 0.5+rim, 0.1+rim, 2*rim), palette.Paper)
		p.fill(hollowSlab(0.5+rim/2, 0.5+rim/2, 0.1+rim/2, rim), palette.Ink)
	case Trouble:
		p.fill(disc(0.58), faded(palette.Trouble, 0.14))
		p.fill(ring(0.56+rim, rim), palette.Trouble)
	case Removal:
		p.fill(slab(0.46, 0.46, 0.1), faded(palette.Floor, 0.75))
		p.fill(hollowSlab(0.46, 0.46, 0.1, rim), palette.Goal)
		p.fill(stroke(1.5*rim, vec{x: -0.18}, vec{x: 0.18}), palette.Goal)
	case Hint:
		p.fill(slab(0.47, 0.47, 0.16), faded(palette.Goal, 0.2))
		p.fill(hollowSlab(0.47, 0.47, 0.16, rim), palette.Goal)
	case Hover:
	}
}

func (f *frame) drawSelection() {
	if f.scene.Selection.Empty() {
		return
	}
	area, width, dash := f.view.pixels(f.scene.Selection), f.view.units(2), f.view.units(6)
	wash(f.dst, area, pixelOf(faded(f.palette.Player, 0.14)))
	border(f.dst, area, width, f.palette.Paper)
	colour := pixelOf(f.palette.Player)
	for _, strip := range surround(area.Inset(-width), area) {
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
