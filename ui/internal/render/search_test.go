package render

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"strings"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func searched(mode model.Mode, board, moves string, last int, depths ...int32) Scene {
	scene := played(mode, board, moves)
	scene.Search = &Search{Depths: depths, Last: last, Path: scene.Track}
	return scene
}

func TestASearchShowsItsFrontierThenTracesBack(t *testing.T) {
	scene, palette := searched(model.FallingBytes, "@--.", "rrr", 3, 0, 1, 2, 3), Light()
	corner := func(p picture, x float64) color.NRGBA { return p.at(x+0.3, -0.35) }
	second := drawn(scene.at(2))
	if corner(second, 2) != palette.Rival || corner(second, 1) == palette.Rival || corner(second, 1) == palette.Floor || corner(second, 3) != palette.Floor {
		t.Error("layer 2 is not the frontier, between what is reached and what is not")
	}
	if second.at(0, 0.2) != palette.Player {
		t.Error("the walker has left the start")
	}
	if back := drawn(scene.at(4)); back.at(2.2, 0) != palette.Player || back.at(1.2, 0) == palette.Player || corner(back, 3) == palette.Rival {
		t.Error("one step past the last layer does not show just the last step of the path")
	}
}

func TestLyingAndStandingPosesAreToldApart(t *testing.T) {
	// Each cell's lying pose, then its standing one.
	p := drawn(searched(model.Robot, "@@- --- --.", "", 1, 0, 1, 1, 1, -1, -1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1).at(1))
	if lying, standing := p.at(0.5, 1), p.at(1, 0.55); lying != Light().Rival || standing != Light().Trails[1] {
		t.Errorf("lying is %v, and standing %v", lying, standing)
	}
	if p.at(1.55, 1) != Light().Floor {
		t.Error("a pose that was not found is drawn")
	}
}

func TestABoxStateShowsTheKeepersSide(t *testing.T) {
	p := drawn(searched(model.Storekeeper, "@$-.", "RR", 2, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, 1, -1, -1, -1, 2, -1).at(1))
	if p.at(1.62, 0) != Light().Player || p.at(2.38, 0) == Light().Player || !p.shows(2, 0, Light().Box) {
		t.Error("the box is not shown with the keeper on its left")
	}
}

func TestASearchOfTinyCellsAndOneForAnotherBoard(t *testing.T) {
	scene := searched(model.FallingBytes, "@"+strings.Repeat("-", 38)+".", "", 39)
	for depth := range int32(40) {
		scene.Search.Depths = append(scene.Search.Depths, depth)
	}
	img := image.NewRGBA(image.Rect(0, 0, 80, 2))
	New(Light()).Draw(img, View{Cell: 2, Scale: 1}, scene.at(20))
	if !hasColour(img, image.Rect(40, 0, 42, 2), Light().Rival) {
		t.Error("the frontier is not shown")
	}
	scene.Puzzle = modeltest.Parse(model.FallingBytes, "@-.")
	if p := drawn(scene.at(1)); p.shows(1, 0, Light().Rival) {
		t.Error("a search of another board is shown")
	}
}

func TestTheApproachStopsAtTheFirstByteInTheWay(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, "@----.")
	p.Bytes = modeltest.Bytes("4,0 2,0")
	for fallen, want := range map[int]string{1: "rrr", 2: "r"} {
		cut := NewCut(1, model.Point{X: 4}, nil)
		p.Fallen = fallen
		cut.SetLastRoute(p, modeltest.Moves("rrrrr"))
		if cut.Approach.Moves().String() != want || cut.LastRoute.Len() != 5 {
			t.Errorf("with %d fallen the walker goes %v, want %s", fallen, cut.Approach.Moves(), want)
		}
	}
}

func TestAGIFHasTheSizeAndSpeedAskedFor(t *testing.T) {
	animation := Playback(played(model.FallingBytes, "@"+strings.Repeat("-", 19)+".", strings.Repeat("r", 20)))
	for speed, want := range map[float64]time.Duration{0.25: 12800 * time.Millisecond, 1: 3200 * time.Millisecond, 8: 400 * time.Millisecond} {
		times, delay := animation.schedule(speed, mostFrames)
		if got := time.Duration((len(times)-1)*delay) * 10 * time.Millisecond; got != want || delay < shortestDelay {
			t.Errorf("at speed %v it takes %v in frames of %d, want %v", speed, got, delay, want)
		}
	}
	width := func(cell int) int {
		var file bytes.Buffer
		if _, err := animation.GIF(t.Context(), &file, Light(), GIFOptions{Cell: cell, Speed: 100}); err != nil {
			return -1
		}
		config, _ := gif.DecodeConfig(&file)
		return config.Width
	}
	if width(12)-width(10) != 2*21 || width(98) != -1 {
		t.Errorf("cells of 10, 12 and 98 pixels give widths of %d, %d and %d", width(10), width(12), width(98))
	}
}
