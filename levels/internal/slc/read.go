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
	text    string
	decoder *xml.Decoder
	content source.Content

	path  []string        // the open elements
	chars strings.Builder // the text since the last tag

	level   *model.Level // the open one, if any
	height  string       // as its attribute states it
	start   int          // its offset
	rows    []string
	offsets []int // of each row
	budget  source.Budget
}

// Parse reads a collection. It forgives the slips of files edited by hand, such as a bare "&".
func Parse(text string) (source.Content, error) {
	if err := checkLimits(text); err != nil {
		return source.Content{}, err
	}
	r := reader{text: text, decoder: xml.NewDecoder(strings.NewReader(text))}
	r.decoder.Strict, r.decoder.Entity = false, xml.HTMLEntity
	// Whatever encoding the file declares, the text is UTF-8 by now.
	r.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return source.Content{}, source.At(text, r.offset(), explain(err))
		}
		if err := r.visit(token); err != nil {
			return source.Content{}, err
		}
	}
	if len(r.content.Collection.Levels) == 0 {
		return source.Content{}, errors.New("the XML has no Level element")
	}
	return r.content, nil
}

// checkLimits looks over the tags alone, many times faster than decoding them.
func checkLimits(text string) error {
	var budget source.Budget
	var size model.Size
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '<')
		if next < 0 {
			return nil
		}
		at += next
		var err error
		if row, found := strings.CutPrefix(text[at:], "<L>"); found {
			if row, _, _ = strings.Cut(row, "<"); len(row) > size.Width && !strings.Contains(row, "&") {
				size.Width = len(source.Plain(row))
			}
			if size.Height++; max(size.Width, size.Height) > model.MaxSide {
				err = source.ErrSide
			}
		} else if strings.HasPrefix(text[at:], "</Level>") {
			err, size = budget.AddBoard(size), model.Size{}
		}
		if err != nil {
			return source.At(text, at, err)
		}
	}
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

func (r *reader) offset() int { return int(r.decoder.InputOffset()) }

func (r *reader) visit(token xml.Token) error {
	switch token := token.(type) {
	case xml.CharData:
		r.chars.Write(token)
	case xml.StartElement:
		if len(r.path) == source.MaxDepth {
			return source.At(r.text, r.offset(), source.ErrDepth)
		}
		if token.Name.Local == "L" && r.level == nil || token.Name.Local == "Level" && r.level != nil {
			return source.At(r.text, r.offset(), fmt.Errorf("the element %s cannot stand here", token.Name.Local))
		}
		r.path = append(r.path, token.Name.Local)
		r.chars.Reset()
		r.open(token)
	case xml.EndElement:
		name, chars := r.path[len(r.path)-1], r.chars.String()
		r.path = r.path[:len(r.path)-1]
		r.chars.Reset()
		return r.close(name, chars)
	}
	return nil
}

// info returns where the text of the open element belongs.
func (r *reader) info() *model.Info {
	if r.level != nil {
		return &r.level.Info
	}
	return &r.content.Collection.Info
}

func (r *reader) open(element xml.StartElement) {
	switch element.Name.Local {
	case "L":
		r.offsets = append(r.offsets, r.offset())
		return
	case "Level":
		r.level, r.start, r.height, r.rows, r.offsets = &model.Level{}, r.offset(), "", r.rows[:0], r.offsets[:0]
	case "LevelCollection":
	default:
		return
	}
	info := r.info()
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

func (r *reader) close(name, chars string) error {
	info, trimmed := r.info(), strings.Trim(chars, " \t\n")
	switch {
	case name == "L":
		r.rows = append(r.rows, source.Plain(chars))
	case name == "Level":
		return r.closeLevel()
	case name == "Title":
		info.Title = cmp.Or(trimmed, info.Title)
	case name == "Description":
		info.Notes = trimmed
	case trimmed != "" && name != "LevelCollection" && name != "SokobanLevels":
		info.Properties = append(info.Properties, model.Property{Key: name, Value: trimmed})
	}
	return nil
}

func (r *reader) closeLevel() error {
	size := sok.SizeOf(r.rows)
	err := r.budget.AddBoard(size)
	if size.Area() == 0 {
		err = errors.New("the level has no rows")
	}
	if err != nil {
		return source.At(r.text, r.start, err)
	}
	grid, bad := sok.GridOf(r.rows)
	if bad != nil {
		return source.At(r.text, r.offsets[bad.Row]+bad.Column, bad)
	}
	if stated, err := strconv.Atoi(r.height); err == nil && stated != size.Height {
		r.content.Warn(r.text, r.start, fmt.Sprintf("the level's Height is %d, but it has %d rows.", stated, size.Height))
	}
	r.level.Puzzle = model.Puzzle{Mode: model.Storekeeper, Grid: grid}
	r.content.Collection.Levels = append(r.content.Collection.Levels, *r.level)
	r.level = nil
	return nil
}
