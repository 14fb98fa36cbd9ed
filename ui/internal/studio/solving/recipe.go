package solving

import (
	"cmp"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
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
		g.startAfresh()
	}
}

// drawnBoxes returns how many boxes the drawing calls for, or 0 if it does not say.
func (g *Generator) drawnBoxes() int {
	grid := g.Puzzle().WithoutDecoration().Grid
	return cmp.Or(len(grid.Find(model.Goal)), len(grid.Find(model.Box)))
}

// LacksBoxes reports whether the drawing has targets, and no boxes yet.
func (g *Generator) LacksBoxes() bool {
	cells := g.Puzzle().Grid.Cells()
	has := func(thing model.Cell) bool {
		return slices.ContainsFunc(cells, func(c model.Cell) bool { return c.Has(thing) })
	}
	return g.Features().Boxes && has(model.Goal) && !has(model.Box)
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
	if g.choices.EmptyRoom || g.drawnBoxes() == 0 {
		g.choices.Boxes = boxes
		g.Settings.SetGenerator(g.Mode(), g.choices)
	}
	g.startAfresh()
}

// wantsHarder reports whether levels have to beat the drawing. Those with fewer boxes do not.
func (g *Generator) wantsHarder() bool {
	boxes, free := g.Boxes()
	return !free || boxes >= g.drawnBoxes()
}

// Held says which cells of the drawing stay whatever may change, or is empty if none do.
func (g *Generator) Held() string {
	var held []string
	if g.Editor.HasSelection() {
		held = append(held, "Only inside the selection.")
	}
	if locks := len(g.Level().Locks); locks > 0 {
		held = append(held, words.Count(locks, "locked cell stays.", "locked cells stay."))
	}
	return strings.Join(held, " ")
}

// Offers says which of the choices that depend on the level can apply to it.
type Offers struct {
	KeepSymmetry, FewCells, StayClassic bool // for a drawing
	Symmetry, Classic                   bool // for an empty room
	JoinedTargets, Tidy                 bool
}

// Offers returns the choices that can apply. The others are ignored.
func (g *Generator) Offers() Offers {
	boxes, _ := g.Boxes()
	hasWalls := !g.Features().Timeline
	if g.choices.EmptyRoom {
		return Offers{Symmetry: hasWalls, Classic: boxes <= 1, JoinedTargets: boxes > 1, Tidy: true}
	}
	p := g.Puzzle()
	c := g.choices
	// Only the walls keep a symmetry in Robot, and new boxes are placed without one.
	mayLoseSymmetry := c.ChangeWalls || g.Features().Boxes && (c.ChangeTargets || p.Grid.Find(model.Box) != nil)
	return Offers{
		KeepSymmetry: hasWalls && mayLoseSymmetry, FewCells: p.Validate() == nil, StayClassic: boxes <= 1 && solver.CheckClassic(p) == nil,
		JoinedTargets: boxes > 1 && c.ChangeTargets && targetsAreJoined(p), Tidy: c.ChangeWalls,
	}
}

// targetsAreJoined reports whether the targets, if there are any, touch side to side in one group.
func targetsAreJoined(p model.Puzzle) bool {
	grid := p.WithoutDecoration().Grid
	targets := grid.Find(model.Goal)
	if len(targets) == 0 {
		return true
	}
	joined := grid.Region(func(c model.Cell) bool { return c.Has(model.Goal) }, targets[0])
	return !slices.ContainsFunc(targets, func(at model.Point) bool { return !joined[grid.Size().Index(at)] })
}

// recipe puts the choices in the solver's terms.
func (g *Generator) recipe() solver.Recipe {
	c, offers := g.choices, g.Offers()
	recipe := solver.Recipe{
		Mode: g.Mode(), Size: model.Size{Width: c.Width, Height: c.Height}, JoinedTargets: c.JoinedTargets && offers.JoinedTargets,
		Aim: solver.Aim{
			Difficulty: c.Difficulty, SingleSolution: c.SingleSolution, Tidy: c.Tidy && offers.Tidy,
			Classic: c.Classic && offers.Classic || c.StayClassic && offers.StayClassic,
		},
	}
	if boxes, free := g.Boxes(); free {
		recipe.Boxes = boxes
	}
	if offers.Symmetry {
		recipe.Symmetry = c.Symmetry
	}
	if !c.EmptyRoom {
		recipe.From = g.drawing(offers)
	}
	return recipe
}

func (g *Generator) drawing(offers Offers) *solver.Drawing {
	c, request := g.choices, g.Request(0)
	request.Goal = solver.LeastCost
	d := &solver.Drawing{
		Puzzle: g.Puzzle(), Area: g.Editor.Selection(), Locks: g.Level().Locks, Earlier: g.Store.Earlier(request),
		KeepSymmetry: c.KeepSymmetry && offers.KeepSymmetry, Harder: g.wantsHarder(),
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
