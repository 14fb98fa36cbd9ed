package native

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"gridwright/levels/internal/bytelist"
	"gridwright/model"
)

const bytesPerLine = 10

// Encode returns the collection in the lowest version of the format that holds it.
func Encode(c model.Collection) ([]byte, error) {
	doc := document{Format: formatName, info: infoFrom(c.Info), Levels: make([]level, len(c.Levels))}
	for i, l := range c.Levels {
		doc.Levels[i] = levelFrom(l)
	}
	doc.Version = versionFor(doc.Levels)
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(doc); err != nil {
		return nil, fmt.Errorf("encoding JSON: %w", err)
	}
	return out.Bytes(), nil
}

func levelFrom(from model.Level) level {
	p := from.Puzzle
	to := level{Mode: p.Mode.String(), info: infoFrom(from.Info), Fallen: p.Fallen, Rate: p.Rate}
	var line []byte
	for row := range slices.Chunk(p.Grid.Cells(), p.Size().Width) {
		line = line[:0]
		for _, cell := range row {
			line = append(line, letters[int(cell)%len(letters)])
		}
		to.Board = append(to.Board, string(line))
	}
	locks := make([]model.Byte, len(from.Locks))
	for i, at := range from.Locks {
		locks[i] = model.ByteAt(at)
	}
	to.Bytes, to.Locks = pairLines(p.Bytes), pairLines(locks)
	for _, s := range from.Solutions {
		to.Solutions = append(to.Solutions, solution{Name: s.Name, Moves: s.Moves.String(), Notes: s.Notes, Undone: s.Undone, Reverse: s.Reverse})
	}
	for _, b := range from.Bookmarks {
		to.Bookmarks = append(to.Bookmarks, bookmark{Name: b.Name, Moves: b.Moves.String()})
	}
	return to
}

func pairLines(list []model.Byte) (lines []string) {
	for chunk := range slices.Chunk(list, bytesPerLine) {
		lines = append(lines, bytelist.Join(chunk, " "))
	}
	return lines
}
