package pack

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/answers"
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
	WinnersColumn // the share of the players who won
	TimeColumn    // how long they took
	VerdictColumn
	Columns
)

// Order is an order of the rows. The zero value is the pack's own.
type Order struct {
	Column     Column
	Descending bool
}

// sort orders some levels. Those for which the column is unknown come last.
func (o Order) sort(l *List, indexes []int) {
	sign := 1
	if o.Descending {
		sign = -1
	}
	if o.Column == TitleColumn {
		collator, buffer, keys := collate.New(language.Und, collate.Numeric), &collate.Buffer{}, make([][]byte, l.Count())
		for _, index := range indexes {
			keys[index] = collator.KeyFromString(buffer, l.Name(index))
		}
		slices.SortStableFunc(indexes, func(a, b int) int { return sign * bytes.Compare(keys[a], keys[b]) })
		return
	}
	values := make([]float64, l.Count())
	for _, index := range indexes {
		values[index] = float64(sign) * l.value(index, o.Column)
		if math.IsNaN(values[index]) {
			values[index] = math.Inf(1)
		}
	}
	slices.SortFunc(indexes, func(a, b int) int { return cmp.Or(cmp.Compare(values[a], values[b]), a-b) })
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
	case WinnersColumn:
		playtests := l.playtests(index)
		return float64(playtests.Winners) / float64(playtests.Players) // which is NaN with no players
	case TimeColumn:
		if playtests := l.playtests(index); playtests.Winners > 0 {
			return playtests.Time.Seconds()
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
