// Package stored is the moves that are kept for the current level, in its file or in the logbook:
// solutions, saved games and bookmarks.
package stored

import (
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// Solutions is the level's one list of solutions and games.
type Solutions struct {
	*focus.Focus
	replays jobs.Slot[*model.Level]
	mending jobs.Slot[*model.Level]
}

// NewSolutions returns the stored solutions of a tab.
func NewSolutions(f *focus.Focus) *Solutions { return &Solutions{Focus: f} }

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
func (s *Solutions) Mend(it Item) {
	level, index := s.Level(), it.index
	if mended, _ := s.Store.Mended.Get(s.Subject().Key.With(level.Solutions[index].Moves)); mended.Status == solver.Solved {
		level.Solutions = slices.Clone(level.Solutions)
		level.Solutions[index].Moves = mended.Moves
		s.Document.Replace(level)
		s.Bus.Say("Repaired the solution.")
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
	s.store(model.Solution{Moves: moves})
}

func (s *Solutions) store(solution model.Solution) {
	level, err := pack.WithSolution(s.Level(), solution)
	if err != nil {
		s.Bus.Say(fmt.Sprintf("Not put in the file: %v.", err))
		return
	}
	s.Document.Replace(level)
	s.Bus.Say("Put the solution in the file. Save to keep it there.")
}

// PutInFile adds a solution or the game of the list to the level.
func (s *Solutions) PutInFile(it Item) {
	if !it.Game {
		s.store(model.Solution{Name: it.Name, Moves: it.Moves})
		return
	}
	s.Play(it)
	if game := s.Stage.Game(); game != nil {
		s.saveGame(game)
	}
}

// Remove takes a solution or a saved game out of the level.
func (s *Solutions) Remove(it Item) {
	level := s.Level()
	level.Solutions = slices.Delete(slices.Clone(level.Solutions), it.index, it.index+1)
	s.Document.Replace(level)
}

// Rename names a solution where it is kept. The logbook keeps any that has a name.
func (s *Solutions) Rename(it Item, name string) {
	if it.Home != InFile {
		s.Store.Enter(s.LevelSubject(), logbook.Entry{Named: []logbook.Solution{{Name: name, Moves: it.Moves, Cost: it.Cost}}})
		return
	}
	level := s.Level()
	level.Solutions = slices.Clone(level.Solutions)
	level.Solutions[it.index].Name = name
	s.Document.Replace(level)
}

// Play watches a solution in the place of the answer, or resumes a game.
func (s *Solutions) Play(it Item) {
	switch {
	case !it.Game:
		title, _ := it.Title()
		s.ResetTimeline()
		s.Watch(title, it.Moves)
	case it.Home == InFile:
		s.resume(s.Level().Solutions[it.index])
	default:
		s.Editor.PutAway()
		s.ResetTimeline()
		if g := s.Store.Entry(s.Subject().Key).Game; g != nil {
			s.Complain("The level cannot be played yet", s.Stage.JumpTo(play.Line{Moves: g.Moves, Made: g.Made, Helped: g.Helped}))
		}
	}
}
