package stored

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/words"
)

// Bookmarks is the positions that are kept with the level.
type Bookmarks struct{ *focus.Focus }

// NewBookmarks returns the bookmarks of a tab.
func NewBookmarks(f *focus.Focus) *Bookmarks { return &Bookmarks{Focus: f} }

// Row is a bookmark as it fares on the level now.
type Row struct {
	Name, Detail string
	Tone         words.Tone
}

// Rows returns the level's bookmarks, as they fare on it now.
func (b *Bookmarks) Rows() []Row {
	level := b.Level()
	rows := make([]Row, len(level.Bookmarks))
	for i, bookmark := range level.Bookmarks {
		rows[i] = Row{Name: cmp.Or(levels.Printable(bookmark.Name), "Bookmark"), Detail: "…"}
		switch replay, known := b.Store.Replays.Get(b.LevelSubject().Key.With(bookmark.Moves)); {
		case !known:
		case len(replay.Moves) < len(bookmark.Moves):
			rows[i].Detail, rows[i].Tone = "no longer works", words.Bad
		default:
			rows[i].Detail = words.Score(level.Puzzle.Mode, replay.Cost, len(replay.Moves))
		}
	}
	return rows
}

// Add keeps the game's position with the level.
func (b *Bookmarks) Add() {
	game, level := b.Stage.Game(), b.Level()
	if err := keepable(b.Focus, game, game.Moves()); err != nil {
		b.Bus.Say(fmt.Sprintf("Not bookmarked: %v.", err))
		return
	}
	if index := slices.IndexFunc(level.Bookmarks, func(old model.Bookmark) bool { return slices.Equal(old.Moves, game.Moves()) }); index >= 0 {
		b.Bus.Say(fmt.Sprintf("This is bookmark %d already.", index+1))
		return
	}
	level.Bookmarks = append(slices.Clip(level.Bookmarks), model.Bookmark{Name: "Move " + strconv.Itoa(len(game.Moves())), Moves: game.Moves()})
	b.Document.Replace(level)
	b.Bus.Say(fmt.Sprintf("Added bookmark %d. It is listed under Solutions.", len(level.Bookmarks)))
}

// GoTo plays on from a bookmark.
func (b *Bookmarks) GoTo(index int) {
	playFrom(b.Focus, model.Solution{Moves: b.Level().Bookmarks[index].Moves})
}

// Rename gives a bookmark another name.
func (b *Bookmarks) Rename(index int, name string) {
	level := b.Level()
	level.Bookmarks = slices.Clone(level.Bookmarks)
	level.Bookmarks[index].Name = name
	b.Document.Replace(level)
}

// Remove deletes a bookmark.
func (b *Bookmarks) Remove(index int) {
	level := b.Level()
	level.Bookmarks = slices.Delete(slices.Clone(level.Bookmarks), index, index+1)
	b.Document.Replace(level)
}
