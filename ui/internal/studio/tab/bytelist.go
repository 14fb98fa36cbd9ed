package tab

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/render"
)

// GoToBytes chooses a byte or a range, written as "1885" or "100-200".
func (t *Tab) GoToBytes(text string) error {
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		to = from
	}
	first, badFirst := strconv.Atoi(strings.TrimSpace(from))
	last, badLast := strconv.Atoi(strings.TrimSpace(to))
	if badFirst != nil || badLast != nil {
		return fmt.Errorf("“%s” is not a number, or a range such as 100-200", text)
	}
	return t.Edit().ChooseBytes(first, last)
}

// ReadPairs reads bytes for the current board, written in any way that a file may have them.
func (t *Tab) ReadPairs(text string) ([]model.Byte, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("type some pairs first, such as 3,4 5,6")
	}
	options := levels.ReadOptions{Mode: new(model.FallingBytes), Size: t.Puzzle().Size(), Fallen: new(0)}
	file, err := levels.Read("the pairs", []byte(text), options)
	if err != nil {
		return nil, err
	}
	return file.Collection.Levels[0].Puzzle.Bytes, nil
}

// markChosenBytes shows on the board the bytes that are chosen in the list.
func (t *Tab) markChosenBytes(scene *render.Scene) {
	if t.Editor.HasSelection() {
		return
	}
	chosen := t.Editor.ChosenBytes().Of(t.Puzzle().Bytes)
	// More would be slow to draw, and hide the board.
	const mostMarked, mostOutlined = 20_000, 300
	cells := make([]model.Point, min(len(chosen), mostMarked))
	for i := range cells {
		cells[i] = chosen[i*len(chosen)/len(cells)].Point()
	}
	if len(cells) <= mostOutlined {
		scene.Mark(render.Cursor, cells...)
	} else {
		scene.Mark(render.Hover, cells...)
	}
}
