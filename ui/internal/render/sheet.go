package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strconv"

	"gridwright/model"
	"gridwright/ui/internal/fonts"
)

// mostOnSheet bounds the picture, which then takes about 450 MB.
const mostOnSheet = 128 * 128

// Sheet is a contact sheet: one picture of many levels, in rows, each over its number and title.
type Sheet struct {
	Title  string // the heading, if any
	Levels []SheetLevel
}

// SheetLevel is one level of a [Sheet].
type SheetLevel struct {
	Number int // its place in its collection, from 1
	Title  string
	Puzzle model.Puzzle
}

func (l SheetLevel) caption() string {
	number := strconv.Itoa(l.Number)
	if l.Title == "" || l.Title == number {
		return number
	}
	const leftToRight = "\u200e" // keeps the number first before a title in Hebrew or Arabic
	return leftToRight + number + " · " + l.Title
}

// PNG writes the sheet, and reports whether some title has letters that no installed font can
// draw. Nothing is written if ctx ends while the levels are being drawn.
func (s Sheet) PNG(ctx context.Context, w io.Writer, palette Palette) (missingLetters bool, err error) {
	switch {
	case len(s.Levels) == 0:
		return false, errors.New("a sheet needs at least one level")
	case len(s.Levels) > mostOnSheet:
		return false, fmt.Errorf("a sheet holds up to %d levels, not %d: choose fewer", mostOnSheet, len(s.Levels))
	}
	layout := layOutSheet(len(s.Levels), s.Title != "")
	for _, level := range s.Levels {
		layout.height = max(layout.height, layout.drawnSize(level.Puzzle.Size()).Y)
	}
	picture, renderer, text := image.NewRGBA(layout.bounds()), New(palette), fonts.New()
	fill(picture, picture.Rect, pixelOf(palette.Backdrop))
	text.Draw(picture, image.Rect(layout.gap, layout.gap, picture.Rect.Dx()-layout.gap, layout.gap+layout.heading), s.Title, layout.heading/2, palette.Ink)
	missingLetters = text.Missing(s.Title)
	for index, level := range s.Levels {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		board, caption := layout.place(index)
		renderer.drawOnSheet(picture, board, level.Puzzle, layout.drawnSize(level.Puzzle.Size()))
		text.Draw(picture, caption, level.caption(), layout.textSize, palette.Ink)
		missingLetters = missingLetters || text.Missing(level.Title)
	}
	if err := png.Encode(w, picture); err != nil {
		return false, fmt.Errorf("writing the PNG: %w", err)
	}
	return missingLetters, nil
}

// drawOnSheet draws a puzzle at the foot of its place, so that it stays next to its caption.
func (r *Renderer) drawOnSheet(dst *image.RGBA, place image.Rectangle, p model.Puzzle, size image.Point) {
	thumbnail := r.Thumbnail(p, max(size.X, size.Y))
	corner := image.Pt(place.Min.X+(place.Dx()-size.X)/2, place.Max.Y-size.Y)
	draw.Draw(dst, image.Rectangle{Max: size}.Add(corner), thumbnail, thumbnail.Rect.Max.Sub(size).Div(2), draw.Over)
}

// sheetLayout is the measures of a sheet, in pixels.
type sheetLayout struct {
	columns, rows int
	side          int // the most that a level takes either way
	height        int // of the tallest level
	gap           int
	textSize      int
	heading       int // its height, or 0
}

// layOutSheet makes the sheet about as wide as it is tall, and shrinks the levels as they grow in number.
func layOutSheet(count int, headed bool) sheetLayout {
	const largest, usual, smallest = 640, 240, 64
	const screenWide, widest = 1600, 7000
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	if columns > 5 {
		columns = (columns + 4) / 5 * 5 // so that a level can be found by its number
	}
	side := min(max(screenWide/columns, usual), largest)
	side = max(min(side, widest/columns), smallest)
	l := sheetLayout{columns: columns, rows: (count + columns - 1) / columns, side: side, gap: side / 10, textSize: min(8+side/28, 24)}
	if headed {
		l.heading = max(56, columns*side/40)
	}
	return l
}

// drawnSize returns the pixels that a board takes.
func (l sheetLayout) drawnSize(board model.Size) image.Point {
	const leastCellsAcross = 9 // or a tiny level would dwarf its neighbours
	cell := float64(l.side) / float64(max(board.Width, board.Height, leastCellsAcross))
	if cell >= 2*smallestTile {
		cell = math.Floor(cell) // whole pixels keep the cells sharp
	}
	return image.Pt(max(round(cell*float64(board.Width)), 1), max(round(cell*float64(board.Height)), 1))
}

func (l sheetLayout) captionHeight() int { return l.textSize * 7 / 4 }

func (l sheetLayout) bounds() image.Rectangle {
	return image.Rect(0, 0, l.gap+l.columns*(l.side+l.gap), l.gap+l.heading+l.rows*(l.height+l.captionHeight()+l.gap))
}

func (l sheetLayout) place(index int) (board, caption image.Rectangle) {
	x := l.gap + index%l.columns*(l.side+l.gap)
	y := l.gap + l.heading + index/l.columns*(l.height+l.captionHeight()+l.gap)
	return image.Rect(x, y, x+l.side, y+l.height), image.Rect(x, y+l.height, x+l.side, y+l.height+l.captionHeight())
}
