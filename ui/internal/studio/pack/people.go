package pack

import (
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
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
	puzzles, titles := make([]model.Puzzle, t.list.Count()), make([]string, t.list.Count())
	for index, e := range t.list.entries {
		puzzles[index], titles[index] = e.hashes.puzzle, share.Title(t.list.Level(index), index+1)
	}
	t.list.store.RecallPlaytests(scope, puzzles...)
	t.list.store.RecallEarlierPlaytests(scope, puzzles, titles, func(earlier map[answers.Key][]model.Puzzle) {
		t.earlier = earlier
		t.list.bus.Announce(events.List)
	})
}

// edited reports whether an earlier version of a level has results.
func (t *Table) edited(index int) bool {
	subject := t.list.entries[index].hashes.subject
	return subject != nil && t.earlier[subject.Key] != nil
}

// Columns returns those that the table has. The two about players need some results.
func (t *Table) Columns() (columns []Column) {
	tested := len(t.earlier) > 0 ||
		t.list.store.Playtests.Len() > 0 && slices.ContainsFunc(t.list.All(), func(index int) bool { return t.list.playtests(index).Players > 0 })
	for c := range Columns {
		if tested || c != WinnersColumn && c != TimeColumn {
			columns = append(columns, c)
		}
	}
	return columns
}
