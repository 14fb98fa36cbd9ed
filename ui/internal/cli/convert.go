package cli

import "context"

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
