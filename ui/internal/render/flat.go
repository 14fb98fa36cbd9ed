package render

import (
	"image"
	"image/draw"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"gridwright/model"
)

// flatGround is the last ground drawn in flat colours. Drawing it reads a cell for each
// pixel, so it is reused by frames in which only the view, the playback or the pointer moved.
type flatGround struct {
	sources flatSources
	picture image.RGBA // placed with the board's corner at the origin
}

// flatSources is all that a flat ground depends on. A slice is identified by its address.
type flatSources struct {
	cells               *model.Cell
	scenery             *uint8
	reach, dead         *bool
	effects             *Effect
	distances, landings *int32
	size                model.Size
	cell                float64
	tileParts           look
	fallen              int
	upcoming            bool
}

func (f *frame) flatSources() flatSources {
	s := &f.scene
	return flatSources{
		cells: firstAddress(s.Puzzle.Grid.Cells()), scenery: firstAddress(f.scenery),
		reach: firstAddress(s.Reach), dead: firstAddress(s.Dead),
		effects: firstAddress(s.Effects), distances: firstAddress(s.Distances), landings: firstAddress(f.landings),
		size: f.size, cell: f.view.Cell, tileParts: f.tileParts, fallen: f.fallen, upcoming: f.shows(Upcoming),
	}
}

// drawFlat draws cells that are too small for tiles, sampling only what was not in view before.
func (f *frame) drawFlat(shown image.Rectangle) {
	if f.flats == nil {
		f.flats = new(flatTable)
	}
	last, corner, sources := &f.lastGround, image.Pt(int(f.view.X), int(f.view.Y)), f.flatSources()
	if kept := last.picture.Rect.Add(corner).Intersect(shown); sources != last.sources || kept.Empty() {
		f.sample(shown)
	} else {
		draw.Draw(f.dst, kept, &last.picture, kept.Min.Sub(corner), draw.Src)
		if kept == shown {
			return
		}
		for _, strip := range margins(shown, kept) {
			f.sample(strip)
		}
	}
	stride := shown.Dx() * pixelBytes
	pixels := slices.Grow(last.picture.Pix[:0], stride*shown.Dy())[:stride*shown.Dy()]
	*last = flatGround{sources: sources, picture: image.RGBA{Pix: pixels, Stride: stride, Rect: shown.Sub(corner)}}
	draw.Draw(&last.picture, last.picture.Rect, f.dst, shown.Min, draw.Src)
}

// sample gives each pixel the colour of the cell under its middle.
func (f *frame) sample(shown image.Rectangle) {
	if shown.Empty() {
		return
	}
	under := make([]int32, shown.Dx())
	for i := range under {
		under[i] = int32(min(max(f.view.cellAlong(f.view.X, float64(shown.Min.X+i)), 0), f.size.Width-1))
	}
	columns := slices.Compact(slices.Clone(under))
	for i, x := range under {
		place, _ := slices.BinarySearch(columns, x)
		under[i] = int32(place)
	}
	// Each core takes the next band of rows, so one that is busy elsewhere holds little up.
	const bandRows, pixelsPerCore = 16, 100_000
	var taken atomic.Int32
	work := func() {
		looks := make([]look, len(columns))
		for band := shown; ; {
			band.Min.Y = shown.Min.Y + bandRows*int(taken.Add(1)-1)
			if band.Min.Y >= shown.Max.Y {
				return
			}
			band.Max.Y = min(band.Min.Y+bandRows, shown.Max.Y)
			f.sampleBand(band, looks, columns, under)
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, shown.Dx()*shown.Dy()/pixelsPerCore) {
		others.Go(work)
	}
	work()
	others.Wait()
}

// sampleBand is given the board's columns that are in view, and which of them is under each pixel.
// Bands share nothing that they write but the table of colours, which is atomic.
func (f *frame) sampleBand(band image.Rectangle, looks []look, columns, under []int32) {
	previous := -1
	for line := band.Min.Y; line < band.Max.Y; line++ {
		row := span(f.dst, band, line)
		y := min(max(f.view.cellAlong(f.view.Y, float64(line)), 0), f.size.Height-1)
		if y == previous {
			copy(row, span(f.dst, band, line-1))
			continue
		}
		previous = y
		f.readLooks(looks, y, columns)
		for done := f.flats.paint(row, looks, under); done < len(under); {
			f.flat(looks[under[done]])
			done += f.flats.paint(row[done*pixelBytes:], looks, under[done:])
		}
	}
}

// flatTable holds the colour of each look, or 0 until that is worked out.
type flatTable [lookCount]atomic.Uint32

// paint colours a row from the look under each pixel. It returns how far it got before meeting
// a new look: leaving those to the caller keeps this loop in registers.
//
//go:noinline
func (t *flatTable) paint(row []uint8, looks []look, under []int32) int {
	for i, column := range under {
		p := pixel(t[looks[column]%lookCount].Load())
		if p == 0 {
			return i
		}
		p.store(row[i*pixelBytes : (i+1)*pixelBytes : (i+1)*pixelBytes])
	}
	return len(under)
}

func (f *frame) flat(l look) pixel {
	if f.flats[l].Load() == 0 {
		const almostClear = 1 << 24 // stands for clear, as 0 is taken
		f.flats[l].Store(uint32(max(pixelOf(l.flat(f.palette)), almostClear)))
	}
	return pixel(f.flats[l].Load())
}
