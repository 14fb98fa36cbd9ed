package studio

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/edit"
)

// Catalogue is the list of levels, with what background work has found out about each.
type Catalogue struct {
	studio    *Studio
	entries   []*entry // one for each level of the document
	filter    string
	shown     []int // the indexes of the levels that pass the filter, if there is one
	filterDue bool
	survey    survey
	batch     *batch
}

type entry struct {
	level   *model.Level
	version int // grows when the puzzle changes, so that late results can be told

	result      *solver.Result
	fingerprint *model.Fingerprint
	repeats     int // the number of an earlier level that this one repeats
	thumbnail   *image.RGBA
	pictured    bool // the thumbnail is up to date
}

// Row is a level as the levels pane shows it.
type Row struct {
	Index     int
	Title     string
	Summary   string
	Tone      Tone
	Repeats   string // the name of the earlier level that it repeats, if any
	Current   bool
	Thumbnail *image.RGBA // nil until it is drawn
}

func (c *Catalogue) reset() { c.entries, c.filter, c.survey.wanted = nil, "", nil }

// sync brings the entries in line with the document.
func (c *Catalogue) sync() {
	document := c.studio.document
	differing, last := 0, 0
	for index := range min(len(c.entries), document.Len()) {
		if c.entries[index].level != document.Level(index) {
			differing, last = differing+1, index
		}
	}
	if len(c.entries) == document.Len() && differing <= 1 {
		if differing == 1 {
			c.entries[last].update(document.Level(last))
		}
	} else {
		c.rebuild()
	}
	c.applyFilter()
	c.surveyLater()
}

func (e *entry) update(level *model.Level) {
	if !e.level.Puzzle.Equal(level.Puzzle) {
		e.version++
		e.result, e.fingerprint, e.repeats, e.pictured = nil, nil, 0, false
	}
	e.level = level
}

func (c *Catalogue) rebuild() {
	document, old := c.studio.document, c.entries
	known := make(map[*model.Level]*entry, len(old))
	for _, e := range old {
		known[e.level] = e
	}
	c.entries = make([]*entry, document.Len())
	for index := range c.entries {
		level := document.Level(index)
		e := known[level]
		switch {
		case e != nil:
		case len(old) == len(c.entries) && old[index].level.Puzzle.Equal(level.Puzzle):
			e = &entry{level: level, result: old[index].result}
		default:
			e = &entry{level: level}
		}
		c.entries[index] = e
	}
	c.findRepeats()
}

func (c *Catalogue) noteResult(index int, result solver.Result) {
	c.entries[index].note(result)
	c.studio.announce(ListChanged)
}

// note keeps a result without its bulky parts.
func (e *entry) note(result solver.Result) {
	result.Searched = nil
	if b := result.Blocker; b != nil {
		result.Blocker = &solver.Blocker{Number: b.Number, At: b.At}
	}
	e.result = &result
}

func (c *Catalogue) forgetResults() {
	for _, e := range c.entries {
		e.version++
		e.result = nil
	}
	c.studio.announce(ListChanged)
}

// Count returns the number of levels, whatever the filter.
func (c *Catalogue) Count() int { return len(c.entries) }

// Current returns the index of the level being edited.
func (c *Catalogue) Current() int { return c.studio.index }

// Rows returns the number of levels that pass the filter.
func (c *Catalogue) Rows() int {
	if c.filter == "" {
		return len(c.entries)
	}
	return len(c.shown)
}

// CurrentRow returns the row of the level being edited, and whether it passes the filter.
// If it does not, the row is the one that would follow it.
func (c *Catalogue) CurrentRow() (int, bool) {
	if c.filter == "" {
		return c.Current(), true
	}
	return slices.BinarySearch(c.shown, c.Current())
}

// Index returns the index of the level in a row.
func (c *Catalogue) Index(row int) int {
	if c.filter == "" {
		return row
	}
	return c.shown[row]
}

// Row returns a row, and has its thumbnail and verdict worked out if they are missing.
func (c *Catalogue) Row(row int) Row {
	index := c.Index(row)
	c.want(c.entries[index])
	return c.describe(index)
}

func (c *Catalogue) describe(index int) Row {
	e := c.entries[index]
	row := Row{
		Index: index, Title: levelName(*e.level, index),
		Current: index == c.Current(), Thumbnail: e.thumbnail,
	}
	if e.repeats > 0 {
		row.Repeats = levelName(*c.entries[e.repeats-1].level, e.repeats-1)
	}
	if e.result != nil {
		row.Summary, row.Tone = summarise(e.level.Puzzle, *e.result, c.studio.goalFor(e.level.Puzzle.Mode))
	}
	return row
}

func levelName(level model.Level, index int) string {
	return cmp.Or(levels.Printable(level.Info.Title), fmt.Sprintf("Level %d", index+1))
}

// Filter returns the text that rows must hold.
func (c *Catalogue) Filter() string { return c.filter }

// SetFilter shows only the levels whose number, title, author or verdict holds a text.
func (c *Catalogue) SetFilter(text string) {
	c.filter = text
	c.applyFilter()
}

func (c *Catalogue) applyFilter() {
	c.studio.announce(ListChanged)
	if c.filter == "" {
		return
	}
	c.shown = c.shown[:0]
	text := strings.ToLower(strings.TrimSpace(c.filter))
	for index, e := range c.entries {
		row := c.describe(index)
		words := []string{strconv.Itoa(index + 1), row.Title, e.level.Info.Author, row.Summary}
		if row.Repeats != "" {
			words = append(words, "repeats")
		}
		if strings.Contains(strings.ToLower(strings.Join(words, "\n")), text) {
			c.shown = append(c.shown, index)
		}
	}
}

// filterSoon redraws the rows now, but puts off filtering: Solve All brings verdicts faster than
// a long list can be filtered.
func (c *Catalogue) filterSoon() {
	c.studio.announce(ListChanged)
	if c.filter == "" || c.filterDue {
		return
	}
	c.filterDue = true
	time.AfterFunc(250*time.Millisecond, func() {
		c.studio.host.Post(func() {
			c.filterDue = false
			c.applyFilter()
		})
	})
}

// edit returns the document, ready for a change to its list.
func (c *Catalogue) edit() *model.Document {
	c.studio.Editor.finish()
	return c.studio.document
}

// Select makes a level current.
func (c *Catalogue) Select(index int) { c.edit().Select(index) }

// SelectBy goes to the next row, for 1, or the one before, for -1.
func (c *Catalogue) SelectBy(way int) {
	row, shown := c.CurrentRow()
	if shown || way < 0 {
		row += way
	}
	if row >= 0 && row < c.Rows() {
		c.Select(c.Index(row))
	}
}

// Add puts a blank level after the current one.
func (c *Catalogue) Add() { c.Insert(model.Level{Puzzle: edit.Blank(c.studio.Mode())}) }

// Duplicate puts a copy of the current level after it.
func (c *Catalogue) Duplicate() {
	level := c.studio.Level()
	level.Info.Title = "Copy of " + levelName(level, c.Current())
	c.Insert(level)
}

// Insert puts levels after the current one, and goes to the first of them to edit it.
func (c *Catalogue) Insert(added ...model.Level) {
	c.studio.Play.Leave()
	c.filter = ""
	c.edit().Insert(c.Current()+1, added...)
}

// Delete removes the current level.
func (c *Catalogue) Delete() { c.edit().Delete() }

// MoveTo moves the current level to an index.
func (c *Catalogue) MoveTo(index int) { c.edit().MoveTo(index) }

// Info returns what is written about the collection.
func (c *Catalogue) Info() model.Info { return c.studio.document.Info() }

// SetInfo changes what is written about the collection.
func (c *Catalogue) SetInfo(info model.Info) { c.edit().SetInfo(info) }
