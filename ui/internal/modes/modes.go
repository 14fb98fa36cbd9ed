// Package modes says which of the studio's features each mode has, and what it calls them.
package modes

import (
	"gridwright/levels"
	"gridwright/model"
)

// Features is all that the studio and the window need to know about a mode.
type Features struct {
	Boxes    bool // pushes are counted apart from moves, so there is a choice of goal
	Turns    bool
	Timeline bool

	Trail      string        // what the solution's path is called
	Unsolvable string        // the headline of that verdict
	Controls   string        // how to play, in a sentence or two
	Literal    levels.Format // the format that programmers paste
}

// Of returns the features of a mode.
func Of(mode model.Mode) Features {
	return [...]Features{
		model.Storekeeper: {
			Boxes: true, Trail: "Box trail", Unsolvable: "Unsolvable", Literal: levels.LeetCode,
			Controls: "Arrows or WASD move. Click a cell to walk there, or a box to see where it can be pushed.",
		},
		model.Robot: {
			Turns: true, Trail: "Poses", Unsolvable: "Unsolvable", Literal: levels.Matrix,
			Controls: "Arrows or WASD slide. Q and E turn about the outlined cell, and Tab changes it. Or click a ghost, or any cell.",
		},
		model.FallingBytes: {
			Timeline: true, Trail: "Route", Unsolvable: "No route", Literal: levels.ByteList,
			Controls: "Arrows or WASD step. Click a cell to walk there.",
		},
	}[mode]
}
