package parts

import (
	"image"
	"image/color"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Glyph is a line drawing, as SVG path data on a 24 by 24 square.
type Glyph string

// The glyphs.
const (
	GlyphBrush     Glyph = "M4 20 L5 15.5 L16.5 4 L20 7.5 L8.5 19 Z M14 6.5 L17.5 10"
	GlyphEraser    Glyph = "M9 20 L3.5 14.5 L14 4 L21 11 L12 20 Z M8 10 L15 17 M12 20 L20 20"
	GlyphLine      Glyph = "M5 19 L19 5"
	GlyphRectangle Glyph = "M4 6 L20 6 L20 18 L4 18 Z"
	GlyphFill      Glyph = "M10.5 4.5 L18 12 L10.5 19.5 L3 12 Z M4 12 L17 12 M8.5 2.5 L10.5 4.5 M20.5 16.5 L20.5 20"
	GlyphSelect    Glyph = "M4 9 L4 6 L7 6 M10.5 6 L13.5 6 M17 6 L20 6 L20 9 M20 15 L20 18 L17 18 M13.5 18 L10.5 18 M7 18 L4 18 L4 15"
	GlyphMirror    Glyph = "M12 3 L12 5 M12 8.3 L12 10.3 M12 13.7 L12 15.7 M12 19 L12 21 M8.5 7 L8.5 17 L3 17 Z M15.5 7 L15.5 17 L21 17 Z"
	GlyphUndo      Glyph = "M8 5 L4 9 L8 13 M4 9 L14 9 C21.5 9 21.5 19 14 19 L9 19"
	GlyphRedo      Glyph = "M16 5 L20 9 L16 13 M20 9 L10 9 C2.5 9 2.5 19 10 19 L15 19"
	GlyphFirst     Glyph = "M7 6 L7 18 M17 6 L11 12 L17 18"
	GlyphLast      Glyph = "M17 6 L17 18 M7 6 L13 12 L7 18"
	GlyphBack      Glyph = "M15 6 L9 12 L15 18"
	GlyphForward   Glyph = "M9 6 L15 12 L9 18"
	GlyphOpen      Glyph = "M7 10 L12 15 L17 10"
	GlyphPlay      Glyph = "M9 6.5 L18 12 L9 17.5 Z M10.5 9 L15 12 L10.5 15 Z M12 11 L12 13"
	GlyphPause     Glyph = "M8 7 L9.5 7 L9.5 17 L8 17 Z M14.5 7 L16 7 L16 17 L14.5 17 Z"
	GlyphAdd       Glyph = "M12 6 L12 18 M6 12 L18 12"
	GlyphTick      Glyph = "M5 13 L10 18 L19 7"
	GlyphCross     Glyph = "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5"
	GlyphWarning   Glyph = "M12 4 L21.5 20 L2.5 20 Z M12 10 L12 14 M12 16.9 L12 17.1"
	GlyphCopy      Glyph = "M9 9 L20 9 L20 20 L9 20 Z M5.5 15 L4 15 L4 4 L15 4 L15 5.5"
	GlyphTrash     Glyph = "M4 7 L20 7 M9 7 L9 4 L15 4 L15 7 M6.5 7 L7.5 20 L16.5 20 L17.5 7"
	GlyphFit       Glyph = "M4 9 L4 4 L9 4 M15 4 L20 4 L20 9 M20 15 L20 20 L15 20 M9 20 L4 20 L4 15"
	GlyphLeftPane  Glyph = "M3.5 5 L20.5 5 L20.5 19 L3.5 19 Z M9 5 L9 19"
	GlyphRightPane Glyph = "M3.5 5 L20.5 5 L20.5 19 L3.5 19 Z M15 5 L15 19"
	GlyphFind      Glyph = "M10.5 4.5 C18.5 4.5 18.5 16.5 10.5 16.5 C2.5 16.5 2.5 4.5 10.5 4.5 Z M15 15 L20 20"
	GlyphFolder    Glyph = "M3 6 L9.5 6 L11.5 8.5 L21 8.5 L21 19 L3 19 Z"
	GlyphComputer  Glyph = "M3.5 5 L20.5 5 L20.5 16 L3.5 16 Z M12 16 L12 20 M8 20 L16 20"
	GlyphMore      Glyph = "M5 11.5 L6 11.5 L6 12.5 L5 12.5 Z M11.5 11.5 L12.5 11.5 L12.5 12.5 L11.5 12.5 Z M18 11.5 L19 11.5 L19 12.5 L18 12.5 Z"
	GlyphFile      Glyph = "M6 3.5 L14 3.5 L18.5 8 L18.5 20.5 L6 20.5 Z M13.5 3.5 L13.5 8.5 L18.5 8.5"
)

// draw returns the glyph as a square of so many pixels. Fyne's own SVG images keep a stroke's
// width in pixels however large they are drawn, so on a dense screen they would look half as heavy.
func (g Glyph) draw(side int, ink color.Color) *image.RGBA {
	const gridSide, strokeWidth = 24, 2.0
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	var outline oksvg.PathCursor
	if outline.CompilePath(string(g)) != nil {
		return picture
	}
	scale := float64(side) / gridSide
	stroker := rasterx.NewStroker(side, side, rasterx.NewScannerGV(side, side, picture, picture.Rect))
	stroker.SetStroke(fixed.Int26_6(strokeWidth*scale*64), 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	stroker.SetColor(ink)
	outline.AddTo(&rasterx.MatrixAdder{Adder: stroker, M: rasterx.Identity.Scale(scale, scale)})
	stroker.Draw()
	return picture
}
