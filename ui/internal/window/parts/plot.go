package parts

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Step is a height that holds from one value until the next step's.
type Step struct{ From, Height int }

// StepPlot is a small area chart to lay behind a [Scrubber], with which it lines up.
type StepPlot struct {
	widget.BaseWidget
	steps     []Step
	end, last int
}

// NewStepPlot returns an empty plot.
func NewStepPlot() *StepPlot {
	p := &StepPlot{}
	p.ExtendBaseWidget(p)
	return p
}

// Set shows some steps, of which the final one holds until end, on an axis from 0 to last.
func (p *StepPlot) Set(steps []Step, end, last int) {
	if !slices.Equal(steps, p.steps) || end != p.end || last != p.last {
		p.steps, p.end, p.last = steps, end, last
		p.Refresh()
	}
}

func (p *StepPlot) draw(width, height int) image.Image {
	picture, tallest := image.NewRGBA(image.Rect(0, 0, width, height)), 1
	for _, step := range p.steps {
		tallest = max(tallest, step.Height)
	}
	ink := theme.Color(theme.ColorNamePrimary)
	fill, line := image.NewUniform(ink), max(height/20, 1)
	for i, step := range p.steps {
		to := p.end
		if i+1 < len(p.steps) {
			to = p.steps[i+1].From
		}
		bar := image.Rect(step.From*width/max(p.last, 1), height-step.Height*height/tallest, to*width/max(p.last, 1), height)
		draw.DrawMask(picture, bar, fill, image.Point{}, image.NewUniform(color.Alpha{A: 0x40}), image.Point{}, draw.Src)
		bar.Max.Y = bar.Min.Y + line
		draw.Draw(picture, bar, fill, image.Point{}, draw.Src)
	}
	return picture
}

// CreateRenderer implements [fyne.Widget].
func (p *StepPlot) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(p.draw)
	return (&Renderer{
		Parts:   []fyne.CanvasObject{raster},
		Minimum: func() fyne.Size { return fyne.NewSquareSize(knobSide) },
		Arrange: func(size fyne.Size) { Place(raster, knobSide/2, 0, size.Width-knobSide, size.Height-knobSide/2) },
		Update:  raster.Refresh,
	}).Ready()
}
