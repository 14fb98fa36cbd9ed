package studio

import (
	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

// traits is all that the studio and the window need to know about a mode.
type traits struct {
	overlays   []Overlay
	trail      string        // what the Trail overlay is called
	unsolvable string        // the heading of that verdict
	controls   string        // how to play, in a sentence or two
	literal    levels.Format // the one that programmers paste

	Features

	// errand returns a puzzle whose solution brings the player to a cell and disturbs nothing.
	errand func(position model.Puzzle, to model.Point) model.Puzzle
}

func traitsOf(mode model.Mode) traits {
	return [...]traits{
		model.Storekeeper: {
			overlays: []Overlay{Trail, Walk, Reach, Dead, Searched, Distances, WhatIf},
			trail:    "Box trail", unsolvable: "Unsolvable",
			controls: "Arrows move. Click a cell to walk there, or drag a box to have it pushed.",
			Features: Features{Boxes: true}, errand: walkAmongBoxes, literal: levels.LeetCode,
		},
		model.Robot: {
			overlays: []Overlay{Trail, Reach, Searched, Distances, WhatIf},
			trail:    "Poses", unsolvable: "Unsolvable",
			controls: "Arrows slide. Q and E turn about the outlined cell, and Tab changes it. Or click a ghost, or any cell.",
			Features: Features{Turns: true}, errand: withGoalAt, literal: levels.Matrix,
		},
		model.FallingBytes: {
			overlays: []Overlay{Trail, Barrier, Upcoming, Reach, Searched, Distances, WhatIf},
			trail:    "Route", unsolvable: "No route",
			controls: "Arrows step. Click a cell to walk there.",
			Features: Features{Timeline: true}, errand: withGoalAt, literal: levels.ByteList,
		},
	}[mode]
}

// Features says which of the controls that only some modes need apply to one.
type Features struct {
	Boxes    bool // pushes are counted apart from moves, so there is a choice of goal
	Turns    bool
	Timeline bool
}

// FeaturesOf returns the features of a mode.
func FeaturesOf(mode model.Mode) Features { return traitsOf(mode).Features }

func (s *Studio) goalFor(mode model.Mode) solver.Goal {
	if traitsOf(mode).Boxes {
		return s.Settings().Goal
	}
	return solver.LeastCost
}
