package levels

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels/internal/bytelist"
	"gridwright/levels/internal/grids"
	"gridwright/levels/internal/native"
	"gridwright/levels/internal/slc"
	"gridwright/levels/internal/sok"
	"gridwright/model"
)

// Format is a kind of file.
type Format uint8

// The formats.
const (
	Gridwright  Format = iota // our own, which holds everything
	LeetCode                  // one Storekeeper level with one box, as a JSON grid
	Matrix                    // one Robot level, as a JSON grid of 0 and 1
	ByteList                  // one Falling bytes level, as lines of x,y
	SokobanText               // Storekeeper levels with their notes and solutions
	SokobanXML                // Storekeeper levels
)

// traits is all that differs between formats, apart from how they are recognised.
type traits struct {
	id, name   string
	extensions []string     // the usual one first
	modes      []model.Mode // of the levels that it holds
	single     bool         // it holds one level
	oneBox     bool         // other programs expect that level to have one box
	encode     func(model.Collection, WriteOptions) ([]byte, error)

	// tooBare, if set, reports a level that would leave nothing for a reader to find.
	tooBare func(model.Puzzle) bool
}

func allTraits() []traits {
	storekeeper := []model.Mode{model.Storekeeper}
	return []traits{
		Gridwright: {
			id: "gridwright", name: "Gridwright", extensions: []string{".gridwright"}, modes: model.Modes(),
			encode: func(c model.Collection, _ WriteOptions) ([]byte, error) { return native.Encode(c) },
		},
		LeetCode: {
			id: "leetcode", name: "LeetCode grid", extensions: []string{".json"}, modes: storekeeper, single: true, oneBox: true,
			encode: func(c model.Collection, _ WriteOptions) ([]byte, error) {
				return grids.EncodeLetters(c.Levels[0].Puzzle.Grid), nil
			},
		},
		Matrix: {
			id: "matrix", name: "0/1 board", extensions: []string{".json"}, modes: []model.Mode{model.Robot}, single: true,
			encode: func(c model.Collection, _ WriteOptions) ([]byte, error) {
				return grids.EncodeDigits(c.Levels[0].Puzzle.Grid), nil
			},
		},
		ByteList: {
			id: "bytes", name: "Byte list", extensions: []string{".txt", ".csv"}, modes: []model.Mode{model.FallingBytes}, single: true,
			encode:  func(c model.Collection, _ WriteOptions) ([]byte, error) { return bytelist.Encode(c.Levels[0]), nil },
			tooBare: func(p model.Puzzle) bool { return len(p.Bytes) == 0 },
		},
		SokobanText: {
			id: "sok", name: "Sokoban text", extensions: []string{".sok", ".xsb", ".txt"}, modes: storekeeper,
			encode:  func(c model.Collection, o WriteOptions) ([]byte, error) { return sok.Encode(c, o.RunLength), nil },
			tooBare: func(p model.Puzzle) bool { return !sok.Holds(p.Grid) },
		},
		SokobanXML: {
			id: "slc", name: "Sokoban XML", extensions: []string{".slc", ".xml"}, modes: storekeeper,
			encode: func(c model.Collection, _ WriteOptions) ([]byte, error) { return slc.Encode(c), nil },
		},
	}
}

// traits of an unknown format hold no mode, so nothing can be written in it.
func (f Format) traits() traits {
	if all := allTraits(); int(f) < len(all) {
		return all[f]
	}
	name := fmt.Sprintf("Format(%d)", uint8(f))
	return traits{id: name, name: name, extensions: []string{""}}
}

// Formats returns every format.
func Formats() []Format {
	formats := make([]Format, len(allTraits()))
	for i := range formats {
		formats[i] = Format(i)
	}
	return formats
}

// String returns the format's name in flags, such as "sok".
func (f Format) String() string { return f.traits().id }

// Name returns the format's name for people, such as "Sokoban text".
func (f Format) Name() string { return f.traits().name }

// Extension returns the usual extension, with its dot.
func (f Format) Extension() string { return f.traits().extensions[0] }

// Extensions returns all the format's extensions, the usual one first.
func (f Format) Extensions() []string { return f.traits().extensions }

// HoldsOneLevel reports whether a file has room for no more.
func (f Format) HoldsOneLevel() bool { return f.traits().single }

// MarshalText implements [encoding.TextMarshaler].
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Format) UnmarshalText(text []byte) error {
	var ids []string
	for _, format := range Formats() {
		if strings.EqualFold(string(text), format.String()) {
			*f = format
			return nil
		}
		ids = append(ids, format.String())
	}
	return fmt.Errorf("unknown format %q: the formats are %s", text, strings.Join(ids, ", "))
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// FormatFor returns the format that a path's extension stands for. Where formats share one, as
// with .json and .txt, it is the one that holds the first level possible.
func FormatFor(path string, c model.Collection) (Format, bool) {
	candidates := slices.DeleteFunc(Formats(), func(f Format) bool {
		return !slices.Contains(f.traits().extensions, extensionOf(path))
	})
	if len(candidates) == 0 {
		return Gridwright, false
	}
	all := allTraits()
	for _, level := range c.Levels {
		for _, f := range candidates {
			if slices.Contains(all[f].modes, level.Puzzle.Mode) {
				return f, true
			}
		}
	}
	return candidates[0], true
}

// UsualFormat returns the format in which other programs expect a level of this mode, or
// [Gridwright] if that would not give the same puzzle back.
func UsualFormat(level model.Level) Format {
	c := model.Collection{Levels: []model.Level{{Puzzle: level.Puzzle}}}
	for _, f := range []Format{SokobanText, Matrix, ByteList} {
		data, err := Encode(c, f, WriteOptions{})
		if err != nil {
			continue
		}
		// Pasted text has no name to settle a tie.
		if back, err := Read("", data, ReadOptions{}); err == nil && back.Collection.Levels[0].Puzzle.Equal(level.Puzzle) {
			return f
		}
	}
	return Gridwright
}
