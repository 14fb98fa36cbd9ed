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
	path     string
	format   levels.Format
	entries  []entry
	original *input // the file to be replaced, if it is one that was read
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
	if name := slices.IndexFunc(s.Files, func(name string) bool { return sameFile(name, s.Save) }); name >= 0 {
		first := slices.IndexFunc(entries, func(e entry) bool { return e.from.name == s.Files[name] })
		if first < 0 {
			return plan, fmt.Errorf("%s is not replaced, as none of its levels was read", s.Save)
		}
		original := entries[first].from
		if err := s.checkOverwrite(s.Save, original); err != nil {
			return plan, err
		}
		others := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.from == original })
		plan.entries, plan.original = slices.Insert(others, first, original.entries(nil)...), original
	}
	trial := plan.collection()
	var err error
	if plan.original != nil && s.To == nil {
		plan.format = plan.original.Format
	} else if plan.format, err = s.format(s.Save, trial); err != nil {
		return plan, err
	}
	for i := range trial.Levels {
		store(&trial.Levels[i], model.Solution{Moves: model.Moves{{}}})
	}
	return plan, s.checkLosses(s.Save, trial, plan.format)
}

// collection keeps the title and notes of the file that it replaces, whatever files join it.
func (p savePlan) collection() model.Collection {
	collection := collectionOf(p.entries)
	if p.original != nil {
		collection.Info = p.original.Collection.Info
	}
	return collection
}

func (p savePlan) carryOut(c *console) error {
	if !p.Force && p.original != nil && p.original.Stamp.Changed(p.path) {
		return fmt.Errorf("%s was not written, as it changed while its levels were being solved", p.path)
	}
	return p.write(c, p.path, p.collection(), p.format)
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
