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

// Encode returns the collection in the current version of the format.
func Encode(c model.Collection) ([]byte, error) {
	doc := document{Format: formatName, Version: version, info: infoFrom(c.Info), Levels: make([]level, len(c.Levels))}
	for i, l := range c.Levels {
		doc.Levels[i] = levelFrom(l)
	}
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
	for chunk := range slices.Chunk(p.Bytes, bytesPerLine) {
		line = bytelist.Append(line[:0], chunk, ' ')
		to.Bytes = append(to.Bytes, string(line[:len(line)-1]))
	}
	for _, s := range from.Solutions {
		to.Solutions = append(to.Solutions, solution{Name: s.Name, Moves: s.Moves.String(), Notes: s.Notes})
	}
	return to
}
