package render

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
)

const screenWidth, screenHeight = 1280, 720

func screen() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight)) }

func busyScene(b *testing.B, mode model.Mode, side int) Scene {
	p := noisyPuzzle(mode, side)
	return withEveryOverlay(Scene{Puzzle: p, Track: NewTrack(p, snake(b, p, 200_000))})
}

// BenchmarkDraw redraws the largest board, with every overlay and a 200,000-move path, while
// the view pans and the playback runs.
func BenchmarkDraw(b *testing.B) {
	for _, mode := range model.Modes() {
		scene := busyScene(b, mode, model.MaxSide)
		fit := Fit(scene.Puzzle.Size(), screenWidth, screenHeight, 1)
		for _, cell := range []float64{fit.Cell, 0.63, 1, 2, 3.5, 4, 8, 12, 24, 32, 72, 200} {
			b.Run(fmt.Sprintf("%v/cell=%.3g", mode, cell), func(b *testing.B) {
				renderer, dst, view, scene := New(Light()), screen(), View{Cell: cell, Scale: 1}, scene
				renderer.Draw(dst, view, scene)
				for frame := 0; b.Loop(); frame++ {
					view.X, scene.Time = -float64(frame%8), float64(frame%16)/4
					renderer.Draw(dst, view, scene)
				}
			})
		}
	}
}

// BenchmarkResample is the worst frame: that of BenchmarkDraw at about a pixel a cell, when
// none of the last frame can be kept.
func BenchmarkResample(b *testing.B) {
	for _, mode := range model.Modes() {
		b.Run(mode.String(), func(b *testing.B) {
			renderer, dst, scene := New(Light()), screen(), busyScene(b, mode, model.MaxSide)
			renderer.Draw(dst, View{Cell: 1, Scale: 1}, scene)
			for frame := 0; b.Loop(); frame++ {
				renderer.Draw(dst, View{Cell: 0.7 + 0.3*float64(frame%2), Scale: 1}, scene)
			}
		})
	}
}

// BenchmarkWholeBoard draws the largest board, fitted, under things that cover all of it.
func BenchmarkWholeBoard(b *testing.B) {
	p := noisyPuzzle(model.FallingBytes, model.MaxSide)
	everywhere := make([]model.Point, p.Size().Area())
	for index := range everywhere {
		everywhere[index] = p.Size().Point(index)
	}
	for _, test := range []struct {
		name  string
		scene Scene
	}{
		{"nothing", Scene{Puzzle: p}},
		{"route", Scene{Puzzle: p, Track: NewTrack(p, snake(b, p, len(everywhere))), Layers: Trail}},
		{"fill", Scene{Puzzle: p, Marks: []Mark{{Kind: Hover, Cells: everywhere}}}},
	} {
		b.Run(test.name, func(b *testing.B) {
			renderer, dst, view := New(Light()), screen(), Fit(p.Size(), screenWidth, screenHeight, 1)
			renderer.Draw(dst, view, test.scene)
			for b.Loop() {
				renderer.Draw(dst, view, test.scene)
			}
		})
	}
}

// BenchmarkZoom draws at a size that is not in the caches, as each notch of the wheel does.
func BenchmarkZoom(b *testing.B) {
	p := noisyPuzzle(model.Storekeeper, 100)
	scene := Scene{Puzzle: p, Track: NewTrack(p, snake(b, p, 1000)), Layers: Trail | Walk}
	for _, cell := range []float64{12, 72, 200} {
		b.Run(fmt.Sprintf("cell=%v", cell), func(b *testing.B) {
			dst := screen()
			for b.Loop() {
				New(Light()).Draw(dst, View{Cell: cell, Scale: 1}, scene)
			}
		})
	}
}

// BenchmarkScrub draws the start, middle and end of 200,000 moves that tangle on a small board.
func BenchmarkScrub(b *testing.B) {
	for _, mode := range model.Modes() {
		p := noisyPuzzle(mode, 20)
		game, err := model.NewGame(p)
		if err != nil {
			b.Fatal(err)
		}
		const moves = 200_000
		scene := Scene{Puzzle: p, Track: NewTrack(p, wander(game, 1, 5*moves).Moves()[:moves]), Layers: Trail | Walk}
		for _, time := range []float64{0.5, moves/2 + 0.5, moves - 0.5} {
			b.Run(fmt.Sprintf("%v/move=%d", mode, int(time)), func(b *testing.B) {
				renderer, dst := New(Light()), screen()
				for b.Loop() {
					renderer.Draw(dst, Fit(p.Size(), screenWidth, screenHeight, 1), scene.at(time))
				}
			})
		}
	}
}

// BenchmarkStroke lays out the track of a puzzle that has not been seen before, and draws it.
func BenchmarkStroke(b *testing.B) {
	sides := [...]int{model.Storekeeper: 20, model.Robot: 100, model.FallingBytes: 71}
	for _, mode := range model.Modes() {
		for _, side := range []int{sides[mode], model.MaxSide} {
			b.Run(fmt.Sprintf("%v/side=%d", mode, side), func(b *testing.B) {
				p := noisyPuzzle(mode, side)
				twins := [...]model.Puzzle{p, p}
				twins[1].Grid, twins[1].Bytes = model.NewGrid(p.Size(), slices.Clone(p.Grid.Cells())), slices.Clone(p.Bytes)
				renderer, dst, moves := New(Light()), screen(), snake(b, p, 5*side)
				for stroke := 0; b.Loop(); stroke++ {
					p := twins[stroke%2]
					renderer.Draw(dst, Fit(p.Size(), screenWidth, screenHeight, 1), Scene{Puzzle: p, Track: NewTrack(p, moves), Layers: Trail | Walk | Upcoming})
				}
			})
		}
	}
}

func BenchmarkThumbnail(b *testing.B) {
	p, renderer := noisyPuzzle(model.Storekeeper, 20), New(Light())
	for b.Loop() {
		renderer.Thumbnail(p, 56)
	}
}

func BenchmarkGIF(b *testing.B) {
	p := noisyPuzzle(model.FallingBytes, 71)
	scene := Scene{Puzzle: p, Track: NewTrack(p, snake(b, p, 360)), Layers: Trail}
	var file bytes.Buffer
	for b.Loop() {
		file.Reset()
		if _, err := Playback(scene).GIF(b.Context(), &file, Light(), GIFOptions{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(file.Len())/1024, "KiB")
}

// BenchmarkManyBoxes plays a solution in which each of twenty boxes crosses the board.
func BenchmarkManyBoxes(b *testing.B) {
	const boxes = 20
	board := "@" + strings.Repeat(" -$---------------------.", boxes)
	scene := played(model.Storekeeper, board, strings.Repeat("d"+strings.Repeat("R", 22)+strings.Repeat("l", 22), boxes)).with(Trail | Walk)
	renderer, dst, view := New(Light()), screen(), Fit(scene.Puzzle.Size(), screenWidth, screenHeight, 1)
	for frame := 0; b.Loop(); frame++ {
		renderer.Draw(dst, view, scene.at(float64(frame*37%900)+0.5))
	}
}
