package cli

import (
	"context"
	"fmt"
)

type convertCommand struct {
	In  string `arg:"" help:"A file of levels."`
	Out string `arg:"" help:"The file to write, which is replaced if it exists; - is standard output."`
	readFlags
	writeFlags
}

func (v *convertCommand) Run(ctx context.Context, c *console) error {
	entries := v.readAll(ctx, c, v.In)
	if c.status == exitFailed {
		return nil
	}
	if v.In != standardStream && sameFile(v.In, v.Out) {
		if err := v.checkInPlace(entries); err != nil {
			return err
		}
	}
	collection := collectionOf(entries)
	format, err := v.format(v.Out, collection)
	if err != nil {
		return err
	}
	if err := v.checkLosses(v.Out, collection, format); err != nil {
		return err
	}
	c.remark(v.Out, entries[0].from.Assumed...)
	return v.write(c, v.Out, collection, format)
}

// checkInPlace refuses, without --force, to drop anything from the only copy of it.
func (v *convertCommand) checkInPlace(entries []entry) error {
	original := entries[0].from
	if left := len(original.Collection.Levels) - len(entries); left > 0 && !v.Force {
		return fmt.Errorf("%s would lose the %s that --level leaves out: write another file, or use --force", v.Out, counted(left, "level", "levels"))
	}
	return v.checkOverwrite(v.Out, original)
}
