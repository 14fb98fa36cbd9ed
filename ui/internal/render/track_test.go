package render

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestPlaybackShowsWhatTheRulesGive(t *testing.T) {
	warehouse := modeltest.Parse(model.Storekeeper, `
		------
		-$@$--
		-.*-#-
		---.--`)
	race := modeltest.Parse(model.FallingBytes, `@---- ----- ----.`)
	race.Bytes, race.Fallen, race.Rate = modeltest.Bytes("4,0 2,2 4,1 3,2 0,2 4,0 3,0"), 1, 1
	forwards := func(p model.Puzzle) func() (*model.Game, error) {
		return func() (*model.Game, error) { return model.NewGame(p) }
	}
	for name, begin := range map[string]func() (*model.Game, error){
		"pushing": forwards(warehouse),
		"pulling": func() (*model.Game, error) { return model.NewPullGame(warehouse, model.Point{}) },
		"robot":   forwards(modeltest.Parse(model.Robot, `@@--- ---#- ----- -#--.`)),
		"race":    forwards(race),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			game, err := begin()
			if err != nil {
				t.Fatal(err)
			}
			start := game.Position()
			track := NewTrack(start, wander(game, rapid.Uint64().Draw(t, "seed"), 60).Moves())
			step := rapid.IntRange(0, track.Len()).Draw(t, "step")
			for len(game.Moves()) > step {
				game.Undo()
			}
			if track.Pose(step) != game.Player() {
				t.Fatalf("the track has the player at %v, and the game at %v", track.Pose(step), game.Player())
			}
			got, want := drawn(Scene{Puzzle: start, Track: track, Time: float64(step)}), drawn(Scene{Puzzle: game.Position()})
			for index := range start.Size().Area() {
				// The walker's eyes follow its last move, so compare below them.
				at := vecOf(start.Size().Point(index))
				if got.at(at.x, at.y+0.2) != want.at(at.x, at.y+0.2) {
					t.Fatalf("cell %v differs from that of %s", at, modeltest.Draw(game.Position().Grid))
				}
			}
		}))
	}
}

func TestPiecesGlideBetweenCells(t *testing.T) {
	halfway := drawn(played(model.Storekeeper, `@$-.`, "RR").at(0.5))
	for x, want := range map[float64]color.NRGBA{0: Light().Floor, 0.5: Light().Player, 1.5: Light().Box, 2: Light().Floor} {
		if got := halfway.at(x, 0.25); got != want {
			t.Errorf("at %v the colour is %v, want %v", x, got, want)
		}
	}
}

func TestRobotSwingsAboutItsPivot(t *testing.T) {
	for _, test := range []struct {
		board, move string
		pivot, end  vec // halfway through
	}{
		{`--- @@- --.`, "Da", vec{0, 1}, vec{0.7, 1.7}},
		{`--- @@- --.`, "Ua", vec{0, 1}, vec{0.7, 0.3}},
		{`--- @@- --.`, "Db", vec{1, 1}, vec{0.3, 1.7}},
		{`--- @@- --.`, "Ub", vec{1, 1}, vec{0.3, 0.3}},
		{`-@- -@- --.`, "La", vec{1, 0}, vec{0.3, 0.7}},
		{`-@- -@- --.`, "Rb", vec{1, 1}, vec{1.7, 0.3}},
	} {
		halfway := drawn(played(model.Robot, test.board, test.move).at(0.5))
		if halfway.at(test.pivot.x, test.pivot.y) != Light().Player || halfway.at(test.end.x, test.end.y) != Light().Player {
			t.Errorf("halfway through %s the robot does not lie from %v to %v", test.move, test.pivot, test.end)
		}
	}
}

func TestATangleShowsOnlyThePartRoundTheCurrentStep(t *testing.T) {
	scene := played(model.FallingBytes, `@---.`, strings.Repeat("rl", 500)+"rrrr").with(Trail)
	if drawn(scene).shows(3, 0, Light().Player) || !drawn(scene.at(990)).shows(3, 0, Light().Player) {
		t.Error("the last steps should show near the end, and only then")
	}
}

func TestALongRouteThatIsNoTangleShowsWhole(t *testing.T) {
	scene := played(model.FallingBytes, "@"+strings.Repeat("-", 299)+".", strings.Repeat("r", 300)).with(Trail)
	if !drawn(scene).shows(299, 0, Light().Player) {
		t.Error("the far end is missing")
	}
}

func TestEachBoxHasItsColourAndWhatIsPlayedIsFainter(t *testing.T) {
	scene := played(model.Storekeeper, `
		@$--.
		-----
		-$--.`, "RRRlllddRRR").with(Trail)
	first, second := Light().Trails[0], Light().Trails[1]
	if start := drawn(scene); !start.shows(3, 0, first) || !start.shows(3, 2, second) || start.shows(3, 2, first) {
		t.Error("each trail should be in its own colour")
	}
	if later := drawn(scene.at(7)); later.shows(3, 0, first) || later.at(3, 0.15) == Light().Floor {
		t.Error("a trail that is played should be faint, but there")
	}
}

func TestTimeIsClampedToTheTrack(t *testing.T) {
	scene := played(model.Storekeeper, `@$-.`, "RR")
	if !bytes.Equal(drawn(scene.at(-3)).Pix, drawn(scene).Pix) || !bytes.Equal(drawn(scene.at(2.5)).Pix, drawn(scene.at(2)).Pix) {
		t.Error("a time beyond either end should show that end")
	}
}

func TestAFormerPathIsDrawnUnderThePiecesAndMovesNone(t *testing.T) {
	former := played(model.Storekeeper, `@$----. -------`, "RRRRRdll").Track
	now := Scene{Puzzle: modeltest.Parse(model.Storekeeper, `@--$-.- -------`)}
	plain := drawn(now)
	now.Earlier, now.Time = former, 4
	faint := drawn(now)
	if faint.at(2, 0) == plain.at(2, 0) {
		t.Error("the box's former trail is missing")
	}
	if faint.at(4.29, 1.29) == plain.at(4.29, 1.29) {
		t.Error("the former walk is missing")
	}
	for _, x := range []float64{0, 3, 5.35} {
		if faint.at(x, 0) != plain.at(x, 0) {
			t.Errorf("the piece in column %v has moved, or is drawn over", x)
		}
	}
}
