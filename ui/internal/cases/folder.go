package cases

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/save"
)

// ListFile says, in a folder of cases, what each one tests.
const ListFile = "cases.txt"

// Name returns the name, without an extension, of the files for one of so many cases. All have
// the same length, so that they sort in order.
func Name(index, count int) string {
	return fmt.Sprintf("%0*d", max(len(strconv.Itoa(count)), 2), index+1)
}

var caseFile = regexp.MustCompile(`^\d{2,}\.(in|out)$`)

// Existing lists the files of cases in a folder: those that writing so many would replace, and
// the others. A folder that cannot be read has none.
func Existing(folder string, count int) (replaced, others []string) {
	written := map[string]bool{ListFile: true}
	for index := range count {
		written[Name(index, count)+".in"], written[Name(index, count)+".out"] = true, true
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); written[name] {
			replaced = append(replaced, name)
		} else if caseFile.MatchString(name) {
			others = append(others, name)
		}
	}
	return replaced, others
}

// Describe returns a line that gives a case's name, size, answer and purpose.
func (c Case) Describe() string {
	line := fmt.Sprintf("%s  %-10s %-14s %s", c.Name, c.Size(), c.Answer(), levels.Printable(c.Purpose))
	return strings.TrimSpace(line)
}

// list returns the content of [ListFile].
func list(all []Case) (text []byte) {
	for index, c := range all {
		c.Name = Name(index, len(all))
		text = append(text, c.Describe()+"\n"...)
	}
	return text
}

// Differing lists the files of a folder that would lose something if these cases were written.
func Differing(folder string, all []Case) (names []string) {
	for index, c := range all {
		name := Name(index, len(all))
		if len(save.Replaced(filepath.Join(folder, name+".in"), c.Input())) > 0 {
			names = append(names, name+".in")
		}
		if len(save.Replaced(filepath.Join(folder, name+".out"), c.Answer().Output())) > 0 {
			names = append(names, name+".out")
		}
	}
	if len(save.Replaced(filepath.Join(folder, ListFile), list(all))) > 0 {
		names = append(names, ListFile)
	}
	return names
}

// Write writes 01.in, 01.out and so on, and [ListFile], to a folder, which it makes if need be. It
// replaces files of those names: see [Differing].
func Write(ctx context.Context, folder string, all []Case, progress func(done, total int)) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder: %w", err)
	}
	for index, c := range all {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted after %d of %d cases were written", index, len(all))
		}
		progress(index, len(all))
		path := filepath.Join(folder, Name(index, len(all)))
		if err := levels.WriteFile(path+".in", c.Input()); err != nil {
			return err
		}
		if err := levels.WriteFile(path+".out", c.Answer().Output()); err != nil {
			return err
		}
	}
	return levels.WriteFile(filepath.Join(folder, ListFile), list(all))
}

// ReadFolder reads the .in files of a folder, in natural order, and solves them. It also lists the
// .out files that hold another answer.
func ReadFolder(folder string, mode model.Mode) (all []Case, disputed []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the folder %s: %w", folder, errors.Unwrap(err))
	}
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".in") && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil, nil, fmt.Errorf("%s has no .in files", folder)
	}
	levels.SortNames(names)
	for _, name := range names {
		c, err := readCase(filepath.Join(folder, name), mode)
		if err != nil {
			return nil, nil, err
		}
		c.Name = strings.TrimSuffix(name, filepath.Ext(name))
		all = append(all, c)
		data, _ := os.ReadFile(filepath.Join(folder, c.Name+".out")) // There need be none.
		if given := ParseAnswer(mode, BothParts, string(data)); given.contradicts(c.Answer()) {
			disputed = append(disputed, c.Name+".out")
		}
	}
	return all, disputed, nil
}

func readCase(path string, mode model.Mode) (Case, error) {
	file, err := levels.ReadFile(path, levels.ReadOptions{Mode: &mode})
	if err != nil {
		return Case{}, err
	}
	found := file.Collection.Levels
	if len(found) != 1 || found[0].Puzzle.Mode != mode {
		return Case{}, fmt.Errorf("%s does not hold one input of %s", path, ProblemName(mode))
	}
	c, err := New(found[0].Puzzle)
	if err != nil {
		return Case{}, fmt.Errorf("%s is not a legal input of %s: %w", path, ProblemName(mode), err)
	}
	return c, nil
}
