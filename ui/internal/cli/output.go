package cli

import (
	"fmt"
	"strings"

	"gridwright/levels"
	"gridwright/model"
)

// writeFlags are the flags of every command that writes levels.
type writeFlags struct {
	To        *levels.Format `placeholder:"FORMAT" group:"Writing" help:"gridwright, leetcode, matrix, bytes, sok or slc (default: by the extension)."`
	Force     bool           `group:"Writing" help:"Write even if the format cannot hold everything."`
	RunLength bool           `group:"Writing" help:"In Sokoban text, write each board as one run-length line."`
	AddWalls  bool           `group:"Writing" help:"Close each open Storekeeper board with a wall, as other programs need."`
}

func (w *writeFlags) format(path string, collection model.Collection) (levels.Format, error) {
	if w.To != nil {
		return *w.To, nil
	}
	if format, known := levels.FormatFor(path, collection); known {
		return format, nil
	}
	return 0, fmt.Errorf("%s: the name does not tell the format: end it in .gridwright, .sok, .xsb, .slc, .json or .txt, or use --to", path)
}

// checkLosses refuses to drop anything without --force.
func (w *writeFlags) checkLosses(path string, collection model.Collection, format levels.Format) error {
	if _, err := levels.Encode(collection, format, levels.WriteOptions{}); err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	if w.Force {
		return nil
	}
	if losses := levels.Losses(collection, format); len(losses) > 0 {
		return fmt.Errorf("%s was not written, as the %s format cannot hold everything. %s Write a .gridwright file, or use --force",
			path, format.Name(), strings.Join(losses, " "))
	}
	return nil
}

// checkOverwrite refuses, without --force, to replace a file whose other text was not read.
func (w *writeFlags) checkOverwrite(path string, original *input) error {
	if original.Skipped && !w.Force {
		return fmt.Errorf("%s holds other text besides its levels, which a save would drop: save to another file, or use --force", path)
	}
	return nil
}

// write writes to a file or to standard output, and warns of whatever that drops.
func (w *writeFlags) write(c *console, path string, collection model.Collection, format levels.Format) error {
	data, err := levels.Encode(collection, format, levels.WriteOptions{RunLength: w.RunLength, AddWalls: w.AddWalls})
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	if err := c.writeData(path, data); err != nil {
		return err
	}
	c.warn(path, levels.Losses(collection, format)...)
	if !w.AddWalls && (format == levels.SokobanText || format == levels.SokobanXML) {
		if open := countOpen(collection); open > 0 {
			c.warn(path, counted(open, "board has", "boards have")+" no closed wall, which other programs need; --add-walls adds one.")
		}
	}
	return nil
}

func (c *console) writeData(path string, data []byte) error {
	if path != standardStream {
		return levels.WriteFile(path, data)
	}
	_, _ = c.out.Write(data)
	return nil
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

// countOpen is for the Sokoban formats, which hold no other mode.
func countOpen(collection model.Collection) int {
	open := 0
	for _, level := range collection.Levels {
		if level.Puzzle.Mode == model.Storekeeper && !level.Puzzle.Enclosed() {
			open++
		}
	}
	return open
}

// collectionOf gathers levels. It keeps what their file says of itself, if they have only one.
func collectionOf(entries []entry) model.Collection {
	var collection model.Collection
	if entries[0].from == entries[len(entries)-1].from {
		collection.Info = entries[0].from.Collection.Info
	}
	for _, e := range entries {
		collection.Levels = append(collection.Levels, *e.Level)
	}
	return collection
}
