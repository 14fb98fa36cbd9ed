package studio

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// resultsIn returns a file's text if it has the results of a shared page, and otherwise nil.
func resultsIn(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil // reading it as levels says why
	}
	defer file.Close()
	if text, err := io.ReadAll(io.LimitReader(file, share.MaxResults+1)); err == nil && share.HasResults(text) && !isPack(path) {
		return text
	}
	return nil
}

// isPack tells a file of levels, whose notes may quote some results, from a mail with results in it.
func isPack(path string) bool {
	file, err := levels.ReadFile(path, levels.ReadOptions{KeepUnreadable: true})
	if err != nil || len(file.Unreadable) == len(file.Collection.Levels) || strings.EqualFold(filepath.Ext(path), ".eml") {
		return false
	}
	// The other formats have no notes, so what was read is only something that the mail mentions.
	return file.Format == levels.Gridwright || file.Format == levels.SokobanText || file.Format == levels.SokobanXML
}

// takeResults adds results to their boards in the logbook, says what they hold, and calls done.
func (s *Studio) takeResults(from string, text []byte, done func()) {
	pack := s.front.Document.Collection().Levels
	s.Scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		all, err := share.ReadResults(text)
		strangers, players := notIn(ctx, pack, all), s.describePlayers(ctx, all)
		return func() {
			if s.Complain("Could not take the results from "+from, err) {
				done()
				return
			}
			for _, results := range all {
				s.Store.RecordPlaytests(results)
			}
			s.Bus.Announce(events.Work)
			s.askOnceKept(s.aboutResults(players, strangers), done)
		}
	}).Await(files.DiskPatience)
}

// askOnceKept waits for the results to be written, and has the question own up if they cannot be.
func (s *Studio) askOnceKept(question dialog.Question, done func()) {
	s.Scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		if _, err := s.Logbook.Unkept(ctx); err != nil {
			question.Title = "The logbook could not keep the results"
			question.Text = words.Sentence(err.Error()) + " They may last only until you quit, so keep what was sent.\n\n" + question.Text
		}
		return func() {
			s.host.Ask(question)
			done()
		}
	}).Await(files.DiskPatience)
}

// notIn returns the boards of some results that a pack lacks.
func notIn(ctx context.Context, pack []model.Level, all []share.Results) (lacking []model.Level) {
	known := map[model.Fingerprint]bool{}
	for i := 0; i < len(pack) && all != nil && ctx.Err() == nil; i++ {
		known[pack[i].Puzzle.Fingerprint()] = true
	}
	for _, results := range all {
		for _, played := range results.Levels {
			if key := played.Puzzle.Fingerprint(); !known[key] {
				known[key], lacking = true, append(lacking, model.Level{Info: model.Info{Title: played.Title}, Puzzle: played.Puzzle})
			}
		}
	}
	return lacking
}

// describePlayers says what each player has sent, and how much of it is new. It waits for the disk.
func (s *Studio) describePlayers(ctx context.Context, all []share.Results) (text string) {
	const mostLines = 8
	for _, results := range all[:min(len(all), mostLines)] {
		name, tries := share.PlayerName(results.Player, results.Name), 0
		for _, played := range results.Levels {
			tries += len(played.Tries)
		}
		line := fmt.Sprintf("%s made %s at %s.", name, words.Count(tries, "try", "tries"), words.Levels(len(results.Levels)))
		switch known := s.Logbook.KnownTries(ctx, results); known {
		case 0:
		case tries:
			line += " Nothing is new."
		default:
			line += " " + words.Count(tries-known, "is", "are") + " new."
		}
		text = words.Lines(text, line)
	}
	if len(all) > mostLines {
		text += fmt.Sprintf("\nAnd %d more.", len(all)-mostLines)
	}
	return text
}

func (s *Studio) aboutResults(players string, strangers []model.Level) dialog.Question {
	question := dialog.Question{Title: "The results are in the logbook", Text: players, Dismiss: "Close"}
	if strangers != nil {
		question.Text += "\n\nThis pack lacks " + words.Count(len(strangers), "of the boards", "of the boards") + ": edited since, or from another pack."
		question.Choices = []dialog.Choice{{Label: "Open as played", Do: func() { s.OpenPlayed(strangers) }}}
	}
	question.Choices = append(question.Choices,
		dialog.Choice{Label: "Show the table", Do: func() { s.front.BeginEdit(); s.front.Pack.Table.SetOpen(true) }},
		dialog.Choice{Label: "See the tries", Do: s.showTries})
	return question
}

// OpenPlayed shows boards as they were on a shared page, in a new tab, so that their tries can be watched.
func (s *Studio) OpenPlayed(boards []model.Level) {
	s.add(model.Collection{Levels: boards}, files.Origin{Name: "As played"})
	s.showTries()
}

func (s *Studio) showTries() {
	s.front.Pack.Table.SetOpen(false)
	s.front.Design.Ask(design.AskPlayers)
}
