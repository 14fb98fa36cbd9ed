package render

import (
	"image/color"
	"math"

	"gridwright/model"
)

// drawLabel writes text on a plate at a corner of a circle: the first that hides least of a
// repair and of the route, among those that have room.
func (f *frame) drawLabel(centre vec, radius float64, text string, plate color.NRGBA) {
	face, bounds := f.typeface(f.view.units(12)), f.dst.Rect.Inset(1)
	half := vec{x: float64(face.width(text))/2 + 8*f.view.Scale, y: 11 * f.view.Scale}
	offset := vec{x: 0.8*radius + half.x + 2*f.view.Scale, y: 0.7*radius + half.y}
	var best vec
	least := math.MaxInt
	for _, corner := range [...]vec{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}} {
		wanted := centre.plus(vec{x: corner.x * offset.x, y: corner.y * offset.y})
		at := vec{
			x: max(min(wanted.x, float64(bounds.Max.X)-half.x), float64(bounds.Min.X)+half.x),
			y: max(min(wanted.y, float64(bounds.Max.Y)-half.y), float64(bounds.Min.Y)+half.y),
		}
		const stepsPerRemoval = 100 // a route can be followed under the plate, but a mark is lost
		under := model.Bounds(f.view.CellAt(at.x-half.x, at.y-half.y), f.view.CellAt(at.x+half.x, at.y+half.y))
		hidden := f.routeWithin(under) + stepsPerRemoval*f.removalsWithin(under)
		if at != wanted {
			hidden = math.MaxInt - 1 // moved to fit, it may cover the circle
		}
		if hidden < least {
			best, least = at, hidden
		}
	}
	pen{scratch: &f.scratch, dst: f.dst, origin: best, unit: 1}.fill(roundedRect(half.x, half.y, 6*f.view.Scale), plate)
	face.write(f.dst, best, text, f.palette.Paper)
}

// removalsWithin counts the cells of a repair among some cells.
func (f *frame) removalsWithin(cells model.Rect) (count int) {
	for _, mark := range f.scene.Marks {
		if mark.Kind != Removal {
			continue
		}
		for _, at := range mark.Cells {
			if cells.Contains(at) {
				count++
			}
		}
	}
	return count
}

// routeWithin counts the steps of the route on show that start in some cells.
func (f *frame) routeWithin(cells model.Rect) (steps int) {
	track := f.scene.Track
	if f.cutHasLanded() && f.scene.Cut.LastRoute != nil {
		track = f.scene.Cut.LastRoute
	}
	if track == nil {
		return 0
	}
	route := &track.player
	for leg := range route.legsNear(cells, legRange{to: route.legs()}) {
		if cells.Contains(route.points[leg].pose().A) {
			steps++
		}
	}
	return steps
}
