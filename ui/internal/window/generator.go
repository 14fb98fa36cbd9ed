package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
)

// generatorSheet is the Generate dialog: the choices on the left, and the best levels so far on the right.
type generatorSheet struct {
	*shell
	generator  *solving.Generator
	sheet      *parts.Sheet
	form       *generatorForm
	tiles      [solving.MostCandidates]*candidateTile
	status     *tonedText
	stop, play *parts.Button
}

func (s *shell) showGenerator() {
	const formWidth, gap = 236, 16
	g := &generatorSheet{shell: s, generator: s.tab().Generator, status: newTonedText(parts.Wrapped)}
	room := s.canvas.Size()
	size := fyne.NewSize(min(760, room.Width-formWidth-100), min(640, room.Height-200))
	grid := container.NewGridWithColumns(2)
	for index := range g.tiles {
		g.tiles[index] = s.newCandidateTile(func() { g.generator.Pick(index) })
		grid.Add(g.tiles[index].view)
	}
	g.form = newGeneratorForm(s, g.generator, func(err error) { g.sheet.Accepts(err) })
	g.stop = parts.NewButton(nil, parts.Face{Look: parts.Filled}, g.stopOrRestart)
	g.stop.Least.Width = 120
	g.play = parts.NewButton(nil, parts.Face{Label: "Play it", Look: parts.Filled}, g.try)
	ready := func() bool { return g.sheet.Accepts(g.generator.Ready()) }
	g.sheet = &parts.Sheet{
		Title: "Generate", Width: formWidth + gap + size.Width, Dismiss: "Close", OnClosed: g.generator.Close,
		Content: parts.Row(gap,
			parts.Sized(formWidth, size.Height+44, container.NewVScroll(g.form.view)),
			parts.Column(4, parts.Sized(size.Width, size.Height, grid),
				parts.Sized(size.Width, 40, parts.Across(8, parts.Stretch(parts.Middle(g.status.view)), parts.Middle(g.stop), parts.Middle(g.play))))),
		Answers: []parts.Answer{
			{Label: "Use this one", Check: ready, Do: g.generator.Use},
			{Label: "Add to the pack", Check: ready, Do: g.generator.Add, Stays: true},
			{Label: "Add all", Check: ready, Do: g.generator.AddAll},
		},
	}
	s.sheets.Show(g.sheet)
	g.generator.Open(g.refresh)
}

// placeBoxes opens the dialog on the drawing, whatever it was last used for.
func (s *shell) placeBoxes() {
	s.showGenerator()
	s.tab().Generator.Choose(func(c *settings.Generator) { c.EmptyRoom, c.ChangeBoxes = false, true })
}

func (g *generatorSheet) stopOrRestart() {
	if g.generator.Running() {
		g.generator.Stop()
	} else {
		g.generator.Restart()
	}
}

func (g *generatorSheet) try() {
	trial, err := g.generator.Try()
	if g.sheet.Accepts(err) {
		g.showTrial(trial)
	}
}

func (g *generatorSheet) refresh() {
	g.form.refresh()
	candidates, chosen := g.generator.Candidates()
	for index, tile := range g.tiles {
		parts.ShowIf(tile.Tile, index < len(candidates))
		if index < len(candidates) {
			tile.show(candidates[index], g.generator.Added(candidates[index]))
			tile.SetChosen(index == chosen, index == chosen)
		}
	}
	g.status.set(g.generator.Status())
	g.play.SetEnabled(len(candidates) > 0)
	g.sheet.EnableAnswers(len(candidates) > 0)
	if g.generator.Running() {
		g.stop.SetLabel("Stop")
	} else {
		g.stop.SetLabel("Search again")
	}
	g.sheet.Accepts(nil)
}

// candidateTile is a picture of a candidate, above its figures.
type candidateTile struct {
	*parts.Tile
	view         fyne.CanvasObject // keeps its place while the tile is hidden
	picture      *scenePicture
	changed      []model.Point // as the picture has them
	cost, detail *parts.Text
}

func (s *shell) newCandidateTile(tapped func()) *candidateTile {
	t := &candidateTile{picture: s.newScenePicture(fyne.Size{}), cost: parts.NewText("", parts.Strong), detail: parts.NewText("", parts.Muted|parts.Clipped)}
	t.picture.snug = true
	t.Tile = parts.NewTile(parts.Inset(7, 6, parts.Down(4, parts.Stretch(t.picture.raster), parts.Across(8, t.cost, parts.Stretch(t.detail)))), tapped)
	t.view = container.NewStack(t.Tile)
	return t
}

func (t *candidateTile) show(c solver.Candidate, added bool) {
	const mostMarked = 14 // more outlines would hide the level
	cost, detail := solving.Caption(c)
	if added {
		detail = "added to the pack, " + detail
	}
	t.cost.Set(cost)
	t.detail.Set(detail)
	if t.picture.scene.Puzzle.Equal(c.Puzzle) && slices.Equal(t.changed, c.Changed) {
		return
	}
	t.changed = c.Changed
	scene := render.Scene{Puzzle: c.Puzzle}
	if len(c.Changed) <= mostMarked {
		scene.Mark(render.Changed, c.Changed...)
	}
	t.picture.show(scene)
}
