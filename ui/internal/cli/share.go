package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/ui/internal/share"
)

type shareCommand struct {
	File string `arg:"" help:"A file of levels."`
	Out  string `arg:"" help:"The .html file to write."`
	readFlags
	overwriteFlags
}

func (s *shareCommand) Run(ctx context.Context, c *console) error {
	if extension := strings.ToLower(filepath.Ext(s.Out)); extension != ".html" && extension != ".htm" {
		return fmt.Errorf("%s: the page's name must end in .html", s.Out)
	}
	if err := s.mayReplaceSource(s.Out, s.File); err != nil {
		return err
	}
	if err := s.mayLose(s.Out, share.Replaced(s.Out)); err != nil {
		return err
	}
	in, err := s.readOne(ctx, c, s.File, "was left out")
	if err != nil {
		return err
	}
	entries := in.entries(s.Level)
	if len(entries) == 0 {
		return fmt.Errorf("%s was not written, as no level could be read", s.Out)
	}
	pack := collectionOf(entries)
	for i, e := range entries { // results are matched to an edited level by this title
		pack.Levels[i].Info.Title = share.Title(*e.Level, e.number)
	}
	page, drafts, err := share.Page(pack, s.Out)
	for _, i := range drafts {
		c.warn(entries[i].place(), "It is left out, as it cannot be played. "+entries[i].Puzzle.Validate().Error())
		c.judge(false)
	}
	if err != nil {
		return fmt.Errorf("%s was not written: %w", s.Out, err)
	}
	if err := levels.WriteFile(s.Out, page); err != nil {
		return err
	}
	c.printLines(in.Assumed.Sentences()...)
	return nil
}
