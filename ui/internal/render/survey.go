package render

import "gridwright/model"

// memo keeps what was worked out from the last slice that it saw, for a board of one size and mode.
type memo[E, V any] struct {
	source []E
	size   model.Size
	mode   model.Mode
	value  *V
}

func (m *memo[E, V]) of(p model.Puzzle, source []E, work func() V) *V {
	same := len(source) == len(m.source) && identity(source) == identity(m.source)
	if m.value == nil || !same || m.size != p.Size() || m.mode != p.Mode {
		value := work()
		*m = memo[E, V]{source: source, size: p.Size(), mode: p.Mode, value: &value}
	}
	return m.value
}

func identity[E any](slice []E) *E {
	if len(slice) == 0 {
		return nil
	}
	return &slice[0]
}

// survey is what takes a pass over the whole grid to learn.
type survey struct {
	pose    model.Pose
	hasPose bool
	// landmarks are the boxes and goals, if there are few enough to magnify on a large board.
	landmarks []model.Point

	scenery    []uint8
	hasScenery bool // whether it has been worked out
}

func newSurvey(p model.Puzzle) survey {
	const fewLandmarks = 16
	var s survey
	var players []model.Point
	for _, at := range p.Grid.Find(model.Player | model.Box | model.Goal) {
		cell := p.Grid.At(at)
		if cell.Has(model.Player) {
			players = append(players, at)
		}
		if cell.Has(model.Box|model.Goal) && len(s.landmarks) <= fewLandmarks {
			s.landmarks = append(s.landmarks, at)
		}
	}
	if len(s.landmarks) > fewLandmarks {
		s.landmarks = nil
	}
	s.pose, s.hasPose = styleOf(p.Mode).pose(players)
	return s
}

// drawLandmarks magnifies goals and still boxes where cells are too small to show them.
func (f *frame) drawLandmarks() {
	if f.pieceSize() <= int(f.view.Cell) {
		return
	}
	for _, at := range f.survey.landmarks {
		l := f.lookAt(at)
		switch {
		case l.has(decorationLook):
		case l.has(boxLook) && !f.scene.Track.movesBoxAt(at):
			f.boxSprite(f.pieceSize(), l).stamp(f.dst, f.view.middle(at))
		case l.has(goalLook):
			f.drawGoalAt(at)
		}
	}
}

func (f *frame) drawGoalAt(at model.Point) {
	key := spriteKey{figure: goalFigure, unit: int32(f.pieceSize() * 4 / 3)}
	f.sprite(key, 1, func(p pen) {
		p.fill(slab(0.36, 0.36, 0.05).turned(quarterTurn/2), f.palette.Goal)
		p.fill(slab(0.19, 0.19, 0).turned(quarterTurn/2), f.palette.Floor)
	}).stamp(f.dst, f.view.middle(at))
}
