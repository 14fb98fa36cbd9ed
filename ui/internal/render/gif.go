package render

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"gridwright/model"
)

// Animation is something to watch, a step at a time.
type Animation struct {
	Steps  int
	Glides bool // a fraction of a step can be drawn
	// At the usual speed a step takes Pace, unless the whole would then take more than Longest.
	Pace, Longest time.Duration
	// At returns the picture after so many steps, and a caption, which may be empty throughout.
	At func(steps float64) (Scene, string)
}

// Playback returns the animation of a scene's track, which is a still if it has none.
func Playback(scene Scene) Animation {
	a := Animation{Glides: true, Pace: 160 * time.Millisecond, Longest: 28 * time.Second}
	if scene.Track != nil {
		a.Steps = scene.Track.Len()
	}
	a.At = func(moves float64) (Scene, string) {
		now := scene
		now.Time = moves
		return now, ""
	}
	return a
}

// GIFOptions are the choices of a GIF. The zero value is the usual one.
type GIFOptions struct {
	Cell     int                   // pixels
	Speed    float64               // a multiple of the usual
	Progress func(done, total int) // is told of each frame
}

// These bound a GIF's size, and the time and memory that it takes to make.
const (
	mostFrames = 400
	mostPixels = 1 << 28
)

// Delays, in hundredths of a second.
const (
	openingDelay  = 80
	closingDelay  = 200
	shortestDelay = 4 // browsers slow down anything much shorter
)

// GIFCell returns the usual size of a cell in a GIF, in pixels.
func GIFCell(board model.Size) float64 {
	const longestSide, largestCell = 720, 48
	cell := min(longestSide/float64(max(board.Width, board.Height, 1)), largestCell)
	if cell >= 1 {
		cell = math.Floor(cell)
	}
	return cell
}

// CheckGIFCell says why a board cannot have cells of so many pixels in a GIF, or returns nil.
func CheckGIFCell(board model.Size, cell int) error {
	if cell < 1 {
		return errors.New("a cell needs at least 1 pixel")
	}
	const largestGIF = 2048
	return checkCell(board, cell, largestGIF)
}

// ParseSpeed reads a value for [GIFOptions.Speed].
func ParseSpeed(text string) (float64, error) {
	const slowest, fastest = 0.1, 100
	speed, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if inRange := speed >= slowest && speed <= fastest; err != nil || !inRange {
		return 0, fmt.Errorf("%q is not a speed from %v to %v", text, slowest, fastest)
	}
	return speed, nil
}

// GIF writes an animation that loops. If there is no time or room for a frame at each step, it
// shows a sample of them, and says so. Nothing is written if ctx ends first.
func (a Animation) GIF(ctx context.Context, w io.Writer, palette Palette, options GIFOptions) (sampled bool, err error) {
	last, caption := a.At(float64(a.Steps))
	cell := GIFCell(last.Puzzle.Size())
	if options.Cell != 0 {
		if err := CheckGIFCell(last.Puzzle.Size(), options.Cell); err != nil {
			return false, err
		}
		cell = float64(options.Cell)
	}
	picture, view := blankPicture(last, cell, 1)
	if caption != "" {
		picture, view = withRoomForCaption(picture.Rect, view)
	}
	renderer := New(palette)
	draw := func(steps float64) *image.RGBA {
		scene, caption := a.At(steps)
		renderer.Draw(picture, view, scene)
		middle := vec{x: float64(picture.Rect.Dx()) / 2, y: float64(picture.Rect.Dy()) - 0.8*captionHeight}
		renderer.board.typeface(captionSize).write(picture, middle, caption, palette.Ink)
		return picture
	}

	times, delay := a.schedule(cmp.Or(options.Speed, 1), min(mostFrames, mostPixels/(picture.Rect.Dx()*picture.Rect.Dy())))
	census := colourCensus{}
	const samples = 6
	for i := range samples {
		census.count(draw(times[i*(len(times)-1)/(samples-1)]))
	}

	film := newFilm(picture.Rect, census.choose())
	for i, steps := range times {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		film.add(draw(steps), delay)
		if options.Progress != nil {
			options.Progress(i+1, len(times))
		}
	}
	final := len(film.Delay) - 1
	film.Delay[0], film.Delay[final] = max(film.Delay[0], openingDelay), max(film.Delay[final], closingDelay)
	if err := gif.EncodeAll(w, &film.GIF); err != nil {
		return false, fmt.Errorf("writing the GIF: %w", err)
	}
	return len(times) <= a.Steps, nil
}

// A caption's measures, in pixels.
const captionSize, captionHeight, captionWidth = 14, 22, 340

func withRoomForCaption(bounds image.Rectangle, view View) (*image.RGBA, View) {
	width := max(bounds.Dx(), captionWidth)
	view.X += float64((width - bounds.Dx()) / 2)
	return image.NewRGBA(image.Rect(0, 0, width, bounds.Dy()+captionHeight)), view
}

// schedule returns the steps to show, from the first to the last, and the delay between them.
func (a Animation) schedule(speed float64, most int) (times []float64, delay int) {
	if a.Steps == 0 {
		return []float64{0}, shortestDelay
	}
	length := min(float64(a.Steps)*a.Pace.Seconds(), a.Longest.Seconds()) * 100 / speed
	frames, perStep := min(max(round(length/shortestDelay), 1), most), 1
	if frames >= a.Steps {
		if a.Glides {
			perStep = frames / a.Steps
		}
		frames = a.Steps * perStep
	}
	for i := range frames + 1 {
		times = append(times, float64(i*a.Steps*perStep/frames)/float64(perStep))
	}
	return times, max(round(length/float64(frames)), shortestDelay)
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
