package render

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"gridwright/model"
)

// Thumbnail returns a square picture of a puzzle, clear round the board.
func (r *Renderer) Thumbnail(p model.Puzzle, side int) *image.RGBA {
	thumbnail, size := image.NewRGBA(image.Rect(0, 0, side, side)), p.Size()
	if side <= 0 || size.Area() == 0 {
		return thumbnail
	}
	// Drawing at about twice the size and shrinking lets cells be a fraction of a pixel wide.
	cell := float64(side) / float64(max(size.Width, size.Height))
	view := View{Cell: 2 * cell, Scale: 1}
	if view.Cell >= 1 {
		view.Cell = math.Ceil(view.Cell)
	}
	large := image.NewRGBA(image.Rect(0, 0, max(round(view.Cell*float64(size.Width)), 1), max(round(view.Cell*float64(size.Height)), 1)))
	r.small.draw(large, view, Scene{Puzzle: p})

	shrunk := image.Rect(0, 0, max(round(cell*float64(size.Width)), 1), max(round(cell*float64(size.Height)), 1))
	shrunk = shrunk.Add(thumbnail.Rect.Max.Sub(shrunk.Max).Div(2))
	draw.ApproxBiLinear.Scale(thumbnail, shrunk, large, large.Rect, draw.Src, nil)
	return thumbnail
}

// Icon returns a picture of the things that a tool paints, on a clear background.
func (r *Renderer) Icon(mode model.Mode, things model.Cell, side int) *image.RGBA {
	return r.icon(side, func(p pen, palette *Palette) {
		if things == model.Floor {
			p.fill(roundedRect(0.45, 0.45, 0.08), palette.Floor)
			p.fill(roundedOutline(0.45, 0.45, 0.08, p.atLeast(1, 0.05)), palette.Muted)
		}
		paintThings(p, palette, styleOf(mode), look(things&^model.Player))
		if things.Has(model.Player) {
			styleOf(mode).paintPlayerIcon(p, palette)
		}
	})
}

// ByteIcon returns a picture of a numbered byte, on a clear background.
func (r *Renderer) ByteIcon(side int) *image.RGBA {
	return r.icon(side, func(p pen, palette *Palette) {
		paintByte(p, palette.Byte)
		r.small.typeface(max(side/2, 1)).write(p.dst, p.origin, "7", white())
	})
}

// LateByteIcon returns a picture of a byte that is still to fall.
func (r *Renderer) LateByteIcon(side int) *image.RGBA {
	return r.icon(side, func(p pen, palette *Palette) {
		p.fill(roundedOutline(0.45, 0.45, 0.2, p.atLeast(1, 0.06)), palette.Byte)
		p.fill(disc(0.12), palette.Byte)
	})
}

// EffectIcon returns the sign that stands for an effect, for a legend.
func (r *Renderer) EffectIcon(effect Effect, side int) *image.RGBA {
	return r.icon(side, func(p pen, palette *Palette) {
		p.fill(roundedRect(0.45, 0.45, 0.08), palette.Floor)
		p.fill(roundedOutline(0.45, 0.45, 0.08, p.atLeast(1, 0.07)), faded(palette.Muted, 0.4))
		paintEffect(p, palette, effectLook(effect), false)
	})
}

func (r *Renderer) icon(side int, paint func(pen, *Palette)) *image.RGBA {
	r.small.mutex.Lock()
	defer r.small.mutex.Unlock()
	p := r.small.scratch.squarePen(max(side, 1))
	paint(p, r.small.palette)
	return p.dst
}
