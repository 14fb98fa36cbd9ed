package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/lossy"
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

// output is a file to be written.
type output struct {
	*writeFlags
	path    string
	format  levels.Format
	inPlace bool           // the file is one that was read
	source  *levels.Source // if it also keeps its format
}

// outputTo chooses the format. If the path is that of a file that was read, original is that
// file, and it takes --force to drop anything from it.
func (w *writeFlags) outputTo(path string, collection model.Collection, original *input) (output, error) {
	format, err := w.format(path, collection)
	out := output{writeFlags: w, path: path, format: format, inPlace: original != nil}
	if err != nil || original == nil || original.Source == nil {
		return out, err
	}
	drops := original.Source.DropsText() || len(original.Unkept) > 0 || len(original.Unreadable) > 0
	_, assumed := original.Source.Encoding()
	if format == original.Format {
		out.source, drops, assumed = original.Source, original.Source.DropsText(), false
	}
	switch {
	case w.Force:
	case drops:
		err = fmt.Errorf("%s holds other text besides its levels, which a save would drop: save to another file, or use --force", path)
	case assumed:
		err = fmt.Errorf("%s is not UTF-8, and a wrong guess would spoil its text for good: name its encoding with --encoding, or use --force", path)
	}
	return out, err
}

// encode returns the file's content and what that lacks. It refuses to drop anything without --force.
func (o output) encode(ctx context.Context, collection model.Collection) (data []byte, losses []string, err error) {
	options := levels.WriteOptions{RunLength: o.RunLength, AddWalls: o.AddWalls}
	if o.source == nil {
		if data, err = levels.Encode(collection, o.format, options); err == nil {
			losses = levels.Losses(collection, o.format)
		}
	} else if data, losses, err = o.source.Encode(collection, options); err != nil {
		if _, lacking := errors.AsType[*levels.EncodingError](err); lacking && !o.Force {
			err = fmt.Errorf("%w: write another file, or use --force to convert this one to UTF-8", err)
		} else if lacking {
			data, losses, err = o.source.InUTF8().Encode(collection, options)
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s was not written: %w", o.path, err)
	}
	if len(losses) == 0 {
		return data, nil, nil
	}
	if losses = append(losses, lossy.Effects(ctx, collection, o.format)...); !o.Force {
		return nil, nil, fmt.Errorf("%s was not written, as the %s format cannot hold everything. %s Write a .gridwright file, or use --force",
			o.path, o.format.Name(), strings.Join(losses, " "))
	}
	return data, losses, nil
}

// write writes to a file or to standard output, and warns of whatever that drops.
func (o output) write(ctx context.Context, c *console, collection model.Collection) error {
	data, losses, err := o.encode(ctx, collection)
	if err != nil {
		return err
	}
	if !o.inPlace {
		o.warnOfReplacing(c, collection)
	}
	if err := c.writeData(o.path, data); err != nil {
		return err
	}
	o.warnOfLosses(c, collection, losses)
	return nil
}

func (o output) warnOfLosses(c *console, collection model.Collection, losses []string) {
	c.warn(o.path, losses...)
	// A file that keeps its boards as they were is no worse for other programs than before.
	if !o.AddWalls && o.source == nil && (o.format == levels.SokobanText || o.format == levels.SokobanXML) {
		if open := countOpen(collection); open > 0 {
			c.warn(o.path, counted(open, "board has", "boards have")+" no closed wall, which other programs need; --add-walls adds one.")
		}
	}
}

// warnOfEncodings warns before text is written as it was read in an encoding that was only assumed.
func (o output) warnOfEncodings(c *console, entries []entry) {
	for i, e := range entries {
		if i > 0 && e.from == entries[i-1].from || o.source != nil && e.from.Source == o.source {
			continue
		}
		for _, assumed := range e.from.Assumed {
			if assumed.Of == levels.OfEncoding {
				c.warn(e.from.name, assumed.Sentence+" If that is wrong, name the right one with --encoding.")
			}
		}
	}
}

// warnOfReplacing warns if the file holds levels that a collection lacks, and returns its stamp.
func (o output) warnOfReplacing(c *console, collection model.Collection) levels.Stamp {
	if info, err := os.Stat(o.path); o.path == standardStream || err != nil || info.Size() == 0 || info.IsDir() {
		return levels.StampOf(nil)
	}
	options := levels.ReadOptions{KeepUnreadable: true, Mode: &collection.Levels[0].Puzzle.Mode}
	old, err := levels.ReadFile(o.path, options)
	if err != nil {
		c.warn(o.path, "The file is being replaced, with all that it holds.")
		return levels.Stamp{}
	}
	kept := map[model.Fingerprint]bool{}
	for _, level := range collection.Levels {
		kept[level.Puzzle.Fingerprint()] = true
	}
	if lost := slices.DeleteFunc(old.Collection.Levels, func(l model.Level) bool { return kept[l.Puzzle.Fingerprint()] }); len(lost) > 0 {
		c.warn(o.path, "The file is being replaced, and loses "+counted(len(lost), "other level", "other levels")+".")
	}
	return old.Stamp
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
