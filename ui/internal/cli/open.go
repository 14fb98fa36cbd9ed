package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"gridwright/levels"
	"gridwright/levels/examples"
)

type openCommand struct {
	Files []string `arg:"" optional:"" name:"file" help:"Files to open."`
}

func (o *openCommand) Run(ctx context.Context, c *console) error {
	if len(o.Files) > 0 && looksLikeCommand(o.Files[0]) {
		return fmt.Errorf("%q is neither a command nor a file (see gridwright --help)", o.Files[0])
	}
	why := errors.New("this build has no window")
	if c.env.OpenWindow != nil {
		if why = c.env.OpenWindow(o.Files); !errors.Is(why, ErrNoDisplay) {
			return why
		}
	}
	solve := solveCommand{Files: o.Files, searchFlags: searchFlags{Time: duration(time.Minute)}}
	if len(o.Files) > 0 {
		c.note(why.Error() + ", so the levels are solved here instead")
		return solve.Run(ctx, c)
	}
	c.note(why.Error() + ", so the bundled examples are solved here instead")
	samples := &input{name: "examples", File: levels.File{Collection: examples.Samples()}}
	solve.solve(ctx, c, samples.entries(nil))
	// An example may be unsolvable on purpose, which is no failure of this run.
	c.status = exitOK
	return nil
}

// looksLikeCommand catches a mistyped command before it opens a window on a missing file.
func looksLikeCommand(word string) bool {
	_, err := os.Lstat(word)
	return errors.Is(err, fs.ErrNotExist) && word != standardStream && !strings.ContainsAny(word, `./\`)
}
