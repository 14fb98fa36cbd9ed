package window

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

const (
	candidateSide  = 116
	generatorWidth = 6*(candidateSide+18) + 12
	mostCandidates = 100
)

// generator is the dialog that makes new levels, and lets the user pick among them.
type generator struct {
	*shell
	sheet    *parts.Sheet
	mode     model.Mode
	fields   []*parts.Field
	form     *aimForm
	symmetry model.Symmetry
	start    *parts.Button
	status   *parts.Text
	grid     *fyne.Container

	run    *solving.Generation
	seed   int
	picked []bool
}

func (s *shell) showGenerator() {
	g := &generator{shell: s, mode: s.tab().Mode(), status: parts.NewText("", parts.Muted)}
	g.fields = numberFields(10, 10, 3, 12, 10, 1+rand.IntN(9999))
	form := container.NewWithoutLayout()
	for i, caption := range []string{"Width", "Height", "Boxes", "Least " + g.mode.Terms().Costs, "Levels", "Seed"} {
		field := g.fields[i]
		if caption != "Boxes" || s.hasBoxes() {
			form.Add(parts.Labelled(caption, field))
		}
		field.OnKey = g.key
	}
	g.start = parts.NewButton(nil, parts.Face{Look: parts.Primary}, g.startOrStop)
	g.start.Least = fyne.NewSize(96, 30)
	form = parts.Across(8, parts.Stretch(sideBySide(form.Objects...)), parts.Labelled("", g.start))
	g.form = newAimForm(g.aimChanged)
	aims := parts.Row(12, g.form.controls(g.newSymmetryMenu())...)
	g.grid = container.NewGridWrap(fyne.NewSize(candidateSide+14, candidateSide+50))
	g.sheet = &parts.Sheet{
		Title: "Generate " + g.mode.Terms().Name + " levels", Width: generatorWidth, Dismiss: "Cancel", Fields: g.fields,
		Content:  parts.Column(10, form, aims, parts.Sized(generatorWidth, 2*(candidateSide+54), container.NewVScroll(g.grid)), g.status),
		Answers:  []parts.Answer{{Label: "Add the picked levels", Check: g.anyPicked, Do: g.add}},
		OnClosed: g.stop,
	}
	s.sheets.Show(g.sheet)
	g.startOrStop()
}

// symmetry is an entry in the generator's menu of symmetries.
type symmetry struct {
	label string
	kind  model.Symmetry
}

func (g *generator) newSymmetryMenu() fyne.CanvasObject {
	var menu *parts.Button
	menu = parts.NewDropdown(nil, parts.Face{Label: "None"}, func() (items []*fyne.MenuItem) {
		for _, s := range []symmetry{
			{"None", 0}, {"Left and right", model.FlipHorizontal}, {"Top and bottom", model.FlipVertical},
			{"Diagonal", model.RotateClockwise ^ model.FlipHorizontal},
			{"Half turn", model.FlipHorizontal | model.FlipVertical}, {"Quarter turn", model.RotateClockwise},
		} {
			items = append(items, &fyne.MenuItem{Label: s.label, Checked: s.kind == g.symmetry, Action: func() {
				g.symmetry = s.kind
				menu.Change(func(f *parts.Face) { f.Label = s.label })
				g.restart()
			}})
		}
		return items
	})
	menu.Least = fyne.NewSize(150, 34)
	labelled := parts.Labelled("Symmetry of the walls", menu)
	parts.ShowIf(labelled, !g.tab().Features().Timeline)
	return labelled
}

// aimChanged restarts, after mending the numbers that the original problem's limits would refuse as
// the sheet opens: the boxes, and the size in Falling bytes.
func (g *generator) aimChanged() {
	var size model.Size
	var boxes int
	if g.form.classic.Checked && readNumbers(g.fields[:3], &size.Width, &size.Height, &boxes) == nil {
		if g.tab().Features().Timeline && size != (model.Size{Width: 71, Height: 71}) {
			size = model.Size{Width: 7, Height: 7}
		}
		for i, value := range []int{size.Width, size.Height, 1} {
			g.fields[i].SetText(strconv.Itoa(value))
		}
	}
	g.restart()
}

func (g *generator) restart() {
	g.stop()
	g.startOrStop()
}

func (g *generator) key(e *fyne.KeyEvent) bool {
	if parts.IsEnter(e) {
		g.restart()
		return true
	}
	return g.sheets.Key(e)
}

func (g *generator) stop() {
	if g.run != nil {
		g.run.Stop()
	}
}

func (g *generator) startOrStop() {
	if g.run != nil && g.run.Running() {
		g.stop()
		return
	}
	recipe := solver.Recipe{Mode: g.mode, Aim: g.form.aim(), Symmetry: g.symmetry}
	err := readNumbers(g.fields, &recipe.Size.Width, &recipe.Size.Height, &recipe.Boxes, &recipe.MinCost, &recipe.Count, &g.seed)
	if err == nil && recipe.Count > mostCandidates {
		err = fmt.Errorf("this dialog shows up to %d levels; the generate command makes more", mostCandidates)
	}
	if !g.sheet.Accepts(err) {
		return
	}
	recipe.Seed = uint64(g.seed)
	if !g.hasBoxes() {
		recipe.Boxes = 0
	}
	g.picked = nil
	g.grid.RemoveAll()
	g.run = g.tab().Generator.Generate(recipe, g.refresh)
	g.refresh()
}

func (g *generator) refresh() {
	for index := len(g.picked); index < len(g.run.Candidates); index++ {
		g.picked = append(g.picked, false)
		g.grid.Add(g.newTile(index, g.run.Candidates[index]))
	}
	g.grid.Refresh()
	label, status := "Generate", fmt.Sprintf("%d made. Click those that you want. Another seed gives other levels.", len(g.picked))
	if g.run.Running() {
		label, status = "Stop", fmt.Sprintf("Searching… %d so far. Click those that you want.", len(g.picked))
	}
	g.start.Change(func(f *parts.Face) { f.Label = label })
	g.status.Set(status)
	if g.run.Err != nil {
		g.sheet.Accepts(g.run.Err)
	}
}

func (g *generator) newTile(index int, candidate solver.Candidate) fyne.CanvasObject {
	caption, cost := newTonedText(parts.Small), g.mode.FormatCost(candidate.Result.Cost)
	caption.set(words.Neutral, cost)
	tile := parts.NewTile(parts.Inset(7, 6, parts.Down(0, parts.Stretch(g.candidatePicture(candidate, candidateSide)), caption.view,
		parts.NewText(describeDifficulty(candidate), parts.Small|parts.Muted))), nil)
	tile.OnTapped = func() {
		g.picked[index] = !g.picked[index]
		tile.SetChosen(g.picked[index], g.picked[index])
		caption.set(words.Neutral, cost)
		if g.picked[index] {
			caption.set(words.Good, cost)
		}
	}
	return tile
}

func (g *generator) anyPicked() bool {
	return slices.Contains(g.picked, true) || g.sheet.Accepts(errors.New("click at least one level first"))
}

func (g *generator) add() {
	var added []model.Level
	for index, picked := range g.picked {
		if picked {
			title := fmt.Sprintf("Seed %d, no. %d", g.seed, index+1)
			added = append(added, model.Level{Info: model.Info{Title: title}, Puzzle: g.run.Candidates[index].Puzzle})
		}
	}
	g.tab().Pack.Edit.Insert(added...)
}
