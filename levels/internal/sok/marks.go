package sok

import (
	"strings"

	"gridwright/levels/internal/bytelist"
	"gridwright/model"
)

// Locks and bookmarks are keys of the level, which other programs keep as notes:
//
//	Locked cells: 3,1 4,1
//	Bookmark: Past the door (rRRdd)
//
// A line whose value is not of that form is an ordinary key.

func readLocks(level *model.Level, value string) bool {
	locks, _ := bytelist.Split(value)
	for _, at := range locks {
		level.Locks = append(level.Locks, at.Point())
	}
	return len(locks) > 0
}

func locksLines(locks []model.Point) string {
	pairs := make([]string, len(locks))
	for i, at := range locks {
		pairs[i] = at.String()
	}
	return keyLine(locksKey, strings.Join(pairs, " "))
}

func readBookmark(level *model.Level, value string) bool {
	open := strings.LastIndexByte(value, '(')
	letters, closed := strings.CutSuffix(value[open+1:], ")")
	if open < 0 || !closed || strings.Trim(letters, moveLetters) != "" {
		return false
	}
	moves, err := model.ParseMoves(letters)
	if err == nil {
		level.Bookmarks = append(level.Bookmarks, model.Bookmark{Name: strings.TrimSuffix(value[:open], " "), Moves: moves})
	}
	return err == nil
}

func bookmarkLines(bookmarks []model.Bookmark) string {
	var lines strings.Builder
	for _, b := range bookmarks {
		value := "(" + b.Moves.String() + ")"
		if b.Name != "" {
			value = b.Name + " " + value
		}
		lines.WriteString(keyLine(bookmarkKey, value))
	}
	return lines.String()
}
