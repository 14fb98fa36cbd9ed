package save

import (
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
)

// withUnreadableAsNotes moves the text of each level that could not be read into the collection's
// notes, as only our own format holds the empty board that stands in for such a level.
func withUnreadableAsNotes(c model.Collection) (kept model.Collection, remarks []string) {
	if !slices.ContainsFunc(c.Levels, isStandIn) {
		return c, nil
	}
	kept.Info = c.Info
	notes := []string{c.Info.Notes}
	for i, level := range c.Levels {
		if !isStandIn(level) {
			kept.Levels = append(kept.Levels, level)
			continue
		}
		notes = append(notes, fmt.Sprintf("Level %d could not be read. Its text was", i+1), textOf(level))
		remarks = append(remarks, fmt.Sprintf("Level %d could not be read, and is kept as text in the pack's notes.", i+1))
	}
	if len(kept.Levels) == 0 {
		return c, nil
	}
	kept.Info.Notes = strings.TrimLeft(strings.Join(notes, "\n"), "\n")
	return kept, remarks
}

func isStandIn(level model.Level) bool {
	p := level.Puzzle
	return level.Info.Notes != "" && p.Mode == model.Storekeeper && p.Grid.Equal(model.NewGrid(p.Size(), nil))
}

// textOf returns all that is written about a level, a line for each thing.
func textOf(level model.Level) string {
	lines := []string{level.Info.Title, level.Info.Notes}
	if level.Info.Author != "" {
		lines = append(lines, "Author: "+level.Info.Author)
	}
	for _, property := range level.Info.Properties {
		lines = append(lines, property.Key+": "+property.Value)
	}
	for _, solution := range level.Solutions {
		lines = append(lines, solution.Name, solution.Moves.String()+solution.Reverse, solution.Notes)
	}
	for _, bookmark := range level.Bookmarks {
		lines = append(lines, bookmark.Name, bookmark.Moves.String())
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
