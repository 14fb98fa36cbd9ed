// Package stored is the moves that are kept with the current level: solutions, saved games and bookmarks.
package stored

import (
	"cmp"
	"fmt"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// Solutions is the level's stored solutions and saved games.
type Solutions struct {
	*focus.Focus
	replays jobs.Slot[*model.Level]
	mending jobs.Slot[*model.Level]
}

// NewSolutions returns the stored solutions of a tab.
func NewSolutions(f *focus.Focus) *Solutions { return &Solutions{Focus: f} }

// Row is a stored solution as it fares on the level now.
type Row struct {
	Name     string
	Detail   string
	Tone     words.Tone
	Game     bool // it is a saved game, which [Solutions.Resume] takes up
	Playable bool // it is not another program's reverse game
	Mendable bool // an edit broke it, and [Solutions.Mend] has a repair ready
}

// Rows returns the level's stored solutions.
func (s *Solutions) Rows() []Row {
	level := s.Level()
	stored := make([]Row, len(level.Solutions))
	for i, solution := range level.Solutions {
		row, key := &stored[i], s.LevelSubject().Key.With(solution.Moves)
		row.Name, row.Detail = cmp.Or(levels.Printable(solution.Name), "Solution"), "…"
		replay, known := s.Store.Replays.Get(key)
		mended, _ := s.Store.Mended.Get(key)
		row.Playable, row.Game = solution.Reverse == "", solution.IsSavedGame()
		if solution.Name == model.SavedGameName {
			row.Name = "Saved game"
		}
		line, resumable := play.LineOf(solution, replay)
		switch {
		case solution.Reverse != "":
			row.Detail = "a game played backwards"
		case !known:
		case row.Game && resumable && (replay.Err != nil || solution.Undone > 0):
			row.Detail = "in progress, " + words.Moves(line.Made)
		case replay.Err == nil:
			row.Detail, row.Tone = words.Score(level.Puzzle.Mode, replay.Cost, len(replay.Moves)), words.Good
		case mended.Status == solver.Solved:
			row.Detail, row.Tone, row.Mendable = "repairable: "+level.Puzzle.Mode.FormatCost(mended.Cost), words.Doubtful, true
		default:
			row.Detail, row.Tone = "no longer works", words.Bad
		}
	}
	return stored
}

// Replay tries the stored solutions and the bookmarks on the level, once for each version of it.
func (s *Solutions) Replay() {
	scope, fresh := s.replays.Open(s.ExactScope(), s.Document.Level(s.Document.Current()))
	if !fresh {
		return
	}
	var known []model.Moves
	for _, solution := range s.Level().Solutions {
		known = append(known, solution.Moves)
	}
	for _, bookmark := range s.Level().Bookmarks {
		known = append(known, bookmark.Moves)
	}
	s.Store.FindReplays(scope, s.LevelSubject(), known).Await(jobs.Instant)
}

// Sync looks for repairs of the solutions that an edit has broken.
func (s *Solutions) Sync() {
	subject, status, broken := s.Subject(), s.Cheapest().Status, s.broken()
	mayBeSolvable := status != solver.Invalid && status != solver.Unsolvable && s.Store.Problems.Has(subject.Exact)
	if broken == nil || !mayBeSolvable || s.Editor.Stroking() || s.Editor.TimelineMoved() {
		return
	}
	if scope, fresh := s.mending.Open(s.QuestionScope(), s.Document.Level(s.Document.Current())); fresh {
		for _, moves := range broken {
			s.Store.FindMended(scope, subject, moves, s.History())
		}
	}
}

// broken returns the first few stored solutions that are known not to solve the level.
func (s *Solutions) broken() []model.Moves {
	const most = 4
	var broken []model.Moves
	for _, solution := range s.Level().Solutions {
		replay, known := s.Store.Replays.Get(s.Subject().Key.With(solution.Moves))
		if known && replay.Err != nil && !solution.IsSavedGame() && len(broken) < most {
			broken = append(broken, solution.Moves)
		}
	}
	return broken
}

// Mend replaces a broken stored solution with its repair.
func (s *Solutions) Mend(index int) {
	level := s.Level()
	if mended, _ := s.Store.Mended.Get(s.Subject().Key.With(level.Solutions[index].Moves)); mended.Status == solver.Solved {
		level.Solutions = slices.Clone(level.Solutions)
		level.Solutions[index].Moves = mended.Moves
		s.Document.Replace(level)
		s.Bus.Say("Repaired the stored solution.")
	}
}

// Add keeps the solution on show with the level or, in the middle of a game, that game.
func (s *Solutions) Add() {
	if game := s.Stage.Game(); game != nil && !s.HasSolution() {
		s.saveGame(game)
		return
	}
	moves, err := s.Solution()
	if err != nil {
		s.Bus.Say(words.Sentence(err.Error()))
		return
	}
	level, err := pack.WithSolution(s.Level(), moves)
	if err != nil {
		s.Bus.Say(fmt.Sprintf("Not stored: %v.", err))
		return
	}
	s.Document.Replace(level)
	s.Bus.Say("Stored the solution with the level.")
}

// Remove deletes a stored solution.
func (s *Solutions) Remove(index int) {
	level := s.Level()
	level.Solutions = slices.Delete(slices.Clone(level.Solutions), index, index+1)
	s.Document.Replace(level)
}

// Show plays a stored solution in the place of the answer.
func (s *Solutions) Show(index int) {
	solution := s.Level().Solutions[index]
	s.ResetTimeline()
	s.Watch(cmp.Or(levels.Printable(solution.Name), "Stored solution"), solution.Moves)
}
