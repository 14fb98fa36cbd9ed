package pack

import (
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// ownBest words the user's own best win at a level.
func (l *List) ownBest(index int) (string, words.Tone) {
	subject := l.entries[index].hashes.subject
	if subject == nil {
		return "", words.Neutral
	}
	entry := l.store.Entry(subject.Key)
	switch {
	case entry.Won != nil:
		return words.Score(subject.Puzzle.Mode, entry.Won[0].Cost, len(entry.Won[0].Moves)), words.Good
	case entry.Game != nil:
		return "begun", words.Neutral
	}
	return "not won yet", words.Neutral
}

// playtests returns how other people fared on a level, as far as that has been recalled.
func (l *List) playtests(index int) (playtests answers.Playtests) {
	if subject := l.entries[index].hashes.subject; subject != nil {
		playtests, _ = l.store.Playtests.Get(subject.Key)
	}
	return playtests
}

// playtestsKey is what makes the table read the playtests again.
type playtestsKey struct{ revision, levels int }

// recallPlaytests reads those of every level, while the table is open.
func (t *Table) recallPlaytests(scope *jobs.Scope) {
	if !t.open {
		t.recall.Close()
		return
	}
	scope, fresh := t.recall.Open(scope, playtestsKey{revision: t.list.store.PlaytestRevision(), levels: t.list.Count()})
	if !fresh {
		return
	}
	puzzles := make([]model.Puzzle, t.list.Count())
	for index, e := range t.list.entries {
		puzzles[index] = e.hashes.puzzle
	}
	t.list.store.RecallPlaytests(scope, puzzles...)
}

// Columns returns those that the table has. The two about players need some results.
func (t *Table) Columns() (columns []Column) {
	tested := t.list.store.Playtests.Len() > 0 && slices.ContainsFunc(t.list.All(), func(index int) bool { return t.list.playtests(index).Players > 0 })
	for c := range Columns {
		if tested || c != WinnersColumn && c != TimeColumn {
			columns = append(columns, c)
		}
	}
	return columns
}
