package render

import (
	"bytes"
	"image"
	"math"
	"testing"

	"gridwright/model"
)

// crowded has more boxes than can show their trails at once. It pushes those of rows 0, 1 and 0 again.
func crowded() Scene {
	return played(model.Storekeeper, `
		@$-----.
		-$-----.
		-------*
		**------`, "RRlldRRRRRRlllluRRRR").with(Trail | Walk)
}

func TestOfManyBoxesOnlyTheNextToMoveIsHighlighted(t *testing.T) {
	highlight := Light().Highlight
	start := drawn(crowded())
	if start.at(2, 0) != highlight || start.at(5, 0) == highlight || start.at(5, 0) == Light().Floor {
		t.Error("the first box's trail should be strong as far as its rest, and weak beyond")
	}
	if start.shows(4, 1, highlight) {
		t.Error("the second box's trail is highlighted before its turn")
	}
	if later := drawn(crowded().at(3)); later.at(4, 1) != highlight || later.shows(5, 0, highlight) {
		t.Error("the highlight should pass to the second box once the first is at rest")
	}
}

func TestTheBoxUnderThePointerShowsItsWholeTrail(t *testing.T) {
	scene := crowded().at(3)
	scene.Pointer = &model.Point{X: 3} // where the first box now stands
	if pointed := drawn(scene); pointed.at(6, 0) != Light().Highlight || pointed.shows(4, 1, Light().Highlight) {
		t.Error("the trail shown is not that of the box under the pointer")
	}
	for _, at := range []model.Point{{X: 1}, {X: 7, Y: 2}, {X: -1}} {
		scene.Pointer = &at
		if !bytes.Equal(drawn(scene).Pix, drawn(crowded().at(3)).Pix) {
			t.Errorf("pointing at %v, where no moved box is, changes the picture", at)
		}
	}
}

func TestNothingHidesATargetOrABoxOnOne(t *testing.T) {
	for name, scene := range map[string]Scene{
		"one box":    played(model.Storekeeper, `------- @$..-.- -------`, "RRRR"),
		"few boxes":  played(model.Storekeeper, `--*---- @$..-.- -------`, "RRRRllluRR"),
		"many boxes": played(model.Storekeeper, `--*---- @$..-.- ***----`, "RRRRllluRR"),
	} {
		for _, cell := range []int{12, 20, 28, 40, 72} {
			for _, static := range []bool{false, true} {
				draw := func(layers Layers) *image.RGBA {
					img := image.NewRGBA(image.Rect(0, 0, 7*cell, 3*cell))
					(&canvas{palette: new(Light()), static: static}).draw(img, View{Cell: float64(cell)}, scene.with(layers))
					return img
				}
				bare, busy := draw(0), draw(Trail|Walk)
				for index := 0; index < len(bare.Pix); index += pixelBytes {
					p := load(bare.Pix[index:])
					isPiece := p == pixelOf(Light().Goal) || p == pixelOf(Light().Placed)
					if isPiece && p.squaredDistance(load(busy.Pix[index:])) > 50*50 {
						t.Fatalf("%s, at %d pixels a cell: pixel %d of a piece is covered", name, cell, index/pixelBytes)
					}
				}
			}
		}
	}
}

func TestDarkFloorStandsOutFromOutsideAndWalls(t *testing.T) {
	luminance := func(p pixel) float64 {
		linear := func(shift int) float64 { return math.Pow((float64(p>>shift&0xff)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(0) + 0.7152*linear(8) + 0.0722*linear(16) + 0.05
	}
	floor := luminance(pixelOf(Dark().Floor))
	if ratio := floor / luminance(pixelOf(Dark().Outside)); ratio < 1.4 {
		t.Errorf("the contrast of floor and outside is %.2f", ratio)
	}
	if ratio := luminance(pixelOf(Dark().Wall)) / floor; ratio < 2.3 {
		t.Errorf("the contrast of wall and floor is %.2f", ratio)
	}
}
