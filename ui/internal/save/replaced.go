package save

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gridwright/levels"
	"gridwright/model"
)

// What a file may hold besides its levels.
const (
	everything  = "all that it holds"
	otherText   = "its comments or other text"
	ownEncoding = "its encoding, which was only assumed"
)

// Replaced names what the file at a path holds and data lacks, such as "2 levels". With no data,
// that is all that it holds. It is empty if there is no file, or nothing would be lost.
func Replaced(path string, data []byte) []string { return occupantOf(path).lostTo(data, nil) }

// occupant is the file that a write would replace.
type occupant struct {
	path   string
	data   []byte
	opaque bool // it is there, but cannot be looked into
	stamp  levels.Stamp
}

func occupantOf(path string) occupant {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return occupant{stamp: levels.StampOf(nil)}
	case err != nil || info.Mode().Type()&^fs.ModeIrregular != 0 || info.Size() > levels.MaxFileSize:
		return occupant{opaque: true}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return occupant{opaque: true}
	}
	return occupant{path: path, data: data, stamp: levels.StampOf(data)}
}

func (o occupant) isEmpty() bool { return !o.opaque && len(bytes.TrimSpace(o.data)) == 0 }

// walled returns the file with a wall round each open board, which takes nothing from a level.
func (o occupant) walled() occupant {
	if old, err := levels.Read(o.path, o.data, levels.ReadOptions{}); err == nil && !old.Source.DropsText() {
		if data, losses, err := old.Source.Encode(old.Collection, levels.WriteOptions{AddWalls: true}); err == nil && len(losses) == 0 {
			o.data = data
		}
	}
	return o
}

// lostTo reads the old and the new bytes in the same way, and compares what they hold. Mode, if
// it is not nil, settles a text that could be read two ways.
func (o occupant) lostTo(data []byte, mode *model.Mode) []string {
	if o.isEmpty() || !o.opaque && bytes.Equal(o.data, data) {
		return nil
	}
	options := levels.ReadOptions{KeepUnreadable: true, Mode: mode}
	old, err := levels.Read(o.path, o.data, options)
	if err != nil {
		return []string{everything}
	}
	next, err := levels.Read(o.path, data, options)
	if err != nil {
		return Missing(old.Collection, model.Collection{})
	}
	lost := Missing(next.Format.AsWritten(old.Collection), next.Format.AsWritten(next.Collection))
	if old.Source.HasOtherText() && (old.Source.DropsText() || !hasLinesOf(data, o.data)) {
		lost = append(lost, otherText)
	}
	_, wasAssumed := old.Source.Encoding()
	if _, assumed := next.Source.Encoding(); wasAssumed && !assumed {
		lost = append(lost, ownEncoding)
	}
	return lost
}

// hasLinesOf reports whether text has all the lines of old, in order.
func hasLinesOf(text, old []byte) bool {
	for line := range bytes.Lines(old) {
		var found bool
		if _, text, found = bytes.Cut(text, bytes.TrimSpace(line)); !found {
			return false
		}
	}
	return true
}

// Missing names what one collection holds and the next lacks. A board that has been turned, or
// has other settings, is another level.
func Missing(old, next model.Collection) (lost []string) {
	places := pair(old.Levels, next.Levels)
	paired := slices.DeleteFunc(slices.Clone(places), func(place int) bool { return place < 0 })
	if gone := len(places) - len(paired); gone > 0 {
		lost = append(lost, english.Plural(gone, "level", ""))
	}
	for _, part := range parts() {
		if !part.kept(model.Level{Info: old.Info}, model.Level{Info: next.Info}) {
			lost = append(lost, "its "+part.name)
		}
		lacking := 0
		for i, place := range places {
			if place >= 0 && !part.kept(old.Levels[i], next.Levels[place]) {
				lacking++
			}
		}
		if lacking > 0 {
			lost = append(lost, "the "+part.name+" of "+english.Plural(lacking, "level", ""))
		}
	}
	if !slices.IsSorted(paired) {
		lost = append(lost, "the order of its levels")
	}
	return lost
}

// pair returns for each old level the index of a new one with the same puzzle, or -1. No new
// level is given twice. Of several, it prefers one with the same title.
func pair(old, next []model.Level) []int {
	type key struct {
		puzzle model.Fingerprint
		title  string
	}
	places, taken := slices.Repeat([]int{-1}, len(old)), make([]bool, len(next))
	for _, keyOf := range []func(model.Level) key{
		func(l model.Level) key { return key{l.Puzzle.Digest(), l.Info.Title} },
		func(l model.Level) key { return key{puzzle: l.Puzzle.Digest()} },
	} {
		free := map[key][]int{}
		for place, level := range next {
			if !taken[place] {
				k := keyOf(level)
				free[k] = append(free[k], place)
			}
		}
		for i, level := range old {
			if places[i] >= 0 {
				continue
			}
			if k := keyOf(level); len(free[k]) > 0 {
				places[i], free[k] = free[k][0], free[k][1:]
				taken[places[i]] = true
			}
		}
	}
	return places
}

// part is one thing that people add to a level or a collection.
type part struct {
	name string
	kept func(old, next model.Level) bool
}

func parts() []part {
	stays := func(old, next string) bool { return old == "" || old == next }
	sameKey := func(a, b model.Property) bool { return strings.EqualFold(a.Key, b.Key) && a.Value == b.Value }
	keepsSolution := func(old, next model.Solution) bool {
		return SameMoves(old.Moves, next.Moves) && old.IsSavedGame() == next.IsSavedGame() && old.Undone == next.Undone &&
			old.Reverse == next.Reverse && stays(old.Name, next.Name) && strings.Contains(next.Notes, old.Notes)
	}
	return []part{
		{"title", func(a, b model.Level) bool { return stays(a.Info.Title, b.Info.Title) }},
		{"author", func(a, b model.Level) bool { return stays(a.Info.Author, b.Info.Author) }},
		{"notes", func(a, b model.Level) bool { return hasLinesOf([]byte(b.Info.Notes), []byte(a.Info.Notes)) }},
		{"other keys", func(a, b model.Level) bool { return allAmong(a.Info.Properties, b.Info.Properties, sameKey) }},
		{"stored solutions or games", func(a, b model.Level) bool { return allAmong(a.Solutions, b.Solutions, keepsSolution) }},
		{"bookmarks", func(a, b model.Level) bool { return allAmong(a.Bookmarks, b.Bookmarks, model.Bookmark.Equal) }},
		{"locks", func(a, b model.Level) bool { return len(a.Locks) == 0 || hasLocksOf(b, a) }},
	}
}

func allAmong[T any](old, next []T, keeps func(old, next T) bool) bool {
	return !slices.ContainsFunc(old, func(a T) bool {
		return !slices.ContainsFunc(next, func(b T) bool { return keeps(a, b) })
	})
}

// hasLocksOf makes one pass, as locks are in reading order and may cover a large board.
func hasLocksOf(next, old model.Level) bool {
	wanted := old.Locks
	for _, at := range next.Locks {
		if len(wanted) > 0 && at == wanted[0] {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}
