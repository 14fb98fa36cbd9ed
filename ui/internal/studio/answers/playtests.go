package answers

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
)

// Playtests is how people fared on a board, on a shared page.
type Playtests struct {
	Tries            []Try // each player's together, in the order that they were made
	Players, Winners int
	// Time is the median, among the winners, of their time on all their tries up to their first win.
	Time time.Duration

	digest [sha256.Size]byte // of the tries' acts
}

// Try is one go at a board, replayed.
type Try struct {
	share.Try
	share.Outcome
	Player string // their name, or one made from their ID if they gave none
}

func (p Playtests) weight() (bytes int) {
	const tryWeight, actWeight = 160, 5
	for _, try := range p.Tries {
		bytes += tryWeight + actWeight*len(try.Acts)
	}
	return bytes
}

func summarise(p model.Puzzle, list []logbook.Playtest) Playtests {
	summary := Playtests{Players: len(list)}
	if list == nil {
		return summary
	}
	game, err := model.NewGame(p)
	if err != nil {
		return Playtests{}
	}
	var times []time.Duration
	hash := sha256.New()
	for _, playtest := range list {
		name, spent, won := share.PlayerName(playtest.Player, playtest.Name), time.Duration(0), false
		for _, try := range slices.SortedStableFunc(slices.Values(playtest.Tries), func(a, b share.Try) int { return a.Began.Compare(b.Began) }) {
			outcome, err := try.Acts.Replay(game)
			if err != nil {
				continue
			}
			fmt.Fprintln(hash, try.Acts)
			summary.Tries, spent = append(summary.Tries, Try{Try: try, Outcome: outcome, Player: name}), spent+try.Spent
			if outcome.Won && !won {
				times, won = append(times, spent), true
			}
		}
	}
	slices.Sort(times)
	summary.Winners, summary.digest = len(times), [sha256.Size]byte(hash.Sum(nil))
	if n := len(times); n > 0 {
		summary.Time = (times[(n-1)/2] + times[n/2]) / 2
	}
	return summary
}

// RecordPlaytests adds results to their boards in the logbook.
func (s *Store) RecordPlaytests(results share.Results) {
	s.book.RecordPlaytests(results)
	s.playtestRevision++
}

// PlaytestRevision returns a number that grows whenever this window records results.
func (s *Store) PlaytestRevision() int { return s.playtestRevision }

// RecallPlaytests reads those of some puzzles from the logbook. A player's win counts as a solution.
func (s *Store) RecallPlaytests(scope *jobs.Scope, puzzles ...model.Puzzle) *jobs.Job {
	return scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		boards, found := make([]*logbook.Board, len(puzzles)), map[Key]Playtests{}
		for i, p := range puzzles {
			boards[i] = logbook.BoardOf(p)
		}
		for i, list := range s.book.Playtests(ctx, boards...) {
			if list != nil {
				found[SubjectOf(puzzles[i]).Key] = summarise(puzzles[i], list)
			}
		}
		return func() {
			for key, playtests := range found {
				s.Playtests.Put(key, playtests)
				for _, try := range playtests.Tries {
					if try.Won {
						s.learnReplay(key, Replay{Moves: try.Moves, Cost: try.Cost})
					}
				}
			}
		}
	})
}

// RecallEarlierPlaytests gives use, for each puzzle, the other boards that were played under its
// title, and so are earlier versions of it.
func (s *Store) RecallEarlierPlaytests(scope *jobs.Scope, puzzles []model.Puzzle, titles []string, use func(map[Key][]model.Puzzle)) {
	scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		played, found := s.book.PlaytestsTitled(ctx, titles...), map[Key][]model.Puzzle{}
		for i, p := range puzzles {
			if earlier := otherVersions(p, played[titles[i]]); earlier != nil {
				found[SubjectOf(p).Key] = earlier
			}
		}
		return func() { use(found) }
	})
}

func otherVersions(p model.Puzzle, namesakes []logbook.Playtest) (versions []model.Puzzle) {
	if namesakes == nil {
		return nil
	}
	seen := map[model.Fingerprint]bool{p.Fingerprint(): true}
	for _, played := range namesakes {
		// Every pack has a "Level 1", so such a title is no evidence by itself.
		related := played.Puzzle.Mode == p.Mode && (!share.IsNumbered(played.Title) || resembles(played.Puzzle, p))
		if key := played.Puzzle.Fingerprint(); related && !seen[key] {
			seen[key], versions = true, append(versions, played.Puzzle)
		}
	}
	return versions
}

// resembles reports whether two boards differ in few cells, but for a few rows and columns that one
// has gained at its edges.
func resembles(a, b model.Puzzle) bool {
	const mostGained = 4
	dx, dy := b.Size().Width-a.Size().Width, b.Size().Height-a.Size().Height
	if max(dx, -dx, dy, -dy) > mostGained {
		return false
	}
	for y := min(dy, 0); y <= max(dy, 0); y++ {
		for x := min(dx, 0); x <= max(dx, 0); x++ {
			if nearlyAlike(a.Grid, b.Grid, model.Point{X: x, Y: y}) {
				return true
			}
		}
	}
	return false
}

// nearlyAlike compares the cells that two grids share when a is moved by shift.
func nearlyAlike(a, b model.Grid, shift model.Point) bool {
	shared, changed := 0, 0
	for i, cell := range a.Cells() {
		if at := a.Size().Point(i).Add(shift); b.Size().Contains(at) {
			shared++
			if cell != b.At(at) {
				changed++
			}
		}
	}
	return changed <= max(shared/8, 2)
}

// Losses has, for each of a board's tries, the steps at which it is proved to have been lost.
// Taking moves back can bring a try more than one.
type Losses [][]solver.Step

func (l Losses) weight() int { return 96 * len(l) }

// LossesKey returns the key for the losses of a puzzle's playtests as they now stand.
func LossesKey(subject Subject, playtests Playtests) ListKey {
	return ListKey{puzzle: subject.Key, list: string(playtests.digest[:])}
}

// FindLosses works out where the tries at a search's puzzle were lost, within its budget.
func (s *Store) FindLosses(scope *jobs.Scope, search Search, playtests Playtests) *jobs.Job {
	const positionBudget = 500 * time.Millisecond
	earlier := s.Earlier(search)
	return s.Losses.Find(scope, jobs.Advisory, LossesKey(search.Subject, playtests), func(ctx context.Context, share jobs.Share) Losses {
		ctx, cancel := context.WithTimeout(ctx, search.Budget)
		defer cancel()
		options := share.Options(solver.AnySolution, positionBudget)
		options.Earlier = earlier
		postmortem, losses := solver.NewPostmortem(search.Subject.Puzzle, options), make(Losses, len(playtests.Tries))
		for i, try := range playtests.Tries {
			for line := range try.Acts.Lines() {
				if ctx.Err() != nil {
					return losses
				}
				if step, lost := postmortem.LosingStep(ctx, line); lost && !slices.Contains(losses[i], step) {
					losses[i] = append(losses[i], step)
				}
			}
		}
		return losses
	})
}
