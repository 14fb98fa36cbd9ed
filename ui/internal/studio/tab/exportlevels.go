package tab

import (
	"bytes"
	"context"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/fonts"
	"gridwright/ui/internal/render"
)

// SolutionChoice says which solutions go into an export.
type SolutionChoice uint8

// The choices.
const (
	StoredSolutions SolutionChoice = iota // and saved games, as the levels have them
	BestSolutions                         // the best known for each level, and nothing else
	NoSolutions
)

// ExportChoice says what to export.
type ExportChoice struct {
	OnlyChosen bool
	Solutions  SolutionChoice
}

func (l *List) exported(onlyChosen bool) []int {
	if onlyChosen {
		return l.Chosen()
	}
	return span(0, l.Count())
}

// collect returns the levels to export. Without their stored solutions they lose their saved games
// and bookmarks too, which give as much away.
func (l *List) collect(choice ExportChoice) model.Collection {
	c := model.Collection{Info: l.Info()}
	for _, index := range l.exported(choice.OnlyChosen) {
		level := l.Level(index)
		switch choice.Solutions {
		case StoredSolutions:
		case BestSolutions:
			level.Solutions, level.Bookmarks = l.bestSolution(index), nil
		case NoSolutions:
			level.Solutions, level.Bookmarks = nil, nil
		}
		c.Levels = append(c.Levels, level)
	}
	return c
}

// bestSolution returns the best known solution of a level, under its stored name if it has one.
// It returns none if none is known.
func (l *List) bestSolution(index int) []model.Solution {
	stored := slices.DeleteFunc(slices.Clone(l.Level(index).Solutions), model.Solution.IsSavedGame)
	for _, solution := range stored {
		l.store.Offer(l.subject(index), solution.Moves)
	}
	best := l.store.Answer(l.subject(index).Key, l.goal(index))
	if !best.Solved() {
		return nil
	}
	if i := slices.IndexFunc(stored, func(s model.Solution) bool { return slices.Equal(s.Moves, best.Moves) }); i >= 0 {
		return stored[i : i+1]
	}
	return []model.Solution{{Moves: best.Moves}}
}

// Unsolved returns how many levels of an export have no known solution.
func (l *List) Unsolved(onlyChosen bool) int {
	unsolved := 0
	for _, index := range l.exported(onlyChosen) {
		if l.bestSolution(index) == nil {
			unsolved++
		}
	}
	return unsolved
}

// ExportLevels writes a copy of some levels for another program. The document stays tied to its own file.
func (t *Tab) ExportLevels(choice ExportChoice) {
	t.document.Commit()
	c := t.List.collect(choice)
	t.File.export(c, c.Levels[slices.Index(t.List.exported(choice.OnlyChosen), t.List.Current())])
}

// ExportSheet writes one picture of the levels, each over its number and title.
func (t *Tab) ExportSheet(onlyChosen bool, palette render.Palette) {
	sheet := render.Sheet{Title: t.List.Info().Title}
	for _, index := range t.List.exported(onlyChosen) {
		level := t.List.Level(index)
		sheet.Levels = append(sheet.Levels, render.SheetLevel{Number: index + 1, Title: level.Info.Title, Puzzle: level.Puzzle})
	}
	request := FileRequest{Title: "Export Contact Sheet", Confirm: "Export", Kinds: []FileKind{{Name: "Picture", Extensions: []string{".png"}}}}
	t.File.chooseTarget(request, func(path string, _ int) {
		t.File.writeCopy(path, func(ctx context.Context, _ func(int, int)) ([]byte, string, error) {
			var data bytes.Buffer
			missingLetters, err := sheet.PNG(ctx, &data, palette)
			if missingLetters {
				return data.Bytes(), "Some letters of the titles could not be drawn: " + fonts.Advice + ".", err
			}
			return data.Bytes(), "", err
		})
	})
}
