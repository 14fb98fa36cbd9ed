package parts

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Bar is a stack of three amounts, over a value of a [Scrubber].
type Bar struct{ Value, Bad, Unknown, Good int }

// Strip is a bar chart to lay behind a [Scrubber], with which it lines up.
type Strip struct {
	widget.BaseWidget
	bars []Bar
	last int
}

// NewStrip returns an empty strip.
func NewStrip() *Strip {
	s := &Strip{}
	s.ExtendBaseWidget(s)
	return s
}

// Set shows bars, in rising order of value, for a scrubber that runs from 0 to last.
func (s *Strip) Set(bars []Bar, last int) {
	s.bars, s.last = bars, last
	s.Refresh()
}

func (s *Strip) place(value int) float32 {
	return knobSide/2 + (s.Size().Width-knobSide)*float32(value)/float32(max(s.last, 1))
}

// draw paints one amount of every bar at a time, so that where bars overlap the bad stays in sight.
func (s *Strip) draw(width, height int) image.Image {
	const widest, leastScale = 9, 4
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	scale, tallest := float32(width)/max(s.Size().Width, 1), leastScale
	for _, bar := range s.bars {
		tallest = max(tallest, bar.Bad+bar.Unknown+bar.Good)
	}
	thickness := max(int(scale*min(widest, 0.75*(s.place(1)-s.place(0)))), 1)
	paint := func(ink color.Color, amount func(Bar) int) {
		source := image.NewUniform(ink)
		for _, bar := range s.bars {
			left, top := int(scale*s.place(bar.Value))-thickness/2, height-(height*amount(bar)+tallest-1)/tallest
			draw.Draw(picture, image.Rect(left, top, left+thickness, height), source, image.Point{}, draw.Src)
		}
	}
	paint(theme.Color(theme.ColorNameDisabled), func(b Bar) int { return b.Bad + b.Unknown + b.Good })
	paint(theme.Color(theme.ColorNameWarning), func(b Bar) int { return b.Bad + b.Unknown })
	paint(theme.Color(theme.ColorNameError), func(b Bar) int { return b.Bad })
	return picture
}

// CreateRenderer implements [fyne.Widget].
func (s *Strip) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(s.draw)
	return &Renderer{
		Parts:   []fyne.CanvasObject{raster},
		Minimum: func() fyne.Size { return fyne.NewSquareSize(knobSide) },
		Arrange: func(size fyne.Size) { raster.Resize(size.SubtractWidthHeight(0, size.Height/2)) },
		Update:  raster.Refresh,
	}
}
