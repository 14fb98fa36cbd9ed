package tab

import (
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
)

// List is a document's levels, as the levels pane and the table show them.
type List struct {
	bus      *events.Bus
	store    *answers.Store
	settings *settings.Settings
	scope    *jobs.Scope
	document *model.Document

	entries  []*entry // one for each level of the document
	withKept []*entry // those with a kept version, which a level that is deleted gets back on undo
	view     view
	choice   choice
	work     rowWork
	batch    *jobs.Scope
}

// entry follows one level through edits and moves.
type entry struct {
	hashes  *hashes // of its present puzzle
	history answers.History
	kept    *kept
	repeats int // the number of an earlier level that this one repeats
}

// hashes are worked out once for a puzzle, as they are needed. An edit gives the entry new ones,
// so a job that ends late fills in only those that nobody reads any more.
type hashes struct {
	puzzle      model.Puzzle
	subject     *answers.Subject
	fingerprint *model.Fingerprint
	boxes       *int
}

func newList(services Services, scope *jobs.Scope, document *model.Document) *List {
	l := &List{bus: services.Bus, store: services.Store, settings: services.Settings, scope: scope, document: document}
	l.entries = make([]*entry, document.Len())
	for index := range l.entries {
		l.entries[index] = l.newEntry(index)
	}
	l.work.unhashed = true
	document.OnEvent(l.documentChanged)
	return l
}

func (l *List) newEntry(index int) *entry {
	e := &entry{hashes: &hashes{puzzle: l.document.Level(index).Puzzle}}
	for _, old := range l.withKept {
		if old.hashes.puzzle.Equal(e.hashes.puzzle) {
			e.kept = old.kept
		}
	}
	if e.kept != nil {
		l.withKept = append(l.withKept, e)
	}
	return e
}

func (l *List) documentChanged(event model.Event) {
	for _, index := range event.Levels {
		if e, p := l.entries[index], l.document.Level(index).Puzzle; !e.hashes.puzzle.Equal(p) {
			e.hashes, e.repeats, l.work.unhashed = &hashes{puzzle: p}, 0, true
		}
	}
	if event.Kind == model.LevelsArranged {
		old := l.entries
		l.entries = make([]*entry, len(event.Order))
		for index, from := range event.Order {
			if from == model.NewLevel {
				l.entries[index], l.work.unhashed = l.newEntry(index), true
			} else {
				l.entries[index] = old[from]
			}
		}
		l.work.wanted, l.work.next = nil, 0
		l.findRepeats()
		l.arrangeRows()
	} else if len(event.Levels) > 0 {
		l.view.stale, l.work.next = true, 0
	}
	if event.Switched {
		l.choice = choice{}
	}
	l.bus.Announce(events.List)
}

func (l *List) subject(index int) answers.Subject {
	h := l.entries[index].hashes
	if h.subject == nil {
		h.subject = new(answers.SubjectOf(h.puzzle))
	}
	return *h.subject
}

func (l *List) goal(index int) solver.Goal {
	return l.settings.GoalFor(l.entries[index].hashes.puzzle.Mode)
}

// answer returns what is known of a level. One that has not been hashed yet counts as unknown,
// which keeps a pass over a long list quick.
func (l *List) answer(index int) answers.Answer {
	if subject := l.entries[index].hashes.subject; subject != nil {
		return l.store.Answer(subject.Key, l.goal(index))
	}
	return answers.Answer{}
}

// Count returns the number of levels, whatever the filter.
func (l *List) Count() int { return len(l.entries) }

// Current returns the index of the level being edited.
func (l *List) Current() int { return l.document.Current() }

// Level returns the level at an index.
func (l *List) Level(index int) model.Level { return *l.document.Level(index) }

// Info returns what is written about the collection.
func (l *List) Info() model.Info { return l.document.Info() }

// SetInfo changes what is written about the collection.
func (l *List) SetInfo(info model.Info) { l.document.SetInfo(info) }
