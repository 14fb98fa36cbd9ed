package model

// Event says what has changed in a [Document]. Its slices are shared, and to be read only.
type Event struct {
	Kind EventKind
	// Levels has the indexes of the levels that were previewed or edited.
	Levels []int
	// Order is set for [LevelsArranged]. It has the former index of each level, or [NewLevel].
	Order []int
	// Switched says that another level is current than before, not merely at another index.
	Switched bool
}

// EventKind is a kind of change to a [Document].
type EventKind uint8

// The kinds of event.
const (
	LevelPreviewed    EventKind = iota // the current level changed, and is not an undo step yet
	LevelsEdited                       // by a step, its undo or redo, or a cancelled preview
	LevelsArranged                     // levels were added, deleted or moved
	InfoEdited                         // what is written about the collection
	LevelSelected                      // another level was made current
	PreviewCommitted                   // the previews became an undo step
	SavedStateChanged                  // the document was marked as saved or unsaved
)

// ChangesContent reports whether the collection is now different.
func (e Event) ChangesContent() bool { return e.Kind <= InfoEdited }
