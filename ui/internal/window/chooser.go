package window

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/levels"
	"gridwright/ui/internal/tab"
	"gridwright/ui/internal/window/parts"
)

// chooser asks for a path. Fyne's own save dialog empties the chosen file before it calls back,
// so a save that then failed would have destroyed it.
type chooser struct {
	*shell
	request tab.FileRequest
	sheet   *parts.Sheet

	folder  string
	entries []folderEntry
	place   *parts.Field
	list    *widget.List
	name    *parts.Field
	kind    *parts.Button

	path    string // once it has been checked
	clicked time.Time
}

type folderEntry struct {
	name   string
	folder bool
}

func showChooser(sh *shell, request tab.FileRequest) {
	c := &chooser{shell: sh, request: request, place: parts.NewField(), name: parts.NewField()}
	c.list = widget.NewList(func() int { return len(c.entries) }, func() fyne.CanvasObject { return newFileRow() }, c.bind)
	c.list.HideSeparators = true
	c.name.Mirror(request.Name)
	c.name.PlaceHolder = "A name in this folder, or a whole path"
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
	top := parts.Across(6, 2, button("Up", func() { c.enter(filepath.Dir(c.folder)) }), button("Home", func() { c.enter(c.resolve("~")) }), c.place)
	bottom := parts.Across(8, 0, parts.Labelled("Name", c.name))
	if c.saving() {
		top.Add(button("New folder", c.askForFolder))
		c.kind = parts.NewDropdown(nil, parts.Face{Label: request.Kinds[request.Kind].Name}, c.kindItems)
		c.kind.Least.Width = 280
		bottom.Add(parts.Labelled("Format", c.kind))
	}
	files := parts.Sized(620, 270, parts.NewPanel(parts.ColorBar, 6, parts.Inset(4, 4, c.list)))
	c.sheet = &parts.Sheet{
		Title: request.Title, Width: 620, Dismiss: "Cancel", Fields: []*parts.Field{c.name, c.place},
		Content: parts.Column(8, top, files, bottom),
		Answers: []parts.Answer{{Label: request.Confirm, Check: c.check, Do: func() { request.Chosen(c.path, c.request.Kind) }}},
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

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *chooser) enter(folder string) {
	listed, err := os.ReadDir(folder)
	if problem, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("the folder %s cannot be listed: %w", folder, problem.Err)
	}
	if !c.sheet.Accepts(err) {
		return
	}
	var folders, files []folderEntry
	for _, entry := range listed {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
			folders = append(folders, folderEntry{name: name, folder: true})
		default:
			files = append(files, folderEntry{name: name})
		}
	}
	byName := func(a, b folderEntry) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	c.folder, c.entries = folder, slices.Concat(folders, files)
	c.place.Mirror(folder)
	c.place.Revert()
	c.list.Refresh()
	c.list.ScrollToTop()
	c.canvas.Focus(c.name)
}

// fileRow is a row of the chooser's list.
type fileRow struct {
	parts.Tile
	icon *parts.Icon
	name *parts.Text
}

func newFileRow() *fileRow {
	r := &fileRow{icon: parts.NewIcon(18), name: parts.NewText("", parts.Clipped)}
	r.Init(r, parts.Inset(8, 3, parts.Across(8, 1, r.icon, r.name)))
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
	row.SetChosen(entry.name == c.name.Text, false)
	row.OnTapped = func() { c.click(entry) }
}

// click tells a double click by the time, since asking Fyne for those delays every single one.
func (c *chooser) click(entry folderEntry) {
	double := time.Since(c.clicked) < fyne.CurrentApp().Driver().DoubleTapDelay()
	c.clicked = time.Now()
	switch {
	case double && entry.name == c.name.Text && !entry.folder:
		c.sheet.Give(c.sheet.Answers[0])
	case double:
	case entry.folder:
		c.enter(filepath.Join(c.folder, entry.name))
	default:
		c.pick(entry.name)
	}
}

func (c *chooser) pick(name string) {
	c.name.SetText(name)
	c.canvas.Focus(c.name)
	c.name.SelectAll()
	c.list.Refresh()
}

// nameKey lets Up and Down walk through the list.
func (c *chooser) nameKey(e *fyne.KeyEvent) bool {
	way := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[e.Name]
	if way == 0 || len(c.entries) == 0 {
		return c.sheets.Key(e)
	}
	index := slices.IndexFunc(c.entries, func(entry folderEntry) bool { return entry.name == c.name.Text })
	index = max(0, min(index+way, len(c.entries)-1))
	c.pick(c.entries[index].name)
	c.list.ScrollTo(index)
	return true
}

func (c *chooser) kindItems() []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(c.request.Kinds))
	for index, kind := range c.request.Kinds {
		items[index] = fyne.NewMenuItem(kind.Name+"  ("+kind.Extensions[0]+")", func() {
			c.request.Kind = index
			c.kind.Change(func(f *parts.Face) { f.Label = kind.Name })
			c.pick(strings.TrimSuffix(c.name.Text, filepath.Ext(c.name.Text)) + kind.Extensions[0])
		})
		items[index].Checked = index == c.request.Kind
	}
	return items
}

// check settles the path, and reports whether the dialog is done. A folder is entered instead.
func (c *chooser) check() bool {
	if strings.TrimSpace(c.name.Text) == "" {
		return c.sheet.Accepts(errors.New("choose a file, or type a name"))
	}
	c.path = c.resolve(c.name.Text)
	if isFolder(c.path) {
		c.enter(c.path)
		c.pick(c.request.Name)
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
