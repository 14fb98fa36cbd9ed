package levels

import (
	"slices"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// MaxFileSize is the size in bytes of the largest file that is read or written.
const MaxFileSize = source.MaxFileSize

// CheckCount returns an error that wraps [ErrLimit] if so many levels like this one would be past
// a limit of one file. It takes no time to speak of, whatever the count.
func (f Format) CheckCount(level model.Level, count int, options WriteOptions) error {
	var budget source.Budget
	for range count {
		if err := spend(&budget, level); err != nil {
			return err
		}
	}
	var sizes [2]int
	for i := range sizes {
		data, err := Encode(model.Collection{Levels: slices.Repeat([]model.Level{level}, i+1)}, f, options)
		if err != nil {
			return err
		}
		sizes[i] = len(data)
	}
	if count > 1 && sizes[1]-sizes[0] > (MaxFileSize-sizes[0])/(count-1) {
		return source.ErrFileSize
	}
	return nil
}
