package render

import (
	"slices"

	"gridwright/model"
)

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
	pieces  []model.Point // the cells with a box or a goal, in reading order
	boxes   int

	scenery    []uint8
	hasScenery bool // whether it has been worked out
}

func summarise(p model.Puzzle) gridSummary {
	var s gridSummary
	var players []model.Point
	found := p.Grid.Find(model.Player | model.Box | model.Goal)
	s.pieces = found[:0]
	for _, at := range found {
		cell := p.Grid.At(at)
		if cell.Has(model.Player) {
			players = append(players, at)
		}
		if cell.Has(model.Box | model.Goal) {
			s.pieces = append(s.pieces, at)
		}
		s.boxes += int(bit(cell.Has(model.Box)))
	}
	s.pose, s.hasPose = styleOf(p.Mode).pose(players)
	return s
}

// magnified reports whether there are few enough boxes and goals to magnify them on a large board.
func (s *gridSummary) magnified() bool { return len(s.pieces) <= 16 }

// drawLandmarks magnifies goals and still boxes where cells are too small to show them.
func (f *frame) drawLandmarks() {
	if f.pieceSize() <= int(f.view.Cell) || !f.summary.magnified() {
		return
	}
	for _, at := range f.summary.pieces {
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

// redrawPieces draws the goals, and the boxes that the track never moves, over the lines that
// cross their cells.
func (f *frame) redrawPieces() {
	if f.pieceSize() > int(f.view.Cell) && f.summary.magnified() {
		f.drawLandmarks()
		return
	}
	if f.view.Cell < smallestTile {
		return
	}
	side, pieces := int(f.view.Cell), f.summary.pieces
	first, _ := slices.BinarySearchFunc(pieces, f.visible.Origin.Y, func(at model.Point, y int) int { return at.Y - y })
	for _, at := range pieces[first:] {
		if at.Y >= f.visible.Origin.Y+f.visible.Size.Height {
			return
		}
		if !f.visible.Contains(at) {
			continue
		}
		switch l := f.lookAt(at); {
		case l.has(decorationLook | wallLook | fallenLook | playerLook):
		case l.has(boxLook) && !f.scene.Track.movesBoxAt(at):
			f.boxSprite(side, l).stamp(f.dst, f.view.middle(at))
		case l.has(goalLook):
			key := spriteKey{figure: targetFigure, unit: int32(side)}
			f.sprite(key, 1, func(p pen) { p.fill(goalShape(p), f.palette.Goal) }).stamp(f.dst, f.view.middle(at))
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
