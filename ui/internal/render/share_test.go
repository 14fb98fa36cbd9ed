package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"strings"
	"testing"
	"time"

	"gridwright/model"
)

func TestPNGHoldsTheWholeBoard(t *testing.T) {
	scene := played(model.Storekeeper, `#@$-.#`, "RR")
	var file bytes.Buffer
	if err := PNG(&file, scene, Dark()); err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	want, view := blankPicture(scene, 96, 1.5)
	New(Dark()).Draw(want, view, scene)
	if board := view.pixels(model.Rect{Size: scene.Puzzle.Size()}); !board.In(want.Rect.Inset(1)) {
		t.Errorf("the board, at %v, has no margin in %v", board, want.Rect)
	}
	if got, ok := decoded.(*image.RGBA); !ok || !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the file differs from the board's own picture")
	}
}

func TestTheMarginHoldsARingAtTheEdge(t *testing.T) {
	for _, cell := range []float64{1, 20, 96} {
		scene := Scene{Puzzle: noisyPuzzle(model.FallingBytes, 7), Cut: &Cut{At: model.Point{X: 6}}}
		picture, view := blankPicture(scene, cell, 1.5)
		New(Light()).Draw(picture, view, scene)
		for _, edge := range margins(picture.Rect, picture.Rect.Inset(1)) {
			if hasColour(picture, edge, Light().Ink) {
				t.Errorf("with cells of %v pixels the ring runs off the picture", cell)
			}
		}
	}
}

func animate(t *testing.T, scene Scene) (animation *gif.GIF, sampled bool) {
	t.Helper()
	var file bytes.Buffer
	reports := 0
	sampled, err := Playback(scene).GIF(t.Context(), &file, Light(), GIFOptions{Progress: func(done, total int) {
		reports++
		if done != reports || done > total {
			t.Errorf("report %d says %d of %d", reports, done, total)
		}
	}})
	if err != nil || reports == 0 {
		t.Fatalf("GIF: %v, after %d reports of progress", err, reports)
	}
	if animation, err = gif.DecodeAll(&file); err != nil {
		t.Fatal(err)
	}
	return animation, sampled
}

func TestGIFFramesAddUpToThePlayback(t *testing.T) {
	scene := played(model.Storekeeper, `
		----
		@$--
		----
		--.-`, "RurDD").with(Trail | Walk)
	animation, sampled := animate(t, scene)
	if sampled || len(animation.Image) != 5*4+1 {
		t.Fatalf("%d frames, sampled %v; want four for each move", len(animation.Image), sampled)
	}
	want, view := blankPicture(scene, 48, 1)
	got := image.NewRGBA(want.Rect)
	for i, patch := range animation.Image {
		if i > 0 && patch.Rect == want.Rect {
			t.Errorf("frame %d repeats the whole picture", i)
		}
		draw.Draw(got, patch.Rect, patch, patch.Rect.Min, draw.Over)
		New(Light()).Draw(want, view, scene.at(float64(i)/4))
		for offset := 0; offset < len(got.Pix); offset += pixelBytes {
			if gap := load(got.Pix[offset:]).squaredDistance(load(want.Pix[offset:])); gap > 50*50 {
				t.Fatalf("frame %d is the wrong colour at pixel %d", i, offset/pixelBytes)
			}
		}
	}
}

func TestGIFSamplesOnlyWhatIsTooLong(t *testing.T) {
	for moves, want := range map[int]bool{mostFrames: false, mostFrames + 2: true, 200_000: true} {
		animation, sampled := animate(t, played(model.FallingBytes, `@-.`, strings.Repeat("rl", moves/2)))
		if sampled != want || len(animation.Image) > mostFrames+1 {
			t.Errorf("%d moves: %d frames, sampled %v", moves, len(animation.Image), sampled)
		}
		if times, _ := (Animation{Steps: moves, Pace: time.Second, Longest: time.Minute}).schedule(1, mostFrames); times[0] != 0 || times[len(times)-1] != float64(moves) {
			t.Errorf("%d moves are shown from %v to %v", moves, times[0], times[len(times)-1])
		}
	}
}

func TestGIFWithoutATrackIsAStill(t *testing.T) {
	animation, sampled := animate(t, Scene{Puzzle: noisyPuzzle(model.Robot, 5)})
	if sampled || len(animation.Image) != 1 {
		t.Errorf("%d frames, sampled %v", len(animation.Image), sampled)
	}
}

func TestCancelledGIFWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var file bytes.Buffer
	_, err := Playback(played(model.FallingBytes, `@-.`, "rr")).GIF(ctx, &file, Light(), GIFOptions{Progress: func(int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) || file.Len() > 0 {
		t.Errorf("wrote %d bytes, and returned %v", file.Len(), err)
	}
}

func TestExportsReportAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	scene := played(model.FallingBytes, `@-.`, "rr")
	if err := PNG(writer, scene, Light()); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("PNG returned %v", err)
	}
	if _, err := Playback(scene).GIF(t.Context(), writer, Light(), GIFOptions{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("GIF returned %v", err)
	}
}

func TestAStillShowsEveryTrailToItsEnd(t *testing.T) {
	const pushes = 120
	row := "$" + strings.Repeat("-", pushes-1) + "."
	scene := played(model.Storekeeper, "@"+row+" -"+row, strings.Repeat("R", pushes)+strings.Repeat("l", pushes)+"d"+strings.Repeat("R", pushes))
	var file bytes.Buffer
	if err := PNG(&file, scene.with(Trail), Light()); err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	_, view := blankPicture(scene, 13, 1.5)
	if got, ok := decoded.(*image.RGBA); !ok || !hasColour(got, view.cellPixels(model.Point{X: pushes - 3, Y: 1}), Light().Trails[1]) {
		t.Error("the end of the second box's trail is not in its full colour")
	}
}
