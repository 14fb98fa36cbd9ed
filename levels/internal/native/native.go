// Package native reads and writes Gridwright's own format: JSON that holds any collection,
// with one board row a line.
package native

import (
	"slices"

	"gridwright/model"
)

const (
	formatName = "gridwright"
	version    = 2 // the latest; see versionFor
)

// letters is indexed by cell. What only a draft can hold is written as its bits in hexadecimal.
const letters = "-#$3.!*7@%ab+def"

type document struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	info
	Levels []level `json:"levels"`
}

type info struct {
	Title      string     `json:"title,omitempty"`
	Author     string     `json:"author,omitempty"`
	Notes      string     `json:"notes,omitempty"`
	Properties []property `json:"properties,omitempty"`
}

type property struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

type level struct {
	Mode string `json:"mode"`
	info
	Board     []string   `json:"board"`
	Fallen    int        `json:"fallen,omitempty"`
	Rate      int        `json:"rate,omitempty"`
	Bytes     []string   `json:"bytes,omitempty"` // lines of "x,y" pairs
	Solutions []solution `json:"solutions,omitempty"`
	Locks     []string   `json:"locks,omitempty"` // as Bytes
	Bookmarks []bookmark `json:"bookmarks,omitempty"`
}

type solution struct {
	Name    string `json:"name,omitempty"`
	Moves   string `json:"moves"`
	Notes   string `json:"notes,omitempty"`
	Undone  int    `json:"undone,omitempty"`
	Reverse string `json:"reverse,omitempty"`
}

type bookmark struct {
	Name  string `json:"name,omitempty"`
	Moves string `json:"moves"`
}

// versionFor returns the lowest version that holds some levels, so that older programs open as
// many files as they can.
func versionFor(levels []level) int {
	isNew := func(s solution) bool { return s.Undone != 0 || s.Reverse != "" }
	for _, l := range levels {
		if len(l.Locks)+len(l.Bookmarks) > 0 || slices.ContainsFunc(l.Solutions, isNew) {
			return 2
		}
	}
	return 1
}

func infoFrom(from model.Info) info {
	to := info{Title: from.Title, Author: from.Author, Notes: from.Notes}
	for _, p := range from.Properties {
		to.Properties = append(to.Properties, property(p))
	}
	return to
}

func (from info) toModel() model.Info {
	to := model.Info{Title: from.Title, Author: from.Author, Notes: from.Notes}
	for _, p := range from.Properties {
		to.Properties = append(to.Properties, model.Property(p))
	}
	return to
}
