package tab

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
)

// Column is a column of the pack's table.
type Column uint8

// The columns. There are [Columns] of them.
const (
	NumberColumn Column = iota
	TitleColumn
	SizeColumn
	BoxesColumn
	CostColumn
	MovesColumn
	DifficultyColumn
	VerdictColumn
	Columns
)

// table is what the list adds while it is shown as a table.
type table struct {
	open       bool
	sortedBy   Column
	descending bool
	curve      []float64 // the difficulty of each row, or NaN
	answered   int       // how many levels have had their search
}

// TableOpen reports whether the list is shown as a table.
func (l *List) TableOpen() bool { return l.view.table.open }

// OpenTable shows the list as a table, or as a list again. An open table has every level solved
// briefly and rated, not only those in sight.
func (l *List) OpenTable(open bool) {
	l.view.table = table{open: open}
	l.work.next = 0
	l.arrangeRows()
	l.bus.Announce(events.Tools)
}

// Heading returns the name of a column. The cost is named in the current level's terms.
func (l *List) Heading(c Column) string {
	costs := l.Level(l.Current()).Puzzle.Mode.Terms().Costs
	return [...]string{
		NumberColumn: "No.", TitleColumn: "Title", SizeColumn: "Size", BoxesColumn: "Boxes", CostColumn: strings.ToUpper(costs[:1]) + costs[1:],
		MovesColumn: "Moves", DifficultyColumn: "Difficulty", VerdictColumn: "Verdict",
	}[c]
}

// Cells returns the texts of a level's row in the table. What is not known is empty.
func (l *List) Cells(index int) (cells [Columns]string) {
	for c := range Columns {
		if value := l.value(index, c); !math.IsNaN(value) {
			cells[c] = strconv.Itoa(int(value))
		}
	}
	cells[TitleColumn], cells[SizeColumn], cells[VerdictColumn] = l.name(index), l.Level(index).Puzzle.Size().String(), l.verdict(index)
	if score := l.value(index, DifficultyColumn); !math.IsNaN(score) {
		cells[DifficultyColumn] = fmt.Sprintf("%.1f", score)
	}
	return cells
}

// verdicts returns the words of the verdict column, in the order that it sorts them.
func verdicts() []string {
	return []string{"optimal", "solved", "no answer yet", "unsolvable", "draft"}
}

func (l *List) verdict(index int) string {
	if rank := l.value(index, VerdictColumn); !math.IsNaN(rank) {
		return verdicts()[int(rank)]
	}
	return ""
}

// value returns the number by which a column sorts a level, or NaN if that is not known.
func (l *List) value(index int, c Column) float64 {
	h := l.entries[index].hashes
	switch c {
	case NumberColumn:
		return float64(index + 1)
	case SizeColumn:
		return float64(h.puzzle.Size().Area())
	case BoxesColumn:
		if modes.Of(h.puzzle.Mode).Boxes {
			return float64(h.boxCount())
		}
	case DifficultyColumn:
		if h.subject == nil {
			break
		}
		if score, known := l.store.Rating(h.subject.Key); known {
			return score
		}
	case CostColumn, MovesColumn, VerdictColumn:
		return answerValue(l.answer(index), c)
	default:
	}
	return math.NaN()
}

func answerValue(a answers.Answer, c Column) float64 {
	switch {
	case c == VerdictColumn && a.Optimal:
		return 0
	case c == VerdictColumn && a.Known:
		return [...]float64{solver.Solved: 1, solver.Limited: 2, solver.Unsolvable: 3, solver.Invalid: 4}[a.Status]
	case c == CostColumn && a.Solved():
		return float64(a.Cost)
	case c == MovesColumn && a.Solved():
		return float64(len(a.Moves))
	}
	return math.NaN()
}

// boxCount returns how many boxes count, which leaves out those that are decoration.
func (h *hashes) boxCount() int {
	if h.boxes == nil {
		h.boxes = new(len(h.puzzle.WithoutDecoration().Grid.Find(model.Box)))
	}
	return *h.boxes
}

// SortedBy returns the column that orders the table's rows, and whether the greatest come first.
func (l *List) SortedBy() (c Column, descending bool) {
	return l.view.table.sortedBy, l.view.table.descending
}

// SortBy orders the table's rows by a column, or reverses them if they are so ordered already.
// The pack's own order is left as it is.
func (l *List) SortBy(c Column) {
	t := &l.view.table
	t.sortedBy, t.descending = c, c == t.sortedBy && !t.descending
	l.arrangeRows()
	l.bus.Announce(events.Tools)
}

// Sorted reports whether the rows are in another order than the pack's.
func (l *List) Sorted() bool { return l.view.table.sortedBy != NumberColumn || l.view.table.descending }

// sortRows orders some levels as the table asks. Those for which the column is unknown come last.
func (l *List) sortRows(indexes []int) {
	t, sign := l.view.table, 1
	if t.descending {
		sign = -1
	}
	if t.sortedBy == TitleColumn {
		collator, buffer, keys := collate.New(language.Und, collate.Numeric), &collate.Buffer{}, make([][]byte, l.Count())
		for _, index := range indexes {
			keys[index] = collator.KeyFromString(buffer, l.name(index))
		}
		slices.SortStableFunc(indexes, func(a, b int) int { return sign * bytes.Compare(keys[a], keys[b]) })
		return
	}
	values := make([]float64, l.Count())
	for _, index := range indexes {
		if values[index] = float64(sign) * l.value(index, t.sortedBy); math.IsNaN(values[index]) {
			values[index] = math.Inf(1)
		}
	}
	slices.SortFunc(indexes, func(a, b int) int { return cmp.Or(cmp.Compare(values[a], values[b]), a-b) })
}

// KeepOrder makes the table's order the pack's, in one undo step. Levels that the filter hides are sorted too.
func (l *List) KeepOrder() {
	order := span(0, l.Count())
	l.sortRows(order)
	l.view.table.sortedBy, l.view.table.descending = NumberColumn, false
	l.reorder(order)
	l.arrangeRows()
}

// Curve returns the difficulty of each row of the table, or NaN where that is not known.
func (l *List) Curve() []float64 { return l.view.table.curve }

// Answered returns how many levels have a verdict, while the table is open.
func (l *List) Answered() int { return l.view.table.answered }

func (l *List) summariseTable() {
	t := &l.view.table
	t.curve, t.answered = make([]float64, l.Rows()), 0
	for row := range t.curve {
		t.curve[row] = l.value(l.Index(row), DifficultyColumn)
	}
	for index := range l.entries {
		if !l.untried(index) {
			t.answered++
		}
	}
}

// Spreadsheet returns the table's rows as tab-separated text.
func (l *List) Spreadsheet() string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = '\t'
	record := make([]string, Columns)
	for c := range Columns {
		record[c] = l.Heading(c)
	}
	_ = w.Write(record) // a strings.Builder never fails
	for row := range l.Rows() {
		cells := l.Cells(l.Index(row))
		cells[TitleColumn] = asText(cells[TitleColumn])
		_ = w.Write(cells[:])
	}
	w.Flush()
	return text.String()
}

// notText matches what a spreadsheet may take for a formula, a number, a date or a truth value.
var notText = regexp.MustCompile(`(?i)^(\PL|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*[ ./-]*\d)`)

// asText puts the spreadsheets' mark for text, an apostrophe, before a title that needs it.
func asText(title string) string {
	if notText.MatchString(title) {
		return "'" + title
	}
	return title
}
