package levels

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// readFolder makes one collection of the level files in a folder, in natural order.
func readFolder(path string, options ReadOptions) (File, error) {
	names, err := levelFilesIn(path)
	if err != nil {
		return File{}, fileError("read", path, err)
	}
	whole, _ := filepath.Abs(path)
	folder := File{Collection: model.Collection{Info: model.Info{Title: stemOf(whole + ".")}}}
	each := options
	each.KeepUnreadable = true
	var budget source.Budget
	for _, name := range names {
		if options.Levels != nil {
			each.Levels = after{options.Levels, len(folder.Collection.Levels)}
		}
		file, err := ReadFile(filepath.Join(path, name), each)
		if errors.Is(err, ErrLimit) {
			return File{}, err
		}
		if _, known := FormatFor(name, model.Collection{}); err != nil && !meantAsLevel(err, known) {
			remark(&folder.Warnings, name, "It was passed over, as no level could be read from it.")
			continue
		} else if err != nil {
			file = File{Collection: model.Collection{Levels: make([]model.Level, 1)}, Unreadable: []UnreadableLevel{{Err: err}}}
			source.StandIn(&file.Collection.Levels[0], err.Error())
		}
		for _, level := range file.Collection.Levels {
			if err := spend(&budget, level); err != nil {
				return File{}, parseError(path, 0, err)
			}
		}
		folder.add(name, file)
	}
	switch unreadable := len(folder.Unreadable); {
	case unreadable > 0 && (!options.KeepUnreadable || unreadable == len(folder.Collection.Levels)):
		return File{}, folder.Unreadable[0].Err
	case len(folder.Collection.Levels) == 0:
		return File{}, parseError(path, 0, errors.New("no level was found in the folder's files"))
	}
	return folder, nil
}

// meantAsLevel tells a spoiled level from a file that is something else.
func meantAsLevel(err error, knownExtension bool) bool {
	_, symbols := errors.AsType[*SymbolsError](err)
	return symbols || knownExtension && !errors.Is(err, source.ErrNoLevel) && !errors.Is(err, errEmpty)
}

// levelFilesIn leaves out folders, hidden files, backups and the files that describe a pack.
func levelFilesIn(path string) ([]string, error) {
	entries, err := os.ReadDir(path)
	var names []string
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		aside := strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || extensionOf(name) == ".bak" ||
			slices.Contains([]string{"readme", "license", "licence", "copying"}, stemOf(name))
		if info, err := os.Stat(filepath.Join(path, entry.Name())); !aside && (err != nil || isOrdinary(info) && info.Size() <= source.MaxFileSize) {
			names = append(names, entry.Name())
		}
	}
	SortNames(names)
	return names, err
}

// SortNames puts file names in natural order, with "2" before "10".
func SortNames(names []string) { collate.New(language.Und, collate.Numeric).SortStrings(names) }

func stemOf(path string) string {
	return strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "\uFFFD")
}

// add appends a file's levels. The only level of a file takes what the file says of itself, and
// failing that the file's name.
func (f *File) add(name string, file File) {
	if level, about := &file.Collection.Levels[0].Info, file.Collection.Info; len(file.Collection.Levels) == 1 {
		title := stemOf(name)
		if _, known := FormatFor(name, model.Collection{}); !known {
			title = stemOf(name + ".") // as in screen.12
		}
		level.Title, level.Author = cmp.Or(level.Title, about.Title, title), cmp.Or(level.Author, about.Author)
		level.Notes, level.Properties = strings.Trim(about.Notes+"\n"+level.Notes, "\n"), append(about.Properties, level.Properties...)
	}
	for _, bad := range file.Unreadable {
		f.Unreadable = append(f.Unreadable, UnreadableLevel{Index: len(f.Collection.Levels) + bad.Index, Err: bad.Err})
	}
	f.Collection.Levels = append(f.Collection.Levels, file.Collection.Levels...)
	remark(&f.Assumed, name, file.Assumed...)
	remark(&f.Warnings, name, file.Warnings...)
}

// remark adds sentences about one file of a folder. Only the first few are kept.
func remark(list *[]string, name string, sentences ...string) {
	const most = 20
	for _, sentence := range sentences {
		switch {
		case len(*list) < most:
			*list = append(*list, fmt.Sprintf("%s: %s", Printable(name), sentence))
		case len(*list) == most:
			*list = append(*list, "There is more like this.")
		}
	}
}

// after is a choice of a folder's levels, as one of its files sees it.
type after struct {
	LevelSet
	earlier int
}

func (a after) Has(number int) bool { return a.LevelSet.Has(a.earlier + number) }
