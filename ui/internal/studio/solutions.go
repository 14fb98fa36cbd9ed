package studio

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// Solutions looks after moves other than the solver's: those stored with the level, and a
// sequence being watched beside the optimum.
type Solutions struct {
	studio     *Studio
	watched    *watched
	optimising *Task
}

type watched struct {
	name  string
	track *render.Track // as far as the moves are legal
	cost  int
	err   error
}

// StoredSolution is a stored solution as it fares on the level now.
type StoredSolution struct {
	Name   string
	Detail string
	Tone   Tone
}

func replayStored(level model.Level) []StoredSolution {
	stored := make([]StoredSolution, len(level.Solutions))
	for i, solution := range level.Solutions {
		stored[i] = StoredSolution{Name: cmp.Or(levels.Printable(solution.Name), "Solution"), Detail: "no longer works", Tone: Bad}
		switch game, err := model.Replay(level.Puzzle, solution.Moves); {
		case err == nil:
			stored[i].Detail, stored[i].Tone = score(level.Puzzle.Mode, game.Cost(), len(solution.Moves)), Good
		case errors.Is(err, model.ErrUnfinished) && levels.IsSavedGame(solution):
			stored[i].Detail, stored[i].Tone = "in progress, "+countMoves(len(solution.Moves)), Neutral
		}
	}
	return stored
}

// score words a cost, with the number of moves where that is another thing.
func score(mode model.Mode, cost, moves int) string {
	if FeaturesOf(mode).Boxes {
		return mode.FormatCost(cost) + ", " + countMoves(moves)
	}
	return mode.FormatCost(cost)
}

// Stored returns the level's stored solutions.
func (s *Solutions) Stored() []StoredSolution { return s.studio.Insight.stored }

// AnyShown reports whether there is a solution to copy or store.
func (s *Solutions) AnyShown() bool {
	_, found := s.find()
	if s.studio.Play.Active() {
		return s.studio.Play.game.Won()
	}
	return found && (s.watched == nil || s.watched.err == nil)
}

// shown is find, but says so if there is none.
func (s *Solutions) shown() (model.Moves, bool) {
	moves, found := s.find()
	if !found {
		s.studio.say("There is no solution yet.")
	}
	return moves, found
}

// find returns the solution that the user is looking at: a game won, moves being watched, or
// the solver's.
func (s *Solutions) find() (model.Moves, bool) {
	play, found := s.studio.Play, s.studio.Solving.answer
	switch {
	case play.Active() && play.game.Won():
		return slices.Clone(play.game.Moves()), true
	case s.watched != nil && s.watched.err == nil:
		return s.watched.track.Moves(), true
	case found != nil && found.Status == solver.Solved:
		return found.Moves, true
	}
	return nil, false
}

// Store keeps the solution on show with the level.
func (s *Solutions) Store() {
	moves, ok := s.shown()
	if !ok {
		return
	}
	level, err := withSolution(s.studio.Level(), moves)
	if err != nil {
		s.studio.say(fmt.Sprintf("Not stored: %v.", err))
		return
	}
	s.studio.Editor.replace(level)
	s.studio.say("Stored the solution with the level.")
}

func withSolution(level model.Level, moves model.Moves) (model.Level, error) {
	if slices.ContainsFunc(level.Solutions, func(old model.Solution) bool { return slices.Equal(old.Moves, moves) }) {
		return level, errors.New("the level has that solution already")
	}
	if _, err := model.Replay(level.Puzzle, moves); err != nil {
		return level, fmt.Errorf("from the level’s own start, %w", err)
	}
	level.Solutions = append(slices.Clip(level.Solutions), model.Solution{Moves: moves})
	return level, nil
}

// Remove deletes a stored solution.
func (s *Solutions) Remove(index int) {
	level := s.studio.Level()
	level.Solutions = slices.Delete(slices.Clone(level.Solutions), index, index+1)
	s.studio.Editor.replace(level)
}

// WatchStored plays a stored solution beside the optimum.
func (s *Solutions) WatchStored(index int) {
	solution := s.studio.level.Solutions[index]
	s.studio.SetTimeline(s.studio.level.Puzzle.Fallen)
	s.watch(cmp.Or(levels.Printable(solution.Name), "Stored solution"), solution.Moves)
}

func (s *Solutions) watch(name string, moves model.Moves) {
	p := s.studio.Puzzle()
	game, err := model.Replay(p, moves)
	if game == nil {
		s.studio.complain("The level cannot be played yet", err)
		return
	}
	s.studio.Play.Leave()
	s.studio.Solving.ensure()
	s.watched = &watched{name: name, track: render.NewTrack(p, game.Moves()), cost: game.Cost(), err: err}
	s.studio.Playback.load(s.watched.track)
	if err != nil {
		s.studio.Playback.Seek(s.watched.track.Len())
	}
	s.studio.announce(AnswerChanged)
}

// StopWatching goes back to the solver's solution.
func (s *Solutions) StopWatching() {
	s.watched = nil
	s.studio.Playback.load(s.studio.Solving.track)
	s.studio.announce(AnswerChanged)
}

// Watched returns the verdict on the moves being watched, if any are.
func (s *Solutions) Watched() (Verdict, bool) {
	w := s.watched
	if w == nil {
		return Verdict{}, false
	}
	mode := s.studio.Mode()
	v := Verdict{Tone: Good, Heading: w.name, Headline: mode.FormatCost(w.cost)}
	if illegal, ok := errors.AsType[*model.IllegalMoveError](w.err); ok {
		v.Tone, v.Headline = Bad, fmt.Sprintf("Move %d fails", illegal.Number)
		v.Detail = fmt.Sprintf("It goes %s from %s, but %v.", wayName(illegal.Move.Dir), s.studio.placeName(illegal.From.A), illegal.Cause)
	} else if w.err != nil {
		v.Tone, v.Detail = Doubtful, "The moves are legal, but do not solve the level."
	} else {
		v.Detail = s.studio.Solving.compare(w.cost)
	}
	if s.studio.Solving.track != nil {
		v.Detail += "\nThe magenta line is the solver’s."
	}
	return v, true
}

// culprits returns the cells that an illegal move tried to enter, once playback has got there.
func (s *Solutions) culprits() []model.Point {
	if s.watched == nil || s.studio.Playback.step != s.watched.track.Len() {
		return nil
	}
	illegal, ok := errors.AsType[*model.IllegalMoveError](s.watched.err)
	if !ok {
		return nil
	}
	ahead := illegal.From.After(model.Move{Dir: illegal.Move.Dir})
	if size := s.studio.level.Puzzle.Size(); !size.Contains(ahead.A) || !size.Contains(ahead.B) {
		ahead = illegal.From
	}
	return slices.Compact([]model.Point{ahead.A, ahead.B})
}

// compare words how a winning cost stands against the solver's.
func (s *Solving) compare(cost int) string {
	a, mode := s.answer, s.studio.Mode()
	switch {
	case a == nil || a.Status != solver.Solved:
		return "The solver has no solution to compare."
	case !a.Optimal || s.goal() == solver.FewestMoves:
		return "The solver’s has " + score(mode, a.Cost, len(a.Moves)) + "."
	case cost == a.Cost:
		return "That is the optimum."
	}
	return mode.FormatCost(cost-a.Cost) + " over the optimum of " + strconv.Itoa(a.Cost) + "."
}
