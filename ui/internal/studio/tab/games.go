package tab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// keepable says why the game's moves cannot be kept with the level, or returns nil.
func (t *Tab) keepable(game *play.Game, moves model.Moves) error {
	switch {
	case game.Pulling():
		return errors.New("a game played backwards can be kept only once it is a solution")
	case len(moves) == 0:
		return errors.New("make a move first")
	case t.Editor.TimelineMoved():
		return errors.New("the game began elsewhere on the timeline than the level does")
	}
	return nil
}

// saveGame keeps an unfinished game with the level. It replaces the saved game that this one was
// resumed from, or last saved as, and no other.
func (t *Tab) saveGame(game *play.Game) {
	line := game.Line()
	if err := t.keepable(game, line.Moves); err != nil {
		t.bus.Say(fmt.Sprintf("Not stored: %v.", err))
		return
	}
	level := t.Level()
	level.Solutions = slices.Clone(level.Solutions)
	index := slices.IndexFunc(level.Solutions, func(old model.Solution) bool {
		return old.IsSavedGame() && len(old.Moves) > 0 && (slices.Equal(old.Moves, game.SavedAs) || slices.Equal(old.Moves, line.Moves))
	})
	if index < 0 {
		index, level.Solutions = len(level.Solutions), append(level.Solutions, model.Solution{Name: model.SavedGameName})
	}
	level.Solutions[index].Moves, level.Solutions[index].Undone = line.Moves, len(line.Moves)-line.Made
	game.SavedAs = line.Moves
	t.document.Replace(level)
	t.bus.Say("Stored the game with the level. Save the file to keep it.")
}

// ResumeStored plays on from a saved game.
func (t *Tab) ResumeStored(index int) {
	saved := t.Level().Solutions[index]
	if t.playFrom(saved) {
		t.Stage.Game().SavedAs = saved.Moves
	}
}

// playFrom jumps to the position that some moves lead to, or as near as the level now allows.
// It reports whether it got there.
func (t *Tab) playFrom(saved model.Solution) bool {
	t.Editor.PutAway()
	t.SetTimeline(t.Level().Puzzle.Fallen)
	line, whole := play.LineOf(saved, answers.Replayed(t.Level().Puzzle, saved.Moves))
	if t.services.Complain("The level cannot be played yet", t.Stage.JumpTo(line)) {
		return false
	}
	if !whole {
		t.bus.Say(fmt.Sprintf("The level has changed, and move %d is no longer possible.", line.Made+1))
	}
	return whole
}

// Bookmarks returns the level's bookmarks, as they fare on it now.
func (t *Tab) Bookmarks() []StoredSolution {
	level := t.Level()
	rows := make([]StoredSolution, len(level.Bookmarks))
	for i, bookmark := range level.Bookmarks {
		rows[i] = StoredSolution{Name: cmp.Or(levels.Printable(bookmark.Name), "Bookmark"), Detail: "…"}
		switch replay, known := t.store.Replays.Get(t.List.subject(t.document.Current()).Key.With(bookmark.Moves)); {
		case !known:
		case len(replay.Moves) < len(bookmark.Moves):
			rows[i].Detail, rows[i].Tone = "no longer works", words.Bad
		default:
			rows[i].Detail = words.Score(level.Puzzle.Mode, replay.Cost, len(replay.Moves))
		}
	}
	return rows
}

// AddBookmark keeps the game's position with the level.
func (t *Tab) AddBookmark() {
	game, level := t.Stage.Game(), t.Level()
	if err := t.keepable(game, game.Moves()); err != nil {
		t.bus.Say(fmt.Sprintf("Not bookmarked: %v.", err))
		return
	}
	if index := slices.IndexFunc(level.Bookmarks, func(b model.Bookmark) bool { return slices.Equal(b.Moves, game.Moves()) }); index >= 0 {
		t.bus.Say(fmt.Sprintf("This is bookmark %d already.", index+1))
		return
	}
	level.Bookmarks = append(slices.Clip(level.Bookmarks), model.Bookmark{Name: "Move " + strconv.Itoa(len(game.Moves())), Moves: game.Moves()})
	t.document.Replace(level)
	t.bus.Say(fmt.Sprintf("Added bookmark %d.", len(level.Bookmarks)))
}

// GoToBookmark plays on from a bookmark.
func (t *Tab) GoToBookmark(index int) {
	t.playFrom(model.Solution{Moves: t.Level().Bookmarks[index].Moves})
}

// RenameBookmark gives a bookmark another name.
func (t *Tab) RenameBookmark(index int, name string) {
	level := t.Level()
	level.Bookmarks = slices.Clone(level.Bookmarks)
	level.Bookmarks[index].Name = name
	t.document.Replace(level)
}

// RemoveBookmark deletes a bookmark.
func (t *Tab) RemoveBookmark(index int) {
	level := t.Level()
	level.Bookmarks = slices.Delete(slices.Clone(level.Bookmarks), index, index+1)
	t.document.Replace(level)
}

// backwardsVerdict returns how a game played backwards stands.
func (t *Tab) backwardsVerdict(game *play.Game) words.Verdict {
	v := words.Verdict{Heading: "Playing backwards", Headline: english.Plural(game.Cost(), "pull", "")}
	switch forwards, solved := game.Solution(); {
	case solved:
		v.Tone, v.Heading = words.Good, "Solved backwards"
		v.Detail = "Turned round, it is a solution of " + words.Moves(len(forwards)) + ". " + t.compare(answers.Replayed(t.Puzzle(), forwards).Cost)
	case game.BoxesAway() > 0:
		v.Detail = english.Plural(game.BoxesAway(), "box", "boxes") + " to bring to the marks. Every position that you reach can be solved."
	case game.Cost() > 0:
		v.Detail = "The boxes are on their marks, but the keeper cannot get to its start."
	default:
		v.Detail = "Every position that you reach can be solved."
	}
	return v
}
