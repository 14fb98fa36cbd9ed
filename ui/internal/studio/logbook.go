package studio

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/dustin/go-humanize"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/words"
)

// ShowLogbook says how large the logbook is, and offers to forget the current level or everything.
func (s *Studio) ShowLogbook() {
	scope := s.logbookScope()
	scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		size, err := s.Logbook.Size(ctx)
		text := fmt.Sprintf("It holds %s and %s in %s. The playtests, and your own work on %s, stay until you have them forgotten.",
			words.Count(size.Boards, "board", "boards"), words.Count(size.Playtests, "playtest", "playtests"),
			humanize.Bytes(uint64(size.Bytes)), words.Count(size.Lasting, "board", "boards"))
		if err != nil {
			text = "It cannot be read: " + err.Error() + "."
		}
		return func() {
			s.host.Ask(dialog.Question{
				Title: "The logbook", Dismiss: "Close", Cautious: true,
				Text: "The logbook remembers your wins, your games and the best solutions, on this computer.\n\n" +
					text + "\n\n" + levels.Printable(s.Logbook.Path()),
				Choices: []dialog.Choice{
					{Label: "Forget this level…", Destructive: true, Do: s.askToForgetLevel},
					{Label: "Forget everything…", Destructive: true, Do: func() { s.askToForget("everything", s.Store.ForgetAll) }},
				},
			})
		}
	}).Await(files.DiskPatience)
}

// logbookScope returns a new scope for a question about the logbook, in the place of the last.
func (s *Studio) logbookScope() *jobs.Scope {
	s.consulting.End()
	s.consulting = s.Scope.Child()
	return s.consulting
}

func (s *Studio) askToForgetLevel() {
	t := s.front
	s.askToForget(t.Pack.Name(t.Pack.Current()), func() []answers.Key { return s.Store.Forget(t.LevelSubject()) })
}

func (s *Studio) askToForget(what string, forget func() []answers.Key) {
	s.host.Ask(dialog.Question{
		Title: "Forget " + what + "?", Cautious: true,
		Text: "The wins, games, solutions and players’ results that are only on this computer will be gone for good. No file is changed.",
		Choices: []dialog.Choice{{Label: "Forget", Destructive: true, Do: func() {
			for _, t := range s.tabs {
				t.Hide() // which ends its searches, and has them begin afresh
			}
			keys := forget()
			for _, t := range s.tabs {
				t.Stage.Forget(keys)
			}
			s.confirmForgotten(what)
		}}},
	})
}

// confirmForgotten waits for the file, as one that cannot be written would bring it all back.
func (s *Studio) confirmForgotten(what string) {
	s.logbookScope().Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		err := s.Logbook.Flush(ctx)
		return func() {
			if !s.Complain("The logbook could not forget "+what, err) {
				s.Bus.Say("The logbook has forgotten " + what + ".")
			}
		}
	}).Await(files.DiskPatience)
}

// Places returns where else the current level's board has been seen, the latest first.
func (s *Studio) Places() []logbook.Place {
	here := s.front.File.Origin()
	places := slices.DeleteFunc(slices.Clone(s.Store.Entry(s.front.LevelSubject().Key).Places),
		func(place logbook.Place) bool { return place.Path == here.Path || place.Path == here.Folder })
	slices.Reverse(places)
	return places
}

// OpenPlace opens a file in which the current level's board has been seen, at that board.
func (s *Studio) OpenPlace(place logbook.Place) {
	board := logbook.BoardOf(s.front.Level().Puzzle)
	s.open(place.Path, func(t *tab.Tab) {
		if t == nil {
			return
		}
		pack := t.Document.Collection().Levels
		t.Scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
			same := func(level model.Level) bool {
				return ctx.Err() == nil && level.Puzzle.Fingerprint() == board.Fingerprint()
			}
			index := place.Number - 1
			if index < 0 || index >= len(pack) || !same(pack[index]) {
				index = slices.IndexFunc(pack, same)
			}
			return func() {
				if index < 0 {
					s.Bus.Say(levels.Printable(filepath.Base(place.Path)) + " no longer has that board.")
				} else {
					t.Pack.Chosen.Select(index)
				}
			}
		}).Await(files.DiskPatience)
	})
}

// leaveLogbook calls then once the logbook has kept the user's work, or they have said what is to
// become of it.
func (s *Studio) leaveLogbook(then func()) {
	s.Bus.Flush() // so that the last move is recorded
	s.logbookScope().Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		unkept, err := s.Logbook.Unkept(ctx)
		if len(unkept) == 0 {
			return then
		}
		return func() { s.askAboutUnkept(unkept, err, then) }
	}).Await(files.DiskPatience)
}

func (s *Studio) askAboutUnkept(unkept []logbook.Work, cause error, then func()) {
	question := dialog.Question{Title: "The logbook could not keep your work on " + words.Levels(len(unkept)), Text: words.Sentence(cause.Error())}
	if c := collect(unkept); c.Levels != nil {
		question.Text += " Unless they go into a file, these wins, games and solutions will be lost."
		question.Choices = []dialog.Choice{{Label: "Put them in a file", Do: func() {
			s.add(c, files.Origin{}).Document.MarkUnsaved()
			s.front.File.SaveThen(then)
		}}}
	}
	if slices.ContainsFunc(unkept, func(work logbook.Work) bool { return work.Playtested }) {
		question.Text += " Players’ results will be lost, so keep what they sent."
	}
	question.Cautious = question.Choices == nil
	question.Choices = append(question.Choices, dialog.Choice{Label: "Quit anyway", Destructive: true, Do: then})
	s.host.Ask(question)
}

// collect makes a pack of the solutions and games that the logbook could not keep.
func collect(unkept []logbook.Work) model.Collection {
	var c model.Collection
	for _, work := range unkept {
		level, e := model.Level{Puzzle: work.Puzzle}, work.Entry
		for _, place := range e.Places {
			level.Info.Title = place.Title
		}
		for _, found := range slices.Concat(e.Named, e.Won, e.Best) {
			if !slices.ContainsFunc(level.Solutions, func(old model.Solution) bool { return slices.Equal(old.Moves, found.Moves) }) {
				level.Solutions = append(level.Solutions, model.Solution{Name: found.Name, Moves: found.Moves})
			}
		}
		if g := e.Game; g != nil {
			level.Solutions = append(level.Solutions, model.Solution{Name: model.SavedGameName, Moves: g.Moves, Undone: len(g.Moves) - g.Made})
		}
		if level.Solutions != nil {
			c.Levels = append(c.Levels, level)
		}
	}
	return c
}
