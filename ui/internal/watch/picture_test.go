package watch_test

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/watch"
)

func TestAPictureOfTheRouteMarksTheBlocker(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, `@-- --.`)
	p.Bytes, p.Fallen = modeltest.Bytes("1,0 1,1"), 1
	scene := watch.Picture(t.Context(), p, solver.Solve(t.Context(), p, solver.Options{}))
	if scene.Track == nil || scene.Track.Len() != 3 || scene.Cut == nil || scene.Cut.At != (model.Point{X: 1, Y: 1}) {
		t.Errorf("got the track %v and the cut %+v", scene.Track, scene.Cut)
	}
}
