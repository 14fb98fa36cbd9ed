package render

import (
	"image"
	"image/color"
	"image/draw"

	"gridwright/model"
	"gridwright/ui/internal/fonts"
)

// sheetImage draws a sheet one row of levels at a time, as the encoder reads it from the top down.
// The whole picture would take hundreds of megabytes.
type sheetImage struct {
	sheet    Sheet
	layout   sheetLayout
	palette  Palette
	renderer *Renderer
	text     *fonts.Set
	band     *image.RGBA
	pixel    color.RGBA
}

func newSheetImage(sheet Sheet, layout sheetLayout, palette Palette) *sheetImage {
	return &sheetImage{sheet: sheet, layout: layout, palette: palette, renderer: New(palette), text: fonts.New(), band: &image.RGBA{}}
}

func (s *sheetImage) ColorModel() color.Model { return color.RGBAModel }
func (s *sheetImage) Bounds() image.Rectangle { return s.layout.bounds() }

// Opaque saves the encoder a pass over the picture to look for clear pixels.
func (s *sheetImage) Opaque() bool { return true }

// At returns a colour that holds until the next call, which saves an allocation for each pixel.
func (s *sheetImage) At(x, y int) color.Color {
	if y < s.band.Rect.Min.Y || y >= s.band.Rect.Max.Y {
		s.drawBand(y)
	}
	s.pixel = s.band.RGBAAt(x, y)
	return &s.pixel
}

// drawBand draws the heading, or the row of levels, that holds a line of pixels.
func (s *sheetImage) drawBand(y int) {
	l, width := s.layout, s.Bounds().Dx()
	top := l.gap + l.heading
	if y < top {
		s.clearBand(image.Rect(0, 0, width, top))
		s.text.Draw(s.band, image.Rect(l.gap, l.gap, width-l.gap, top), s.sheet.Title, l.heading/2, s.palette.Ink)
		return
	}
	row := (y - top) / l.rowHeight()
	s.clearBand(image.Rect(0, top+row*l.rowHeight(), width, top+(row+1)*l.rowHeight()))
	for index := row * l.columns; index < min((row+1)*l.columns, len(s.sheet.Levels)); index++ {
		level := s.sheet.Levels[index]
		board, caption := l.place(index)
		s.renderer.drawOnSheet(s.band, board, level.Puzzle, l.drawnSize(level.Puzzle.Size()))
		s.text.Draw(s.band, caption, level.caption(), l.textSize, s.palette.Ink)
	}
}

func (s *sheetImage) clearBand(area image.Rectangle) {
	s.band = image.NewRGBA(area)
	fill(s.band, area, pixelOf(s.palette.Backdrop))
}

// drawOnSheet draws a puzzle at the foot of its place, so that it stays next to its caption.
func (r *Renderer) drawOnSheet(dst *image.RGBA, place image.Rectangle, p model.Puzzle, size image.Point) {
	thumbnail := r.Thumbnail(p, max(size.X, size.Y))
	corner := image.Pt(place.Min.X+(place.Dx()-size.X)/2, place.Max.Y-size.Y)
	draw.Draw(dst, image.Rectangle{Max: size}.Add(corner), thumbnail, thumbnail.Rect.Max.Sub(size).Div(2), draw.Over)
}
