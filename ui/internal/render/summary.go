package render

import "gridwright/model"

// memo caches one value computed from a slice, until the slice or the board's size or mode changes.
type memo[E, V any] struct {
	source []E
	size   model.Size
	mode   model.Mode
	value  *V
}

func (m *memo[E, V]) of(p model.Puzzle, source []E, work func() V) *V {
	same := len(source) == len(m.source) && firstAddress(source) == firstAddress(m.source)
	if m.value == nil || !same || m.size != p.Size() || m.mode != p.Mode {
		value := work()
		*m = memo[E, V]{source: source, size: p.Size(), mode: p.Mode, value: &value}
	}
	return m.value
}

func firstAddress[E any](slice []E) *E {
	if len(slice) == 0 {
		return nil
	}
	return &slice[0]
}

// gridSummary holds the facts that take a pass over the whole grid to find.
type gridSummary struct {
	pose    model.Pose
	hasPose bool
	// landmarks are the boxes and goals, if there are few enough to magnify on a large board.
	landmarks []model.Point

	scenery    []uint8
	hasScenery bool // whether it has been worked out
}

func summarise(p model.Puzzle) gridSummary {
	const fewLandmarks = 16
	var s gridSummary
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
	for _, at := range f.summary.landmarks {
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
		p.fill(roundedRect(0.36, 0.36, 0.05).turned(quarterTurn/2), f.palette.Goal)
		p.fill(roundedRect(0.19, 0.19, 0).turned(quarterTurn/2), f.palette.Floor)
	}).stamp(f.dst, f.view.middle(at))
}
