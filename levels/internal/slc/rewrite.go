package slc

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// layout is where a level, or the collection's own text, stands.
type layout struct {
	source.Span             // of a level, with the space and comments above it
	tag         source.Span // the start tag of Level, or of LevelCollection
	rows        []source.Span
	title       source.Span // the elements, if it has them
	description source.Span
	keys        []source.Span
}

// document is a text that was read, with where each thing stands in it.
type document struct {
	text       string
	collection model.Collection
	root       source.Span // the start tag of SokobanLevels
	header     layout
	layouts    []layout
}

// editor gathers edits to a text.
type editor struct {
	text string
	source.Edits
}

// rewrite copies the text between the levels in its order, and the levels in the plan's.
func (d *document) rewrite(plan source.Plan) *source.Patch {
	patch := &source.Patch{Old: d.text, References: true}
	header, copied := d.editHeader(plan), 0
	copyUpTo := func(level int) {
		for ; copied <= level; copied++ {
			between := source.Span{End: len(d.text)}
			if copied > 0 {
				between.Start = d.layouts[copied-1].End
			}
			if copied < len(d.layouts) {
				between.End = d.layouts[copied].Start
			}
			outside := func(e source.Edit) bool { return e.Start < between.Start || e.End > between.End }
			patch.CopyEdited(between, slices.DeleteFunc(slices.Clone(header), outside), patch.Write)
		}
	}
	for _, change := range plan.Levels {
		copyUpTo(max(change.From, 0))
		if change.From < 0 || len(d.layouts[change.From].rows) == 0 && change.Edited {
			first := d.layouts[0]
			margin, rowMargin := marginAt(d.text, first.tag.Start), ""
			if len(first.rows) > 0 {
				rowMargin = marginAt(d.text, first.rows[0].Start)
			}
			patch.Write(margin + levelElement(change.Level, margin, rowMargin, plan.Spell))
			continue
		}
		l := d.layouts[change.From]
		patch.CopyEdited(l.Span, d.editLevel(l, d.collection.Levels[change.From], change.Level, plan.Spell), patch.Write)
	}
	copyUpTo(len(d.layouts))
	return patch
}

// marginAt returns the line end and indentation before an offset, or "" in the middle of a line.
func marginAt(text string, at int) string {
	if before := strings.TrimRight(text[:at], " \t"); strings.HasSuffix(before, "\n") {
		return text[len(before)-1 : at]
	}
	return ""
}

func (d *document) editLevel(l layout, was, now model.Level, spell func(string) string) source.Edits {
	e := editor{text: d.text}
	if was.Info.Title != now.Info.Title {
		if l.title.End > 0 {
			e.Set(l.title, element("Title", now.Info.Title))
		}
		e.setAttribute(l.tag, "Id", now.Info.Title, true)
	}
	if was.Info.Author != now.Info.Author {
		e.setAttribute(l.tag, "Copyright", now.Info.Author, true)
	}
	if was.Info.Notes != now.Info.Notes && l.description.End > 0 {
		e.Set(l.description, element("Description", now.Info.Notes))
	}
	if !slices.Equal(was.Info.Properties, now.Info.Properties) {
		e.removeKeys(l, was.Info.Properties)
		last := l.rows[len(l.rows)-1]
		for _, key := range keyInstructions(now.Info.Properties) {
			e.Insert(last.End, marginAt(e.text, last.Start)+key)
		}
	}
	if !now.Puzzle.Grid.Equal(was.Puzzle.Grid) {
		e.editRows(l, was.Puzzle.Grid, now.Puzzle.Grid, spell)
	}
	return e.Edits
}

// editRows replaces the rows that differ, or all of them if the size has changed.
func (e *editor) editRows(l layout, was, now model.Grid, spell func(string) string) {
	rows, size := rowElements(now, spell), now.Size()
	if size != was.Size() || len(l.rows) != size.Height || len(was.Find(^model.Floor)) == 0 { // a stand-in's rows are not its board's
		all := source.Span{Start: l.rows[0].Start, End: l.rows[len(l.rows)-1].End}
		e.Set(all, strings.Join(rows, marginAt(e.text, all.Start)))
		e.setAttribute(l.tag, "Width", strconv.Itoa(size.Width), false)
		e.setAttribute(l.tag, "Height", strconv.Itoa(size.Height), false)
		return
	}
	for y, old := range rowElements(was, spell) {
		if old != rows[y] {
			e.Set(l.rows[y], rows[y])
		}
	}
}

func (d *document) editHeader(plan source.Plan) source.Edits {
	e, h, was, now := editor{text: d.text}, d.header, d.collection.Info, plan.Header.Info
	at := d.root.End
	put := func(old source.Span, changed bool, elements ...string) {
		switch margin := marginAt(d.text, h.tag.Start); {
		case old.End > 0 && changed:
			e.Set(old, elements[0])
		case changed && at > 0 && len(elements) > 0:
			e.Insert(at, margin+strings.Join(elements, margin))
		}
		at = max(at, old.End)
	}
	put(h.title, was.Title != now.Title, element("Title", now.Title))
	put(h.description, was.Notes != now.Notes, element("Description", now.Notes))
	if !slices.Equal(was.Properties, now.Properties) {
		e.removeKeys(h, was.Properties)
		put(source.Span{}, true, keyElements(now.Properties)...)
	}
	if was.Author != now.Author {
		e.setAttribute(h.tag, "Copyright", now.Author, true)
	}
	var most model.Size
	for _, change := range plan.Levels {
		most = larger(most, change.Puzzle.Size())
	}
	if before := largest(d.collection.Levels); most != before {
		e.setAttribute(h.tag, "MaxWidth", strconv.Itoa(most.Width), false)
		e.setAttribute(h.tag, "MaxHeight", strconv.Itoa(most.Height), false)
	}
	return e.Edits
}

var attribute = regexp.MustCompile(`\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)`)

// findAttribute returns the spans of an attribute and of its value with the quotes.
func (e *editor) findAttribute(tag source.Span, name string) (whole, value source.Span, found bool) {
	text := tag.Of(e.text)
	for _, m := range attribute.FindAllStringSubmatchIndex(text, -1) {
		if text[m[2]:m[3]] == name {
			return source.Span{Start: tag.Start + m[0], End: tag.Start + m[1]}, source.Span{Start: tag.Start + m[4], End: tag.Start + m[5]}, true
		}
	}
	return whole, value, false
}

// setAttribute changes an attribute, and adds it if it is missing and add is set.
func (e *editor) setAttribute(tag source.Span, name, text string, add bool) {
	if _, value, found := e.findAttribute(tag, name); found {
		e.Set(value, `"`+escape(text)+`"`)
	} else if add && tag.End > 0 {
		e.Insert(e.endOf(tag), " "+name+`="`+escape(text)+`"`)
	}
}

// endOf returns the place in a start tag for another attribute.
func (e *editor) endOf(tag source.Span) int {
	return tag.Start + len(strings.TrimRight(tag.Of(e.text), "/>"))
}

func (e *editor) removeKeys(l layout, properties []model.Property) {
	for _, key := range l.keys {
		key.Start -= len(marginAt(e.text, key.Start))
		e.Set(key, "")
	}
	for _, p := range properties {
		if whole, _, found := e.findAttribute(l.tag, p.Key); found {
			e.Set(whole, "")
		}
	}
}
