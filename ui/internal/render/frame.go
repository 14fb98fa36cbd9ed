package render

import (
	"image"
	"iter"
	"math"
	"slices"

	"gridwright/model"
)

// frame is one picture being drawn.
type frame struct {
	*canvas
	dst     *image.RGBA
	view    View
	scene   Scene
	style   modeStyle
	size    model.Size
	visible model.Rect
	summary *gridSummary

	step     int     // moves made
	progress float64 // the fraction of the next move that is made

	tileParts look    // the parts of a cell that are drawn in its tile
	scenery   []uint8 // looks to add, row by row, or nil
	landings  []int32 // for each cell, the number of the byte that lands on it; or nil
	fallen    int
	farthest  int32 // the largest of the distances
}

func (c *canvas) newFrame(dst *image.RGBA, view View, scene Scene) *frame {
	p := scene.Puzzle
	f := &frame{canvas: c, dst: dst, view: view.snapped(), style: styleOf(p.Mode), size: p.Size(), tileParts: cellLooks}
	f.scene = scene.consistent().withSearchChecked()
	f.summary = c.summaries.of(p, p.Grid.Cells(), func() gridSummary { return summarise(p) })
	if f.summary.hasPose {
		f.tileParts &^= playerLook
	} else {
		f.scene.Track, f.scene.Rival = nil, nil
	}
	if track := f.scene.Track; track != nil && scene.Time > 0 {
		whole, fraction := math.Modf(min(scene.Time, float64(track.Len())))
		f.step, f.progress = int(whole), fraction
	}
	if distances := f.scene.Distances; distances != nil {
		f.farthest = *c.distances.of(p, distances, func() int32 { return slices.Max(distances) })
	}
	if shown := f.view.pixels(model.Rect{Size: f.size}).Intersect(dst.Rect); !shown.Empty() {
		first := f.view.CellAt(float64(shown.Min.X), float64(shown.Min.Y))
		last := f.view.CellAt(float64(shown.Max.X-1), float64(shown.Max.Y-1))
		// Cells under a pixel may lie beyond the last one sampled.
		slack := int(math.Ceil(1/f.view.Cell)) - 1
		f.visible = model.Bounds(
			model.Point{X: max(first.X-slack, 0), Y: max(first.Y-slack, 0)},
			model.Point{X: min(last.X+slack, f.size.Width-1), Y: min(last.Y+slack, f.size.Height-1)})
	}
	f.style.prepare(f)
	return f
}

// consistent returns the scene without any tint that was computed for a board of another size.
func (s Scene) consistent() Scene {
	area := s.Puzzle.Size().Area()
	s.Reach, s.Dead = sized(s.Reach, area), sized(s.Dead, area)
	s.Distances, s.Effects, s.Costs = sized(s.Distances, area), sized(s.Effects, area), sized(s.Costs, area)
	return s
}

func sized[T any](cells []T, area int) []T {
	if len(cells) != area || area == 0 {
		return nil
	}
	return cells
}

func (f *frame) shows(layer Layers) bool { return f.scene.Layers&layer != 0 }

// visibleCells yields each cell in view, with its index.
func (f *frame) visibleCells() iter.Seq2[int, model.Point] {
	return func(yield func(int, model.Point) bool) {
		for y := range f.visible.Size.Height {
			for x := range f.visible.Size.Width {
				if at := f.visible.Origin.Add(model.Point{X: x, Y: y}); !yield(f.size.Index(at), at) {
					return
				}
			}
		}
	}
}

// cells returns a length in cells as whole pixels, and no less than so many units.
func (f *frame) cells(length, leastUnits float64) int {
	return max(round(length*f.view.Cell), f.view.units(leastUnits))
}

// pieceSize returns the size in pixels of a piece that must stay visible however small the cells are.
func (f *frame) pieceSize() int {
	return max(int(f.view.Cell), min(f.view.units(detailed), f.dst.Rect.Dx()/10), 1)
}

// penAt returns a pen that draws a piece about a position in pixels.
func (f *frame) penAt(at vec) pen {
	return pen{scratch: &f.scratch, dst: f.dst, origin: at, unit: float64(f.pieceSize())}
}

// pose returns where the player stands before the move in progress.
func (f *frame) pose() model.Pose {
	if f.scene.Track == nil {
		return f.summary.pose
	}
	return f.scene.Track.Pose(f.step)
}

// moving returns the move in progress, if there is one.
func (f *frame) moving() (model.Move, bool) {
	if f.progress == 0 {
		return model.Move{}, false
	}
	return f.scene.Track.moves[f.step], true
}
