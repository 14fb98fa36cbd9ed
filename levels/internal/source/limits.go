package source

import (
	"errors"
	"fmt"

	"gridwright/model"
)

// The most that one file may hold, besides [model.MaxSide].
const (
	MaxFileSize = 64 << 20
	MaxLevels   = 100_000
	MaxCells    = 64_000_000
	MaxMoves    = 32_000_000
	MaxDepth    = 32
)

// LargestPage is the size up to which a text is searched for a level among code or prose. A larger
// one is all data, and its fault is the thing to report.
const LargestPage = 4 << 20

// ErrLimit is wrapped by the error for each limit.
var ErrLimit = errors.New("over the limit")

// The errors for the limits.
var (
	ErrFileSize = fmt.Errorf("the file is %w of %d MiB", ErrLimit, MaxFileSize>>20)
	ErrSide     = fmt.Errorf("the board is %w of %d by %[2]d cells", ErrLimit, model.MaxSide)
	ErrLevels   = fmt.Errorf("the file is %w of 100,000 levels", ErrLimit)
	ErrCells    = fmt.Errorf("the file is %w of 64 million cells", ErrLimit)
	ErrMoves    = fmt.Errorf("the file is %w of 32 million moves", ErrLimit)
	ErrDepth    = fmt.Errorf("the nesting is %w of %d deep", ErrLimit, MaxDepth)
)

// Budget counts what a file holds. A parser asks it before allocating.
type Budget struct{ levels, cells, moves int }

// AddBoard counts a level of this size.
func (b *Budget) AddBoard(size model.Size) error {
	if size.Width > model.MaxSide || size.Height > model.MaxSide {
		return ErrSide
	}
	if b.levels++; b.levels > MaxLevels {
		return ErrLevels
	}
	if b.cells += size.Area(); b.cells > MaxCells {
		return ErrCells
	}
	return nil
}

// AddMoves counts the moves of a solution.
func (b *Budget) AddMoves(count int) error {
	if b.moves += count; b.moves > MaxMoves {
		return ErrMoves
	}
	return nil
}
