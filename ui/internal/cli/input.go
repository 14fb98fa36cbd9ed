package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"gridwright/levels"
	"gridwright/model"
)

// standardStream is the name of standard input or output.
const standardStream = "-"

// readFlags are the flags of every command that reads levels.
type readFlags struct {
	Level  levelSet    `placeholder:"1-10,15" help:"Only these levels of each file."`
	Mode   *model.Mode `placeholder:"MODE" help:"Settles a file that could be read two ways: storekeeper, robot or bytes."`
	Size   boardSize   `placeholder:"71x71" group:"Falling bytes" help:"The board's size (default: the smallest square that holds the list)."`
	Fallen *count      `placeholder:"N" group:"Falling bytes" help:"How many bytes have landed before the first step."`
	Rate   *count      `placeholder:"N" group:"Falling bytes" help:"How many more land with each step."`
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

func (in *input) entries(chosen levelSet) []entry {
	var entries []entry
	for i := range in.Collection.Levels {
		if chosen.has(i + 1) {
			entries = append(entries, entry{from: in, number: i + 1, Level: &in.Collection.Levels[i]})
		}
	}
	return entries
}

// readAll returns the chosen levels of the files. It reports each file that is bad, and goes on.
func (f *readFlags) readAll(ctx context.Context, c *console, names ...string) []entry {
	var entries []entry
	for _, name := range names {
		in, err := f.read(ctx, c, name)
		if c.fail(err); err != nil {
			continue
		}
		c.warn(name, in.Warnings...)
		if err := f.Level.check(len(in.Collection.Levels)); err != nil {
			c.fail(fmt.Errorf("%s: %w", name, err))
		}
		entries = append(entries, in.entries(f.Level)...)
	}
	return entries
}

func (f *readFlags) read(ctx context.Context, c *console, name string) (*input, error) {
	options := levels.ReadOptions{Mode: f.Mode, Size: model.Size(f.Size), Fallen: (*int)(f.Fallen), Rate: (*int)(f.Rate)}
	file, err := interruptibly(ctx, func() (levels.File, error) {
		if name == standardStream {
			return levels.ReadFrom("standard input", c.env.Stdin, options)
		}
		return levels.ReadFile(name, options)
	})
	if ambiguous, ok := errors.AsType[*levels.AmbiguousError](err); ok {
		var flags []string
		for _, mode := range ambiguous.Modes {
			flags = append(flags, "--mode "+mode.String())
		}
		return nil, fmt.Errorf("%w: say which with %s", err, strings.Join(flags, " or "))
	}
	if errors.Is(err, errInterrupted) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &input{name: name, File: file}, err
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
