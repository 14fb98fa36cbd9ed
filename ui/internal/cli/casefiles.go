package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/save"
)

// checkCaseFile refuses, before any case is made, a --save that is bound to fail or to lose
// something. If the same command finds the same case, which repeatable says, a file that holds
// just a case may be from an earlier run, and [overwriteFlags.writeCaseFile] decides.
func (o overwriteFlags) checkCaseFile(path string, mode model.Mode, repeatable bool) error {
	switch path {
	case "":
		return nil
	case standardStream:
		return errors.New("--save needs a file, as the report goes to standard output")
	}
	if err := levels.CheckWritable(path); err != nil {
		return err
	}
	var likely []byte
	if old, err := levels.ReadFile(path, levels.ReadOptions{Mode: &mode}); err == nil && repeatable && old.Collection.Levels[0].Puzzle.Mode == mode {
		if earlier, err := cases.New(old.Collection.Levels[0].Puzzle); err == nil {
			likely = earlier.Input()
		}
	}
	return o.mayLose(path, save.Replaced(path, likely))
}

func (o overwriteFlags) writeCaseFile(path string, data []byte) error {
	if err := o.mayLose(path, save.Replaced(path, data)); err != nil {
		return err
	}
	return levels.WriteFile(path, data)
}

// checkCaseFolder is [overwriteFlags.checkCaseFile] for a folder of so many cases.
func (o overwriteFlags) checkCaseFolder(folder string, count int, repeatable bool) error {
	// The folder is made only once there are cases to put in it.
	first := filepath.Join(folder, cases.Name(0, count)+".in")
	for parent := filepath.Dir(first); parent != first; first, parent = parent, filepath.Dir(parent) {
		if _, err := os.Stat(parent); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err := levels.CheckWritable(first); err != nil || repeatable {
		return err
	}
	existing, _ := cases.Existing(folder, min(count, mostCases))
	return o.mayLoseCases(folder, existing)
}

func (o overwriteFlags) mayLoseCases(folder string, names []string) error {
	if len(names) == 0 || o.Overwrite || o.Force {
		return nil
	}
	return fmt.Errorf("nothing was written, as %s would be replaced: choose another folder, or use --overwrite", filepath.Join(folder, names[0]))
}
