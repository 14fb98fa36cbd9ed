package timeline

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/focus"
)

// ByteList is the list of bytes. The editor holds which of them are chosen.
type ByteList struct{ *focus.Focus }

// NewByteList returns the byte list of a tab.
func NewByteList(f *focus.Focus) *ByteList { return &ByteList{Focus: f} }

// GoTo chooses a byte or a range, written as "1885" or "100-200".
func (b *ByteList) GoTo(text string) error {
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		to = from
	}
	first, badFirst := strconv.Atoi(strings.TrimSpace(from))
	last, badLast := strconv.Atoi(strings.TrimSpace(to))
	if badFirst != nil || badLast != nil {
		return fmt.Errorf("“%s” is not a number, or a range such as 100-200", text)
	}
	b.Stage.Leave()
	return b.Editor.ChooseBytes(first, last)
}

// ReadPairs reads bytes for the current board, written in any way that a file may have them.
func (b *ByteList) ReadPairs(text string) ([]model.Byte, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("type some pairs first, such as 3,4 5,6")
	}
	options := levels.ReadOptions{Mode: new(model.FallingBytes), Size: b.Puzzle().Size(), Fallen: new(0)}
	file, err := levels.Read("the pairs", []byte(text), options)
	if err != nil {
		return nil, err
	}
	// The reader knows other things too, such as "10" for a Robot board.
	var bytes []model.Byte
	for _, level := range file.Collection.Levels {
		bytes = append(bytes, level.Puzzle.Bytes...)
	}
	if len(bytes) == 0 {
		return nil, errors.New("these are not pairs x,y, such as 3,4 5,6")
	}
	return bytes, nil
}

// Decorate shows on the board the bytes that are chosen in the list.
func (b *ByteList) Decorate(scene *render.Scene) {
	if b.Editor.HasSelection() {
		return
	}
	chosen := b.Editor.ChosenBytes().Of(b.Puzzle().Bytes)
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
