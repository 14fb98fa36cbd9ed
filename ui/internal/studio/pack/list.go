package pack

import (
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// List is a document's levels, each with its keys in the store and its recent versions.
type List struct {
	bus      *events.Bus
	store    *answers.Store
	settings *settings.Settings
	scope    *jobs.Scope
	document *model.Document

	entries    []*entry // one for each level of the document
	unhashed   bool     // some entry may lack its fingerprint
	unrecalled bool     // some entry may be waiting for the logbook
	overdue    bool     // and that is taking too long
}

// entry follows one level through edits and moves.
type entry struct {
	hashes  *hashes // of its present puzzle
	history answers.History
	repeats int // the number of an earlier level that this one repeats
}

// hashes are worked out once for a puzzle, as they are needed. An edit gives the entry new ones,
// so a job that ends late fills in only those that nobody reads any more.
type hashes struct {
	puzzle      model.Puzzle
	subject     *answers.Subject
	fingerprint *model.Fingerprint
	boxes       *int

	unrecalled bool          // it came into the pack like this, and the logbook has yet to be asked
	place      logbook.Place // where it was last opened or saved, if it was
}

func (h *hashes) boxCount() int {
	if h.boxes == nil {
		h.boxes = new(len(h.puzzle.WithoutDecoration().Grid.Find(model.Box)))
	}
	return *h.boxes
}

func newList(bus *events.Bus, store *answers.Store, preferences *settings.Settings, scope *jobs.Scope, document *model.Document) *List {
	l := &List{bus: bus, store: store, settings: preferences, scope: scope, document: document, entries: make([]*entry, document.Len())}
	for index := range l.entries {
		l.entries[index] = l.newEntry(index)
	}
	return l
}

func (l *List) newEntry(index int) *entry {
	l.unrecalled = true
	return &entry{hashes: &hashes{puzzle: l.document.Level(index).Puzzle, unrecalled: true}}
}

// follow brings the entries in line with the document.
func (l *List) follow(event model.Event) {
	for _, index := range event.Levels {
		if e, p := l.entries[index], l.document.Level(index).Puzzle; !e.hashes.puzzle.Equal(p) {
			e.hashes, e.repeats, l.unhashed = &hashes{puzzle: p}, 0, true
		}
	}
	if event.Kind != model.LevelsArranged {
		return
	}
	old := l.entries
	l.entries = make([]*entry, len(event.Order))
	for index, from := range event.Order {
		if from == model.NewLevel {
			l.entries[index] = l.newEntry(index)
		} else {
			l.entries[index] = old[from]
		}
	}
	l.findRepeats()
}

func (l *List) findRepeats() {
	first := make(map[model.Fingerprint]int, len(l.entries))
	for index, e := range l.entries {
		if e.hashes.fingerprint == nil {
			continue
		}
		e.repeats = first[*e.hashes.fingerprint]
		if e.repeats == 0 {
			first[*e.hashes.fingerprint] = index + 1
		}
	}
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

// All returns the indexes of all the levels.
func (l *List) All() []int { return span(0, l.Count()) }

func span(first, count int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = first + i
	}
	return indexes
}

// Name returns what a level is called.
func (l *List) Name(index int) string { return words.LevelName(l.Level(index), index) }

// Subject returns a level's puzzle with its keys in the store.
func (l *List) Subject(index int) answers.Subject {
	h := l.entries[index].hashes
	if h.subject == nil {
		h.subject = new(answers.SubjectOf(h.puzzle))
	}
	return *h.subject
}

// Boxes returns how many of a level's boxes count, which leaves out those that are decoration.
func (l *List) Boxes(index int) int { return l.entries[index].hashes.boxCount() }

// History returns a level's recent versions.
func (l *List) History(index int) *answers.History { return &l.entries[index].history }

func (l *List) goal(index int) solver.Goal {
	return l.settings.GoalFor(l.entries[index].hashes.puzzle.Mode)
}

func (l *List) search(index int, budget time.Duration) answers.Search {
	return answers.Search{Subject: l.Subject(index), Goal: l.goal(index), Budget: budget, Stored: l.Level(index).Solutions}
}

// answer returns what is known of a level. One that has not been hashed yet counts as unknown,
// which keeps a pass over a long list quick.
func (l *List) answer(index int) answers.Answer {
	if subject := l.entries[index].hashes.subject; subject != nil {
		return l.store.Answer(subject.Key, l.goal(index))
	}
	return answers.Answer{}
}

// untried reports whether a level has still to get its short search.
func (l *List) untried(index int) bool {
	a := l.answer(index)
	return !a.Tried && !a.Settled()
}

// summary words a level's answer in a word or two, or in Play the user's own best. It is empty while nothing is known.
func (l *List) summary(index int) (string, words.Tone) {
	if l.settings.Play.On {
		return l.ownBest(index)
	}
	a := l.answer(index)
	if !a.Known {
		return "", words.Neutral
	}
	subject := l.Subject(index)
	if blocker, _ := l.store.Blockers.Get(subject.Timeless()); blocker != nil && blocker.Number <= subject.Puzzle.Fallen {
		a.Blocker = blocker
	}
	return a.Words(subject.Puzzle.Mode).Summary()
}

func (l *List) reorder(order []int) { l.document.Arrange(order, nil, slices.Index(order, l.Current())) }
