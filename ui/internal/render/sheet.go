package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"

	"gridwright/model"
)

// mostOnSheet keeps the picture small enough for a viewer to open.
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
// draw. If ctx ends first, what has been written is not a whole picture.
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
	picture := newSheetImage(s, layout, palette)
	if err := png.Encode(untilDone{ctx, w}, picture); err != nil {
		return false, fmt.Errorf("writing the PNG: %w", err)
	}
	lacksLetters := func(level SheetLevel) bool { return picture.text.Missing(level.Title) }
	return picture.text.Missing(s.Title) || slices.ContainsFunc(s.Levels, lacksLetters), nil
}

// untilDone is a writer that fails once its context has ended, which stops an encoder.
type untilDone struct {
	ctx context.Context
	w   io.Writer
}

func (u untilDone) Write(data []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.w.Write(data)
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

func (l sheetLayout) rowHeight() int { return l.height + l.captionHeight() + l.gap }

func (l sheetLayout) bounds() image.Rectangle {
	return image.Rect(0, 0, l.gap+l.columns*(l.side+l.gap), l.gap+l.heading+l.rows*l.rowHeight())
}

func (l sheetLayout) place(index int) (board, caption image.Rectangle) {
	x := l.gap + index%l.columns*(l.side+l.gap)
	y := l.gap + l.heading + index/l.columns*l.rowHeight()
	return image.Rect(x, y, x+l.side, y+l.height), image.Rect(x, y+l.height, x+l.side, y+l.height+l.captionHeight())
}
