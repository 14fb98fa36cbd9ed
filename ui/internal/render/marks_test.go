package render

import (
	"image"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

// On a board of 71 by 71 a cell has about seven pixels.
func TestMarksAndSignsWithNeighboursKeepToTheirCells(t *testing.T) {
	p, line := noisyPuzzle(model.Robot, 21), []model.Point{{X: 9, Y: 10}, {X: 10, Y: 10}, {X: 11, Y: 10}}
	for _, cell := range []int{7, 12, 20, 40} {
		draw := func(scene Scene) *image.RGBA {
			img := image.NewRGBA(image.Rect(0, 0, 21*cell, 21*cell))
			New(Light()).Draw(img, View{Cell: float64(cell), Scale: 1}, scene)
			return img
		}
		plain, cells := draw(Scene{Puzzle: p}), image.Rect(9*cell, 10*cell, 12*cell, 11*cell)
		for name, scene := range map[string]Scene{
			"trouble": {Puzzle: p, Marks: []Mark{{Kind: Trouble, Cells: line}}},
			"forced":  {Puzzle: p, Signs: []Signs{{Kind: Forced, Cells: line}}},
		} {
			marked, changed := draw(scene), image.Rectangle{}
			for i := range marked.Pix {
				if marked.Pix[i] != plain.Pix[i] {
					x, y := i%marked.Stride/pixelBytes, i/marked.Stride
					changed = changed.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			if changed.Empty() || !changed.In(cells) {
				t.Errorf("%s at %d pixels a cell covers %v, and its cells are %v", name, cell, changed, cells)
			}
		}
	}
}

func TestTheBlockerIsMarkedBeforeItLands(t *testing.T) {
	scene := played(model.FallingBytes, `@---. ----- ----- -----`, "rrrr").with(Trail | Barrier)
	chain := []model.Point{{X: 2, Y: 3}, {X: 2, Y: 2}, {X: 2, Y: 1}, {X: 2}}
	for _, at := range chain {
		scene.Puzzle.Bytes = append(scene.Puzzle.Bytes, model.ByteAt(at))
	}
	scene.Cut = NewCut(4, chain[3], chain)
	got := drawn(scene)
	if !got.shows(2, 0, Light().Trouble) || got.at(2, 0) != Light().Player {
		t.Error("the blocker's cell should be marked, with the route in sight")
	}
	if got.at(2, 3) != drawn(Scene{Puzzle: scene.Puzzle}).at(2, 3) {
		t.Error("the chain is drawn before its bytes have landed")
	}
}

func TestTheBlockersLabelAndARepairDoNotHideEachOther(t *testing.T) {
	scene := Scene{Puzzle: modeltest.Parse(model.FallingBytes, "@--------"+strings.Repeat(" ---------", 3)+" --------.")}
	scene.Puzzle.Bytes, scene.Puzzle.Fallen = modeltest.Bytes("4,2"), 1
	scene.Cut = NewCut(1, model.Point{X: 4, Y: 2}, nil)
	plate := func(x, y int) bool { return drawn(scene).shows(x, y, Light().Ink) }
	if !plate(6, 1) || plate(2, 1) {
		t.Fatal("with nothing in its way, the label should be above and to the right")
	}
	scene.Mark(Removal, model.Point{X: 6, Y: 1})
	if plate(6, 1) || !plate(2, 1) {
		t.Error("the label should move aside for a repair")
	}
	scene.Mark(Removal, model.Point{X: 2, Y: 1}, model.Point{X: 6, Y: 3}, model.Point{X: 2, Y: 3})
	if !plate(6, 1) {
		t.Error("with no corner free, the label should be on top")
	}
}

func TestTheLastRouteIsSolidOnlyAsFarAsItCanBeWalked(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, "@---------.")
	p.Bytes, p.Fallen = modeltest.Bytes("9,0 2,0"), 2
	cut := NewCut(1, model.Point{X: 9}, nil)
	cut.SetLastRoute(p, modeltest.Moves("rrrrrrrrrr"))
	got := drawn(Scene{Puzzle: p, Cut: cut, Track: cut.Approach, Layers: Trail})
	if !got.shows(1, 0, Light().Player) || got.shows(3, 0, Light().Player) {
		t.Error("the route should be solid up to the later byte, and no further")
	}
}

func TestAQuietTrailIsAGreyLine(t *testing.T) {
	p := modeltest.Parse(model.Storekeeper, `@$--.`)
	scene := Scene{Puzzle: p, Track: NewTrack(p, modeltest.Moves("RRR")), Layers: Trail | Walk | Quiet}
	if got, want := drawn(scene).at(2.5, 0), mix(Light().Floor, Light().Muted, 0.45); got != want {
		t.Errorf("the trail is %v, want %v", got, want)
	}
}
