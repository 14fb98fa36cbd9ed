// Package fonts draws users' text in any script, with the system's fonts where the built-in one
// lacks a letter, and finds the letters that no font has.
package fonts

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"log"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
)

// Advice says what to do about letters that no font has.
const Advice = "install a font that has them, such as Noto (fonts-noto-cjk for Chinese, Japanese and Korean)"

// Set is the built-in font and the system's. It is not safe for concurrent use.
type Set struct {
	builtIn []*font.Face
	system  *fontscan.FontMap // nil until a letter needs it, since the first scan is slow

	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

// New returns a set that tries Go Medium, then each TrueType file given, then the system's fonts.
// It panics on a file that is not a font: they are meant to be compiled in.
func New(files ...[]byte) *Set {
	s := &Set{}
	for _, file := range slices.Insert(files, 0, gomedium.TTF) {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		s.builtIn = append(s.builtIn, face)
	}
	return s
}

// ResolveFace implements [shaping.Fontmap]. For a letter that no font has, it returns the built-in font.
func (s *Set) ResolveFace(letter rune) *font.Face {
	for _, face := range s.builtIn {
		if has(face, letter) {
			return face
		}
	}
	if s.system == nil {
		s.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		// A system with no fonts is an error here, and its letters are then reported by Missing.
		_ = s.system.UseSystemFonts("")
		s.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	if face := s.system.ResolveFace(letter); face != nil && has(face, letter) {
		return face
	}
	return s.builtIn[0]
}

func has(face *font.Face, letter rune) bool {
	_, found := face.NominalGlyph(letter)
	return found
}

// Missing reports whether some letter of the text is in none of the fonts.
func (s *Set) Missing(text string) bool {
	return strings.ContainsFunc(text, func(letter rune) bool {
		invisible := !unicode.IsPrint(letter) || unicode.Is(unicode.Variation_Selector, letter)
		return !invisible && !has(s.ResolveFace(letter), letter)
	})
}

// Draw writes one line of text in the middle of an area, in type of a size in pixels. Text that
// is too wide ends in an ellipsis.
func (s *Set) Draw(dst *image.RGBA, area image.Rectangle, text string, size int, ink color.Color) {
	// No more letters than pixels can fit, and shaping the rest of a huge title would only waste time.
	letters := []rune(strings.Join(strings.Fields(text), " "))
	letters = letters[:min(len(letters), area.Dx())]
	if len(letters) == 0 {
		return
	}
	var runs []shaping.Output
	for _, input := range s.segmenter.Split(shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(size)}, s) {
		runs = append(runs, s.shaper.Shape(input))
	}
	ellipsis := shaping.Input{Text: []rune("…"), RunEnd: 1, Size: fixed.I(size), Face: s.builtIn[0]}
	config := shaping.WrapConfig{TruncateAfterLines: 1, BreakPolicy: shaping.Always}.WithTruncator(&s.shaper, ellipsis)
	lines, _ := s.wrapper.WrapParagraph(config, area.Dx(), letters, shaping.NewSliceIterator(runs))
	line, width := slices.Concat(lines...), fixed.I(0)
	slices.SortStableFunc(line, func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
	for _, run := range line {
		width += run.Advance
	}

	// The library rasterises an area as large as its image, which must start at the origin.
	view := &image.RGBA{Pix: dst.Pix[dst.PixOffset(area.Min.X, area.Min.Y):], Stride: dst.Stride, Rect: image.Rectangle{Max: area.Size()}}
	const capHeight = 0.72
	pen, x, baseline := render.Renderer{FontSize: float32(size), Color: ink}, (area.Dx()-width.Ceil())/2, (area.Dy()+int(capHeight*float64(size)))/2
	for _, run := range line {
		x = pen.DrawShapedRunAt(run, view, x, baseline)
	}
}
