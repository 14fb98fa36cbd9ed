package render

import (
	"encoding/binary"
	"image"
	"image/color"
)

// The loops here replace image/draw, whose set-up for each call and 16-bit arithmetic
// cost too much over the tens of thousands of tiny draws in a frame.

// pixel is a premultiplied colour, with its bytes as an image.RGBA holds them.
type pixel uint32

const pixelBytes = 4

func pixelOf(c color.NRGBA) pixel {
	return (pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | 0xff<<24).scaled(c.A)
}

func load(bytes []uint8) pixel { return pixel(binary.LittleEndian.Uint32(bytes)) }

func (p pixel) store(bytes []uint8) { binary.LittleEndian.PutUint32(bytes, uint32(p)) }

func (p pixel) alpha() uint8 { return uint8(p >> 24) }

// scaled multiplies all four channels by alpha/255 at once, spread over 64 bits.
func (p pixel) scaled(alpha uint8) pixel {
	const lanes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080
	wide := (uint64(p)|uint64(p)<<24)&lanes*uint64(alpha) + halves
	wide = (wide + wide>>8&lanes) >> 8 & lanes
	return pixel(wide | wide>>24)
}

func (p pixel) over(under pixel) pixel { return p + under.scaled(^p.alpha()) }

// span returns the bytes of one row of an area.
func span(img *image.RGBA, area image.Rectangle, y int) []uint8 {
	start := img.PixOffset(area.Min.X, y)
	return img.Pix[start : start+area.Dx()*pixelBytes]
}

// fill replaces an area.
func fill(dst *image.RGBA, area image.Rectangle, p pixel) {
	if area = area.Intersect(dst.Rect); area.Empty() {
		return
	}
	const worthCopying = 8 * pixelBytes
	first := span(dst, area, area.Min.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := span(dst, area, y)
		if y > area.Min.Y && len(row) > worthCopying {
			copy(row, first)
			continue
		}
		for ; len(row) >= pixelBytes; row = row[pixelBytes:] {
			p.store(row)
		}
	}
}

// blend lays a translucent colour over an area.
func blend(dst *image.RGBA, area image.Rectangle, p pixel) {
	area = area.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := span(dst, area, y); len(row) >= pixelBytes; row = row[pixelBytes:] {
			p.over(load(row)).store(row)
		}
	}
}

// margins returns the four strips of outer that are not in inner, which lies within it.
func margins(outer, inner image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

// border blends a band round the outside of an area.
func border(dst *image.RGBA, area image.Rectangle, width int, c color.NRGBA) {
	for _, strip := range margins(area.Inset(-width), area) {
		blend(dst, strip, pixelOf(c))
	}
}

// blendMask lays a colour through a mask that is moved by offset.
func blendMask(dst *image.RGBA, offset image.Point, mask *image.Alpha, c color.NRGBA) {
	area, p := mask.Rect.Add(offset).Intersect(dst.Rect), pixelOf(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := span(dst, area, y)
		for x, coverage := range mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()] {
			switch {
			case coverage == 0:
			case coverage&c.A == 0xff:
				p.store(row[x*pixelBytes:])
			default:
				target := row[x*pixelBytes:]
				p.scaled(coverage).over(load(target)).store(target)
			}
		}
	}
}
