package settings

import (
	"maps"

	"gridwright/model"
	"gridwright/ui/internal/modes"
)

// Generator is what the user last asked the generator for, in one mode.
type Generator struct {
	EmptyRoom bool `json:"emptyRoom"` // start from that, and not from the drawing
	Boxes     int  `json:"boxes"`     // unless the drawing has targets

	// For a drawing.
	ChangeBoxes   bool `json:"changeBoxes"`
	ChangeTargets bool `json:"changeTargets"`
	ChangeWalls   bool `json:"changeWalls"`
	KeepSymmetry  bool `json:"keepSymmetry"`
	FewCells      bool `json:"fewCells"`
	StayClassic   bool `json:"stayClassic"` // a legal input of the original problem stays one

	// For an empty room.
	Width    int            `json:"width"`
	Height   int            `json:"height"`
	Symmetry model.Symmetry `json:"symmetry"`
	Classic  bool           `json:"classic"`

	Difficulty     bool `json:"difficulty"` // is the aim, and not length
	JoinedTargets  bool `json:"joinedTargets"`
	SingleSolution bool `json:"singleSolution"`
	Tidy           bool `json:"tidy"`
}

// GeneratorFor returns the choices that were last made in a mode, or the usual ones.
func (s *Settings) GeneratorFor(mode model.Mode) Generator {
	if chosen, made := s.Generators[mode]; made {
		return chosen
	}
	boxes := modes.Of(mode).Boxes
	return Generator{Boxes: 4, ChangeBoxes: boxes, ChangeWalls: !boxes, StayClassic: true, Width: 9, Height: 9}
}

// SetGenerator remembers the choices for a mode.
func (s *Settings) SetGenerator(mode model.Mode, chosen Generator) {
	all := map[model.Mode]Generator{}
	maps.Copy(all, s.Generators)
	all[mode] = chosen
	s.Change(func(v *Values) { v.Generators = all })
}
