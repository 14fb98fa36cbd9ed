package render

import (
	"slices"

	"gridwright/model"
)

// Track is a sequence of moves, laid out so that any moment of it can be drawn at once.
// It never changes, and is safe to share.
type Track struct {
	moves  model.Moves
	player path
	boxes  []*movedBox // in the order that they first move
	pushes []push

	shiftEnds []int32              // the pushes that are followed by one of another box, or by none
	starts    map[model.Point]bool // the cells on which the boxes begin
}

// movedBox is a box that the track moves.
type movedBox struct {
	path
	pushes []int32 // its places in Track.pushes
}

// push is a push or a pull.
type push struct {
	step int32 // moves before it
	box  int32
	leg  int32 // pushes of that box before it
}

// NewTrack lays out moves that are legal in p, as a model.Game made them. It keeps a copy.
func NewTrack(p model.Puzzle, moves model.Moves) *Track {
	t := &Track{moves: slices.Clone(moves), starts: map[model.Point]bool{}}
	pose, _ := styleOf(p.Mode).pose(p.Grid.Find(model.Player))
	t.player.points = append(make([]midpoint, 0, len(moves)+1), midpointOf(pose))
	boxAt := map[model.Point]int32{}
	for step, m := range moves {
		switch m.Kind {
		case model.Push:
			t.moveBox(boxAt, step, pose.A.Step(m.Dir))
		case model.Pull:
			t.moveBox(boxAt, step, pose.A.Step(m.Dir.Opposite()))
		default:
		}
		pose = pose.After(m)
		t.player.points = append(t.player.points, midpointOf(pose))
	}
	t.player.index()
	for _, box := range t.boxes {
		box.index()
		t.starts[box.cell(0)] = true
	}
	for push := range t.pushes {
		if t.endsShift(push) {
			t.shiftEnds = append(t.shiftEnds, int32(push))
		}
	}
	return t
}

func (t *Track) moveBox(boxAt map[model.Point]int32, step int, from model.Point) {
	number, moved := boxAt[from]
	if !moved {
		number = int32(len(t.boxes))
		t.boxes = append(t.boxes, &movedBox{path: path{points: []midpoint{midpointOf(model.Pose{A: from, B: from})}}})
	}
	box, to := t.boxes[number], from.Step(t.moves[step].Dir)
	delete(boxAt, from)
	boxAt[to] = number
	t.pushes = append(t.pushes, push{step: int32(step), box: number, leg: int32(len(box.pushes))})
	box.pushes = append(box.pushes, int32(len(t.pushes)-1))
	box.points = append(box.points, midpointOf(model.Pose{A: to, B: to}))
}

// Len returns the number of moves.
func (t *Track) Len() int { return len(t.moves) }

// Moves returns the moves. The slice is shared: clone it before writing to it.
func (t *Track) Moves() model.Moves { return t.moves }

// Pose returns where the player is after so many moves, which are clamped to the track.
func (t *Track) Pose(step int) model.Pose { return t.player.points[min(max(step, 0), t.Len())].pose() }

// pushesBefore returns how many pushes are among the first so many moves.
func (t *Track) pushesBefore(step int) int {
	count, _ := slices.BinarySearchFunc(t.pushes, step, func(p push, step int) int { return int(p.step) - step })
	return count
}

// movedBoxes returns nil for a nil track.
func (t *Track) movedBoxes() []*movedBox {
	if t == nil {
		return nil
	}
	return t.boxes
}

func (t *Track) movesBoxAt(start model.Point) bool {
	return t != nil && t.starts[start]
}

// legsWithin returns how many of the track's first so many pushes move this box.
func (b *movedBox) legsWithin(pushes int) int {
	count, _ := slices.BinarySearch(b.pushes, int32(pushes))
	return count
}
