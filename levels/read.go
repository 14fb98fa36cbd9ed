package levels

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// ReadOptions settle what a file leaves open. The zero value follows the puzzles' conventions.
type ReadOptions struct {
	Mode *model.Mode // which reading to take where there are two

	// Encoding is the text's, by a usual name such as "shift_jis". A byte order mark overrules it.
	Encoding string
	Legend   Legend
	// KeepUnreadable has a pack read although some of its levels cannot be: see [File.Unreadable].
	KeepUnreadable bool

	// These replace the settings of each Falling bytes level, unless they are zero or nil.
	Size         model.Size
	Fallen, Rate *int
	Levels       LevelSet // if not nil, they replace the settings of these levels only
}

// LevelSet is a choice of levels.
type LevelSet interface {
	// Has reports whether a level is chosen, by its number from 1.
	Has(number int) bool
}

// File is what was read.
type File struct {
	Collection model.Collection // has at least one level
	Format     Format
	Assumed    Assumptions
	Warnings   []string // sentences on what is odd about it
	// Unkept has sentences on the file's comments. They are no part of the collection, so only
	// its Source writes them again.
	Unkept []string
	Stamp  Stamp // zero unless it came from [ReadFile]

	// Source writes the file again with only what has changed. It is nil for a folder.
	Source *Source
	// Unreadable lists the levels that have a fault. The place of each in the collection is held
	// by a level with an empty board, whose notes are the text that could not be read.
	Unreadable []UnreadableLevel
}

type (
	// Assumption is something that a file left open, with a sentence on how that was settled.
	Assumption = source.Assumption
	// Assumptions are all that was assumed of a file.
	Assumptions = source.Assumptions
)

// What an [Assumption] can be of.
const (
	OfEncoding = source.OfEncoding
	OfMode     = source.OfMode
	OfSize     = source.OfSize
	OfFallen   = source.OfFallen
)

// UnreadableLevel is a level of a pack that cannot be read.
type UnreadableLevel struct {
	Index int
	Err   error // names the file and the line
}

// ReadFile is [Read] for the file at a path. The level files of a folder make one collection.
func ReadFile(path string, options ReadOptions) (File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return readFolder(path, options)
	}
	data, err := load(path)
	if errors.Is(err, ErrLimit) {
		return File{}, parseError(path, 0, err)
	}
	if err != nil {
		return File{}, fileError("read", path, err)
	}
	file, err := read(path, data, options)
	if err == nil {
		file.Stamp = stampOf(data)
	}
	return file, err
}

// ReadFrom is [Read] for a stream, of which it takes no more than the limit.
func ReadFrom(name string, stream io.Reader, options ReadOptions) (File, error) {
	data, err := readAll(stream, 0)
	if err != nil {
		return File{}, fileError("read", name, err)
	}
	return read(name, data, options)
}

func load(path string) (string, error) {
	file, err := openFile(path, os.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	if info.Size() > source.MaxFileSize {
		return "", source.ErrFileSize
	}
	return readAll(file, int(info.Size()))
}

// readAll stops just past the limit, as a pipe does not know its size.
func readAll(stream io.Reader, expected int) (string, error) {
	var data strings.Builder
	data.Grow(expected)
	_, err := io.Copy(&data, io.LimitReader(stream, source.MaxFileSize+1))
	return data.String(), err
}

// Read reads levels in any format, which it tells from the content. The name is for errors, and
// its extension breaks ties. A board that is not a whole puzzle is read as a draft.
//
// A fault in the content is a [*ParseError], which may wrap an [*AmbiguousError], a
// [*SymbolsError] or [ErrLimit].
func Read(name string, data []byte, options ReadOptions) (File, error) {
	return read(name, string(data), options)
}

func read(name, data string, options ReadOptions) (File, error) {
	if err := options.check(); err != nil {
		return File{}, parseError(name, 0, err)
	}
	if len(data) > source.MaxFileSize {
		return File{}, parseError(name, 0, source.ErrFileSize)
	}
	text, err := source.Decode(data, options.Encoding)
	if err != nil {
		return File{}, parseError(name, 0, err)
	}
	found := detector{name: name, options: options}.read(text.Body)
	if found.err == nil && len(found.Unreadable) > 0 && !options.KeepUnreadable {
		found.err = found.Unreadable[0].Err
	}
	if found.err != nil {
		unquoted, _ := source.Unquote(text.Body)
		fault := parseError(name, len(found.quote), placeAbsence(unquoted, found.err))
		withSymbols(unquoted, found, fault)
		return File{}, fault
	}
	file := File{Collection: found.Collection, Format: found.format, Assumed: found.Assumed, Warnings: found.Warnings}
	found.InCode = found.InCode || found.format == SokobanText && code.IsProgram(extensionOf(name), text.Body)
	skipped := source.Skips(found.text, found.Spans)
	file.Source = &Source{
		name: name, data: data, options: options, format: found.format, encoding: text.Encoding, assumed: text.Assumed,
		drops: found.InCode || skipped && found.Rewrite == nil, skipped: found.InCode || skipped,
	}
	if skipped && !file.Source.drops {
		file.Unkept = []string{"Its comments are not carried over."}
	}
	for _, bad := range found.Unreadable {
		fault := parseError(name, len(found.quote), bad.Err)
		withSymbols("", found, fault)
		file.Unreadable = append(file.Unreadable, UnreadableLevel{Index: bad.Index, Err: fault})
	}
	if text.Assumed {
		file.Assumed = append(file.Assumed, Assumption{Of: OfEncoding, Sentence: "The text is not UTF-8, so its encoding is taken to be Windows-1252."})
	}
	if text.Damaged > 0 {
		file.Warnings = append(file.Warnings, fmt.Sprintf("Line %d: the encoding %s has no character for some bytes, which are shown as \uFFFD.", text.Damaged, text.Encoding))
	}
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
	return o.Legend.check()
}

// apply gives each chosen Falling bytes level the settings that were asked for.
func (o ReadOptions) apply(file *File) error {
	var budget source.Budget
	for i := range file.Collection.Levels {
		p := &file.Collection.Levels[i].Puzzle
		if p.Mode != model.FallingBytes || o.Levels != nil && !o.Levels.Has(i+1) {
			continue
		}
		if o.Size != (model.Size{}) && o.Size != p.Size() {
			if err := errors.Join(budget.AddBoard(o.Size), checkBytes(p.Bytes, o.Size)); err != nil {
				return fmt.Errorf("level %d: %w", i+1, err)
			}
			*p = resized(*p, o.Size)
			file.Collection.Levels[i] = file.Collection.Levels[i].Reframed(model.Rect{Size: o.Size})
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
