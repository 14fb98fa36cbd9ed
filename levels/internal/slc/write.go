package slc

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Encode writes a collection of Storekeeper levels. The format has no place for a level's
// notes or solutions.
func Encode(c model.Collection) []byte {
	var out bytes.Buffer
	out.WriteString(xml.Header + "<SokobanLevels>\n")
	element(&out, "Title", c.Info.Title)
	element(&out, "Description", c.Info.Notes)
	for _, p := range c.Info.Properties {
		if isFreeName(p.Key) {
			element(&out, p.Key, p.Value)
		}
	}
	var most model.Size
	for _, level := range c.Levels {
		size := level.Puzzle.Size()
		most = model.Size{Width: max(most.Width, size.Width), Height: max(most.Height, size.Height)}
	}
	fmt.Fprintf(&out, "  <LevelCollection Copyright=\"%s\" MaxWidth=\"%d\" MaxHeight=\"%d\">\n", escape(c.Info.Author), most.Width, most.Height)
	for _, level := range c.Levels {
		writeLevel(&out, level)
	}
	out.WriteString("  </LevelCollection>\n</SokobanLevels>\n")
	return out.Bytes()
}

func writeLevel(out *bytes.Buffer, level model.Level) {
	size := level.Puzzle.Size()
	fmt.Fprintf(out, `    <Level Id="%s" Width="%d" Height="%d"`, escape(level.Info.Title), size.Width, size.Height)
	if level.Info.Author != "" {
		fmt.Fprintf(out, ` Copyright="%s"`, escape(level.Info.Author))
	}
	written := map[string]bool{}
	for _, p := range level.Info.Properties {
		if isFreeName(p.Key) && !written[p.Key] {
			fmt.Fprintf(out, ` %s="%s"`, p.Key, escape(p.Value))
			written[p.Key] = true
		}
	}
	out.WriteString(">\n")
	var row []byte
	widest := 0
	for y := range size.Height {
		row = sok.AppendRow(row[:0], level.Puzzle.Grid, y, ' ')
		trimmed := bytes.TrimRight(row, " ")
		// The last row keeps its floor if no row has shown the board's width.
		if widest = max(widest, len(trimmed)); y == size.Height-1 && widest < size.Width {
			trimmed = row
		}
		fmt.Fprintf(out, "      <L>%s</L>\n", trimmed)
	}
	out.WriteString("    </Level>\n")
}

// element leaves line ends as they are, for people, and escapes what would pass for Markdown.
func element(out *bytes.Buffer, name, text string) {
	text = strings.NewReplacer("&#xA;", "\n", "`", "&#96;", "~~~", "&#126;~~").Replace(escape(text))
	fmt.Fprintf(out, "  <%s>%s</%[1]s>\n", name, text)
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return out.String()
}

// isFreeName reports whether a key can be an XML name, and is not one that the format uses.
func isFreeName(key string) bool {
	for i := range len(key) {
		if c := key[i]; !source.IsLetter(c) && (i == 0 || !source.IsDigit(c) && c != '-' && c != '_') {
			return false
		}
	}
	taken := []string{"", "SokobanLevels", "Title", "Description", "LevelCollection", "Level", "L", "Id", "Copyright", "xmlns"}
	return !slices.Contains(taken, key) && !isMeasure(key)
}
