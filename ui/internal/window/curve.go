package window

import (
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/window/parts"
)

// curve draws a bar for the difficulty of each row of the table. A click goes to that level.
type curve struct {
	widget.BaseWidget
	*shell
	raster  *canvas.Raster
	scores  []float64
	current int
}

func newCurve(sh *shell) *curve {
	c := &curve{shell: sh}
	c.raster = canvas.NewRaster(c.draw)
	c.raster.SetMinSize(fyne.NewSize(0, 56))
	c.ExtendBaseWidget(c)
	return c
}

func (c *curve) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.raster) }

func (c *curve) refresh() {
	scores := c.list().Curve()
	current, shown := c.list().CurrentRow()
	if !shown {
		current = noRow
	}
	if len(scores) != len(c.scores) || len(scores) > 0 && &scores[0] != &c.scores[0] || current != c.current {
		c.scores, c.current = scores, current
		c.raster.Refresh()
	}
}

func (c *curve) draw(width, height int) image.Image {
	const hardest = 10
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	fill := func(area image.Rectangle, color fyne.ThemeColorName) {
		draw.Draw(picture, area, image.NewUniform(theme.Color(color)), image.Point{}, draw.Over)
	}
	fill(picture.Rect, parts.ColorBar)
	fill(image.Rect(0, height/2, width, height/2+1), theme.ColorNameSeparator)
	// With more levels than pixels, a bar is the mean of those that it stands for.
	bars := min(len(c.scores), width)
	for bar := range bars {
		first, end := bar*len(c.scores)/bars, (bar+1)*len(c.scores)/bars
		area := image.Rect(bar*width/bars, 0, (bar+1)*width/bars, height)
		if area.Dx() > 3 {
			area.Max.X -= max(1, area.Dx()/8)
		}
		color := theme.ColorNamePrimary
		if first <= c.current && c.current < end {
			color = theme.ColorNameForeground
		}
		area.Min.Y = height - max(1, int(mean(c.scores[first:end])/hardest*float64(height)))
		fill(area, color)
	}
	return picture
}

// mean leaves out what is not known, and is 0 if nothing is.
func mean(scores []float64) float64 {
	sum, known := 0.0, 0.0
	for _, score := range scores {
		if !math.IsNaN(score) {
			sum, known = sum+score, known+1
		}
	}
	return sum / max(known, 1)
}

func (c *curve) Tapped(e *fyne.PointEvent) {
	if rows := c.list().Rows(); rows > 0 {
		c.clickLevel(c.list().Index(max(0, min(int(e.Position.X/c.Size().Width*float32(rows)), rows-1))))
	}
}
