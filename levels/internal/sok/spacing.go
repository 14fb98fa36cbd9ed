package sok

import (
	"strings"

	"gridwright/levels/internal/source"
)

// singleSpaced undoes a paste that put a blank line after every line, which would otherwise
// leave each row a board of its own. Boards that really have one line each are left alone.
// The first of each two line ends becomes a space, so that every offset stays as it was.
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
				rows++
				if !found.isBoard() {
					fragments++
				}
			}
		}
	}
	if rows < 3 || fragments < 2 {
		return text, false
	}
	return strings.ReplaceAll(text, "\n\n", " \n"), true
}

// doubleSpaced turns a patch of the single-spaced text into one of the text as it was.
func doubleSpaced(text string, single *source.Patch) *source.Patch {
	patch, double := &source.Patch{Old: text}, strings.NewReplacer(" \n", "\n\n", "\n", "\n\n")
	for _, piece := range single.Pieces {
		patch.Copy(piece.Span)
		patch.Write(double.Replace(piece.New))
	}
	return patch
}
