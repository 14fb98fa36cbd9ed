package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/pack"
)

type packActions struct {
	add, duplicate, remove      *action
	table, keepOrder, copyTable *action
	ofChosen                    []*action // the menu of a row
}

func (a *actions) packGroup() group {
	p := &a.packs
	// A level that is added is there to be edited.
	edits := func() *pack.Edits {
		a.stage().Leave()
		return a.pack().Edit
	}
	p.add = &action{label: "Add a Level", key: ctrlShift(fyne.KeyN), run: func() { edits().Add() }}
	p.duplicate = &action{label: "Duplicate Levels", key: ctrl(fyne.KeyD), run: func() { edits().Duplicate() }}
	p.remove = &action{label: "Delete Levels", key: ctrlShift(fyne.KeyDelete), run: func() { a.pack().Edit.Delete() }}
	p.table = toggling("Table of the Pack", bare(fyne.KeyF3), func() bool { return a.pack().Table.IsOpen() }, func(open bool) { a.pack().Table.SetOpen(open) })
	p.keepOrder = &action{label: "Put the Pack in the Table’s Order", run: func() { a.pack().Table.KeepOrder() }, when: func() bool { return a.pack().Rows.Sorted() }}
	p.copyTable = &action{
		label: "Copy the Table for a Spreadsheet", when: p.table.checked,
		run: func() { a.studio.CopyText(a.pack().Table.Spreadsheet(), "the table") },
	}
	send, renumber, setAuthor := a.sendTo(), &action{label: "Renumber…", run: a.showRenumber}, &action{label: "Set the Author…", run: a.showSetAuthor}
	moveUp := &action{label: "Move Levels Up", key: alt(fyne.KeyUp), run: func() { a.pack().Edit.MoveBy(-1) }}
	moveDown := &action{label: "Move Levels Down", key: alt(fyne.KeyDown), run: func() { a.pack().Edit.MoveBy(1) }}
	solve := &action{label: "Solve the Selected Levels", run: func() { a.pack().Batch.Solve(a.pack().Chosen.Indexes()) }}
	p.ofChosen = grouped([]*action{a.level.rename, renumber, setAuthor}, []*action{send, p.duplicate, moveUp, moveDown, solve}, []*action{p.remove})

	return group{title: "Pack", menu: grouped([]*action{
		p.add, {label: "Select All Levels", key: ctrlShift(fyne.KeyA), run: func() { a.pack().Chosen.SelectAll() }},
	}, []*action{send, renumber, setAuthor}, []*action{
		p.table, {label: "Pack Details…", run: a.showPackDetails},
	}), others: []*action{
		{label: "Previous Level", key: bare(fyne.KeyPageUp), run: func() { a.pack().Chosen.SelectBy(-1, shiftHeld()) }},
		{label: "Next Level", key: bare(fyne.KeyPageDown), run: func() { a.pack().Chosen.SelectBy(1, shiftHeld()) }},
		{label: "Filter the Levels", key: ctrl(fyne.KeyF), run: func() {
			a.showLevels(true)
			a.focusField(a.fields.filter)
		}},
		{label: "Invert the Selection of Levels", run: func() { a.pack().Chosen.Invert() }},
		p.duplicate, p.remove, moveUp, moveDown, solve, p.keepOrder, p.copyTable,
	}}
}

func (a *actions) sendTo() *action {
	toNewTab := &action{label: "A New Tab", run: func() { a.studio.Send(nil) }}
	return &action{label: "Send Levels To", children: func() []*action {
		list := []*action{toNewTab}
		for place, other := range a.studio.Tabs() {
			if other != a.tab() {
				// Menus outlive tabs and are told apart by their text, so an item goes by the tab's place.
				label := fmt.Sprintf("Tab %d: %s", place+1, shortened(other.File.Name(), 40))
				list = append(list, &action{label: label, run: func() { a.studio.Send(a.studio.Tabs()[place]) }})
			}
		}
		return list
	}}
}
