package window

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/levels"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/window/parts"
)

// chooser asks for a path. Fyne's own save dialog empties the chosen file before it calls back,
// so a save that then failed would have destroyed it.
type chooser struct {
	*shell
	request dialog.FileRequest
	sheet   *parts.Sheet

	folder   string        // the one that was entered
	listed   listing       // that, or the one that the typed path is in
	entries  []folderEntry // those on show
	marked   int           // the one of those that Enter takes, or -1
	allFiles bool

	empty *parts.Text
	place *parts.Field
	list  *parts.List
	name  *parts.Field
	kind  *parts.Button

	path    string // once it has been checked
	clicked time.Time
}

func showChooser(sh *shell, request dialog.FileRequest) {
	c := &chooser{shell: sh, request: request, place: parts.NewField(), name: parts.NewField(), empty: parts.NewText("", parts.Muted), marked: -1}
	c.list = parts.NewList(func() int { return len(c.entries) }, func() fyne.CanvasObject { return newFileRow() }, c.bind)
	c.name.Mirror(request.Name)
	c.name.PlaceHolder = "Type part of a name, or a whole path"
	c.name.OnTyped = func(string) { c.narrow() }
	c.name.OnKey = c.nameKey
	c.place.OnKey = func(e *fyne.KeyEvent) bool {
		if !parts.IsEnter(e) {
			return sh.sheets.Key(e)
		}
		c.enter(c.resolve(c.place.Text))
		return true
	}
	button := func(label string, tapped func()) *parts.Button {
		return parts.NewButton(nil, parts.Face{Label: label, Look: parts.Filled}, tapped)
	}
	top := parts.Across(6, button("Up", func() { c.enter(filepath.Dir(c.listed.folder)) }), button("Home", func() { c.enter(c.resolve("~")) }), parts.Stretch(c.place))
	bottom := parts.Across(8, parts.Stretch(parts.Labelled("Name", c.name)))
	if c.saving() {
		top.Add(button("New folder", c.askForFolder))
		c.kind = parts.NewDropdown(nil, parts.Face{Label: request.Kinds[request.Kind].Name}, c.kindItems)
		c.kind.Least.Width = 280
		bottom.Add(parts.Labelled("Format", c.kind))
		c.allFiles, c.name.PlaceHolder = true, "A name in this folder, or a whole path"
	} else {
		c.kind = parts.NewDropdown(nil, parts.Face{Label: filterLabel(false)}, c.filterItems)
		c.kind.Least.Width = 130
		bottom.Add(parts.Labelled("Show", c.kind))
	}
	files := parts.Sized(620, 270, parts.NewPanel(parts.ColorBar, 6, parts.Inset(4, 4, container.NewStack(c.list, container.NewCenter(c.empty)))))
	c.sheet = &parts.Sheet{
		Title: request.Title, Width: 620, Dismiss: "Cancel", Fields: []*parts.Field{c.name, c.place},
		Content: parts.Column(8, top, files, bottom),
		Answers: []parts.Answer{{Label: request.Confirm, Check: c.check, Do: func() { request.Chosen(c.path, c.request.Kind) }}},
	}
	if !c.saving() {
		c.sheet.Answers = append(c.sheet.Answers, parts.Answer{Label: "Open Whole Folder", Do: func() { request.Chosen(c.markedFolder(), 0) }})
	}
	sh.sheets.Show(c.sheet)
	c.enter(request.Folder)
}

func (c *chooser) saving() bool { return len(c.request.Kinds) > 0 }

func (c *chooser) resolve(name string) string {
	if rest, tilde := strings.CutPrefix(filepath.ToSlash(name)+"/", "~/"); tilde {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(c.folder, name)
}

func (c *chooser) enter(folder string) {
	listed, err := listFolder(folder)
	if !c.sheet.Accepts(err) {
		return
	}
	c.folder, c.listed = folder, listed
	if !c.saving() {
		c.name.Mirror("")
	}
	c.narrow()
	c.canvas.Focus(c.name)
}

// narrow lists what matches the name typed so far, and marks the best match. A name to save under
// is the user's own, so it narrows nothing.
func (c *chooser) narrow() {
	folder, part := filepath.Split(c.name.Text)
	if c.saving() {
		folder, part = "", ""
	}
	if folder = c.resolve(folder); folder != c.listed.folder {
		c.listed, _ = listFolder(folder) // half a path may well name no folder
		c.listed.folder = folder
	}
	c.place.Mirror(folder)
	c.place.Revert()
	c.entries, c.marked = c.listed.matching(part, c.allFiles), -1
	if _, err := os.Lstat(c.resolve(c.name.Text)); part != "" && err == nil {
		// A name that is typed in full is what is meant, even if it is not listed.
		c.marked = slices.IndexFunc(c.entries, func(entry folderEntry) bool { return entry.name == part })
	} else if part != "" && len(c.entries) > 0 {
		c.marked = 0
	}
	switch {
	case len(c.entries) > 0:
		c.empty.SetOrHide("")
	case c.name.Text != "" && !c.saving():
		c.empty.SetOrHide("Nothing here matches.")
	case c.allFiles:
		c.empty.SetOrHide("This folder is empty.")
	default:
		c.empty.SetOrHide("There are no level files here.")
	}
	c.sheet.Accepts(nil)
	c.list.Refresh()
	c.list.ScrollToTop()
}

// markedFolder returns the folder that is marked in the list, or else the one that is listed.
func (c *chooser) markedFolder() string {
	if c.marked >= 0 && c.entries[c.marked].folder {
		return filepath.Join(c.listed.folder, c.entries[c.marked].name)
	}
	return c.listed.folder
}

func filterLabel(allFiles bool) string {
	if allFiles {
		return "All files"
	}
	return "Level files"
}

func (c *chooser) filterItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, all := range [...]bool{false, true} {
		items = append(items, &fyne.MenuItem{Label: filterLabel(all), Checked: all == c.allFiles, Action: func() {
			c.allFiles = all
			c.kind.Change(func(f *parts.Face) { f.Label = filterLabel(all) })
			c.narrow()
			c.canvas.Focus(c.name)
		}})
	}
	return items
}

// fileRow is a row of the chooser's list.
type fileRow struct {
	parts.Tile
	icon *parts.Icon
	name *parts.Text
}

func newFileRow() *fileRow {
	r := &fileRow{icon: parts.NewIcon(18), name: parts.NewText("", parts.Clipped)}
	r.Init(r, parts.Inset(8, 3, parts.Across(8, r.icon, parts.Stretch(r.name))))
	return r
}

func (c *chooser) bind(index widget.ListItemID, object fyne.CanvasObject) {
	row, ok := object.(*fileRow)
	if !ok {
		return
	}
	entry := c.entries[index]
	if entry.folder {
		row.icon.Set(parts.GlyphFolder, theme.ColorNamePrimary)
	} else {
		row.icon.Set(parts.GlyphFile, theme.ColorNameDisabled)
	}
	row.name.Set(levels.Printable(entry.name))
	row.SetChosen(index == c.marked, false)
	row.OnTapped = func() { c.click(index) }
}

// click tells a double click by the time, since asking Fyne for those delays every single one.
func (c *chooser) click(index int) {
	double := time.Since(c.clicked) < fyne.CurrentApp().Driver().DoubleTapDelay()
	c.clicked = time.Now()
	switch entry := c.entries[index]; {
	case double && index == c.marked && !entry.folder:
		c.sheet.Give(c.sheet.Answers[0])
	case double:
	case entry.folder:
		c.enter(filepath.Join(c.listed.folder, entry.name))
	default:
		c.mark(index)
	}
}

// mark chooses an entry. When saving, it also becomes the name; when opening, the name stays, as
// it is what narrows the list.
func (c *chooser) mark(index int) {
	if c.saving() {
		c.setName(c.entries[index].name)
	}
	c.marked = index
	c.canvas.Focus(c.name)
	c.list.Refresh()
}

func (c *chooser) setName(name string) {
	c.name.Mirror(name)
	c.canvas.Focus(c.name)
	c.name.SelectAll()
}

// nameKey lets Up and Down walk through the list.
func (c *chooser) nameKey(e *fyne.KeyEvent) bool {
	way := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[e.Name]
	if way == 0 || len(c.entries) == 0 {
		return c.sheets.Key(e)
	}
	c.mark(max(0, min(c.marked+way, len(c.entries)-1)))
	c.list.ScrollTo(c.marked)
	return true
}

func (c *chooser) kindItems() []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(c.request.Kinds))
	for index, kind := range c.request.Kinds {
		items[index] = fyne.NewMenuItem(kind.Name+"  ("+kind.Extensions[0]+")", func() {
			c.request.Kind = index
			c.kind.Change(func(f *parts.Face) { f.Label = kind.Name })
			c.setName(strings.TrimSuffix(c.name.Text, filepath.Ext(c.name.Text)) + kind.Extensions[0])
		})
		items[index].Checked = index == c.request.Kind
	}
	return items
}

// check settles the path, and reports whether the dialog is done. A folder is entered instead.
func (c *chooser) check() bool {
	switch {
	case c.marked >= 0 && !c.saving():
		c.path = filepath.Join(c.listed.folder, c.entries[c.marked].name)
	case strings.TrimSpace(c.name.Text) == "":
		return c.sheet.Accepts(errors.New("choose a file, or type a name"))
	default:
		c.path = c.resolve(c.name.Text)
	}
	if c.request.WantsFolder {
		return true
	}
	if isFolder(c.path) {
		c.enter(c.path)
		c.setName(c.request.Name)
		return false
	}
	if !c.saving() {
		if _, err := os.Stat(c.path); errors.Is(err, fs.ErrNotExist) {
			return c.sheet.Accepts(fmt.Errorf("there is no file %s", c.path))
		}
		return true
	}
	c.path, c.request.Kind = c.request.Settle(c.path)
	return true
}

func (c *chooser) askForFolder() {
	name := parts.NewField()
	sheet := &parts.Sheet{Title: "New folder", Width: 320, Dismiss: "Cancel", Content: parts.Labelled("Name", name), Fields: []*parts.Field{name}}
	sheet.Answers = []parts.Answer{{
		Label: "Create",
		Check: func() bool { return sheet.Accepts(os.MkdirAll(c.resolve(name.Text), 0o777)) },
		Do:    func() { c.enter(c.resolve(name.Text)) },
	}}
	c.sheets.Show(sheet)
}
