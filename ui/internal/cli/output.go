package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/save"
	"gridwright/ui/internal/words"
)

// overwriteFlags are the flags of every command that writes anything but a picture.
type overwriteFlags struct {
	Overwrite bool `group:"Writing" help:"Replace a file even if something that it holds is lost."`
	Force     bool `group:"Writing" help:"As --overwrite, and write even if the format cannot hold everything, or over source code that was read."`
}

// mayLose refuses to lose anything of a file, as [save.Replaced] names it, unless a flag allows that.
func (o overwriteFlags) mayLose(path string, replaced []string) error {
	if len(replaced) == 0 || o.Overwrite || o.Force {
		return nil
	}
	return fmt.Errorf("%s was not written, as it would lose %s: write another file, or use --overwrite", path, words.Series(replaced))
}

// mayReplaceSource refuses to write over a program or a page that the command reads.
func (o overwriteFlags) mayReplaceSource(path string, sources ...string) error {
	if o.Force || !slices.ContainsFunc(sources, func(source string) bool { return save.SameFile(source, path) }) {
		return nil
	}
	return fmt.Errorf("%s was not written, as the command reads it: write another file, or use --force (--overwrite is not enough)", path)
}

// writeFlags are the flags of every command that writes levels.
type writeFlags struct {
	To *levels.Format `placeholder:"FORMAT" group:"Writing" help:"gridwright, leetcode, matrix, bytes, sok or slc (default: by the extension)."`
	overwriteFlags
	RunLength bool `group:"Writing" help:"In Sokoban text, write each board as one run-length line."`
	AddWalls  bool `group:"Writing" help:"Close each open Storekeeper board with a wall, as other programs need."`
}

// target chooses the format. If the collection is that of the file at the path, original is that file.
func (w *writeFlags) target(path string, collection model.Collection, original *levels.File) (save.Target, error) {
	target := save.Target{Path: path, Options: levels.WriteOptions{RunLength: w.RunLength, AddWalls: w.AddWalls}}
	switch path {
	case standardStream:
		target.Path = ""
	case "":
		return target, errors.New("the name of the file to write is empty")
	}
	if original != nil {
		target.Source, target.Stamp = original.Source, original.Stamp
	}
	var known bool
	switch target.Format, known = levels.FormatFor(path, collection); {
	case w.To != nil:
		target.Format = *w.To
	case !known:
		return target, fmt.Errorf("%s: the name does not tell the format: end it in .gridwright, .sok, .xsb, .slc, .json or .txt, or use --to", path)
	}
	return target, nil
}

// plan returns a write that the flags allow, or an error that names the flag which would.
func (w *writeFlags) plan(ctx context.Context, target save.Target, collection model.Collection) (save.Plan, error) {
	plan, err := target.Plan(collection)
	if _, lacking := errors.AsType[*levels.EncodingError](err); lacking {
		if !w.Force {
			return plan, fmt.Errorf("%w: write another file, or use --force to convert this one to UTF-8", err)
		}
		target.Source = target.Source.InUTF8()
		plan, err = target.Plan(collection)
	}
	switch {
	case err != nil || w.Force:
		return plan, err
	case plan.Changed:
		return plan, fmt.Errorf("%s was not written, as %w", target.Path, save.ErrChanged)
	case plan.DropsCode:
		return plan, errDropsCode(target.Path)
	}
	err = w.mayLose(target.Path, plan.Replaced)
	if len(plan.Losses) > 0 {
		// Both are said, as --force would do both.
		err = errors.Join(err, fmt.Errorf("%s was not written, as the %s format cannot hold everything. %s Write a .gridwright file, or use --force",
			nameOf(target), target.Format.Name(), strings.Join(slices.Concat(plan.Losses, plan.Effects(ctx)), " ")))
	}
	return plan, err
}

func errDropsCode(path string) error {
	return fmt.Errorf("%s holds other text besides its levels, which a save would drop: write another file, or use --force", path)
}

// asWritten allows for the walls that a Sokoban format adds on request and the spare rows that it
// leaves out, neither of which changes a solution.
func (w *writeFlags) asWritten(format levels.Format) func(model.Level) model.Puzzle {
	return func(level model.Level) model.Puzzle {
		p := level.Puzzle
		if w.AddWalls && p.Mode == model.Storekeeper && !p.Enclosed() {
			p = p.WalledIn()
		}
		return format.AsWritten(model.Collection{Levels: []model.Level{{Puzzle: p}}}).Levels[0].Puzzle
	}
}

func nameOf(target save.Target) string {
	if target.Path == "" {
		return standardStream
	}
	return target.Path
}

// write carries out a plan, and warns of whatever that drops.
func (c *console) write(ctx context.Context, plan save.Plan) error {
	if plan.Path == "" {
		_, _ = c.out.Write(plan.Data) // Run reports a failure
	} else if _, err := plan.Write(); err != nil {
		return err
	}
	c.warnAbout(ctx, plan)
	return nil
}

func (c *console) warnAbout(ctx context.Context, plan save.Plan) {
	name := nameOf(plan.Target)
	c.warn(name, slices.Concat(plan.Losses, plan.Effects(ctx), plan.Remarks)...)
	if plan.OpenBoards > 0 {
		c.warn(name, counted(plan.OpenBoards, "board has", "boards have")+" no closed wall, which other programs need; --add-walls adds one.")
	}
}

// warnOfSources warns of what the copy of a file's levels lacks, or may have misread. That file stays as it is.
func (c *console) warnOfSources(target save.Target, entries []entry) {
	for i, e := range entries {
		if i > 0 && e.from == entries[i-1].from || target.KeepsSource() && e.from.Source == target.Source {
			continue
		}
		c.warn(e.from.name, e.from.Unkept...)
		for _, assumed := range e.from.Assumed {
			if assumed.Of == levels.OfEncoding {
				c.warn(e.from.name, assumed.Sentence+" If that is wrong, name the right one with --encoding.")
			}
		}
	}
}

// remark prints a line about the work, unless standard output is taken by its result.
func (c *console) remark(path string, lines ...string) {
	if path == standardStream {
		for _, line := range lines {
			c.note(line)
		}
	} else {
		c.printLines(lines...)
	}
}

// collectionOf gathers levels. Those of several files each take their credit along.
func collectionOf(entries []entry) model.Collection {
	var packs []model.Collection
	for i, e := range entries {
		if i == 0 || e.from != entries[i-1].from {
			packs = append(packs, model.Collection{Info: e.from.Collection.Info})
		}
		pack := &packs[len(packs)-1]
		pack.Levels = append(pack.Levels, *e.Level)
	}
	return levels.Join(packs...)
}

// untilStopped returns a context that ends, as it does on Ctrl-C, on the signals that would
// otherwise end the program before it has saved.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, stopSignals()...)
}

// stopSignals are those of a request to end, a closed pipe and a closed terminal.
func stopSignals() []os.Signal {
	stops := []os.Signal{syscall.SIGTERM, syscall.SIGPIPE}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stops = append(stops, syscall.SIGHUP)
	}
	return stops
}
