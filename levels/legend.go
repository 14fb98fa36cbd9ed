package levels

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/levels/internal/symbols"
)

// Legend gives a file's own symbols for the pieces of Storekeeper. Each field may have several.
// A piece that is left out keeps its usual symbols, unless those are taken.
type Legend struct {
	Wall, Floor, Keeper, Box, Target, BoxOnTarget, KeeperOnTarget string
}

// pieces returns the fields and their names in flags, in the order of [symbols.Pieces].
func (l *Legend) pieces() ([7]*string, []string) {
	return [...]*string{&l.Wall, &l.Floor, &l.Keeper, &l.Box, &l.Target, &l.BoxOnTarget, &l.KeeperOnTarget},
		[]string{"wall", "floor", "keeper", "box", "target", "box-on-target", "keeper-on-target"}
}

// A comma ends an entry only before another name, so that it can be a symbol too.
var legendEntry = regexp.MustCompile(`(?:^|,) *([A-Za-z_-]{2,}) *=`)

// UnmarshalText adds entries such as "wall=X,floor=. " to the legend.
func (l *Legend) UnmarshalText(data []byte) error {
	text := string(data)
	entries := legendEntry.FindAllStringSubmatchIndex(text, -1)
	if len(entries) == 0 || entries[0][0] > 0 {
		return fmt.Errorf("%q is not a legend such as wall=X,box=*", text)
	}
	fields, names := l.pieces()
	for i, entry := range entries {
		name, end := text[entry[2]:entry[3]], len(text)
		if i+1 < len(entries) {
			end = entries[i+1][0]
		}
		piece := slices.Index(names, strings.ReplaceAll(strings.ToLower(name), "_", "-"))
		switch {
		case piece < 0:
			return fmt.Errorf("%q is not a piece: the pieces are %s", name, strings.Join(names, ", "))
		case entry[1] == end:
			return fmt.Errorf("the legend gives %s no symbol", name)
		}
		*fields[piece] += text[entry[1]:end]
	}
	return l.check()
}

func (l *Legend) check() error {
	fields, names := l.pieces()
	for i, own := range fields {
		for j, other := range fields[:i] {
			if at := strings.IndexAny(*own, *other); at >= 0 {
				return fmt.Errorf("the legend gives %s to both %s and %s", source.QuoteFirst((*own)[at:]), names[j], names[i])
			}
		}
	}
	return nil
}

func (l *Legend) tables() []symbols.Table {
	var given [len(symbols.Pieces)]string
	fields, _ := l.pieces()
	for i, field := range fields {
		given[i] = *field
	}
	return symbols.Tables(given)
}

// byLegend offers the text as Sokoban text in the legend's symbols.
func (d detector) byLegend(text string) reading {
	var found reading
	if d.options.Legend == (Legend{}) {
		return found
	}
	for _, table := range d.options.Legend.tables() {
		translated, inCode, err := table.Translate(source.Unnumber(text, ""))
		if err == nil {
			found = offerSokoban(certain, sok.Unwrap(translated, sok.NamedSokoban))
			found.InCode, found.spell = found.InCode || inCode, table.Spell
			return found
		}
		if found.err == nil && !errors.Is(err, source.ErrAbsent) {
			found = reading{format: SokobanText, certainty: certain, err: err}
		}
	}
	return found
}

// SymbolsError is the cause when text that cannot be read has what looks like a board in symbols
// of its own. [ReadOptions.Legend] says what they mean.
type SymbolsError struct {
	Cause   error
	Rows    []string // of the first such board, with a character for each cell; none if it has no clear shape
	Symbols []rune   // of all such boards, the commonest first
}

func (e *SymbolsError) Error() string { return e.Cause.Error() }
func (e *SymbolsError) Unwrap() error { return e.Cause }

// withSymbols wraps the cause of a fault that a legend might mend.
func withSymbols(text string, found reading, fault *ParseError) {
	_, twoReadings := errors.AsType[*AmbiguousError](fault)
	_, otherGame := errors.AsType[*sok.GameError](fault)
	if twoReadings || otherGame || found.format == Gridwright && found.certainty == certain || errors.Is(fault, ErrLimit) || errors.Is(fault, errForeign) {
		return
	}
	if found.format == SokobanXML {
		text = strings.NewReplacer("<L>", "\n", "</L>", "", "\n", "").Replace(xmlMargin.ReplaceAllString(text[:min(len(text), 1<<20)], "><"))
		text = strings.ReplaceAll(text, "<", "\n<")
	}
	_, badCell := errors.AsType[*sok.CellError](fault)
	sample, seen := symbols.Guess(text)
	inDigits := found.format == Matrix && strings.Trim(string(sample.Symbols), "0123456789 ") == ""
	if seen && (found.certainty <= unlikely || inDigits) {
		*fault = ParseError{File: fault.File, Cause: errOtherSymbols}
	}
	if seen || badCell || errors.Is(fault, symbols.ErrUnknown) {
		fault.Cause = &SymbolsError{Cause: fault.Cause, Rows: sample.Rows, Symbols: sample.Symbols}
	}
}

var (
	xmlMargin       = regexp.MustCompile(`>\s*\n\s*<`)
	errOtherSymbols = errors.New("no level was found, but there is what looks like a board in other symbols")
)
