package cases

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"gridwright/levels"
	"gridwright/ui/internal/save"
)

// Name returns the name, without an extension, of the files for one of so many cases. All have
// the same length, so that they sort in order.
func Name(index, count int) string {
	return fmt.Sprintf("%0*d", max(len(strconv.Itoa(count)), 2), index+1)
}

var caseFile = regexp.MustCompile(`^\d{2,}\.(in|out)$`)

// Existing lists the files of cases in a folder: those that writing so many would replace, and
// the others. A folder that cannot be read has none.
func Existing(folder string, count int) (replaced, others []string) {
	written := map[string]bool{}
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
	return names
}

// Write writes 01.in, 01.out and so on to a folder, which it makes if need be. It replaces files
// of those names: see [Differing].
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
	return nil
}
