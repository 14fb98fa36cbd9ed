package levels

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// readFolder makes one collection of the level files in a folder, in natural order.
func readFolder(path string, options ReadOptions) (File, error) {
	names, err := levelFilesIn(path)
	if err != nil {
		return File{}, fileError("read", path, err)
	}
	var all folder
	each := options
	each.KeepUnreadable = true
	for _, name := range names {
		if options.Levels != nil {
			each.Levels = shiftedLevels{options.Levels, all.levels}
		}
		file, err := ReadFile(filepath.Join(path, name), each)
		_, knownExtension := FormatFor(name, model.Collection{})
		switch {
		case errors.Is(err, source.ErrFileSize):
			remark(&all.Warnings, name, "It was passed over, as "+source.ErrFileSize.Error()+".")
			continue
		case errors.Is(err, ErrLimit):
			return File{}, err
		case err != nil && !meantAsLevel(err, knownExtension):
			remark(&all.Warnings, name, "It was passed over, as no level could be read from it.")
			continue
		case err != nil:
			file = File{Collection: model.Collection{Levels: make([]model.Level, 1)}, Unreadable: []UnreadableLevel{{Err: err}}}
			source.StandIn(&file.Collection.Levels[0], err.Error())
		}
		if err := all.add(name, file); err != nil {
			return File{}, parseError(path, 0, err)
		}
	}
	switch unreadable := len(all.Unreadable); {
	case unreadable > 0 && (!options.KeepUnreadable || unreadable == all.levels):
		return File{}, all.Unreadable[0].Err
	case all.levels == 0:
		return File{}, parseError(path, 0, errors.New(strings.Join(append([]string{"no level was found in the folder's files"}, all.Warnings[:min(len(all.Warnings), 1)]...), ". ")))
	}
	whole, _ := filepath.Abs(path)
	all.Collection = Join(append(all.packs, model.Collection{})...) // even a lone pack's text makes way for the folder's title
	all.Collection.Info.Title = stemOf(whole + ".")
	return all.File, nil
}

// meantAsLevel tells a spoiled level from a file that is something else.
func meantAsLevel(err error, knownExtension bool) bool {
	_, symbols := errors.AsType[*SymbolsError](err)
	return symbols || knownExtension && !errors.Is(err, source.ErrNoLevel) && !errors.Is(err, errEmpty)
}

// levelFilesIn leaves out folders, hidden files, backups and the files that describe a pack. Of a
// folder of test cases it takes the inputs, but not their answers, their list or the program under test.
func levelFilesIn(path string) ([]string, error) {
	entries, err := os.ReadDir(path)
	var names []string
	inputs := map[string]bool{}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		aside := strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || extensionOf(name) == ".bak" ||
			slices.Contains([]string{"readme", "license", "licence", "copying"}, stemOf(name))
		info, err := os.Stat(filepath.Join(path, entry.Name()))
		if !aside && (err != nil || isOrdinary(info)) {
			names = append(names, entry.Name())
		}
		if extensionOf(name) == ".in" {
			inputs[stemOf(name)] = true
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		isAnswer := slices.Contains([]string{".out", ".ans", ".expected", ".a"}, extensionOf(name))
		goesWithCases := name == "cases.txt" || code.IsProgram(extensionOf(name), "")
		return isAnswer && inputs[stemOf(strings.ToLower(name))] || goesWithCases && len(inputs) > 0
	})
	SortNames(names)
	return names, err
}

var digitRun = regexp.MustCompile(`[0-9]+`)

// SortNames puts file names in natural order, with "0" before "2" before "10".
func SortNames(names []string) {
	// The collator's own numeric order puts a lone 0 last, so the numbers are padded instead.
	const width = 20
	collator, keys := collate.New(language.Und), make(map[string][]byte, len(names))
	var buffer collate.Buffer
	for _, name := range names {
		keys[name] = collator.KeyFromString(&buffer, digitRun.ReplaceAllStringFunc(name, func(number string) string {
			return strings.Repeat("0", max(width-len(number), 0)) + number
		}))
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(bytes.Compare(keys[a], keys[b]), strings.Compare(a, b)) })
}

func stemOf(path string) string {
	return strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "\uFFFD")
}

// folder gathers the files of a folder.
type folder struct {
	File
	packs  []model.Collection
	levels int
	budget source.Budget
}

// add appends a file's levels. The file's name stands in for a title that its pack, or its only level, lacks.
func (f *folder) add(name string, file File) error {
	pack, stem := file.Collection, stemOf(name)
	if _, known := FormatFor(name, model.Collection{}); !known {
		stem = stemOf(name + ".") // as in screen.12
	}
	level := &pack.Levels[0].Info
	if len(pack.Levels) > 1 {
		pack.Info.Title = cmp.Or(packName(pack.Info), stem)
	} else {
		// Such a file's text is all about its level.
		if level.Title == "" {
			level.Title, pack.Info.Title = cmp.Or(pack.Info.Title, stem), ""
		}
		credit, rest := splitCredit(pack.Info)
		if packName(pack.Info) != "" { // one level is no pack
			credit = credit[1:]
		}
		level.Notes, level.Properties = joinLines(rest.Notes, level.Notes), slices.Concat(rest.Properties, credit, level.Properties)
		pack.Info.Notes, pack.Info.Properties = "", nil
	}
	for _, level := range pack.Levels {
		if err := spend(&f.budget, level); err != nil {
			return err
		}
	}
	for _, bad := range file.Unreadable {
		f.Unreadable = append(f.Unreadable, UnreadableLevel{Index: f.levels + bad.Index, Err: bad.Err})
	}
	f.packs, f.levels = append(f.packs, pack), f.levels+len(pack.Levels)
	for _, assumed := range file.Assumed {
		if len(f.Assumed) < mostRemarks || assumed.Of == OfEncoding {
			f.Assumed = append(f.Assumed, Assumption{Of: assumed.Of, Sentence: Printable(name) + ": " + assumed.Sentence})
		}
	}
	remark(&f.Warnings, name, file.Warnings...)
	remark(&f.Unkept, name, file.Unkept...)
	return nil
}

// mostRemarks is how many sentences of a kind are kept for a folder.
const mostRemarks = 20

// remark adds sentences about one file of a folder.
func remark(list *[]string, name string, sentences ...string) {
	for _, sentence := range sentences {
		switch {
		case len(*list) < mostRemarks:
			*list = append(*list, Printable(name)+": "+sentence)
		case len(*list) == mostRemarks:
			*list = append(*list, "There is more like this.")
		}
	}
}

// shiftedLevels turns a choice of levels by their numbers in a folder into one by their numbers in a file.
type shiftedLevels struct {
	LevelSet
	before int // how many levels the earlier files have
}

func (s shiftedLevels) Has(number int) bool { return s.LevelSet.Has(s.before + number) }
