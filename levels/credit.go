package levels

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/model"
)

const (
	// packKey names the pack that a level first came from.
	packKey = "Collection"
	// unknownAuthor keeps a level from passing as the work of its new pack's author.
	unknownAuthor = "Unknown"
)

// Credited returns levels as they go from one pack into another, which is the zero Info for the
// clipboard. Each takes its author, the old pack's title and that pack's copyright and licence
// lines. A level that already names another pack keeps that credit, or sheds it if it is going home.
func Credited(levels []model.Level, from, into model.Info) []model.Level {
	if from.Equal(into) {
		return slices.Clone(levels)
	}
	credit, _ := splitCredit(from)
	homeCredit, _ := splitCredit(into)
	origin, home := packName(from), packName(into)
	levels = slices.Clone(levels)
	for i := range levels {
		info := &levels[i].Info
		if pack := valueOf(*info, packKey); pack == "" || pack == origin {
			info.Author = cmp.Or(info.Author, from.Author)
			missing := slices.DeleteFunc(slices.Clone(credit), func(p model.Property) bool { return slices.Contains(info.Properties, p) })
			info.Properties = slices.Concat(info.Properties, missing)
		}
		switch pack := valueOf(*info, packKey); {
		case pack == "":
		case pack == home && (info.Author == "" || info.Author == into.Author):
			info.Properties = slices.DeleteFunc(slices.Clone(info.Properties), func(p model.Property) bool { return slices.Contains(homeCredit, p) })
		case info.Author == "" && into.Author != "":
			info.Author = unknownAuthor
		}
	}
	return levels
}

// CreditedFrom is [Credited] for the pack in a file. If that says nothing of itself, the file's
// name stands in, so that its levels do not pass as the work of the other pack's author.
func CreditedFrom(path string, levels []model.Level, from, into model.Info) []model.Level {
	if path != "" && into.Author != "" && from.Author == "" && packName(from) == "" {
		from.Title = stemOf(path)
	}
	return Credited(levels, from, into)
}

// CreditLines returns the lines of a pack's or a level's text that name its source, its copyright
// or its licence.
func CreditLines(info model.Info) (lines []string) {
	for _, p := range info.Properties {
		if line := p.Key + ": " + p.Value; strings.EqualFold(p.Key, packKey) || creditKey(line) != "" {
			lines = append(lines, line)
		}
	}
	for _, sentence := range wrappedLines(info.Notes) {
		if creditKey(strings.TrimSpace(sentence)) != "" {
			lines = append(lines, strings.Join(strings.Fields(sentence), " "))
		}
	}
	return lines
}

// HasMoreThanCredit reports whether a pack has notes or keys that [Credited] leaves behind.
func HasMoreThanCredit(pack model.Info) bool {
	_, rest := splitCredit(pack)
	return len(rest.Properties) > 0 || rest.Notes != "" && rest.Notes != packName(pack)
}

// Join makes one collection of several packs, and loses none of their text. The levels are
// [Credited]. What else a pack says of itself goes into the collection's notes, or into the level
// if it has only one. A single pack is returned as it is.
func Join(packs ...model.Collection) model.Collection {
	if len(packs) == 1 {
		return packs[0]
	}
	var joined model.Collection
	var notes []string
	for _, pack := range packs {
		levels := Credited(pack.Levels, pack.Info, model.Info{})
		_, rest := splitCredit(pack.Info)
		// Levels that came from elsewhere have not taken this pack's credit.
		if !slices.ContainsFunc(pack.Levels, func(l model.Level) bool { return valueOf(l.Info, packKey) == "" }) {
			rest = pack.Info
		}
		if len(levels) == 1 {
			info := &levels[0].Info
			info.Notes, info.Properties = joinLines(rest.Notes, info.Notes), slices.Concat(rest.Properties, info.Properties)
			rest.Notes, rest.Properties = "", nil
		}
		if first, others, _ := strings.Cut(rest.Notes, "\n"); first == packName(pack.Info) { // the heading below says that
			rest.Notes = others
		}
		if text := asNotes(rest); text != "" {
			notes = append(notes, "About "+cmp.Or(packName(pack.Info), "some of the levels")+"\n"+text)
		}
		joined.Levels = append(joined.Levels, levels...)
	}
	joined.Info.Notes = strings.Join(notes, "\n\n")
	return joined
}

func joinLines(above, below string) string {
	if above == "" || below == "" {
		return above + below
	}
	return above + "\n" + below
}

func asNotes(info model.Info) (text string) {
	if info.Title != "" {
		text = "Titled " + info.Title
	}
	if info.Author != "" {
		text = joinLines(text, "Put together by "+info.Author)
	}
	for _, p := range info.Properties {
		text = joinLines(text, p.Key+": "+p.Value)
	}
	return joinLines(text, info.Notes)
}

func valueOf(info model.Info, key string) string {
	for _, p := range info.Properties {
		if strings.EqualFold(p.Key, key) {
			return p.Value
		}
	}
	return ""
}

// packName is a pack's title. Many packs have none but the first line of their notes.
func packName(pack model.Info) string {
	first, _, _ := strings.Cut(strings.TrimSpace(pack.Notes), "\n")
	return cmp.Or(pack.Title, valueOf(pack, "Set"), strings.TrimSpace(first))
}

// creditKinds give the key under which a level carries a line of its pack's text.
var creditKinds = []struct {
	key   string
	words *regexp.Regexp
}{
	{"Copyright", regexp.MustCompile(`(?i)copyright|©|\(c\)[ \d]|rights reserved`)},
	{"Licence", regexp.MustCompile(`(?i)licen[cs]e|distribut|permission|commercial|freely|free (to|for)\b|\byou may (use|copy|share|do)\b|public domain|creative commons|\bCC[ -]?(BY|0)\b|\bGPL`)},
	{"Credit", regexp.MustCompile(`(?i)^(by|authors?|credits?)\b|\b(made|created|designed|written|owned|levels|puzzles) by\b`)},
}

// creditKey returns "" for a line that gives no credit.
func creditKey(line string) string {
	for _, kind := range creditKinds {
		if kind.words.MatchString(line) {
			return kind.key
		}
	}
	return ""
}

// splitCredit parts what a pack says of itself into the keys that its levels take along, and the
// rest. The title and the author are not in the rest.
func splitCredit(pack model.Info) (credit []model.Property, rest model.Info) {
	if name := packName(pack); name != "" {
		credit = append(credit, model.Property{Key: packKey, Value: name})
	}
	for _, p := range pack.Properties {
		if creditKey(p.Key+": "+p.Value) != "" {
			credit = append(credit, p)
		} else {
			rest.Properties = append(rest.Properties, p)
		}
	}
	var others []string
	for _, sentence := range wrappedLines(pack.Notes) {
		if key := creditKey(strings.TrimSpace(sentence)); key != "" {
			credit = append(credit, model.Property{Key: key, Value: strings.Join(strings.Fields(sentence), " ")})
		} else {
			others = append(others, sentence)
		}
	}
	rest.Notes = strings.Trim(strings.Join(others, "\n"), "\n")
	return credit, rest
}

// wrappedLines splits text at the line ends that are not in the middle of a sentence.
func wrappedLines(text string) (lines []string) {
	start, at := 0, 0
	for line := range strings.Lines(text) {
		first, _ := utf8.DecodeRuneInString(line)
		if at > 0 && (!unicode.IsLower(first) || strings.HasPrefix(line, "by ")) {
			lines, start = append(lines, text[start:at-1]), at
		}
		at += len(line)
	}
	return append(lines, text[start:])
}
