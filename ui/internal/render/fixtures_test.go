package render

import (
	"flag"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const testCell = 40

// picture is a scene drawn with large cells and no margin.
type picture struct{ *image.RGBA }

func drawn(scene Scene) picture {
	size := scene.Puzzle.Size()
	img := image.NewRGBA(image.Rect(0, 0, size.Width*testCell, size.Height*testCell))
	New(Light()).Draw(img, View{Cell: testCell, Scale: 1}, scene)
	return picture{img}
}

// at returns the colour at a place in cells, where whole numbers are their middles.
func (p picture) at(x, y float64) color.NRGBA {
	return color.NRGBA(p.RGBAAt(int((x+0.5)*testCell), int((y+0.5)*testCell)))
}

// shows reports whether any pixel of a cell has exactly this colour.
func (p picture) shows(x, y int, c color.NRGBA) bool {
	return hasColour(p.RGBA, image.Rect(x*testCell, y*testCell, (x+1)*testCell, (y+1)*testCell), c)
}

func hasColour(img *image.RGBA, area image.Rectangle, c color.NRGBA) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y) == color.RGBA(c) {
				return true
			}
		}
	}
	return false
}

func played(mode model.Mode, board, moves string) Scene {
	p := modeltest.Parse(mode, board)
	return Scene{Puzzle: p, Track: NewTrack(p, modeltest.Moves(moves))}
}

func (s Scene) at(time float64) Scene {
	s.Time = time
	return s
}

func (s Scene) with(layers Layers) Scene {
	s.Layers = layers
	return s
}

// noisyPuzzle returns a valid square puzzle strewn with walls or bytes. Every other row, and the
// two columns at each side, are left clear.
func noisyPuzzle(mode model.Mode, side int) model.Puzzle {
	size := model.Size{Width: side, Height: side}
	random, cells := rand.New(rand.NewPCG(1, uint64(side))), make([]model.Cell, size.Area())
	p := model.Puzzle{Mode: mode}
	for _, index := range random.Perm(size.Area()) {
		switch at := size.Point(index); {
		case at.Y%2 == 0 || at.X < 2 || at.X >= side-2 || random.IntN(4) == 0:
		case mode == model.FallingBytes:
			p.Bytes = append(p.Bytes, model.ByteAt(at))
		default:
			cells[index] = model.Wall
		}
	}
	cells[0], cells[len(cells)-1] = model.Player, model.Goal
	cells[1] = [...]model.Cell{model.Storekeeper: model.Box, model.Robot: model.Player, model.FallingBytes: model.Floor}[mode]
	p.Grid, p.Fallen = model.NewGrid(size, cells), len(p.Bytes)*2/3
	return p
}

// snake returns up to so many legal moves that wind along the clear rows of a noisyPuzzle.
func snake(tb testing.TB, p model.Puzzle, most int) model.Moves {
	tb.Helper()
	game, err := model.NewGame(p)
	if err != nil {
		tb.Fatal(err)
	}
	play := func(dir model.Direction) bool {
		return len(game.Moves()) < most && game.Play(model.Move{Dir: dir}) == nil
	}
	for dir := model.Right; ; dir = dir.Opposite() {
		for range p.Size().Width {
			play(dir)
		}
		play(model.Down)
		if !play(model.Down) {
			return game.Moves()
		}
	}
}

// wander returns the game after so many tries at random moves.
func wander(game *model.Game, seed uint64, tries int) *model.Game {
	random := rand.New(rand.NewPCG(seed, 2))
	for range tries {
		_ = game.Play(model.Move{Dir: model.Direction(random.IntN(4)), Kind: model.MoveKind(random.IntN(5))}) // An illegal move changes nothing.
	}
	return game
}

// withEveryOverlay switches on all that can be shown at once.
func withEveryOverlay(scene Scene) Scene {
	size := scene.Puzzle.Size()
	random, area := rand.New(rand.NewPCG(3, 4)), size.Area()
	scene.Layers = Trail | Walk | Barrier | Upcoming | Coordinates
	scene.Reach, scene.Dead = make([]bool, area), make([]bool, area)
	scene.Distances, scene.Effects = make([]int32, area), make([]Effect, area)
	for index, cell := range scene.Puzzle.Grid.Cells() {
		at, open := size.Point(index), !cell.Has(model.Wall)
		scene.Reach[index], scene.Dead[index] = open, open && random.IntN(8) == 0
		scene.Distances[index], scene.Effects[index] = -1, NoEffect
		if open {
			scene.Distances[index] = int32(at.X + at.Y)
		}
		if random.IntN(8) == 0 {
			scene.Effects[index] = Effect(random.IntN(int(Unknown) + 1))
		}
	}
	return scene
}
