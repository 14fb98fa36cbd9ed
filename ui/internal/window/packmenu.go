package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

func (a *actions) packMenu() []*action {
	return grouped([]*action{
		{label: "Previous Level", key: bare(fyne.KeyPageUp), run: func() { a.list().Chosen.SelectBy(-1, shiftHeld()) }},
		{label: "Next Level", key: bare(fyne.KeyPageDown), run: func() { a.list().Chosen.SelectBy(1, shiftHeld()) }},
		a.filter,
	}, []*action{a.table(), a.keepOrder(), a.copyTable()}, []*action{
		a.addLevel,
		{label: "Choose All Levels", key: ctrlShift(fyne.KeyA), run: func() { a.list().Chosen.SelectAll() }},
		{label: "Choose the Other Levels", run: func() { a.list().Chosen.Invert() }},
	}, a.chosenActions(), []*action{
		{label: "Collection Details…", run: a.showCollectionDetails},
	})
}

func (a *actions) table() *action {
	return toggling("Table of the Pack", bare(fyne.KeyF3), func() bool { return a.list().Table.IsOpen() }, func(open bool) { a.list().Table.SetOpen(open) })
}

func (a *actions) keepOrder() *action {
	return &action{label: "Make the Table’s Order the Pack’s", run: func() { a.list().Table.KeepOrder() }, when: func() bool { return a.list().Rows.Sorted() }}
}

func (a *actions) copyTable() *action {
	return &action{
		label: "Copy the Table for a Spreadsheet", when: a.table().checked,
		run: func() { a.studio.CopyText(a.list().Table.Spreadsheet(), "the table") },
	}
}

// versionActions returns those that keep a version of the level, and compare with it.
func (a *actions) versionActions() (keep, compare *action) {
	return &action{label: "Keep a Copy", key: ctrl(fyne.KeyK), run: func() { a.list().Edit.KeepCopy() }},
		&action{label: "Compare Two Levels…", key: ctrlShift(fyne.KeyK), run: a.showComparison, when: func() bool { return a.list().Count() > 1 }}
}

// chosenActions returns those that act on all the chosen levels.
func (a *actions) chosenActions() []*action {
	send := &action{label: "Send To", children: []*action{{label: "A New Tab", run: func() { a.studio.Send(nil) }}}}
	for place, other := range a.studio.Tabs() {
		if other != a.tab() {
			// Menus outlive tabs and are told apart by their text, so an item goes by the tab's place.
			label := fmt.Sprintf("Tab %d: %s", place+1, shortened(other.File.Name(), 40))
			send.children = append(send.children, &action{label: label, run: func() { a.studio.Send(a.studio.Tabs()[place]) }})
		}
	}
	return []*action{
		send, a.duplicate, a.moveUp, a.moveDown,
		{label: "Renumber…", run: a.showRenumber},
		{label: "Set the Author…", run: a.showSetAuthor},
		{label: "Export…", run: a.showExport},
		{label: "Solve Chosen Levels", run: func() { a.list().Batch.Solve(a.list().Chosen.Indexes()) }},
		a.remove,
	}
}

// clickLevel chooses a level, or with Shift a range, or with Ctrl one more or one fewer.
func (s *shell) clickLevel(index int) {
	choose := s.list().Chosen.Select
	if shiftHeld() {
		choose = s.list().Chosen.ExtendTo
	} else if held(fyne.KeyModifierShortcutDefault) {
		choose = s.list().Chosen.Toggle
	}
	s.perform(&action{run: func() { choose(index) }})
}

// includeLevel chooses a level alone, unless it is among those chosen already.
func (s *shell) includeLevel(index int) {
	if !slices.Contains(s.list().Chosen.Indexes(), index) {
		s.perform(&action{run: func() { s.list().Chosen.Select(index) }})
	}
}

// showChosenMenu opens the menu of a level that was clicked with the right button.
func (s *shell) showChosenMenu(index int, at fyne.Position) {
	s.includeLevel(index)
	items := s.menuItems(grouped([]*action{s.actions.rename}, s.actions.chosenActions()))
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), s.canvas, at)
}
