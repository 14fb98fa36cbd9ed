package cli

import (
	"context"
	"fmt"

	"gridwright/levels"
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
	collection := collectionOf(entries)
	var original *input
	if v.In != standardStream && sameFile(v.In, v.Out) {
		original = entries[0].from
		if left := len(original.Collection.Levels) - len(entries); left > 0 && !v.Force {
			return fmt.Errorf("%s would lose the %s that --level leaves out: write another file, or use --force", v.Out, counted(left, "level", "levels"))
		}
	}
	out, err := v.outputTo(v.Out, collection, original)
	if err != nil {
		return err
	}
	out.warnOfEncodings(c, entries)
	if err := out.write(ctx, c, collection); err != nil {
		return err
	}
	for _, assumed := range entries[0].from.Assumed {
		if assumed.Of != levels.OfEncoding {
			c.remark(v.Out, assumed.Sentence)
		}
	}
	return nil
}
