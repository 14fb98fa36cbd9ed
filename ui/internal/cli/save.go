package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gridwright/levels"
	"gridwright/model"
)

// savePlan is what solve --save will write.
type savePlan struct {
	*writeFlags
	path    string
	format  levels.Format
	entries []entry
	stamp   levels.Stamp // of the file to be replaced, if it is one that was read
}

func (s *solveCommand) planSave(entries []entry) (savePlan, error) {
	plan := savePlan{writeFlags: &s.writeFlags, path: s.Save, entries: entries}
	if s.Save == standardStream {
		return plan, errors.New("--save needs a file, as the answers go to standard output")
	}
	if _, err := os.Stat(filepath.Dir(s.Save)); errors.Is(err, fs.ErrNotExist) {
		return plan, fmt.Errorf("cannot save %s: its folder does not exist", s.Save)
	}
	// Saving over a file that was read must keep the levels that --level left out.
	var original *input
	if name := slices.IndexFunc(s.Files, func(name string) bool { return sameFile(name, s.Save) }); name >= 0 {
		first := slices.IndexFunc(entries, func(e entry) bool { return e.from.name == s.Files[name] })
		if first < 0 {
			return plan, fmt.Errorf("%s is not replaced, as none of its levels was read", s.Save)
		}
		if original = entries[first].from; original.Skipped && !s.Force {
			return plan, fmt.Errorf("%s holds other text besides its levels, which a save would drop: save to another file, or use --force", s.Save)
		}
		others := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.from == original })
		plan.entries, plan.stamp = slices.Insert(others, first, original.entries(nil)...), original.Stamp
	}
	trial := collectionOf(plan.entries)
	var err error
	if original != nil && s.To == nil {
		plan.format = original.Format
	} else if plan.format, err = s.format(s.Save, trial); err != nil {
		return plan, err
	}
	for i := range trial.Levels {
		store(&trial.Levels[i], model.Solution{Moves: model.Moves{{}}})
	}
	return plan, s.checkLosses(s.Save, trial, plan.format)
}

func (p savePlan) carryOut(c *console) error {
	if !p.Force && p.stamp.Changed(p.path) {
		return fmt.Errorf("%s was not written, as it changed while its levels were being solved", p.path)
	}
	return p.write(c, p.path, collectionOf(p.entries), p.format)
}

func sameFile(a, b string) bool {
	first, badFirst := os.Stat(a)
	second, badSecond := os.Stat(b)
	return badFirst == nil && badSecond == nil && os.SameFile(first, second)
}

// store adds a solution to a level that does not have those moves yet.
func store(level *model.Level, solution model.Solution) {
	same := func(other model.Solution) bool {
		return slices.EqualFunc(other.Moves, solution.Moves, func(a, b model.Move) bool {
			return a == b || a.Dir == b.Dir && !a.IsTurn() && !b.IsTurn() // stored letter case is often wrong
		})
	}
	if !slices.ContainsFunc(level.Solutions, same) {
		level.Solutions = append(slices.Clip(level.Solutions), solution)
	}
}
