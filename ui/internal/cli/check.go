package cli

import (
	"context"
	"strings"
)

const (
	statusValid   = "valid"
	statusInvalid = "invalid"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Files of levels."`
	JSON  bool     `help:"Print one JSON object for each level."`
	readFlags
}

func (k *checkCommand) Run(ctx context.Context, c *console) error {
	entries := k.readAll(ctx, c, k.Files...)
	list := newTable(c, entries, "problems")
	for _, e := range entries {
		r := recordOf(e, statusValid, "")
		if err := e.Puzzle.Validate(); err != nil {
			r.Status, r.Reason = statusInvalid, err.Error()
		}
		c.judge(r.Status == statusValid)
		if k.JSON {
			c.warn(e.place(), r.Warnings...)
			c.printJSON(r)
		} else {
			list.row(e, r.Status, strings.TrimSpace(r.Reason+" "+strings.Join(r.Warnings, " ")))
		}
	}
	if !k.JSON && len(entries) > 0 {
		c.printf("\n%s.\n", list.total("level", "levels"))
	}
	return nil
}
