package native

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"gridwright/levels/internal/bytelist"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Claims reports whether text is a JSON object that names this format.
func Claims(text string) bool {
	head := source.Plain(text[:min(len(text), 1024)])
	// JSON has no comments, but a file that starts with one should get this format's error.
	if start := skipSpace(head); !strings.HasPrefix(start, "{") && !strings.HasPrefix(start, "//") {
		return false
	}
	const name = `"` + formatName + `"`
	return strings.Contains(head, `"format"`) && strings.Contains(head, name) ||
		strings.Contains(text, `"format"`) && strings.Contains(text, name)
}

// Parse reads any version of the format up to the current one.
func Parse(text string) (source.Content, error) {
	content, err := parse(text)
	if err == nil || errors.Is(err, source.ErrLimit) {
		return content, err
	}
	// Only a file that a web page has restyled may lose the typography of its titles.
	if plain := source.Plain(text); plain != text {
		if restyled, again := parse(plain); again == nil {
			return restyled, nil
		}
	}
	return content, err
}

func parse(text string) (source.Content, error) {
	starts, err := outlineOf(text)
	if err != nil {
		return source.Content{}, err
	}
	doc, err := decode(text)
	if err != nil {
		return source.Content{}, err
	}
	c := model.Collection{Info: doc.toModel(), Levels: make([]model.Level, len(doc.Levels))}
	content := source.Content{Collection: c, Spans: []source.Span{{End: len(text)}}}
	var budget source.Budget
	placer := source.Placer{Text: text}
	starts = append(starts, len(text)+1)
	for i, l := range doc.Levels {
		var bad *fault
		if c.Levels[i], bad = l.read(&budget); bad == nil {
			continue
		}
		where := source.Span{End: len(text)}
		if i+1 < len(starts) {
			where = source.Span{Start: starts[i], End: starts[i+1] - 1}
		}
		err := placer.In(bad.offset(text[:where.End], where.Start), 0, fmt.Errorf("level %d: %w", i+1, bad.cause))
		if errors.Is(err, source.ErrLimit) {
			return source.Content{}, err
		}
		// The stand-in keeps the level's text, but a save would not put that back where it was.
		c.Levels[i], content.Spans = model.Level{Info: model.Info{Title: l.Title}}, nil
		source.StandIn(&c.Levels[i], where.Of(text))
		content.Unreadable = append(content.Unreadable, source.Unreadable{Index: i, Err: err})
	}
	return content, nil
}

func decode(text string) (document, error) {
	var doc document
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&doc); err != nil {
		return doc, explain(text, err)
	}
	switch rest := skipSpace(text[decoder.InputOffset():]); {
	case !source.Blank(rest):
		return doc, source.At(text, len(text)-len(rest), errors.New("there is more text after the closing brace"))
	case doc.Format != formatName:
		return doc, fmt.Errorf(`"format" is %s, not %q`, source.Quote(doc.Format), formatName)
	case doc.Version < 1 || doc.Version > version:
		return doc, fmt.Errorf(`"version" is missing, or is not between 1 and %d`, version)
	case len(doc.Levels) == 0:
		return doc, errors.New("the file has no levels")
	}
	return doc, nil
}

// explain gives an error of encoding/json its place, and words that do not speak of Go.
func explain(text string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return source.At(text, int(syntax.Offset)-1, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return source.At(text, int(wrong.Offset)-1, fmt.Errorf("%q cannot hold this %.30s", field, wrong.Value))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return source.At(text, len(text), errors.New("the file is cut short"))
	}
	if key, found := strings.CutPrefix(err.Error(), "json: unknown field "); found {
		return source.At(text, strings.Index(text, key), fmt.Errorf("%.40s is not a field of this format", key))
	}
	return err
}

// fault is a bad value in a level: this far into that string of the strings under a key.
type fault struct {
	key           string
	index, within int
	cause         error
}

// offset finds the fault in the text of the level that begins at start.
func (f *fault) offset(text string, start int) int {
	key := regexp.MustCompile(`"` + f.key + `"\s*:`).FindStringIndex(text[start:])
	if key == nil {
		return len(text) - len(skipSpace(text[start:]))
	}
	at := start + key[0]
	for range f.index + 1 {
		at = min(stringEnd(text, at)+1, len(text))
		at += max(strings.IndexByte(text[at:], '"'), 0)
	}
	return at + 1 + f.within
}

func (l level) read(budget *source.Budget) (model.Level, *fault) {
	to := model.Level{Info: l.toModel(), Puzzle: model.Puzzle{Fallen: l.Fallen, Rate: l.Rate}}
	if err := to.Puzzle.Mode.UnmarshalText([]byte(l.Mode[:min(len(l.Mode), 40)])); err != nil {
		return to, &fault{key: "mode", cause: err}
	}
	var bad *fault
	if to.Puzzle.Grid, bad = readBoard(l.Board, budget); bad != nil {
		return to, bad
	}
	if to.Puzzle.Bytes, bad = readPairs("bytes", l.Bytes); bad != nil {
		return to, bad
	}
	for i, s := range l.Solutions {
		moves, err := model.ParseMoves(s.Moves)
		if err == nil {
			err = budget.AddMoves(len(moves))
		}
		if err != nil {
			return to, &fault{key: "solutions", cause: fmt.Errorf("solution %d: %w", i+1, err)}
		}
		to.Solutions = append(to.Solutions, model.Solution{Name: s.Name, Moves: moves, Notes: s.Notes, Undone: min(max(s.Undone, 0), len(moves)), Reverse: s.Reverse})
	}
	for i, b := range l.Bookmarks {
		moves, err := model.ParseMoves(b.Moves)
		if err == nil {
			err = budget.AddMoves(len(moves))
		}
		if err != nil {
			return to, &fault{key: "bookmarks", cause: fmt.Errorf("bookmark %d: %w", i+1, err)}
		}
		to.Bookmarks = append(to.Bookmarks, model.Bookmark{Name: b.Name, Moves: moves})
	}
	locks, bad := readPairs("locks", l.Locks)
	for _, at := range locks {
		to.Locks = append(to.Locks, at.Point())
	}
	return to, bad
}

func readBoard(rows []string, budget *source.Budget) (model.Grid, *fault) {
	if len(rows) == 0 || rows[0] == "" {
		return model.Grid{}, &fault{key: "board", cause: errors.New("the board has no cells")}
	}
	size := model.Size{Width: len(rows[0]), Height: len(rows)}
	if err := budget.AddBoard(size); err != nil {
		return model.Grid{}, &fault{key: "board", cause: err}
	}
	cells := make([]model.Cell, 0, size.Area())
	for y, row := range rows {
		for x := range len(row) {
			cell := strings.IndexByte(letters, row[x])
			if cell < 0 {
				return model.Grid{}, &fault{"board", y, x, fmt.Errorf("%s is not a cell", source.QuoteFirst(row[x:]))}
			}
			cells = append(cells, model.Cell(cell))
		}
		if len(row) != size.Width {
			return model.Grid{}, &fault{"board", y, 0, fmt.Errorf("this row has %d cells, but the first has %d", len(row), size.Width)}
		}
	}
	return model.NewGrid(size, cells), nil
}

func readPairs(key string, lines []string) ([]model.Byte, *fault) {
	var list []model.Byte
	for i, line := range lines {
		more, bad := bytelist.Split(line)
		if bad != "" {
			return nil, &fault{key, i, strings.Index(line, bad), fmt.Errorf("%s is not a pair x,y", source.Quote(bad))}
		}
		list = append(list, more...)
	}
	return list, nil
}
