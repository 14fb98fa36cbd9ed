package render

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Proportions of the font, as fractions of its size.
const (
	digitWidth  = 0.58
	digitHeight = 0.72
)

// smallestText is the least size at which a number can be read, in units.
const smallestText = 8

// typeface is the font at one size.
type typeface struct {
	size   int
	face   font.Face
	digits [10]*glyph // spares numbers the map
	others map[rune]*glyph
}

type glyph struct {
	mask    *image.Alpha // about the start of the baseline
	advance int
}

// typeface returns the font at a size in pixels.
func (c *canvas) typeface(size int) *typeface {
	t, found := c.typefaces.entries[size]
	if !found {
		t = &typeface{size: size, face: newFace(size), others: map[rune]*glyph{}}
		const glyphs, faceBytes = 16, 64 << 10
		c.typefaces.put(size, t, glyphs*size*size+faceBytes)
	}
	return t
}

func newFace(size int) font.Face {
	const pointsPerInch = 72
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: pointsPerInch})
	if err != nil {
		panic(err)
	}
	return face
}

func (t *typeface) glyph(letter rune) *glyph {
	isDigit := letter >= '0' && letter <= '9'
	if isDigit && t.digits[letter-'0'] != nil {
		return t.digits[letter-'0']
	}
	if g, found := t.others[letter]; found {
		return g
	}
	area, mask, corner, advance, _ := t.face.Glyph(fixed.Point26_6{}, letter)
	g := &glyph{mask: image.NewAlpha(area), advance: advance.Round()}
	if mask != nil {
		draw.Draw(g.mask, area, mask, corner, draw.Src)
	}
	if isDigit {
		t.digits[letter-'0'] = g
	} else {
		t.others[letter] = g
	}
	return g
}

func (t *typeface) width(text string) int {
	width := 0
	for _, letter := range text {
		width += t.glyph(letter).advance
	}
	return width
}

// write draws text with its middle at a position.
func (t *typeface) write(dst *image.RGBA, at vec, text string, c color.NRGBA) {
	dot := image.Pt(round(at.x-float64(t.width(text))/2), round(at.y+digitHeight*float64(t.size)/2))
	for _, letter := range text {
		g := t.glyph(letter)
		blendMask(dst, dot, g.mask, c)
		dot.X += g.advance
	}
}

func (t *typeface) writeNumber(dst *image.RGBA, at vec, number int, c color.NRGBA) {
	var digits [20]byte
	t.write(dst, at, string(strconv.AppendInt(digits[:0], int64(number), 10)), c)
}

// numberFace returns the largest type, up to a size, in which every number up to largest fits
// a width. It returns nil if that is too small to read.
func (f *frame) numberFace(largest int, width, size float64) *typeface {
	size = min(size, width/(digitWidth*float64(len(strconv.Itoa(largest)))))
	if size < smallestText*f.view.Scale {
		return nil
	}
	return f.typeface(int(size))
}
