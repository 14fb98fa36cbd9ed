package studio

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"gridwright/levels"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/rescue"
)

// OfferRecovery offers the work that a copy of the program left unsaved when it died, if any did.
func (s *Studio) OfferRecovery() {
	s.Scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		orphans, err := s.orphans.ClaimAll()
		return func() {
			s.Complain("Some unsaved work could not be recovered", err)
			if len(orphans) > 0 {
				s.offer(orphans)
			}
		}
	})
}

func (s *Studio) offer(orphans []*rescue.Orphan) {
	var lines []string
	for _, orphan := range orphans {
		name := "an untitled document"
		if orphan.Path != "" {
			name = levels.Printable(filepath.Base(orphan.Path))
		}
		lines = append(lines, fmt.Sprintf("%s, last changed %s", name, humanize.Time(orphan.Written)))
	}
	each := func(do func(*rescue.Orphan) error) func() {
		return func() {
			var errs []error
			for _, orphan := range slices.Backward(orphans) {
				errs = append(errs, do(orphan))
			}
			s.Complain("The recovery files could not be brought up to date", errors.Join(errs...))
		}
	}
	s.host.Ask(dialog.Question{
		Title:   "Recover unsaved work?",
		Text:    "Gridwright ended with unsaved changes to:\n\n• " + strings.Join(lines, "\n• "),
		Dismiss: "Ask next time",
		Choices: []dialog.Choice{
			{Label: "Recover", Do: each(s.restore)},
			{Label: "Discard", Destructive: true, Do: each((*rescue.Orphan).Discard)},
		},
	})
}

// restore opens an orphan in a tab, in the place of its file's own if that has no unsaved work.
func (s *Studio) restore(orphan *rescue.Orphan) error {
	from := files.Origin{Path: orphan.Path, Format: orphan.Format, Recovered: true}
	from.Options = levels.ReadOptions{Encoding: orphan.Encoding, Legend: orphan.Legend, KeepUnreadable: true}
	if old := s.tabOf(orphan.Path); old != nil && !old.File.Modified() {
		s.replace(old, orphan.Collection, from)
	} else {
		s.OpenCollection(orphan.Collection, from)
	}
	// The old file goes only when the work is safe in the tab's own.
	if err := s.front.Recovery.Protect(); err != nil {
		return err
	}
	return orphan.Discard()
}
