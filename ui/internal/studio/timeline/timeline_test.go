package timeline_test

import (
	"fmt"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/tab/tabtest"
)

// falling opens a level whose third byte closes a diagonal between the start and the exit.
func falling(t *testing.T) *tabtest.Tab {
	p := modeltest.Parse(model.FallingBytes, "@-- --- --.")
	p.Bytes, p.Fallen = modeltest.Bytes("2,0 1,1 0,2 1,0"), 1
	return tabtest.OpenLevels(t, model.Level{Puzzle: p})
}

func TestTheBlockingByteIsMarkedWhereverTheTimelineStands(t *testing.T) {
	tab := falling(t)
	for fallen := range 5 {
		tab.Timeline.Seek(fallen)
		tab.Settle()
		if cut := tab.Scene().Cut; cut == nil || cut.Number != 3 {
			t.Errorf("with %d fallen the mark is %+v", fallen, cut)
		}
		tabtest.Same(t, "the second answer", tab.Timeline.BlockerVerdict().Headline, "0,2")
	}
}

func TestGoingToTheBlockerTwiceComesBack(t *testing.T) {
	tab := falling(t)
	for _, want := range []string{"The last route took 4 steps.\nThe level itself starts at 1.", "With 1 byte fallen."} {
		tab.Timeline.ShowBlocker()
		tab.Settle()
		tabtest.Same(t, "the caption", tab.Timeline.Caption(), want)
	}
}

func TestBytesFallUntilOneBlocksAndThenStartAgain(t *testing.T) {
	tab := falling(t)
	tab.Timeline.Toggle()
	tab.Timeline.Tick(time.Minute)
	tabtest.Same(t, "where they stop", tab.Timeline.Fallen(), 3)
	tabtest.Same(t, "they are falling", tab.Timeline.Playing(), false)
	tab.Settle()
	tab.Timeline.Toggle()
	tabtest.Same(t, "where they start again", tab.Timeline.Fallen(), 0)
}

func TestTheByteListTakesNumbersAndRanges(t *testing.T) {
	tab := falling(t)
	for text, want := range map[string]edit.ByteRange{"2": {First: 2, Last: 2}, "2 – 4": {First: 2, Last: 4}} {
		tabtest.Same(t, "the error for "+text, tab.ByteList.GoTo(text), nil)
		tabtest.Same(t, "the bytes for "+text, tab.Editor.ChosenBytes(), want)
	}
	for _, text := range []string{"", "0", "5", "2-", "two"} {
		tabtest.Same(t, fmt.Sprintf("%q is refused", text), tab.ByteList.GoTo(text) != nil, true)
	}
}

func TestOnlyASearchOfOneBoxCanBeWatched(t *testing.T) {
	for board, want := range map[string]bool{"@$-.": true, "@$. -$.": false} {
		tab := tabtest.Open(t, model.Storekeeper, board)
		tab.Layers.Show(true)
		tab.Settle()
		tabtest.Same(t, "the search of "+board+" is on the stage", tab.Stage.Playback().Search() != nil, want)
		tabtest.Same(t, "its switch is on", tab.Layers.Shown(), want)
	}
}

func TestALeapWaitsForTheRoutesAndFindsThemWithLiveOff(t *testing.T) {
	tab := falling(t)
	tab.Settings.Live = false
	p := modeltest.Parse(model.FallingBytes, "@--. ----")
	p.Bytes = modeltest.Bytes("0,1 2,0 1,1 3,1")
	tab.Editor.SetPuzzle(p)
	tab.Settle()
	tab.Timeline.Leap(1)
	tab.Settle()
	tabtest.Same(t, "the first byte to hit the route", tab.Timeline.Fallen(), 2)
}

func TestSolveBringsThePlotWithLiveOff(t *testing.T) {
	tab := falling(t)
	tab.Settings.Live = false
	tab.Editor.InsertBytes(modeltest.Bytes("0,1"))
	tab.Settle()
	tabtest.Same(t, "where the plot ends before Solve", tab.Timeline.Fall().End, 0)
	tab.Search.Solve()
	tab.Settle()
	tabtest.Same(t, "and after it", tab.Timeline.Fall().End, 3)
}
