package sok

import (
	"errors"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Parse reads a collection.
func Parse(text string) (source.Content, error) {
	text, closedUp := singleSpaced(text)
	content, err := parse(text)
	if closedUp {
		warning := "Every other line is blank, so those were passed over."
		if len(content.Warnings) > 0 {
			warning += " The line numbers in the other warnings do not count them."
		}
		content.Warnings = append([]string{warning}, content.Warnings...)
		if placed, ok := errors.AsType[*source.Error](err); ok {
			placed.Line = 2*placed.Line - 1
		}
	}
	return content, err
}

func parse(text string) (source.Content, error) {
	r := reader{text: text}
	boards, err := r.boards()
	if err != nil {
		return source.Content{}, err
	}
	if len(boards) == 0 {
		return source.Content{}, source.ErrAbsent
	}
	// gaps[i] is the text above board i, and the last is the text below the last board.
	gaps := make([]span, len(boards)+1)
	levels := make([]model.Level, len(boards))
	for i, b := range boards {
		gaps[i].end, gaps[i+1] = b.start, span{b.end, len(text)}
		levels[i].Puzzle = model.Puzzle{Mode: model.Storekeeper, Grid: b.grid}
	}
	heads := findHeads(text, gaps, levels)
	header := notes{reader: &r, isHeader: true, level: &model.Level{}}
	if err := header.read(gaps[0]); err != nil {
		return source.Content{}, err
	}
	header.finish("")
	for i := range levels {
		n := notes{reader: &r, level: &levels[i]}
		for _, lines := range [...]span{heads[i].keys, gaps[i+1]} {
			if err := n.read(lines); err != nil {
				return source.Content{}, err
			}
		}
		n.finish(strings.Clone(heads[i].title))
	}
	r.content.Collection = model.Collection{Info: header.level.Info, Levels: levels}
	return r.content, nil
}
