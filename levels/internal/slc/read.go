// Package slc reads and writes Sokoban XML.
package slc

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Claims reports whether text is XML with levels in it.
func Claims(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, " \t\n\uFEFF"), "<") &&
		(strings.Contains(text, "<SokobanLevels") || strings.Contains(text, "<L>"))
}

type reader struct {
	document
	decoder *xml.Decoder
	content source.Content
	placer  source.Placer
	budget  source.Budget
	row     func(string) (row string, column int, err error)

	path    []openElement
	chars   strings.Builder // the text since the last tag
	token   source.Span
	lastTag int // where the last tag ended

	level   *model.Level // the open one, if any
	height  string       // as its attribute states it
	rows    []string
	offsets []int // of each row
}

type openElement struct {
	name  string
	start int
}

// Parse reads a collection. It forgives the slips of files edited by hand, such as a bare "&".
// If the rows are in other symbols, row puts them into Sokoban's; otherwise it is nil.
func Parse(text string, row func(string) (row string, column int, err error)) (source.Content, error) {
	if strings.Count(text, "</Level>") > source.MaxLevels { // decoding that far would take seconds
		return source.Content{}, source.ErrLevels
	}
	r := reader{document: document{text: text}, decoder: xml.NewDecoder(strings.NewReader(text)), placer: source.Placer{Text: text}, row: row}
	r.decoder.Strict, r.decoder.Entity = false, xml.HTMLEntity
	// Whatever encoding the file declares, the text is UTF-8 by now.
	r.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	r.content.Spans = []source.Span{{End: len(text)}}
	for {
		token, err := r.decoder.Token()
		r.token = source.Span{Start: r.token.End, End: int(r.decoder.InputOffset())}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return source.Content{}, source.At(text, r.token.End, explain(err))
		}
		if err := r.visit(token); err != nil {
			return source.Content{}, err
		}
	}
	if len(r.collection.Levels) == 0 {
		return source.Content{}, errors.New("the XML has no Level element")
	}
	r.content.Collection, r.content.Rewrite = r.collection, r.rewrite
	return r.content, nil
}

func explain(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case !ok:
		return err
	case strings.Contains(syntax.Msg, "EOF"):
		return errors.New("the XML is cut short")
	}
	return fmt.Errorf("bad XML: %.100s", syntax.Msg)
}

func (r *reader) visit(token xml.Token) error {
	switch token := token.(type) {
	case xml.CharData:
		r.chars.Write(token)
	case xml.Comment:
		r.content.Spans[len(r.content.Spans)-1].End = r.token.Start
		r.content.Spans = append(r.content.Spans, source.Span{Start: r.token.End, End: len(r.text)})
	case xml.ProcInst:
		if p, ok := keyIn(token); ok {
			info, where := r.owner()
			info.Properties, where.keys, r.lastTag = append(info.Properties, p), append(where.keys, r.token), r.token.End
		}
	case xml.StartElement:
		if len(r.path) == source.MaxDepth {
			return source.At(r.text, r.token.End, source.ErrDepth)
		}
		if token.Name.Local == "L" && r.level == nil || token.Name.Local == "Level" && r.level != nil {
			return source.At(r.text, r.token.End, fmt.Errorf("the element %s cannot stand here", token.Name.Local))
		}
		r.path = append(r.path, openElement{token.Name.Local, r.token.Start})
		r.chars.Reset()
		r.open(token)
		r.lastTag = r.token.End
	case xml.EndElement:
		closed, chars := r.path[len(r.path)-1], r.chars.String()
		r.path, r.lastTag = r.path[:len(r.path)-1], r.token.End
		r.chars.Reset()
		return r.close(closed.name, source.Span{Start: closed.start, End: r.token.End}, chars)
	}
	return nil
}

// owner returns what the open element's text belongs to, and where that stands.
func (r *reader) owner() (*model.Info, *layout) {
	if r.level != nil {
		return &r.level.Info, &r.layouts[len(r.layouts)-1]
	}
	return &r.collection.Info, &r.header
}

func (r *reader) open(element xml.StartElement) {
	switch element.Name.Local {
	case "L":
		r.offsets = append(r.offsets, r.token.End)
		return
	case "SokobanLevels":
		r.root = r.token
		return
	case "Level":
		r.level, r.height, r.rows, r.offsets = &model.Level{}, "", r.rows[:0], r.offsets[:0]
		r.layouts = append(r.layouts, layout{Span: source.Span{Start: r.lastTag}})
	case "LevelCollection":
	default:
		return
	}
	info, where := r.owner()
	where.tag = r.token
	for _, attribute := range element.Attr {
		switch name := attribute.Name.Local; {
		case name == "Id" && r.level != nil:
			info.Title = attribute.Value
		case name == "Copyright":
			info.Author = attribute.Value
		case name == "Height":
			r.height = attribute.Value
		case !isMeasure(name) && attribute.Name.Space == "" && name != "xmlns":
			info.Properties = append(info.Properties, model.Property{Key: name, Value: attribute.Value})
		}
	}
}

func isMeasure(name string) bool {
	return name == "Width" || name == "Height" || name == "MaxWidth" || name == "MaxHeight"
}

func (r *reader) close(name string, whole source.Span, chars string) error {
	info, where := r.owner()
	switch trimmed := strings.Trim(chars, " \t\n"); {
	case name == "L":
		r.rows, where.rows = append(r.rows, source.Plain(chars)), append(where.rows, whole)
		if len(r.rows) > model.MaxSide {
			return source.At(r.text, whole.Start, source.ErrSide)
		}
	case name == "Level":
		where.End = whole.End
		return r.closeLevel(where.tag.End)
	case name == "Title":
		info.Title, where.title = cmp.Or(trimmed, info.Title), whole
	case name == "Description":
		info.Notes, where.description = trimmed, whole
	case trimmed != "" && name != "LevelCollection" && name != "SokobanLevels":
		info.Properties, where.keys = append(info.Properties, model.Property{Key: name, Value: trimmed}), append(where.keys, whole)
	}
	return nil
}

// closeLevel fails only for a limit. Any other fault stays with its level.
func (r *reader) closeLevel(start int) error {
	size := sok.SizeOf(r.rows)
	if err := r.budget.AddBoard(size); err != nil {
		return source.At(r.text, start, err)
	}
	grid, err := r.grid(start)
	if other := sok.CheckGame(r.level.Info, r.collection.Info); other != nil {
		err = r.placer.In(start, 0, other)
	}
	r.level.Puzzle = model.Puzzle{Mode: model.Storekeeper, Grid: grid}
	if err != nil {
		source.StandIn(r.level, strings.Join(r.rows, "\n"))
		r.content.Unreadable = append(r.content.Unreadable, source.Unreadable{Index: len(r.collection.Levels), Err: err})
	} else if stated, err := strconv.Atoi(r.height); err == nil && stated != size.Height {
		r.content.Warn(r.text, start, fmt.Sprintf("the level's Height is %d, but it has %d rows.", stated, size.Height))
	}
	r.collection.Levels, r.level = append(r.collection.Levels, *r.level), nil
	return nil
}

func (r *reader) grid(start int) (model.Grid, error) {
	rows := r.rows
	if r.row != nil {
		rows = make([]string, len(r.rows))
		for i, row := range r.rows {
			var column int
			var err error
			if rows[i], column, err = r.row(row); err != nil {
				return model.Grid{}, r.placer.In(r.offsets[i], column, err)
			}
		}
	}
	if sok.SizeOf(rows).Area() == 0 {
		return model.Grid{}, r.placer.In(start, 0, errors.New("the level has no rows"))
	}
	grid, bad := sok.GridOf(rows)
	if bad != nil {
		return grid, r.placer.In(r.offsets[bad.Row], bad.Column, bad)
	}
	return grid, nil
}
