package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/save"
)

// standardStream is the name of standard input or output.
const standardStream = "-"

// readFlags are the flags of every command that reads levels.
type readFlags struct {
	Level    levelSet      `placeholder:"1-10,15" help:"Only these levels of each file."`
	Mode     *model.Mode   `placeholder:"MODE" help:"Settles a file that could be read two ways: storekeeper, robot or bytes."`
	Encoding string        `placeholder:"NAME" help:"The encoding of the text, such as shift_jis, gbk or windows-1251 (default: UTF-8, UTF-16 or else Windows-1252)."`
	Legend   levels.Legend `placeholder:"wall=X,box=*" help:"The file's own symbols for wall, floor, keeper, box, target, box-on-target and keeper-on-target."`
	Size     boardSize     `placeholder:"71x71" group:"Falling bytes" help:"The board's size (default: the smallest square that holds the list)."`
	Fallen   *count        `placeholder:"N" group:"Falling bytes" help:"How many bytes have landed before the first step."`
	Rate     *count        `placeholder:"N" group:"Falling bytes" help:"How many more land with each step."`
}

// input is a file that has been read.
type input struct {
	name string
	levels.File
}

// entry is a level with where it came from.
type entry struct {
	from   *input
	number int // from 1
	*model.Level
}

func (e entry) place() string { return fmt.Sprintf("%s: level %d", e.from.name, e.number) }

// all returns every level, with the stand-ins for those that could not be read.
func (in *input) all() []entry {
	entries := make([]entry, len(in.Collection.Levels))
	for i := range entries {
		entries[i] = entry{from: in, number: i + 1, Level: &in.Collection.Levels[i]}
	}
	return entries
}

func (in *input) entries(chosen levelSet) []entry {
	return slices.DeleteFunc(in.all(), func(e entry) bool { return !chosen.Has(e.number) || in.isUnreadable(e.number) })
}

func (in *input) isUnreadable(number int) bool {
	_, found := slices.BinarySearchFunc(in.Unreadable, number-1, func(l levels.UnreadableLevel, index int) int { return l.Index - index })
	return found
}

// holdsFile reports whether the input is a folder with this file in it.
func (in *input) holdsFile(path string) bool {
	if in.Source != nil {
		return false
	}
	files, _ := os.ReadDir(in.name) // it was listed a moment ago
	return slices.ContainsFunc(files, func(file os.DirEntry) bool { return save.SameFile(filepath.Join(in.name, file.Name()), path) })
}

// croppedBySize names what --size cuts off the levels of a file that is saved over itself.
func (f *readFlags) croppedBySize(path string, read *levels.File) []string {
	if read == nil || f.Size == (boardSize{}) {
		return nil
	}
	whole, err := levels.ReadFile(path, f.asItIs())
	drawn := func(c model.Collection) (cells int) {
		for _, level := range c.Levels {
			cells += len(level.Puzzle.Grid.Find(model.Wall|model.Player|model.Goal)) + len(level.Locks)
		}
		return cells
	}
	if err != nil || drawn(whole.Collection) <= drawn(read.Collection) {
		return nil
	}
	return []string{"what is drawn outside --size"}
}

// readAll returns the chosen levels of the files. It reports each file or level that is bad, and goes on.
func (f *readFlags) readAll(ctx context.Context, c *console, names ...string) []entry {
	_, entries := f.readInputs(ctx, c, names)
	return entries
}

// readInputs is [readFlags.readAll] that also returns the files that could be read.
func (f *readFlags) readInputs(ctx context.Context, c *console, names []string) (inputs []*input, entries []entry) {
	for _, name := range names {
		in, err := f.readOne(ctx, c, name, "was left out")
		c.fail(err)
		if in != nil {
			inputs, entries = append(inputs, in), append(entries, in.entries(f.Level)...)
		}
	}
	return inputs, entries
}

// readOne reports each chosen level that is bad, with what becomes of it. If --level is past the
// end of the file, it returns both the file and an error.
func (f *readFlags) readOne(ctx context.Context, c *console, name, fate string) (*input, error) {
	in, err := f.read(ctx, c, name)
	if err != nil {
		return nil, err
	}
	c.warn(name, in.Warnings...)
	for _, bad := range in.Unreadable {
		if f.Level.Has(bad.Index + 1) {
			c.fail(f.withAdvice(fmt.Errorf("%w (level %d %s)", bad.Err, bad.Index+1, fate)))
		}
	}
	if err := f.Level.check(len(in.Collection.Levels)); err != nil {
		return in, fmt.Errorf("%s: %w", name, err)
	}
	return in, nil
}

// asItIs returns the options that read a file without the flags that change its levels.
func (f *readFlags) asItIs() levels.ReadOptions {
	return levels.ReadOptions{Mode: f.Mode, Encoding: f.Encoding, Legend: f.Legend, KeepUnreadable: true}
}

func (f *readFlags) read(ctx context.Context, c *console, name string) (*input, error) {
	options := f.asItIs()
	options.Size, options.Fallen, options.Rate, options.Levels = model.Size(f.Size), (*int)(f.Fallen), (*int)(f.Rate), f.Level
	file, err := interruptibly(ctx, func() (levels.File, error) {
		if name == standardStream {
			return levels.ReadFrom("standard input", c.env.Stdin, options)
		}
		return levels.ReadFile(name, options)
	})
	if errors.Is(err, errInterrupted) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &input{name: name, File: file}, f.withAdvice(err)
}

// withAdvice names the flag that could mend a fault.
func (f *readFlags) withAdvice(err error) error {
	if ambiguous, ok := errors.AsType[*levels.AmbiguousError](err); ok {
		var flags []string
		for _, mode := range ambiguous.Modes {
			flags = append(flags, "--mode "+mode.String())
		}
		return fmt.Errorf("%w: say which with %s", err, strings.Join(flags, " or "))
	}
	unknown, ok := errors.AsType[*levels.SymbolsError](err)
	switch {
	case !ok:
		return err
	case f.Legend != levels.Legend{}:
		return fmt.Errorf("%w; --legend must name every symbol that is not a usual one", err)
	case len(unknown.Symbols) > 0:
		return fmt.Errorf("%w; if %q are the file's own symbols, say what they mean with --legend, as in --legend wall=X,box=o", err, string(unknown.Symbols))
	}
	return fmt.Errorf("%w; if the file has symbols of its own, name them with --legend, as in --legend wall=X,box=o", err)
}

var errInterrupted = errors.New("interrupted before it was read")

// interruptibly gives up on a read when ctx ends, as a terminal or a pipe may never answer.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, errInterrupted
	}
}

// warningsOf returns what is odd about a puzzle that can be played all the same.
func warningsOf(p model.Puzzle) []string {
	var warnings []string
	for _, problem := range p.Problems() {
		if problem.Warning {
			warnings = append(warnings, problem.Text)
		}
	}
	return warnings
}
