package solving

import (
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/play"
)

// earlierPath is the path of the level's last solved version, as it lies on the present one.
type earlierPath struct {
	of     answers.MovesKey
	track  *render.Track
	broken []model.Point
}

// syncEarlierPath finds the last solved version's path and where it breaks, while the present
// version has neither a solution nor a proof that there is none.
func (s *Search) syncEarlierPath() {
	subject := s.Subject()
	last, found := s.History().LastSolved(s.Store, s.Goal())
	if !found || s.Answer().Status != solver.Limited || last.Puzzle.Size() != subject.Puzzle.Size() {
		s.earlier = earlierPath{}
		return
	}
	if key := subject.Key.With(last.Answer.Moves); key != s.earlier.of {
		track := render.NewTrack(last.Puzzle, last.Answer.Moves)
		s.earlier = earlierPath{of: key, track: track, broken: firstBreak(last.Puzzle, subject.Puzzle, track)}
	}
}

// firstBreak returns the first cell along a path that an edit has changed. If there is none,
// the path is intact but no longer enough, and it returns the changed cells that hold pieces.
func firstBreak(before, after model.Puzzle, path *render.Track) []model.Point {
	const pieces = model.Box | model.Goal
	changed := func(at model.Point) bool { return (before.Grid.At(at)^after.Grid.At(at))&^model.Player != 0 }
	for step, m := range path.Moves() {
		ahead := play.Ahead(path.Pose(step), m.Dir, after.Size())[0]
		if beyond := ahead.Step(m.Dir); m.Kind == model.Push && changed(beyond) && !changed(ahead) {
			ahead = beyond
		}
		if changed(ahead) && (after.Grid.At(ahead).Has(model.Wall|model.Box) || m.Kind == model.Push) {
			return []model.Point{ahead}
		}
	}
	var added []model.Point
	for _, at := range after.Grid.Find(pieces | model.Player) {
		if before.Grid.At(at) != after.Grid.At(at) {
			added = append(added, at)
		}
	}
	return added
}
