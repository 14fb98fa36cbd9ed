package solving

import (
	"cmp"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/settings"
)

// Choices returns what the generator is asked for.
func (g *Generator) Choices() settings.Generator { return g.choices }

// Choose changes the choices, remembers them, and searches afresh if they differ.
func (g *Generator) Choose(change func(*settings.Generator)) {
	before := g.choices
	change(&g.choices)
	// The original Falling bytes problem has two sizes.
	if c := &g.choices; c.Classic && !before.Classic && g.Features().Timeline && (c.Width != 71 || c.Height != 71) {
		c.Width, c.Height = 7, 7
	}
	if g.choices != before {
		g.Settings.SetGenerator(g.Mode(), g.choices)
		g.Restart()
	}
}

// drawnBoxes returns how many boxes the drawing calls for, or 0 if it does not say.
func (g *Generator) drawnBoxes() int {
	grid := g.Puzzle().WithoutDecoration().Grid
	return cmp.Or(len(grid.Find(model.Goal)), len(grid.Find(model.Box)))
}

// Boxes returns how many boxes a level is to have, and whether the user has a say in that.
func (g *Generator) Boxes() (boxes int, free bool) {
	switch c := g.choices; {
	case !g.Features().Boxes:
		return 0, false
	case c.EmptyRoom:
		return c.Boxes, true
	case c.ChangeBoxes && c.ChangeTargets:
		return g.boxes, true
	}
	return g.drawnBoxes(), false
}

// SetBoxes asks for so many boxes, and searches afresh.
func (g *Generator) SetBoxes(boxes int) {
	if !g.choices.EmptyRoom {
		g.boxes = boxes
	}
	g.choices.Boxes = boxes
	g.Settings.SetGenerator(g.Mode(), g.choices)
	g.Restart()
}

// Offers says which of the choices that depend on the level can apply to it.
type Offers struct {
	KeepSymmetry, FewCells, StayClassic bool // for a drawing
	Symmetry, Classic                   bool // for an empty room
	JoinedTargets                       bool
}

// Offers returns the choices that can apply. The others are ignored.
func (g *Generator) Offers() Offers {
	boxes, _ := g.Boxes()
	hasWalls := !g.Features().Timeline
	if g.choices.EmptyRoom {
		return Offers{Symmetry: hasWalls, Classic: boxes <= 1, JoinedTargets: boxes > 1}
	}
	p := g.Puzzle()
	return Offers{
		KeepSymmetry: hasWalls, FewCells: p.Validate() == nil, StayClassic: boxes <= 1 && solver.CheckClassic(p) == nil,
		JoinedTargets: boxes > 1 && g.choices.ChangeTargets,
	}
}

// recipe puts the choices in the solver's terms.
func (g *Generator) recipe() solver.Recipe {
	c, offers := g.choices, g.Offers()
	recipe := solver.Recipe{
		Mode: g.Mode(), Size: model.Size{Width: c.Width, Height: c.Height}, JoinedTargets: c.JoinedTargets && offers.JoinedTargets,
		Aim: solver.Aim{
			Difficulty: c.Difficulty, SingleSolution: c.SingleSolution, Tidy: c.Tidy,
			Classic: c.Classic && offers.Classic || c.StayClassic && offers.StayClassic,
		},
	}
	boxes, free := g.Boxes()
	if free {
		recipe.Boxes = boxes
	}
	if offers.Symmetry {
		recipe.Symmetry = c.Symmetry
	}
	if !c.EmptyRoom {
		recipe.From = g.drawing(offers)
		// A level with fewer boxes is not asked to beat the drawing.
		recipe.From.Harder = !free || boxes >= g.drawnBoxes()
	}
	return recipe
}

func (g *Generator) drawing(offers Offers) *solver.Drawing {
	c, request := g.choices, g.Request(0)
	request.Goal = solver.LeastCost
	d := &solver.Drawing{
		Puzzle: g.Puzzle(), Area: g.Editor.Selection(), Locks: g.Level().Locks, Earlier: g.Store.Earlier(request),
		KeepSymmetry: c.KeepSymmetry && offers.KeepSymmetry,
	}
	for things, may := range map[solver.Change]bool{solver.ChangeBoxes: c.ChangeBoxes, solver.ChangeTargets: c.ChangeTargets, solver.ChangeWalls: c.ChangeWalls} {
		if may {
			d.Change |= things
		}
	}
	if c.FewCells && offers.FewCells {
		d.MostCells, _ = solver.MediumChange.Limits(d.Puzzle)
	}
	return d
}
