package render

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"runtime"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
)

// anyScene draws a draft with anything in any cell, or a valid puzzle being played.
func anyScene(t *rapid.T) Scene {
	mode, side := rapid.SampledFrom(model.Modes()).Draw(t, "mode"), rapid.IntRange(3, 12).Draw(t, "side")
	scene := Scene{Puzzle: noisyPuzzle(mode, side)}
	point := rapid.Custom(func(t *rapid.T) model.Point {
		return model.Point{X: rapid.IntRange(-1, side).Draw(t, "x"), Y: rapid.IntRange(-1, side).Draw(t, "y")}
	})
	if rapid.Bool().Draw(t, "draft") {
		cell := rapid.Map(rapid.IntRange(0, 15), func(bits int) model.Cell { return model.Cell(bits) })
		scene.Puzzle.Grid = model.NewGrid(scene.Puzzle.Size(), rapid.SliceOfN(cell, side*side, side*side).Draw(t, "cells"))
	} else if game, err := model.NewGame(scene.Puzzle); err == nil {
		scene.Track = NewTrack(scene.Puzzle, wander(game, rapid.Uint64().Draw(t, "seed"), 80).Moves())
		scene.Rival, scene.Time = scene.Track, rapid.Float64Range(-1, 40).Draw(t, "time")
	}
	if rapid.Bool().Draw(t, "overlays") {
		scene = withEveryOverlay(scene)
		points := rapid.SliceOfN(point, 2, 4).Draw(t, "points")
		scene.Selection, scene.Ghosts = model.Bounds(points...), []Ghost{{Pose: model.PoseOf(points[0], points[0].Step(model.Down)), Keys: "Q"}}
		scene.Marks = []Mark{{Kind: MarkKind(rapid.IntRange(0, int(Home)).Draw(t, "mark")), Cells: points}}
		scene.Earlier, scene.Pointer = scene.Track, &points[1]
		scene.Cut = &Cut{Number: 1, At: points[0], Chain: points, LastRoute: scene.Track}
	}
	return scene
}

func TestAFrameFillsTheImageAndOwesNothingToEarlierOnes(t *testing.T) {
	used, reused := New(Dark()), image.NewRGBA(image.Rect(0, 0, 160, 120))
	views := rapid.Custom(func(t *rapid.T) View {
		view := anyView(t)
		view.X, view.Y = view.X/4, view.Y/4
		view.Cell = rapid.SampledFrom([]float64{0.4, 3, 6, 30}).Draw(t, "cell") // few, so that caches are hit
		return view
	})
	rapid.Check(t, func(t *rapid.T) {
		scene, view, fresh := anyScene(t), views.Draw(t, "view"), image.NewRGBA(reused.Rect)
		// The frame before differs in the view and in one part of the scene, or in none.
		before := scene
		rapid.SampledFrom([]func(){
			func() {},
			func() { before.Reach = nil }, func() { before.Dead = nil },
			func() { before.Effects = nil }, func() { before.Distances = nil }, func() { before.Layers = 0 },
			func() { before.Puzzle.Fallen = 0 }, func() { before.Puzzle.Bytes = nil },
			func() { before.Puzzle.Grid = model.NewGrid(scene.Puzzle.Size(), nil) },
		}).Draw(t, "change")()
		used.Draw(reused, View{Cell: view.Cell, X: -view.Y / 4, Y: -view.X / 4, Scale: 1}, before)
		used.Draw(reused, view, scene)
		New(Dark()).Draw(fresh, view, scene)
		if !fresh.Opaque() {
			t.Fatal("some pixels were not drawn")
		}
		if !bytes.Equal(fresh.Pix, reused.Pix) {
			t.Fatal("a used renderer draws differently from a new one")
		}
	})
}

func TestEveryLookCanBeToldFromTheOthers(t *testing.T) {
	scenes := map[string]Scene{
		"reach": {Reach: []bool{true}}, "dead": {Dead: []bool{true}},
		"distance": {Distances: []int32{0}}, "selection": {Selection: model.Bounds(model.Point{})},
	}
	for name, effect := range map[string]Effect{
		"pending": Pending, "longer": Longer, "shorter": Shorter, "blocks": Blocks, "unblocks": Unblocks, "unknown": Unknown,
	} {
		scenes[name] = Scene{Effects: []Effect{effect}}
	}
	for name, kind := range map[string]MarkKind{
		"hover": Hover, "cursor": Cursor, "trouble": Trouble, "removal": Removal, "hint": Hint,
		"chosen": Chosen, "destination": Destination, "home": Home,
	} {
		scenes[name] = Scene{Marks: []Mark{{Kind: kind, Cells: []model.Point{{}}}}}
	}
	for name, scene := range scenes {
		scene.Puzzle = modeltest.Parse(model.Storekeeper, "-")
		scenes[name] = scene
	}
	for _, letter := range "-#$.*@+!%" {
		scenes[string(letter)] = Scene{Puzzle: modeltest.Parse(model.Storekeeper, string(letter))}
	}
	scenes["half a robot"] = Scene{Puzzle: modeltest.Parse(model.Robot, "@")}

	seen := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(scenes)) {
		pixels := string(drawn(scenes[name]).Pix)
		if other, found := seen[pixels]; found {
			t.Errorf("%q looks the same as %q", name, other)
		}
		seen[pixels] = name
	}
}

func TestFloorIsOutsideOnlyBeyondAClosedWall(t *testing.T) {
	for board, want := range map[string]color.NRGBA{
		`-##### -#@$.# -#####`: Light().Outside,
		`-##### -#@$.- -#####`: Light().Floor,
		`-##### -#-$.# -#####`: Light().Floor,
	} {
		if got := drawn(Scene{Puzzle: modeltest.Parse(model.Storekeeper, board)}).at(0, 0); got != want {
			t.Errorf("%s: the corner is %v, want %v", board, got, want)
		}
	}
}

func TestDecorationIsGrey(t *testing.T) {
	level := drawn(Scene{Puzzle: modeltest.Parse(model.Storekeeper, `@$.#$.`)})
	if !level.shows(1, 0, Light().Box) || !level.shows(2, 0, Light().Goal) {
		t.Error("the pieces that count have lost their colours")
	}
	if !level.shows(4, 0, Light().Muted) || !level.shows(5, 0, Light().Muted) || level.shows(4, 0, Light().Box) {
		t.Error("the pieces behind the wall are not grey")
	}
}

func TestTheCutShowsItsByteItsChainAndTheLastRoute(t *testing.T) {
	scene := played(model.FallingBytes, `@----. ------`, "rrrrr").with(Trail | Barrier)
	scene.Puzzle.Bytes, scene.Puzzle.Fallen = modeltest.Bytes("2,1 2,0"), 2
	scene.Cut = &Cut{Number: 2, At: model.Point{X: 2}, Chain: []model.Point{{X: 2}, {X: 2, Y: 1}}, LastRoute: scene.Track}
	cut := drawn(scene)
	if !cut.shows(2, 0, Light().Trouble) || !cut.shows(3, 0, Light().Ink) {
		t.Error("the blocking byte is not lit and ringed")
	}
	if cut.shows(2, 1, Light().Byte) || !drawn(scene.with(Trail)).shows(2, 1, Light().Byte) {
		t.Error("the chain should be lit only with the Barrier layer")
	}
	if !cut.shows(1, 0, Light().Player) || cut.shows(4, 0, Light().Player) {
		t.Error("the route should be solid only up to the byte")
	}
}

func TestTintsForAnotherBoardAreLeftOut(t *testing.T) {
	p := modeltest.Parse(model.Robot, `@@-.`)
	stale := Scene{Puzzle: p, Reach: []bool{true}, Distances: make([]int32, 9), Effects: []Effect{Longer}}
	if !bytes.Equal(drawn(stale).Pix, drawn(Scene{Puzzle: p}).Pix) {
		t.Error("they were drawn")
	}
}

func TestPiecesStayVisibleOnTheLargestBoard(t *testing.T) {
	size := model.Size{Width: model.MaxSide, Height: model.MaxSide}
	cells := make([]model.Cell, size.Area())
	cells[size.Index(model.Point{X: 101, Y: 101})] = model.Player
	cells[size.Index(model.Point{X: 901, Y: 501})] = model.Box
	cells[size.Index(model.Point{X: 1501, Y: 1901})] = model.Goal
	img := image.NewRGBA(image.Rect(0, 0, 300, 300))
	New(Light()).Draw(img, Fit(size, 300, 300, 1), Scene{Puzzle: model.Puzzle{Grid: model.NewGrid(size, cells)}})
	for _, c := range []color.NRGBA{Light().Player, Light().Box, Light().Goal} {
		if !hasColour(img, img.Rect, c) {
			t.Errorf("nothing is drawn in %v", c)
		}
	}
}

func TestThumbnailsAndIconsAreClearRoundTheirSubject(t *testing.T) {
	renderer := New(Light())
	var group sync.WaitGroup
	for name, draw := range map[string]func() *image.RGBA{
		"thumbnail": func() *image.RGBA { return renderer.Thumbnail(modeltest.Parse(model.Robot, `@@#-.`), 32) },
		"box":       func() *image.RGBA { return renderer.Icon(model.Storekeeper, model.Box, 32) },
		"robot":     func() *image.RGBA { return renderer.Icon(model.Robot, model.Player, 32) },
		"floor":     func() *image.RGBA { return renderer.Icon(model.Robot, model.Floor, 32) },
		"byte":      func() *image.RGBA { return renderer.ByteIcon(32) },
		"effect":    func() *image.RGBA { return renderer.EffectIcon(Longer, 32) },
	} {
		group.Go(func() {
			if img := draw(); img.Rect != image.Rect(0, 0, 32, 32) || img.RGBAAt(0, 0).A != 0 || img.RGBAAt(16, 16).A != 0xff {
				t.Errorf("%s: in %v the corner is %v and the middle %v", name, img.Rect, img.RGBAAt(0, 0), img.RGBAAt(16, 16))
			}
		})
	}
	group.Wait()
}

func TestACacheStaysWithinItsBudget(t *testing.T) {
	var c cache[int, bool]
	const entry = cacheBudget / 10
	for key := range 100 {
		c.put(key, true, entry)
		if len(c.entries) > 11 || !c.entries[key] {
			t.Fatalf("after entry %d it holds %v", key, c.entries)
		}
	}
}

func TestBandsOfALargeFrameJoinUp(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	scene := withEveryOverlay(Scene{Puzzle: noisyPuzzle(model.FallingBytes, 400)})
	var frames [2]*image.RGBA
	for i, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		frames[i] = image.NewRGBA(image.Rect(0, 0, 700, 701))
		New(Light()).Draw(frames[i], View{Cell: 1.9, Scale: 1}, scene)
	}
	if area := difference(frames[0], frames[1]); !area.Empty() {
		t.Errorf("one core and three differ in %v", area)
	}
}

func TestAPlayedTrackStaysStrongBesideARival(t *testing.T) {
	scene := played(model.Storekeeper, "@$--.", "RRR").with(Trail).at(3)
	contrast := func(scene Scene) int {
		picture, view := blankPicture(scene, 40, 1)
		New(Light()).Draw(picture, view, scene)
		at := view.middle(model.Point{X: 1})
		return load(picture.Pix[picture.PixOffset(int(at.x), int(at.y)):]).squaredDistance(pixelOf(Light().Floor))
	}
	alone := contrast(scene)
	scene.Rival = scene.Track
	if beside := contrast(scene); alone == 0 || beside < 9*alone {
		t.Errorf("the trail differs from the floor by %d alone, and by %d beside a rival", alone, beside)
	}
}
