package render

import (
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
)

func anyView(t *rapid.T) View {
	return View{
		Cell:  math.Exp(rapid.Float64Range(-2, 4.5).Draw(t, "zoom")),
		X:     rapid.Float64Range(-60, 60).Draw(t, "x"),
		Y:     rapid.Float64Range(-60, 60).Draw(t, "y"),
		Scale: rapid.SampledFrom([]float64{1, 1.5, 2}).Draw(t, "scale"),
	}
}

func TestCellAtAgreesWithWhatIsDrawn(t *testing.T) {
	// A chequerboard in plain colours shows any pixel that is given to the wrong cell.
	palette := Light()
	palette.Mortar, palette.GridLine = palette.Wall, color.NRGBA{}
	size := model.Size{Width: 37, Height: 23}
	cells := make([]model.Cell, size.Area())
	for index := 0; index < len(cells); index += 2 {
		cells[index] = model.Wall
	}
	grid, renderer := model.NewGrid(size, cells), New(palette)
	rapid.Check(t, func(t *rapid.T) {
		view, img := anyView(t), image.NewRGBA(image.Rect(-3, 5, 90, 70))
		renderer.Draw(img, view, Scene{Puzzle: model.Puzzle{Grid: grid}})
		for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
			for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
				at, want := view.CellAt(float64(x)+0.9, float64(y)), palette.Floor
				if !size.Contains(at) {
					want = palette.Backdrop
				} else if grid.At(at).Has(model.Wall) {
					want = palette.Wall
				}
				if got := img.RGBAAt(x, y); got != color.RGBA(want) {
					t.Fatalf("pixel %d,%d is %v, but cell %v is %v", x, y, got, at, want)
				}
			}
		}
	})
}

func TestFitGivesSmallCellsTheMargin(t *testing.T) {
	if view := Fit(model.Size{Width: 71, Height: 71}, 730, 505, 1); view.Cell != 7 {
		t.Errorf("the cells are %v pixels, want 7", view.Cell)
	}
}

func TestFitCentresTheWholeBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, pixels := rapid.IntRange(1, model.MaxSide), rapid.IntRange(200, 3000)
		size := model.Size{Width: side.Draw(t, "columns"), Height: side.Draw(t, "rows")}
		width, height := pixels.Draw(t, "width"), pixels.Draw(t, "height")
		view := Fit(size, width, height, 1)
		board := view.pixels(model.Rect{Size: size})
		left, right, top, bottom := board.Min.X, width-board.Max.X, board.Min.Y, height-board.Max.Y
		margin := 24
		if view.Cell <= crampedCell {
			margin = leastMargin - 1
		}
		if min(left, right, top, bottom) < margin || max(left-right, right-left, top-bottom, bottom-top) > 2 {
			t.Fatalf("margins are %d, %d, %d and %d", left, right, top, bottom)
		}
		if view != view.snapped() || view.Cell > largestFit {
			t.Fatalf("the view is %+v", view)
		}
	})
}

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, factor := anyView(t).snapped(), rapid.SampledFrom([]float64{0.5, 0.999, 1.001, 1.25}).Draw(t, "factor")
		const x, y = 300, 200
		zoomed := view.Zoomed(factor, x, y)
		if zoomed.Cell == view.Cell || zoomed.Cell > view.Cell != (factor > 1) || zoomed.Cell != zoomed.snapped().Cell {
			t.Fatalf("a cell went from %v to %v pixels", view.Cell, zoomed.Cell)
		}
		under := func(v View) vec { return vec{x - v.X, y - v.Y}.times(1 / v.Cell) }
		if drift := under(zoomed).minus(under(view)); math.Hypot(drift.x, drift.y) > 1e-6 {
			t.Fatalf("the board slid by %v cells", drift)
		}
	})
}

func TestZoomHasLimits(t *testing.T) {
	view := View{Cell: 10, Scale: 2}
	if in, out := view.Zoomed(1e9, 0, 0), view.Zoomed(1e-9, 0, 0); in.Cell != 2*largestCell || out.Cell != smallestCell {
		t.Errorf("cells range from %v to %v pixels", out.Cell, in.Cell)
	}
}
