package source

import "strings"

// unquote takes off the ">" of quoted mail, if most lines have one. Only the margin that all
// those lines share goes, as any further space may be floor.
func unquote(text string) (unquoted string, margin int) {
	if !strings.HasPrefix(text, ">") && !strings.Contains(text, "\n>") {
		return text, 0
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
		return text, 0
	}
	return rewrite(text, func(line string) string {
		if strings.Trim(line, "> ") == "" {
			return ""
		}
		return strings.TrimPrefix(line, shared)
	}), len(shared)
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

func rewrite(text string, change func(line string) string) string {
	var out strings.Builder
	out.Grow(len(text) + 1)
	for _, line := range Lines(text) {
		out.WriteString(change(line))
		out.WriteByte('\n')
	}
	return out.String()
}
