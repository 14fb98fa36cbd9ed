package watch_test

import (
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/watch"
)

// play returns the captions of a show, and its last scene.
func play(t *testing.T, show watch.Show, p model.Puzzle) (captions []string, last render.Scene) {
	t.Helper()
	animation, err := watch.Animation(t.Context(), show, render.Scene{Puzzle: p})
	if err != nil {
		t.Fatal(err)
	}
	captions = make([]string, animation.Steps+1)
	for step := range captions {
		last, captions[step] = animation.At(float64(step))
	}
	return captions, last
}

func TestASearchSpreadsAndThenTracesBackOrEnds(t *testing.T) {
	for board, want := range map[string][]string{
		"@- -.": {
			"0 steps: 1 new, 1 reached", "1 step: 2 new, 3 reached", "2 steps: 1 new, 4 reached",
			"Tracing back: 1 of 2 steps", "The path: 2 steps",
		},
		"@-#.": {"0 steps: 1 new, 1 reached", "No way on: 2 reached"},
	} {
		if got, _ := play(t, watch.Search, modeltest.Parse(model.FallingBytes, board)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", board, got)
		}
	}
}

func TestTheFallBendsTheRouteAndStopsAtTheBlocker(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, "@-. ---")
	p.Bytes, p.Rate = modeltest.Bytes("1,0 1,1 0,1"), 5
	got, last := play(t, watch.Falling, p)
	if want := []string{"0 fallen: 2 steps", "1 fallen: 4 steps", "2 fallen: no route"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if last.Cut.Number != 2 || last.Cut.LastRoute.Moves().String() != "drru" {
		t.Errorf("it ends on %+v", last.Cut)
	}

	p.Bytes = p.Bytes[:1]
	if got, last = play(t, watch.Falling, p); len(got) != 2 || last.Cut != nil || last.Track.Len() != 4 {
		t.Errorf("with no blocker: got %q", got)
	}
	p.Grid = modeltest.Parse(model.FallingBytes, "@#. -#-").Grid
	if got, last = play(t, watch.Falling, p); !slices.Equal(got, []string{"0 fallen: no route"}) || last.Cut != nil {
		t.Errorf("with fixed walls in the way: got %q", got)
	}
}
