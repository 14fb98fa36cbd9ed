package render

import "gridwright/model"

// walkerStyle is what the modes whose player fills one cell have in common.
type walkerStyle struct{}

func (walkerStyle) pose(cells []model.Point) (model.Pose, bool) {
	if len(cells) != 1 {
		return model.Pose{}, false
	}
	return model.PoseOf(cells[0], cells[0]), true
}

func (walkerStyle) paintPlayerCell(p pen, palette *Palette) { paintWalker(p, palette, vec{}) }

func (walkerStyle) paintPlayerIcon(p pen, palette *Palette) { paintWalker(p, palette, vec{}) }

// drawWalker draws the player, looking the way that it last moved.
func (f *frame) drawWalker() {
	if !f.summary.hasPose {
		return
	}
	at, gaze := vecOf(f.pose().A), vec{}
	if m, moving := f.moving(); moving {
		gaze = heading(m.Dir)
		at = at.plus(gaze.times(f.progress))
	} else if f.step > 0 {
		gaze = heading(f.scene.Track.moves[f.step-1].Dir)
	}
	p := f.penAt(f.view.place(at))
	if f.progress == 0 && f.scene.Puzzle.Grid.At(f.pose().A).Has(model.Goal) {
		p.unit *= onGoal
	}
	paintWalker(p, f.palette, gaze)
}
