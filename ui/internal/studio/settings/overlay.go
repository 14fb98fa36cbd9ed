package settings

import (
	"gridwright/model"
	"gridwright/ui/internal/modes"
)

// Overlay is something that can be shown on the board. Its value is its name in the settings file.
type Overlay string

// The overlays.
const (
	Trail       Overlay = "trail"
	Walk        Overlay = "walk"
	Barrier     Overlay = "barrier"
	Upcoming    Overlay = "upcoming"
	Reach       Overlay = "reach"
	Dead        Overlay = "dead"
	Distances   Overlay = "distances"
	Coordinates Overlay = "coordinates"
)

// Overlays returns those that a mode offers, apart from [Coordinates], which all do.
func Overlays(mode model.Mode) []Overlay {
	switch features := modes.Of(mode); {
	case features.Boxes:
		return []Overlay{Trail, Walk, Reach, Dead, Distances}
	case features.Timeline:
		return []Overlay{Trail, Barrier, Upcoming, Reach, Distances}
	}
	return []Overlay{Trail, Reach, Distances}
}

// Label returns what a mode calls the overlay.
func (o Overlay) Label(mode model.Mode) string {
	return map[Overlay]string{
		Trail: modes.Of(mode).Trail, Walk: "Keeper’s walk", Barrier: "Barrier", Upcoming: "Bytes still to fall",
		Reach: "Cells in reach", Dead: "Dead squares",
		Distances: "Distance from the start", Coordinates: "Coordinates",
	}[o]
}
