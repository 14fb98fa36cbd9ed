package window

import (
	"errors"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/dustin/go-humanize/english"

	"gridwright/solver"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

const (
	harderSide       = 204
	harderCandidates = 3
)

// harderSheet is the dialog that offers harder versions of the level beside the level as it is.
type harderSheet struct {
	*shell
	sheet    *parts.Sheet
	form     *aimForm
	strength *segments
	start    *parts.Button
	status   *parts.Text
	grid     *fyne.Container

	run    *solving.Generation
	tiles  []*parts.Tile // of the candidates
	picked int
}

func (s *shell) showHarder() {
	const width = (1 + harderCandidates) * (harderSide + 18)
	h := &harderSheet{shell: s, status: parts.NewText("", parts.Muted|parts.Clipped)}
	h.form, h.strength = newAimForm(h.search), newSegments(1, h.search, "Light", "Medium", "Heavy", "Any")
	// A level that is a legal input stays one, unless the user says otherwise.
	h.form.classic.Checked = solver.CheckClassic(s.tab().Level().Puzzle) == nil
	parts.ShowIf(h.form.classic, h.form.classic.Checked)
	h.start = parts.NewButton(nil, parts.Face{Look: parts.Filled}, h.searchOrStop)
	h.start.Least = fyne.NewSize(110, 30)
	h.grid = container.NewGridWrap(fyne.NewSize(harderSide+14, harderSide+72))
	h.sheet = &parts.Sheet{
		Title: "Make it harder", Width: width, Dismiss: "Cancel",
		Content: parts.Column(10, parts.Row(12, h.form.controls(parts.Labelled("Change", h.strength.view))...),
			parts.Sized(width, harderSide+72, h.grid), parts.Across(8, parts.Stretch(parts.Middle(h.status)), h.start)),
		Answers:  []parts.Answer{{Label: "Use this one", Check: h.anyPicked, Do: func() { s.tab().Generator.TakeHarder(h.run.Candidates[h.picked]) }}},
		OnClosed: func() { h.run.Stop() },
	}
	s.sheets.Show(h.sheet)
	h.search()
}

func (h *harderSheet) searchOrStop() {
	if h.run.Running() {
		h.run.Stop()
	} else {
		h.search()
	}
}

// search starts afresh with a new seed.
func (h *harderSheet) search() {
	if h.run != nil {
		h.run.Stop()
	}
	strength := [...]solver.Strength{solver.LightChange, solver.MediumChange, solver.HeavyChange, solver.AnyChange}[h.strength.chosen]
	h.tiles, h.picked = nil, 0
	h.sheet.Accepts(nil)
	h.grid.Objects = make([]fyne.CanvasObject, 1) // for the level as it is
	h.run = h.tab().Generator.MakeHarder(solver.HardenOptions{Strength: strength, Aim: h.form.aim(), Count: harderCandidates, Seed: rand.Uint64()}, h.refresh)
	h.refresh()
}

func (h *harderSheet) refresh() {
	h.grid.Objects[0] = h.caption("As it is", h.tab().Generator.AsCandidate())
	for index := len(h.tiles); index < len(h.run.Candidates); index++ {
		c := h.run.Candidates[index]
		tile := parts.NewTile(h.caption(english.Plural(len(c.Changed), "cell", "")+" changed", c), func() {
			h.picked = index
			h.refresh()
		})
		h.tiles = append(h.tiles, tile)
		h.grid.Add(tile)
	}
	for index, tile := range h.tiles {
		tile.SetChosen(index == h.picked, index == h.picked)
	}
	h.grid.Refresh()
	label, status := "Search again", "Click the one that you want. It changes only the selection, if there is one, and no locked cell."
	switch {
	case h.run.Running():
		label, status = "Stop", "Searching…"
	case h.run.Err != nil:
		status = words.Sentence(h.run.Err.Error())
	case len(h.tiles) == 0:
		status = "Stopped before anything harder was found."
	case !h.run.Candidates[h.picked].Result.Optimal:
		status = "These costs are the best found, not proved: a candidate may have a short cut."
	}
	h.start.Change(func(f *parts.Face) { f.Label = label })
	h.status.Set(status)
}

// caption returns a candidate's picture above a heading and its figures.
func (h *harderSheet) caption(heading string, c solver.Candidate) fyne.CanvasObject {
	cost, difficulty := "No solution yet", " "
	if c.Result.Status == solver.Solved {
		cost = words.Capital(words.Cost(c.Puzzle.Mode, c.Result.Cost, c.Result.Optimal))
	}
	if c.Difficulty.Score > 0 {
		difficulty = describeDifficulty(c)
	}
	return parts.Inset(7, 6, parts.Down(0, parts.Stretch(h.candidatePicture(c, harderSide)), parts.NewText(heading, parts.Strong),
		parts.NewText(cost, parts.Small), parts.NewText(difficulty, parts.Small|parts.Muted)))
}

func (h *harderSheet) anyPicked() bool {
	return len(h.tiles) > 0 || h.sheet.Accepts(errors.New("there is no harder version yet"))
}
