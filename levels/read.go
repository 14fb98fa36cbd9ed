package levels

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// ReadOptions settle what a file leaves open. The zero value follows the puzzles' conventions.
type ReadOptions struct {
	Mode *model.Mode // which reading to take where there are two

	// These replace the settings of each Falling bytes level, unless they are zero or nil.
	Size         model.Size
	Fallen, Rate *int
}

// File is what was read.
type File struct {
	Collection model.Collection // has at least one level
	Format     Format
	Assumed    []string // sentences on what the file left open, and how that was settled
	Warnings   []string // sentences on what is odd about it
	Stamp      Stamp    // zero unless it came from [ReadFile]

	// Skipped says that the levels stood among other text, such as source code, a header or
	// comments, which saving over the file would destroy.
	Skipped bool
}

// ReadFile is [Read] for the file at a path.
func ReadFile(path string, options ReadOptions) (File, error) {
	data, err := load(path)
	if errors.Is(err, ErrLimit) {
		return File{}, parseError(path, 0, err)
	}
	if err != nil {
		return File{}, fileError("read", path, err)
	}
	stamp := stampOf(data)
	file, err := Read(path, data, options)
	if err == nil {
		file.Stamp = stamp
	}
	return file, err
}

// ReadFrom is [Read] for a stream, of which it takes no more than the limit.
func ReadFrom(name string, stream io.Reader, options ReadOptions) (File, error) {
	data, err := io.ReadAll(io.LimitReader(stream, source.MaxFileSize+1))
	if err != nil {
		return File{}, fileError("read", name, err)
	}
	return Read(name, data, options)
}

func load(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > source.MaxFileSize {
		return nil, source.ErrFileSize
	}
	limited := io.LimitReader(file, source.MaxFileSize+1)
	if !info.Mode().IsRegular() { // a pipe does not know its size
		return io.ReadAll(limited)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(limited)
	return data.Bytes(), err
}

// Read reads levels in any format, which it tells from the content. The name is for errors, and
// its extension breaks ties. A board that is not a whole puzzle is read as a draft.
//
// A fault in the content is a [*ParseError], which may wrap an [*AmbiguousError] or [ErrLimit].
func Read(name string, data []byte, options ReadOptions) (File, error) {
	if err := options.check(); err != nil {
		return File{}, parseError(name, 0, err)
	}
	if len(data) > source.MaxFileSize {
		return File{}, parseError(name, 0, source.ErrFileSize)
	}
	d := detector{name: name, options: options}
	found := d.read(data)
	if found.err != nil {
		return File{}, parseError(name, d.margin, found.err)
	}
	file := File{Collection: found.Collection, Format: found.format, Assumed: found.Assumed, Warnings: found.Warnings}
	file.Skipped = skipsText(d.text, file.Collection, file.Format)
	if err := options.apply(&file); err != nil {
		return File{}, parseError(name, 0, err)
	}
	return file, nil
}

func (o ReadOptions) check() error {
	switch {
	case max(o.Size.Width, o.Size.Height) > model.MaxSide:
		return source.ErrSide
	case o.Size != model.Size{} && min(o.Size.Width, o.Size.Height) < 1:
		return fmt.Errorf("a board cannot be %v", o.Size)
	case o.Fallen != nil && *o.Fallen < 0, o.Rate != nil && *o.Rate < 0:
		return errors.New("the bytes fallen and their rate cannot be negative")
	}
	return nil
}

// apply gives each Falling bytes level the settings that were asked for.
func (o ReadOptions) apply(file *File) error {
	var budget source.Budget
	for i := range file.Collection.Levels {
		p := &file.Collection.Levels[i].Puzzle
		if p.Mode != model.FallingBytes {
			continue
		}
		if o.Size != (model.Size{}) && o.Size != p.Size() {
			if err := errors.Join(budget.AddBoard(o.Size), checkBytes(p.Bytes, o.Size)); err != nil {
				return fmt.Errorf("level %d: %w", i+1, err)
			}
			*p = resized(*p, o.Size)
		}
		if o.Fallen != nil {
			if p.Fallen = min(*o.Fallen, len(p.Bytes)); p.Fallen < *o.Fallen {
				file.Warnings = append(file.Warnings, fmt.Sprintf("Level %d has only %d bytes, so all of them have fallen.", i+1, p.Fallen))
			}
		}
		if o.Rate != nil {
			p.Rate = *o.Rate
		}
	}
	return nil
}

func checkBytes(list []model.Byte, size model.Size) error {
	for i, b := range list {
		if !size.Contains(b.Point()) {
			return fmt.Errorf("byte %d, at %v, is outside the %v board", i+1, b.Point(), size)
		}
	}
	return nil
}

// resized keeps an exit in the bottom right corner there.
func resized(p model.Puzzle, size model.Size) model.Puzzle {
	corner := p.Size().Point(p.Size().Area() - 1)
	exit := p.Grid.At(corner) & model.Goal
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ exit }, corner)
	p = p.Reframed(model.Rect{Size: size})
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c | exit }, size.Point(size.Area()-1))
	return p
}
