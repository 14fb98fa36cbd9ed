package pack

import (
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Table shows the list with a column for each fact. While it is open, every level is solved
// briefly and rated, not only those in sight.
type Table struct {
	list     *List
	rows     *Rows
	open     bool
	recall   jobs.Slot[playtestsKey]
	earlier  map[answers.Key][]model.Puzzle // the versions of levels that were played before an edit
	finished int                            // the levels before this index are solved and rated
}

// IsOpen reports whether the list is shown as a table.
func (t *Table) IsOpen() bool { return t.open }

// SetOpen shows the list as a table, or as a list again.
func (t *Table) SetOpen(open bool) {
	t.open, t.finished = open, 0
	t.setOrder(Order{})
}

// Finished returns how many of the first levels have a verdict and a difficulty, while the table is open.
func (t *Table) Finished() int { return t.finished }

func (t *Table) setOrder(order Order) {
	t.rows.order = order
	t.rows.arrange()
	t.list.bus.Announce(events.Tools)
}

// SortBy orders the rows by a column, or reverses them if they are so ordered already. The pack's
// own order is left as it is.
func (t *Table) SortBy(c Column) {
	t.setOrder(Order{Column: c, Descending: t.rows.order == Order{Column: c}})
}

// KeepOrder makes the table's order the pack's, in one undo step. Levels that the filter hides are sorted too.
func (t *Table) KeepOrder() {
	indexes := t.list.All()
	t.rows.order.sort(t.list, indexes)
	t.setOrder(Order{})
	t.list.reorder(indexes)
}

// Heading returns the name of a column. The cost is named in the current level's terms.
func (t *Table) Heading(c Column) string {
	costs := t.list.Level(t.list.Current()).Puzzle.Mode.Terms().Costs
	return [...]string{
		NumberColumn: "No.", TitleColumn: "Title", SizeColumn: "Size", BoxesColumn: "Boxes", CostColumn: strings.ToUpper(costs[:1]) + costs[1:],
		MovesColumn: "Moves", DifficultyColumn: "Difficulty", WinnersColumn: "Won by", TimeColumn: "Time", VerdictColumn: "Verdict",
	}[c]
}

// Cells returns the texts of a level's row in the table. What is not known is empty.
func (t *Table) Cells(index int) (cells [Columns]string) {
	for c := range Columns {
		if value := t.list.value(index, c); !math.IsNaN(value) {
			cells[c] = strconv.Itoa(int(value))
		}
	}
	cells[TitleColumn], cells[SizeColumn], cells[VerdictColumn] = t.list.Name(index), t.list.Level(index).Puzzle.Size().String(), t.verdict(index)
	if score := t.list.value(index, DifficultyColumn); !math.IsNaN(score) {
		cells[DifficultyColumn] = fmt.Sprintf("%.1f", score)
	}
	if playtests := t.list.playtests(index); playtests.Players > 0 {
		cells[WinnersColumn] = fmt.Sprintf("%d of %d", playtests.Winners, playtests.Players)
		if playtests.Winners > 0 {
			cells[TimeColumn] = words.Duration(playtests.Time)
		}
	} else if t.edited(index) {
		cells[WinnersColumn] = "edited"
	}
	return cells
}

// verdicts returns the words of the verdict column, in the order that it sorts them.
func verdicts() []string {
	return []string{"optimal", "solved", "no answer yet", "unsolvable", "draft"}
}

func (t *Table) verdict(index int) string {
	if rank := t.list.value(index, VerdictColumn); !math.IsNaN(rank) {
		return verdicts()[int(rank)]
	}
	return ""
}

// Spreadsheet returns the table's rows as tab-separated text.
func (t *Table) Spreadsheet() string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = '\t'
	columns := t.Columns()
	record := make([]string, len(columns))
	for i, c := range columns {
		record[i] = t.Heading(c)
	}
	_ = w.Write(record) // a strings.Builder never fails
	for row := range t.rows.Len() {
		cells := t.Cells(t.rows.Index(row))
		cells[TitleColumn] = asText(cells[TitleColumn])
		for i, c := range columns {
			record[i] = cells[c]
		}
		_ = w.Write(record)
	}
	w.Flush()
	return text.String()
}

var (
	// formula matches what a spreadsheet would run, or take for a truth value, an error or its own mark.
	formula = regexp.MustCompile(`(?i)^\s*([-=+@'＝＋－＠]|(true|false|#n/a|#[a-z/0]+[!?])\s*$)`)
	// quantity matches what it may take for a number, a date or a time, if that has a digit.
	quantity = regexp.MustCompile(`(?i)^([\p{Nd}\p{Sc}\s\p{Z}.,:/()%+年月日-]|\d[et][-+]?\d|[ap]m\s*$|` +
		`jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)+$`)
	// wholeNumber matches one that it shows as it was written.
	wholeNumber = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
)

// asText puts the spreadsheets' mark for text, an apostrophe, before a title that they would run
// or change. Some show the mark, so no other title gets it.
func asText(title string) string {
	if formula.MatchString(title) || strings.ContainsFunc(title, unicode.IsDigit) && quantity.MatchString(title) && !wholeNumber.MatchString(title) {
		return "'" + title
	}
	return title
}
