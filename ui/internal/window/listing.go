package window

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gridwright/levels"
	"gridwright/model"
)

// listing is the content of a folder: its folders and then its files, each in natural order.
type listing struct {
	folder  string
	entries []folderEntry
}

type folderEntry struct {
	name   string
	folder bool
	level  bool // a file whose name suggests that it holds levels
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func listFolder(folder string) (listing, error) {
	listed, err := os.ReadDir(folder)
	if problem, ok := errors.AsType[*fs.PathError](err); ok {
		return listing{}, fmt.Errorf("the folder %s cannot be listed: %w", folder, problem.Err)
	}
	var folders, files []string
	for _, entry := range listed {
		if name := entry.Name(); entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)) {
			folders = append(folders, name)
		} else {
			files = append(files, name)
		}
	}
	l := listing{folder: folder}
	levels.SortNames(folders)
	levels.SortNames(files)
	for _, name := range folders {
		l.entries = append(l.entries, folderEntry{name: name, folder: true})
	}
	for _, name := range files {
		l.entries = append(l.entries, folderEntry{name: name, level: namedAsLevels(name)})
	}
	return l, err
}

// namedAsLevels reports whether a file has the extension of a format, or a number, as in "screen.12".
func namedAsLevels(name string) bool {
	_, known := levels.FormatFor(name, model.Collection{})
	_, err := strconv.Atoi(strings.TrimPrefix(filepath.Ext(name), "."))
	return known || err == nil
}

// matching returns the entries whose names contain some text, in any case, with those that begin
// with it first. Hidden ones take a leading dot. Files that are not named as levels are left out,
// unless all are wanted or nothing else matches the text.
func (l listing) matching(text string, allFiles bool) []folderEntry {
	text = strings.ToLower(text)
	var beginning, containing []folderEntry
	for _, entry := range l.entries {
		switch name := strings.ToLower(entry.name); {
		case !allFiles && !entry.folder && !entry.level:
		case strings.HasPrefix(name, ".") && (text == "" || !strings.HasPrefix(name, text)):
		case strings.HasPrefix(name, text):
			beginning = append(beginning, entry)
		case strings.Contains(name, text):
			containing = append(containing, entry)
		}
	}
	if len(beginning)+len(containing) == 0 && text != "" && !allFiles {
		return l.matching(text, true)
	}
	return slices.Concat(beginning, containing)
}
