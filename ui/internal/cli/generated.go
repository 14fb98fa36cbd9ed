package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/save"
)

// generatedFile is where generate puts its levels.
type generatedFile struct {
	flags  *writeFlags
	target save.Target
	// earlier are the levels of a file that the same command may have written. Each new level
	// must equal the one in its place, or the file would lose that.
	earlier []model.Level
}

// prepare refuses, before any level is made, a write that is bound to fail or to lose something.
// Repeatable says that the same command gives the same levels.
func (w *writeFlags) prepare(path string, recipe solver.Recipe, repeatable bool) (*generatedFile, error) {
	sample := model.Collection{Levels: []model.Level{{Puzzle: samplePuzzle(recipe)}}}
	target, err := w.target(path, sample, nil)
	if err != nil {
		return nil, err
	}
	plan, err := target.Plan(sample)
	if err != nil {
		return nil, err
	}
	if err := w.checkRoom(target, recipe, sample); err != nil {
		return nil, err
	}
	file := &generatedFile{flags: w, target: target}
	if target.Path == "" || len(save.Replaced(path, nil)) == 0 {
		return file, nil
	}
	if w.Overwrite || w.Force {
		file.target = plan.Accepted()
		return file, nil
	}
	if repeatable {
		file.earlier = generatedBefore(target, recipe)
	}
	if file.earlier == nil {
		return nil, w.mayLose(path, save.Replaced(path, nil))
	}
	return file, nil
}

// samplePuzzle stands for a level that has not been made yet: it takes no more room in a file.
func samplePuzzle(recipe solver.Recipe) model.Puzzle {
	size := model.Size{Width: 5, Height: 3} // the least that every format takes for a board
	if !recipe.Aim.Tidy || recipe.Aim.Classic {
		size = model.Size{Width: max(size.Width, recipe.Size.Width), Height: max(size.Height, recipe.Size.Height)}
	}
	p := model.Puzzle{Mode: recipe.Mode, Grid: model.NewGrid(size, slices.Repeat([]model.Cell{model.Wall}, size.Area()))}
	if recipe.Mode == model.FallingBytes {
		p.Bytes = []model.Byte{{}}
	}
	return p
}

// checkRoom refuses a count past the limits of a file, and a format that cannot hold the levels.
func (w *writeFlags) checkRoom(target save.Target, recipe solver.Recipe, sample model.Collection) error {
	name, format := nameOf(target), target.Format
	if err := format.CheckCount(sample.Levels[0], recipe.Count, target.Options); err != nil {
		return fmt.Errorf("cannot write %s to %s: %w", counted(recipe.Count, "level", "levels"), name, err)
	}
	var reason string
	switch {
	case w.Force || !format.HoldsOneLevel():
		return nil
	case recipe.Count > 1:
		reason = "holds one level"
	case format == levels.LeetCode && recipe.Boxes > 1:
		reason = "holds one box"
	case format != levels.LeetCode && !recipe.Aim.Classic:
		reason = "holds only a --classic level"
	default:
		return nil
	}
	return fmt.Errorf("%s was not written, as the %s format %s. Write a .gridwright file, or use --force", name, format.Name(), reason)
}

// generatedBefore returns the levels of the target, if it holds no more than a recipe could give.
func generatedBefore(target save.Target, recipe solver.Recipe) []model.Level {
	old, err := levels.ReadFile(target.Path, levels.ReadOptions{Mode: &recipe.Mode})
	if err != nil || len(old.Collection.Levels) > recipe.Count {
		return nil
	}
	var found []solver.Candidate
	for _, level := range old.Collection.Levels {
		if level.Puzzle.Mode != recipe.Mode {
			return nil
		}
		candidate := solver.Candidate{Puzzle: level.Puzzle}
		if len(level.Solutions) > 0 {
			candidate.Result.Moves = level.Solutions[0].Moves
		}
		found = append(found, candidate)
	}
	if plan, err := target.Plan(withDetails(found, target.Format)); err != nil || len(plan.Replaced) > 0 {
		return nil
	}
	return old.Collection.Levels
}

// admits reports whether the file can take a new level in this place without losing an earlier one.
func (f *generatedFile) admits(index int, next solver.Candidate) bool {
	if index >= len(f.earlier) || next.Puzzle.Equal(f.earlier[index].Puzzle) {
		return true
	}
	// Writing may add walls, or leave out spare rows.
	return f.flags.asWritten(f.target.Format)(model.Level{Puzzle: next.Puzzle}).Equal(f.earlier[index].Puzzle)
}

// write puts the levels in a new file beside the target, if that turns out not to take them.
func (f *generatedFile) write(ctx context.Context, c *console, found []solver.Candidate) error {
	plan, err := f.flags.plan(ctx, f.target, withDetails(found, f.target.Format))
	if errors.Is(err, levels.ErrLimit) && len(found) > 1 { // the solutions were not known beforehand
		fewer := len(found) * 9 / 10
		c.judge(false)
		c.warn(nameOf(f.target), fmt.Sprintf("%s would be past the limits of a file, so the last %d are left out.", counted(len(found), "level", "levels"), len(found)-fewer))
		return f.write(ctx, c, found[:fewer])
	}
	if err == nil {
		err = c.write(ctx, plan)
	}
	if err == nil || f.target.Path == "" || len(found) <= len(f.earlier) {
		return err
	}
	beside, failure := f.target.Beside("new", withDetails(found, levels.Gridwright))
	if failure != nil {
		return err
	}
	return fmt.Errorf("%w; the levels are in %s", err, beside.Path)
}

// withDetails gives each level a title and its solution, as far as the format has room for them.
func withDetails(found []solver.Candidate, format levels.Format) model.Collection {
	collection := model.Collection{Levels: make([]model.Level, len(found))}
	for i, candidate := range found {
		collection.Levels[i].Puzzle = candidate.Puzzle
	}
	if format == levels.ByteList { // a title would be in the way of the puzzle's own solvers
		return collection
	}
	for _, add := range []func(int, *model.Level){
		func(i int, level *model.Level) { level.Info.Title = fmt.Sprintf("Level %d", i+1) },
		func(i int, level *model.Level) { level.Solutions = []model.Solution{{Moves: found[i].Result.Moves}} },
	} {
		richer := model.Collection{Levels: slices.Clone(collection.Levels)}
		for i := range richer.Levels {
			add(i, &richer.Levels[i])
		}
		if len(levels.Losses(richer, format)) == 0 {
			collection = richer
		}
	}
	return collection
}
