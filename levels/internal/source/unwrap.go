package source

import "strings"

// unquote takes off the ">" of quoted mail, if most lines have one. Only the margin that all
// those lines share goes, as any further space may be floor.
func unquote(text string) (unquoted, quote string) {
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

// unfence blanks the lines that open and close a Markdown code block.
func unfence(text string) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return text
	}
	return rewrite(text, func(line string) string {
		if IsFence(line) {
			return ""
		}
		return line
	})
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
			if found = true; strings.HasPrefix(rest, "#") {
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
