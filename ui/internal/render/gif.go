package render

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
)

// mostFrames bounds a GIF's size, and how long it takes to make and to watch.
const mostFrames = 400

// Delays, in hundredths of a second.
const (
	openingDelay = 80
	closingDelay = 200
	glidingDelay = 4 // browsers slow down anything much shorter
	leapingDelay = 7
)

// GIF writes the playback of scene.Track as a looping animation, or a still if there is no
// track. A track of more moves than a GIF should have frames is sampled, and GIF says so.
// Progress, which may be nil, is told of each frame. Nothing is written if ctx ends first.
func GIF(ctx context.Context, w io.Writer, scene Scene, palette Palette, progress func(done, total int)) (sampled bool, err error) {
	const longestSide, largestCell = 720, 48
	size := scene.Puzzle.Size()
	cell := min(longestSide/float64(max(size.Width, size.Height, 1)), largestCell)
	if cell >= 1 {
		cell = math.Floor(cell)
	}
	picture, view := blankPicture(scene, cell, 1)
	renderer := New(palette)
	draw := func(time float64) *image.RGBA {
		scene.Time = time
		renderer.Draw(picture, view, scene)
		return picture
	}

	moves := 0
	if scene.Track != nil {
		moves = scene.Track.Len()
	}
	times, delay := schedule(moves)
	census := colourCensus{}
	const samples = 6
	for i := range samples {
		census.count(draw(times[i*(len(times)-1)/(samples-1)]))
	}

	film := newFilm(picture.Rect, census.choose())
	for i, time := range times {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		film.add(draw(time), delay)
		if progress != nil {
			progress(i+1, len(times))
		}
	}
	film.Delay[0], film.Delay[len(film.Delay)-1] = openingDelay, closingDelay
	if err := gif.EncodeAll(w, &film.GIF); err != nil {
		return false, fmt.Errorf("writing the GIF: %w", err)
	}
	return len(times) <= moves, nil
}

// schedule returns the times to show, from the first position to the last, and the delay between them.
func schedule(moves int) (times []float64, delay int) {
	const smoothest = 4 // frames a move
	perMove := min(mostFrames/max(moves, 1), smoothest)
	if perMove == 0 {
		for i := range mostFrames + 1 {
			times = append(times, float64(i*moves/mostFrames))
		}
		return times, leapingDelay
	}
	for i := range moves*perMove + 1 {
		times = append(times, float64(i)/float64(perMove))
	}
	if perMove == 1 {
		return times, leapingDelay
	}
	return times, glidingDelay
}

// film is a GIF whose frames hold only what changed: one rectangle, clear where nothing did.
type film struct {
	gif.GIF
	colours *colourTable
	shown   *image.RGBA
}

func newFilm(bounds image.Rectangle, colours *colourTable) *film {
	config := image.Config{ColorModel: colours.palette, Width: bounds.Dx(), Height: bounds.Dy()}
	return &film{GIF: gif.GIF{Config: config}, colours: colours, shown: image.NewRGBA(bounds)}
}

func (f *film) add(picture *image.RGBA, delay int) {
	area := difference(f.shown, picture)
	if area.Empty() && len(f.Delay) > 0 {
		f.Delay[len(f.Delay)-1] += delay
		return
	}
	patch := image.NewPaletted(area, f.colours.palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		before, after, indices := span(f.shown, area, y), span(picture, area, y), patch.Pix[patch.PixOffset(area.Min.X, y):]
		for x := range area.Dx() {
			if p := load(after[x*pixelBytes:]); p != load(before[x*pixelBytes:]) {
				indices[x] = f.colours.nearest(p)
			}
		}
		copy(before, after)
	}
	f.Image, f.Delay, f.Disposal = append(f.Image, patch), append(f.Delay, delay), append(f.Disposal, gif.DisposalNone)
}

// difference returns the least rectangle outside which two images of one size agree.
func difference(a, b *image.RGBA) image.Rectangle {
	var area image.Rectangle
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		rowA, rowB := span(a, a.Rect, y), span(b, a.Rect, y)
		if bytes.Equal(rowA, rowB) {
			continue
		}
		first, last := 0, len(rowA)-1
		for rowA[first] == rowB[first] {
			first++
		}
		for rowA[last] == rowB[last] {
			last--
		}
		area = area.Union(image.Rect(a.Rect.Min.X+first/pixelBytes, y, a.Rect.Min.X+last/pixelBytes+1, y+1))
	}
	return area
}
