package edit

import (
	"slices"

	"gridwright/model"
)

// ByteRange is the bytes from one number to another, both included. The zero value is none.
type ByteRange struct{ First, Last int }

// Len returns how many bytes the range has.
func (r ByteRange) Len() int {
	if r.First == 0 {
		return 0
	}
	return r.Last - r.First + 1
}

// Contains reports whether a byte's number is in the range.
func (r ByteRange) Contains(number int) bool {
	return r.First > 0 && number >= r.First && number <= r.Last
}

// Of returns the range's part of a list.
func (r ByteRange) Of(list []model.Byte) []model.Byte { return list[max(r.First-1, 0):r.Last] }

// MoveBytes gives the first byte of a range another number, and the rest those that follow it.
// The others keep their order, and as many bytes have fallen as before.
func MoveBytes(p model.Puzzle, r ByteRange, first int) model.Puzzle {
	others := slices.Delete(slices.Clone(p.Bytes), r.First-1, r.Last)
	p.Bytes = slices.Insert(others, first-1, r.Of(p.Bytes)...)
	return p
}

// ReplaceBytes takes out count bytes after the first index, and puts others in their place.
// Every byte that stays has fallen if it had before.
func ReplaceBytes(p model.Puzzle, index, count int, added []model.Byte) model.Puzzle {
	p.Fallen = p.FallenAfter(0)
	switch {
	case p.Fallen <= index:
	case p.Fallen >= index+count:
		p.Fallen += len(added) - count
	default:
		p.Fallen = min(p.Fallen, index+len(added))
	}
	p.Bytes = slices.Concat(p.Bytes[:index], added, p.Bytes[index+count:])
	return p
}

// appendBytes adds a byte to the end of the list for each of cells that has no byte or wall.
// None of them has fallen.
func appendBytes(p model.Puzzle, cells []model.Point) model.Puzzle {
	size, landings := p.Size(), p.Landings()
	var added []model.Byte
	for _, at := range cells {
		if landing := &landings[size.Index(at)]; *landing == 0 && !p.Grid.At(at).Has(model.Wall) {
			added = append(added, model.ByteAt(at))
			*landing = int32(len(p.Bytes) + len(added))
		}
	}
	return ReplaceBytes(p, len(p.Bytes), 0, added)
}
