package source

import "strings"

// Unquote takes off the ">" of quoted mail, if most lines have one. Only the margin that all
// those lines share goes, as any further space may be floor.
func Unquote(text string) (unquoted, quote string) {
	if !strings.Contains(text, ">") || text[0] != '>' && !strings.Contains(text, "\n>") {
		return text, ""
	}
	shared, balance := "", 0
	for _, line := range Lines(text) {
		rest := strings.TrimLeft(line, "> ")
		switch mark := line[:len(line)-len(rest)]; {
		case strings.TrimSpace(rest) == "":
		case line[0] != '>':
			balance--
		default:
			if shared == "" {
				shared = mark[:min(len(mark), strings.LastIndexByte(mark, '>')+2)]
			}
			shared = commonPrefix(shared, mark)
			balance++
		}
	}
	if balance <= 0 {
		return text, ""
	}
	return rewrite(text, func(line string) string {
		if strings.Trim(line, "> ") == "" {
			return ""
		}
		return strings.TrimPrefix(line, shared)
	}), shared
}

func commonPrefix(a, b string) string {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:n]
}

// Unfence blanks the lines that open and close Markdown's code blocks. If holdsLevel is not nil,
// a block that it refuses is part of a note, and stays.
func Unfence(text string, holdsLevel func(fenced string) bool) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return text
	}
	var edits Edits
	var opener, beforeOpener, above Span
	open := false
	blank := func(inside string, fences ...Span) {
		if holdsLevel == nil || holdsLevel(inside) {
			for _, fence := range fences {
				edits.Set(fence, "")
			}
		}
	}
	for at, line := range Lines(text) {
		here := Span{at, at + len(line)}
		if IsFence(line) {
			if open {
				blank(text[opener.End:at], opener, here)
			}
			opener, beforeOpener, open = here, above, !open
		}
		above = here
	}
	if open { // a lone fence goes by the lines that touch it
		blank(beforeOpener.Of(text)+"\n"+FirstLine(text[min(opener.End+1, len(text)):]), opener)
	}
	return edits.Apply(text)
}

// IsFence reports whether a line opens or closes a Markdown code block.
func IsFence(line string) bool {
	line = strings.TrimSpace(line)
	if rest, found := strings.CutPrefix(line, "~~~"); found {
		return !strings.ContainsAny(rest, "~ ")
	}
	return strings.HasPrefix(line, "```") && !strings.ContainsAny(strings.TrimLeft(line, "`"), "`[{,")
}

// rewrite changes each line, and keeps the line ends.
func rewrite(text string, change func(line string) string) string {
	var out strings.Builder
	out.Grow(len(text))
	for at, line := range Lines(text) {
		out.WriteString(change(line))
		if at+len(line) < len(text) {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// Uncommented returns what the lines that start with a comment's mark say, with the other lines
// blank. It is empty if there are none.
func Uncommented(text, mark string) string {
	if !strings.Contains(text, mark) {
		return ""
	}
	inside := func(line string) (string, bool) {
		if line = strings.TrimLeft(line, " \t"); strings.HasPrefix(line, "/"+mark) { // the start of a block comment
			line = line[1:]
		}
		rest, marked := strings.CutPrefix(line, mark)
		return strings.TrimLeft(rest, "/;%!"), marked
	}
	found, margin := false, 1-strings.Count(mark, " ") // the usual space after the mark, unless a row starts there
	for _, line := range Lines(text) {
		if rest, marked := inside(line); marked {
			found = true
			if strings.HasPrefix(rest, "#") {
				margin = 0
			}
		}
	}
	if !found {
		return ""
	}
	return rewrite(text, func(line string) string {
		rest, marked := inside(line)
		if !marked {
			return ""
		}
		return strings.TrimPrefix(rest, " "[:margin])
	})
}
