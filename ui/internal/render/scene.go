package render

import "gridwright/model"

// Scene is everything to be drawn. Only Puzzle is required. Slices are never written to once
// handed over, so their identity can key a cache.
type Scene struct {
	// Puzzle is the level as it starts. In Falling bytes its Fallen is the timeline's position.
	Puzzle model.Puzzle

	// Track, if set, was made from Puzzle. The pieces (and, in a race, the bytes) are shown as
	// they stand after Time moves; a fraction of a move glides or turns them.
	Track *Track
	Time  float64
	// Search, if set, is shown in the track's place, as it stands after Time steps.
	Search *Search
	// Rival is a second path from the same start, drawn as a line in another colour.
	Rival *Track
	// Earlier is the path of an earlier version of the level, on a board of the same size. It is
	// drawn faintly under the pieces, and moves none of them.
	Earlier *Track
	// Pointer holds the cell under the pointer, or is nil. A box on that cell shows its whole trail.
	Pointer *model.Point

	Layers Layers
	// Cut is set in Falling bytes if a byte blocks the exit. Until it lands, only its place is marked.
	Cut *Cut

	// Tints for cells, each row by row, and nil when switched off.
	Reach, Dead []bool
	Distances   []int32 // from the start; negative where there is none
	Effects     []Effect
	Costs       []int32 // written on the cells that have room; negative where there is none

	Marks     []Mark
	Signs     []Signs // design facts, drawn in order
	Ghosts    []Ghost
	Selection model.Rect // empty for none
}

// Ghost is a pose that a click or a key would turn the robot to.
type Ghost struct {
	Pose model.Pose
	Keys string // shown on the cell that the robot does not cover yet
}

// Layers is a set of things to draw besides the level.
type Layers uint8

// The layers.
const (
	Trail       Layers = 1 << iota // boxes' trails, the robot's poses, or the route
	Walk                           // the keeper's walk
	Barrier                        // the chain of a Cut
	Upcoming                       // bytes still to fall
	Coordinates                    // numbers along the top and left
	Quiet                          // Trail is a faint line and Walk is left out, so that signs stand out
)

// Cut is the byte that blocks the exit.
type Cut struct {
	Number int
	At     model.Point
	Chain  []model.Point
	// LastRoute is the route just before the byte landed: solid up to the first byte in its way, dotted beyond.
	LastRoute *Track
	// Approach is as much of LastRoute as can still be walked, for the scene's Track.
	Approach *Track
}

// NewCut returns the cut that a byte makes.
func NewCut(number int, at model.Point, chain []model.Point) *Cut {
	return &Cut{Number: number, At: at, Chain: chain}
}

// Effect is what a change to a cell would do to the optimum.
type Effect uint8

// The effects.
const (
	Pending Effect = iota // not worked out yet
	NoEffect
	Longer
	Shorter
	Blocks
	Unblocks
	Unknown // ran out of time
)

// Mark draws attention to cells.
type Mark struct {
	Kind  MarkKind
	Cells []model.Point
}

// MarkKind says why cells are marked.
type MarkKind uint8

// The kinds of mark.
const (
	Hover       MarkKind = iota // a light tint: where the tool would paint
	Cursor                      // an outline: the keyboard's cell, or the robot's pivot
	Trouble                     // a red ring: a problem, a stuck box, an illegal move
	Removal                     // a wall that a repair would take away
	Hint                        // where to go next
	Chosen                      // the box that the player has picked up
	Destination                 // a cell that the chosen box can be pushed to
	Home                        // where a box has to end, in a game played backwards
	Changed                     // a cell that a suggestion changes
)

// Mark draws attention to some cells, if there are any.
func (s *Scene) Mark(kind MarkKind, cells ...model.Point) {
	if len(cells) > 0 {
		s.Marks = append(s.Marks, Mark{Kind: kind, Cells: cells})
	}
}
