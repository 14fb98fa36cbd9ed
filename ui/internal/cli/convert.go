package cli

import (
	"context"
	"fmt"
	"slices"

	"gridwright/levels"
	"gridwright/ui/internal/save"
)

type convertCommand struct {
	In  string `arg:"" help:"A file of levels."`
	Out string `arg:"" help:"The file to write; - is standard output."`
	readFlags
	writeFlags
}

func (v *convertCommand) Run(ctx context.Context, c *console) error {
	in, err := v.readOne(ctx, c, v.In, "is kept as text")
	if err != nil {
		return err
	}
	entries := slices.DeleteFunc(in.all(), func(e entry) bool { return !v.Level.Has(e.number) })
	if len(in.entries(v.Level)) == 0 {
		return fmt.Errorf("%s was not written, as no level could be read", v.Out)
	}
	var original *levels.File
	if v.In != standardStream && v.Out != standardStream && in.Source != nil && save.SameFile(v.In, v.Out) {
		original = &in.File
	}
	if !v.Force && in.holdsFile(v.Out) {
		if file, err := levels.ReadFile(v.Out, v.asItIs()); err == nil && file.Source.DropsText() {
			return errDropsCode(v.Out)
		}
	}
	collection := collectionOf(entries)
	target, err := v.target(v.Out, collection, original)
	if err != nil {
		return err
	}
	plan, err := v.plan(ctx, target, collection)
	if err != nil {
		return err
	}
	lost := v.croppedBySize(v.Out, original)
	if left := len(in.Collection.Levels) - len(entries); original != nil && left > 0 {
		lost = append(lost, "the "+counted(left, "level", "levels")+" that --level leaves out")
	}
	if err := v.mayLose(v.Out, lost); err != nil {
		return err
	}
	c.warnOfSources(target, entries)
	if err := c.write(ctx, plan); err != nil {
		return err
	}
	for _, assumed := range in.Assumed {
		if assumed.Of != levels.OfEncoding {
			c.remark(v.Out, assumed.Sentence)
		}
	}
	return nil
}
