package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// rasterScratch is the rasteriser and mask buffer that pens share.
type rasterScratch struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

// pen fills antialiased shapes, placing their origin at a pixel position and magnifying them.
type pen struct {
	scratch *rasterScratch
	dst     *image.RGBA
	origin  vec
	unit    float64 // pixels
}

// squarePen returns a pen on a new, clear image whose side is one unit, about its middle.
func (s *rasterScratch) squarePen(side int) pen {
	unit := float64(side)
	return pen{scratch: s, dst: image.NewRGBA(image.Rect(0, 0, side, side)), origin: vec{unit / 2, unit / 2}, unit: unit}
}

// atLeast returns a width in the pen's units, made no thinner than so many pixels.
func (p pen) atLeast(pixels, width float64) float64 { return max(width, pixels/p.unit) }

// crisp returns the distance from the middle of a cell, near the one given, that falls between pixels.
func (p pen) crisp(distance float64) float64 {
	return 0.5 - math.Round((0.5-distance)*p.unit)/p.unit
}

func (p pen) fill(s shape, c color.NRGBA) {
	low, high := vec{math.Inf(1), math.Inf(1)}, vec{math.Inf(-1), math.Inf(-1)}
	s = s.mapped(func(v vec) vec {
		v = p.origin.plus(v.times(p.unit))
		low, high = vec{min(low.x, v.x), min(low.y, v.y)}, vec{max(high.x, v.x), max(high.y, v.y)}
		return v
	})
	area := image.Rect(floor(low.x), floor(low.y), floor(high.x)+1, floor(high.y)+1).Intersect(p.dst.Rect)
	if area.Empty() {
		return
	}
	rasterizer := &p.scratch.rasterizer
	rasterizer.Reset(area.Dx(), area.Dy())
	rasterizer.DrawOp = draw.Src
	for _, polygon := range s {
		for i, v := range polygon {
			x, y := float32(v.x-float64(area.Min.X)), float32(v.y-float64(area.Min.Y))
			if i == 0 {
				rasterizer.MoveTo(x, y)
			} else {
				rasterizer.LineTo(x, y)
			}
		}
		rasterizer.ClosePath()
	}
	size := area.Dx() * area.Dy()
	p.scratch.coverage = slices.Grow(p.scratch.coverage[:0], size)[:size]
	mask := &image.Alpha{Pix: p.scratch.coverage, Stride: area.Dx(), Rect: rasterizer.Bounds()}
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	blendMask(p.dst, area.Min, mask, c)
}

func floor(x float64) int { return int(math.Floor(x)) }

func round(x float64) int { return floor(x + 0.5) }
