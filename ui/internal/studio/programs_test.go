package studio

import (
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/watch"
)

const sevenSeconds = "@@-## ---#- -#-## ##--# ----."

func (d *desk) wantDetail(want string) {
	d.t.Helper()
	d.settle()
	if !strings.Contains(d.Tab().Verdict().Detail, want) {
		d.t.Errorf("the verdict says %q, want %q", d.Tab().Verdict().Detail, want)
	}
}

func (d *desk) wantList(list string, fallen int) {
	d.t.Helper()
	if p := d.Tab().Level().Puzzle; !slices.Equal(p.Bytes, modeltest.Bytes(list)) || p.Fallen != fallen {
		d.t.Errorf("the list is %v with %d fallen, want %s with %d", p.Bytes, p.Fallen, list, fallen)
	}
}

func byteField(list string, fallen int) model.Puzzle {
	p := modeltest.Parse(model.FallingBytes, "@--- ---- ---.")
	p.Bytes, p.Fallen = modeltest.Bytes(list), fallen
	return p
}

func TestPlaybackStopsAtTheBlockingByte(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.Tab().Timeline.ShowBlocker()
	d.settle()
	d.playback().Toggle()
	d.settle()
	scene := d.Tab().Scene()
	same(t, "where the walker stops", scene.Track.Pose(int(scene.Time)).A, at(6, 0))
	same(t, "the last route, which is still drawn whole", scene.Cut.LastRoute.Len(), 24)
	same(t, "its length is given", strings.Contains(d.Tab().Verdict().Detail, "24 steps"), true)
}

func TestTheTimelinePlaysToTheBlockerAndStepsByHits(t *testing.T) {
	d := newDesk(t, dayEighteen())
	tab := d.Tab()
	for _, start := range []int{12, 0} { // the second time it starts again
		tab.Timeline.Toggle()
		same(t, "where it starts", tab.Puzzle().Fallen, start)
		for d.settle(); tab.Timeline.Playing(); d.settle() {
			tab.Timeline.Tick(time.Second)
		}
		same(t, "where it stops", tab.Puzzle().Fallen, 21)
	}
	same(t, "the level's own number", tab.Level().Puzzle.Fallen, 12)

	fall := tab.Timeline.Fall()
	same(t, "the plot's steps with 12 fallen", len(fall.Routes[fall.At(12)].Moves), 22)
	tab.Timeline.Leap(-1)
	same(t, "the hit before the blocker", tab.Puzzle().Fallen, fall.Routes[len(fall.Routes)-1].From)
	for _, want := range []int{21, 25, 25} {
		tab.Timeline.Leap(1)
		same(t, "the next stop", tab.Puzzle().Fallen, want)
	}
	tab.Timeline.Step(-1)
	same(t, "one byte back", tab.Puzzle().Fallen, 24)

	tab.Timeline.Toggle()
	d.stroke(at(0, 1))
	same(t, "playing after an edit", tab.Timeline.Playing(), false)
}

func TestAVerdictSaysWhereTheRaceBegan(t *testing.T) {
	d := newDesk(t, dayEighteen())
	if err := d.Tab().Editor.SetRate(5); err != nil {
		t.Fatal(err)
	}
	d.Tab().Timeline.Seek(15)
	d.wantDetail("The bytes win the race from 15 fallen, at 5 more a step")
	d.wantDetail("The level itself starts at 12")
	if err := d.Tab().Editor.SetRate(0); err != nil {
		t.Fatal(err)
	}
	d.wantDetail("With 15 bytes fallen.\nThe level itself starts at 12.")
}

func TestABlockerCanBeDrawnWithBytesStillToFall(t *testing.T) {
	d := newDesk(t, byteField("1,0", 1))
	d.Tab().Editor.SetPiece(edit.LateByte)
	d.stroke(at(1, 0), at(1, 1))
	d.stroke(at(1, 2))
	d.wantList("1,0 1,1 1,2", 1)
	d.wantHeadline("5 steps")
	same(t, "the blocker", d.Tab().Scene().Cut.Number, 3)
}

func TestTheByteListIsEditedByRanges(t *testing.T) {
	d := newDesk(t, byteField("1,0 2,0 3,0 1,2 2,2", 2))
	tab := d.Tab()
	must := func(err error) {
		t.Helper()
		d.settle()
		if err != nil {
			t.Fatal(err)
		}
	}
	pairs := func(text string) []model.Byte {
		t.Helper()
		added, err := tab.ByteList.ReadPairs(text)
		must(err)
		return added
	}
	must(tab.ByteList.GoTo(" 2 - 3"))
	same(t, "the timeline", tab.Puzzle().Fallen, 3)
	same(t, "the cells marked", slices.ContainsFunc(tab.Scene().Marks, func(m render.Mark) bool {
		return slices.Equal(m.Cells, []model.Point{at(2, 0), at(3, 0)})
	}), true)
	must(tab.Editor.MoveBytes(4))
	d.wantList("1,0 1,2 2,2 2,0 3,0", 2)
	same(t, "the chosen bytes", tab.Editor.ChosenBytes(), edit.ByteRange{First: 4, Last: 5})
	must(tab.Editor.ReplaceBytes(pairs("0,2")))
	d.wantList("1,0 1,2 2,2 0,2", 2)

	must(tab.ByteList.GoTo("2"))
	tab.Editor.InsertBytes(pairs("(2, 0), (3, 1)"))
	d.wantList("1,0 1,2 2,0 3,1 2,2 0,2", 2)
	must(tab.ByteList.GoTo("3-2"))
	tab.Editor.Delete()
	d.wantList("1,0 3,1 2,2 0,2", 1)
	tab.Undo()
	d.wantList("1,0 1,2 2,0 3,1 2,2 0,2", 2)
	same(t, "the bytes chosen in another list", tab.Editor.ChosenBytes().Len(), 0)

	for _, text := range []string{"0", "7", "1-7", "x", "1-"} {
		same(t, "going to "+text+" is refused", tab.ByteList.GoTo(text) != nil, true)
	}
	for _, text := range []string{"", "4,0", "1", "words", "-1,0", "10", "0110", "#@$.#", "[[0,0,0],[0,0,0]]"} {
		_, err := tab.ByteList.ReadPairs(text)
		same(t, "the pairs "+text+" are refused", err != nil, true)
	}
}

func TestPlaybackStepsThroughTheSearch(t *testing.T) {
	d := newDesk(t, robot(sevenSeconds), storekeeper("@$.$."))
	tab := d.Tab()
	tab.Layers.Show(true)
	d.settle()
	d.playback().StepBy(1)
	same(t, "the place", tab.Stage.Playback().Place(), "layer 1 / 7")
	d.wantDetail("1 second: 4 new, 5 reached")
	d.playback().LeapBy(1)
	d.playback().StepBy(2)
	same(t, "the place", tab.Stage.Playback().Place(), "back 2 / 7")
	if scene := tab.Scene(); scene.Search == nil || scene.Time != 9 {
		t.Errorf("the scene shows step %v of %v", scene.Time, scene.Search)
	}
	d.stroke(at(2, 1))
	same(t, "the search after an edit has no path", d.playback().Search().Path == nil, true)

	tab.Pack.Chosen.Select(1)
	d.settle()
	same(t, "the search of several boxes", tab.Layers.Shown(), false)
	same(t, "it says why", strings.Contains(d.Bus.Notice(), "several"), true)
}

func TestEachGhostShowsTheKeysThatTurnToIt(t *testing.T) {
	d := newDesk(t, robot("---- -@@- ---- ---."))
	d.Tab().Play()
	d.settle()
	ghosts := d.Tab().Scene().Ghosts
	same(t, "ghosts", len(ghosts), 4)
	for _, ghost := range ghosts {
		d := newDesk(t, robot("---- -@@- ---- ---."))
		d.Tab().Play()
		game := d.Tab().Stage.Game()
		if strings.HasPrefix(ghost.Keys, "Tab") {
			game.SwapPivot()
		}
		game.Turn(strings.HasSuffix(ghost.Keys, "E"))
		same(t, "the pose after "+ghost.Keys, game.Player(), ghost.Pose)
	}
}

func TestAnAnimationIsExportedAtTheSizeAskedFor(t *testing.T) {
	d := newDesk(t, dayEighteen())
	path := filepath.Join(d.folder, "fall.gif")
	d.exportAnimation(watch.Falling, render.GIFOptions{Cell: 60})
	d.choose(path)
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if film, err := gif.DecodeAll(file); err != nil || len(film.Image) != 22 || film.Config.Width < 7*60 {
		t.Errorf("want a frame for each count up to the blocker, 7 cells of 60 wide; %v", err)
	}
}

func TestLegalLevelsAreExportedAsCases(t *testing.T) {
	d := newDesk(t, robot("@@."), robot(sevenSeconds), dayEighteen())
	text, legal := files.LegalInput(d.Tab().Puzzle())
	same(t, "the notice", text, "Not a legal input of Programmers 60063: the board is 3×1, and must be a square of side 5 to 100.")
	same(t, "legal", legal, false)
	d.Tab().Pack.Chosen.Select(1)
	_, legal = files.LegalInput(d.Tab().Puzzle())
	same(t, "the problem's example is legal", legal, true)

	folder := filepath.Join(d.folder, "set")
	export := func() {
		d.Tab().Export.Cases(d.Tab().Pack.All())
		d.answer("Export 1 case")
		d.request.Chosen(folder, 0)
		d.settle()
	}
	answer := func() string {
		data, _ := os.ReadFile(filepath.Join(folder, "01.out"))
		return string(data)
	}
	export()
	same(t, "the answer written", answer(), "7\n")
	if err := os.WriteFile(filepath.Join(folder, "01.out"), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	export()
	same(t, "the file before the question is answered", answer(), "mine")
	d.answer("Replace")
	same(t, "the file after", answer(), "7\n")
}
