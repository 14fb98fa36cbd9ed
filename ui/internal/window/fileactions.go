package window

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"gridwright/levels"
	"gridwright/levels/examples"
	"gridwright/model"
	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/settings"
)

type fileActions struct{ newTab, reopen, quit *action }

func (a *actions) fileGroup() group {
	s, f := a.studio, &a.file
	f.newTab = &action{label: "New Tab", key: ctrl(fyne.KeyT), also: []key{ctrl(fyne.KeyN)}, run: func() { s.NewTab(a.tab().Mode()) }}
	f.quit = &action{label: "Quit", key: ctrl(fyne.KeyQ), run: a.quit}

	var blanks, encodings []*action
	for _, mode := range model.Modes() {
		blanks = append(blanks, &action{label: mode.Terms().Name + " Level", run: func() { s.NewTab(mode) }})
	}
	for _, encoding := range studio.Encodings() {
		encodings = append(encodings, &action{
			label: encoding.Label, offered: s.CanReopen, run: func() { s.ReopenWithEncoding(encoding.Name) },
			checked: func() bool { return a.tab().File.Encoding() == encoding.Name },
		})
	}
	f.reopen = submenu("Reopen With Encoding", encodings...)
	f.reopen.offered = s.CanReopen

	return group{title: "File", menu: grouped([]*action{
		submenu("New", blanks...),
		{label: "Open…", key: ctrl(fyne.KeyO), run: s.Browse},
		a.recentFiles(), a.examples(), f.reopen,
	}, []*action{
		{label: "Save", key: ctrl(fyne.KeyS), run: func() { a.tab().File.Save() }},
		{label: "Save As…", key: ctrlShift(fyne.KeyS), run: func() { a.tab().File.SaveAs() }},
		{label: "Export…", key: ctrl(fyne.KeyE), run: func() { a.showExport(0) }},
		{label: "Logbook…", run: s.ShowLogbook},
	}, []*action{
		{label: "Close Tab", key: ctrl(fyne.KeyW), run: func() { s.CloseTab(a.tab()) }},
		f.quit,
	}), others: append([]*action{
		f.newTab,
		{label: "Next Tab", key: key{fyne.KeyTab, fyne.KeyModifierControl}, run: func() { s.ShowNext(1) }},
		{label: "Previous Tab", key: key{fyne.KeyTab, fyne.KeyModifierControl | fyne.KeyModifierShift}, run: func() { s.ShowNext(-1) }},
	}, a.exportActions()...)}
}

// exportActions open the Export dialog at each of its kinds, for the palette to find by name.
func (a *actions) exportActions() (list []*action) {
	for index, kind := range exportKinds() {
		list = append(list, &action{label: "Export " + kind.title + "…", run: func() { a.showExport(index) }})
	}
	return list
}

func (a *actions) recentFiles() *action {
	reopenTabs := a.setting("Reopen Tabs at the Next Start", key{}, func(v *settings.Values) *bool { return &v.ReopenTabs })
	return &action{label: "Open Recent", children: func() (list []*action) {
		for _, path := range a.settings.Recent {
			label := fmt.Sprintf("%s  (%s)", filepath.Base(path), filepath.Base(filepath.Dir(path)))
			list = append(list, &action{label: levels.Printable(label), run: func() { a.studio.Open(path) }})
		}
		if list != nil {
			list = append(list, separator())
		}
		return append(list, reopenTabs)
	}}
}

func (a *actions) examples() *action {
	list := []*action{{label: "Samples", run: a.studio.OpenSamples}}
	for _, example := range examples.Packs() {
		list = append(list, &action{label: example.Name, run: func() {
			if collection, err := example.Load(); a.accepts("Could not open the pack", err) {
				a.studio.OpenCollection(collection, files.Origin{Name: example.Name})
			}
		}})
	}
	return submenu("Examples", list...)
}
