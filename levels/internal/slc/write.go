package slc

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"gridwright/levels/internal/sok"
	"gridwright/model"
)

// Encode writes a collection of Storekeeper levels. The format has no place for a level's
// notes or solutions.
func Encode(c model.Collection) []byte {
	var out bytes.Buffer
	out.WriteString(xml.Header + "<SokobanLevels>\n")
	for _, line := range append([]string{element("Title", c.Info.Title), element("Description", c.Info.Notes)}, keyElements(c.Info.Properties)...) {
		out.WriteString("  " + line + "\n")
	}
	most := largest(c.Levels)
	fmt.Fprintf(&out, "  <LevelCollection Copyright=\"%s\" MaxWidth=\"%d\" MaxHeight=\"%d\">\n", escape(c.Info.Author), most.Width, most.Height)
	for _, level := range c.Levels {
		out.WriteString("    " + levelElement(level, "\n    ", "\n      ", nil) + "\n")
	}
	out.WriteString("  </LevelCollection>\n</SokobanLevels>\n")
	return out.Bytes()
}

func larger(a, b model.Size) model.Size {
	return model.Size{Width: max(a.Width, b.Width), Height: max(a.Height, b.Height)}
}

func largest(levels []model.Level) (most model.Size) {
	for _, level := range levels {
		most = larger(most, level.Puzzle.Size())
	}
	return most
}

// keyTarget names the processing instruction that holds a key which the schema has no element
// for. Other programs pass over those, and the file stays valid.
const keyTarget = "gridwright-key"

// keyElements returns a collection's keys: the schema's Email and Url in that order, then the rest.
func keyElements(properties []model.Property) []string {
	var elements []string
	rest := slices.Clone(properties)
	for _, name := range []string{"Email", "Url"} {
		fits := func(p model.Property) bool {
			return strings.EqualFold(p.Key, name) && p.Value != "" && p.Value == strings.TrimSpace(p.Value)
		}
		if i := slices.IndexFunc(rest, fits); i >= 0 {
			elements, rest = append(elements, element(name, rest[i].Value)), slices.Delete(rest, i, i+1)
		}
	}
	return append(elements, keyInstructions(rest)...)
}

func keyInstructions(properties []model.Property) (instructions []string) {
	for _, p := range properties {
		instructions = append(instructions, fmt.Sprintf(`<?%s name="%s" value="%s"?>`, keyTarget, escape(p.Key), escape(p.Value)))
	}
	return instructions
}

func keyIn(instruction xml.ProcInst) (model.Property, bool) {
	var key struct {
		Key   string `xml:"name,attr"`
		Value string `xml:"value,attr"`
	}
	ok := instruction.Target == keyTarget && xml.Unmarshal([]byte("<key "+string(instruction.Inst)+"/>"), &key) == nil
	return model.Property(key), ok
}

// levelElement puts rowMargin before each row, and margin before the end tag.
func levelElement(level model.Level, margin, rowMargin string, spell func(string) string) string {
	size := level.Puzzle.Size()
	tag := fmt.Sprintf(`<Level Id="%s" Width="%d" Height="%d"`, escape(level.Info.Title), size.Width, size.Height)
	if level.Info.Author != "" {
		tag += ` Copyright="` + escape(level.Info.Author) + `"`
	}
	inside := append(rowElements(level.Puzzle.Grid, spell), keyInstructions(level.Info.Properties)...)
	return tag + ">" + rowMargin + strings.Join(inside, rowMargin) + margin + "</Level>"
}

func rowElements(grid model.Grid, spell func(string) string) []string {
	rows := sok.Rows(grid, ' ')
	for y, row := range rows {
		rows[y] = cmp.Or(strings.TrimRight(row, " "), " ") // the schema allows no empty row
	}
	if last := len(rows) - 1; last >= 0 && sok.SizeOf(rows) != grid.Size() { // no row shows the board's width
		rows[last] += strings.Repeat(" ", grid.Size().Width-len(rows[last]))
	}
	for y, row := range rows {
		if spell != nil {
			row = escape(spell(row))
		}
		rows[y] = "<L>" + row + "</L>"
	}
	return rows
}

// element leaves line ends as they are, for people, and escapes what would pass for Markdown.
func element(name, text string) string {
	text = strings.NewReplacer("&#xA;", "\n", "`", "&#96;", "~~~", "&#126;~~").Replace(escape(text))
	return "<" + name + ">" + text + "</" + name + ">"
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return out.String()
}
