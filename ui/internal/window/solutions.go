package window

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/solver"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// tileMargin is the room inside a row that can be clicked, which the page's own margin gives up.
const tileMargin = 8

// newSolutionsPage has the level's one list of solutions and games, and its bookmarks.
func newSolutionsPage(sh *shell) fyne.CanvasObject {
	headings := parts.Inset(tileMargin, 2, parts.Column(3,
		scoreColumns(parts.Small|parts.Muted, "Pushes", "Moves", "Box lines", "Changes"), widget.NewSeparator()))
	none := parts.NewText("No solution is known yet.", parts.Muted|parts.Wrapped)
	solutions := newShortList(stored.Item.Same, func(_ int, it stored.Item) fyne.CanvasObject { return newSolutionRow(sh, it) })
	inView := func() bool { return sh.editing() && sh.page() == solutionsPage }
	empty := section(none)
	sh.bus.On(events.Level|events.Answer|events.Tools, func() {
		if !inView() {
			return
		}
		items := sh.tab().Solutions.List()
		solutions.show(items)
		parts.ShowIf(headings, sh.hasBoxes() && slices.ContainsFunc(items, func(it stored.Item) bool { return it.Solves }))
		parts.ShowIf(empty, len(items) == 0)
	})
	return parts.Column(0, empty, parts.Inset(detailsMargin-tileMargin, 4, parts.Column(0, headings, solutions.view)), newBookmarkSection(sh, inView))
}

// scoreColumns lines texts up with those of the other rows.
func scoreColumns(style parts.TextStyle, texts ...string) fyne.CanvasObject {
	columns := make([]fyne.CanvasObject, len(texts))
	for i, text := range texts {
		columns[i] = parts.NewText(text, style)
	}
	return sideBySide(columns...)
}

// newScore has a solution's counts, or else says how the item stands.
func newScore(sh *shell, it stored.Item) fyne.CanvasObject {
	if it.Solves && sh.hasBoxes() {
		lines, changes := it.Moves.BoxMetrics()
		return scoreColumns(parts.Plain, strconv.Itoa(it.Cost), strconv.Itoa(len(it.Moves)), strconv.Itoa(lines), strconv.Itoa(changes))
	}
	state := newTonedText(parts.Clipped)
	state.set(it.Tone, words.Capital(it.Detail(sh.tab().Mode())))
	return state.view
}

func newSolutionRow(sh *shell, it stored.Item) fyne.CanvasObject {
	title, caption := it.Title()
	lines := parts.Column(0, parts.NewText(title, parts.Strong|parts.Wrapped))
	if caption != "" {
		lines.Add(parts.NewText(caption, parts.Small|parts.Wrapped))
	}
	home := parts.NewIcon(14)
	home.Set([...]parts.Glyph{stored.InLogbook: parts.GlyphComputer, stored.InFile: parts.GlyphFile, stored.Nowhere: parts.GlyphWarning}[it.Home], theme.ColorNameDisabled)

	menu := func() []*fyne.MenuItem { return sh.menuItems(sh.solutionActions(it)) }
	more := parts.NewMenuButton(sh.hints, parts.Face{Glyph: parts.GlyphMore, Hint: "Name, optimise, copy and more"}, menu)
	more.Least = fyne.NewSize(28, 20)
	body := parts.Column(1, parts.Across(0, parts.Stretch(lines), parts.Column(0, more)), newScore(sh, it),
		parts.Across(4, home, parts.Stretch(parts.NewText(it.Home.String(), parts.Small|parts.Muted|parts.Clipped))))
	if it.Mendable {
		body.Add(sh.textButton("Repair it", &action{label: "Repair it", run: func() { sh.tab().Solutions.Mend(it) }}))
	}
	tile := parts.NewTile(parts.Inset(tileMargin, 5, body), func() { sh.perform(sh.solutionActions(it)[0]) })
	tile.OnMenu = func(at fyne.Position) { widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", menu()...), sh.canvas, at) }
	return tile
}

// solutionActions returns what can be done with an item of the list. A click on it does the first.
func (s *shell) solutionActions(it stored.Item) []*action {
	t := s.tab()
	only := func(condition bool) func() bool { return func() bool { return condition } }
	optimise := func(label string, goal solver.Goal) *action {
		return &action{label: label, offered: only(it.Solves && s.hasBoxes()), run: func() {
			t.Solutions.Play(it)
			t.Optimiser.Start(goal)
		}}
	}
	return []*action{
		{label: "Play", when: only(it.Playable), run: func() { t.Solutions.Play(it) }},
		{label: "Name…", offered: only(!it.Game), run: func() {
			s.askName("Name the solution", it.Name, func(name string) { t.Solutions.Rename(it, name) })
		}},
		optimise("Optimise Pushes", solver.LeastCost),
		optimise("Optimise Moves", solver.FewestMoves),
		{label: "Copy", when: only(it.Playable), run: func() { s.studio.CopyText(it.Moves.String(), words.Moves(len(it.Moves))) }},
		{label: "Put in the File", offered: only(it.Home != stored.InFile), run: func() { t.Solutions.PutInFile(it) }},
		{label: "Take out of the File", offered: only(it.Home == stored.InFile), run: func() { t.Solutions.Remove(it) }},
	}
}

func (s *shell) askName(title, old string, rename func(string)) {
	name := parts.NewField()
	name.Mirror(old)
	s.sheets.Show(&parts.Sheet{
		Title: title, Width: 320, Dismiss: "Cancel", Content: parts.Labelled("Name", name), Fields: []*parts.Field{name},
		Answers: []parts.Answer{{Label: "OK", Do: func() { rename(strings.TrimSpace(name.Text)) }}},
	})
}
