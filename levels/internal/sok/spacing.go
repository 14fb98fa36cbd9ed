package sok

import (
	"errors"
	"slices"
	"strings"

	"gridwright/levels/internal/source"
)

// singleSpaced undoes a paste that put a blank line after every line, which would otherwise
// leave each row a board of its own. Boards that really have one line each are left alone.
func singleSpaced(text string) (single string, changed bool) {
	const mostRows = 20 // if so many in a row are whole boards, the rest are too
	const longest = 4096
	rows, fragments, afterText := 0, 0, false
	for _, line := range source.Lines(text) {
		if afterText && line != "" || rows == mostRows && fragments == 0 {
			return text, false
		}
		if afterText = line != ""; afterText && rows < mostRows {
			if kind, found := classifyRow(line[:min(len(line), longest)]); kind == walled {
				if rows++; !found.isBoard() {
					fragments++
				}
			}
		}
	}
	if rows < 3 || fragments < 2 {
		return text, false
	}
	return strings.ReplaceAll(text, "\n\n", "\n"), true
}

// spacing leads from offsets in the single-spaced text back to the text as it was. It holds the
// offset of each line end that stands for two.
type spacing []int

func spacingOf(text string) spacing {
	var doubled spacing
	for at := 0; ; {
		next := strings.Index(text[at:], "\n\n")
		if next < 0 {
			return doubled
		}
		doubled, at = append(doubled, at+next-len(doubled)), at+next+2
	}
}

func (s spacing) restore(lines span) span {
	before, _ := slices.BinarySearch(s, lines.Start)
	within, _ := slices.BinarySearch(s, lines.End)
	return span{Start: lines.Start + before, End: lines.End + within}
}

// doubleSpaced makes what was read from the single-spaced text speak of the text as it was.
func doubleSpaced(text string, content source.Content) source.Content {
	doubled := spacingOf(text)
	for i, lines := range content.Spans {
		content.Spans[i] = doubled.restore(lines)
	}
	for _, level := range content.Unreadable {
		if placed, ok := errors.AsType[*source.Error](level.Err); ok {
			placed.Line = 2*placed.Line - 1
		}
	}
	warning := "Every other line is blank, so those were passed over."
	if len(content.Warnings) > 0 {
		warning += " The line numbers in the other warnings do not count them."
	}
	content.Warnings = append([]string{warning}, content.Warnings...)
	if rewrite := content.Rewrite; rewrite != nil {
		content.Rewrite = func(plan source.Plan) *source.Patch {
			patch := &source.Patch{Old: text}
			for _, piece := range rewrite(plan).Pieces {
				patch.Copy(doubled.restore(piece.Span))
				patch.Write(strings.ReplaceAll(piece.New, "\n", "\n\n"))
			}
			return patch
		}
	}
	return content
}
