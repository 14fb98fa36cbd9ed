package levels

import (
	"slices"
	"strings"

	"gridwright/levels/internal/sok"
	"gridwright/model"
)

// AsWritten returns a collection with the changes that [Encode] makes so that other programs read
// it rightly. They are no losses:
//
//   - In Sokoban text and XML, a closed board has no rows of bare floor above or below it, which
//     would pass for a title or break the schema. Its locks move with it.
//   - In Sokoban text, a carriage return is the line end that it was before it was pasted.
func (f Format) AsWritten(c model.Collection) model.Collection {
	if f != SokobanText && f != SokobanXML {
		return c
	}
	c.Info, c.Levels = f.textAsWritten(model.Level{Info: c.Info}).Info, slices.Clone(c.Levels)
	for i, level := range c.Levels {
		c.Levels[i] = f.textAsWritten(withoutSpareRows(level))
	}
	return c
}

// asRewritten is [Format.AsWritten] for a level that a file already has as was. What is in the file stays.
func (f Format) asRewritten(level, was model.Level) model.Level {
	if level.Equal(was) {
		return level
	}
	if level.Puzzle.Size() != was.Puzzle.Size() || usedRows(level.Puzzle.Grid) != usedRows(was.Puzzle.Grid) {
		level = withoutSpareRows(level)
	}
	return f.textAsWritten(level)
}

// usedRows returns the part of a grid from the first row with something on it to the last.
func usedRows(grid model.Grid) model.Rect {
	cells, width := grid.Cells(), grid.Size().Width
	first, last := 0, len(cells)-1
	for first <= last && cells[first] == model.Floor {
		first++
	}
	if first > last {
		return model.Rect{Size: grid.Size()}
	}
	for cells[last] == model.Floor {
		last--
	}
	return model.Rect{Origin: model.Point{Y: first / width}, Size: model.Size{Width: width, Height: last/width - first/width + 1}}
}

func withoutSpareRows(level model.Level) model.Level {
	used := usedRows(level.Puzzle.Grid)
	if used.Size == level.Puzzle.Size() || level.Puzzle.Mode != model.Storekeeper {
		return level
	}
	if cropped := level.Reframed(used); level.Puzzle.Enclosed() && sok.Holds(cropped.Puzzle.Grid) {
		return cropped
	}
	return level
}

var carriageReturns = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (f Format) textAsWritten(level model.Level) model.Level {
	if f != SokobanText {
		return level
	}
	lines := func(text string) string {
		if !strings.Contains(text, "\r") {
			return text
		}
		return strings.TrimRight(carriageReturns.Replace(text), "\n")
	}
	line := func(text string) string {
		if !strings.Contains(text, "\r") {
			return text
		}
		return strings.Join(strings.Fields(text), " ")
	}
	info := &level.Info
	info.Title, info.Author, info.Notes = line(info.Title), line(info.Author), lines(info.Notes)
	level.Solutions, level.Bookmarks = slices.Clone(level.Solutions), slices.Clone(level.Bookmarks)
	for i, s := range level.Solutions {
		level.Solutions[i].Name, level.Solutions[i].Notes = line(s.Name), lines(s.Notes)
	}
	for i, b := range level.Bookmarks {
		level.Bookmarks[i].Name = line(b.Name)
	}
	return level
}
