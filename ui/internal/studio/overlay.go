package studio

import "gridwright/model"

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
	Searched    Overlay = "searched"
	Distances   Overlay = "distances"
	WhatIf      Overlay = "what-if"
	Coordinates Overlay = "coordinates"
)

// Overlays returns those that a mode offers, apart from [Coordinates], which all do.
func Overlays(mode model.Mode) []Overlay { return traitsOf(mode).overlays }

// Label returns what a mode calls the overlay.
func (o Overlay) Label(mode model.Mode) string {
	return map[Overlay]string{
		Trail: traitsOf(mode).trail, Walk: "Keeper’s walk", Barrier: "Barrier", Upcoming: "Bytes still to fall",
		Reach: "Cells in reach", Dead: "Dead squares", Searched: "Cells searched",
		Distances: "Distance from the start", WhatIf: "What if a wall changed", Coordinates: "Coordinates",
	}[o]
}

// Shows reports whether an overlay is switched on.
func (s *Studio) Shows(o Overlay) bool { return s.settings.Overlays[o] }

// Show switches an overlay on or off.
func (s *Studio) Show(o Overlay, on bool) {
	s.settings.Overlays[o] = on
	s.settingsChanged()
	if on && (o == Searched || o == WhatIf) {
		s.Solving.ensure()
	}
	s.Insight.refresh()
	s.Advice.refresh()
}
