package answers

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
)

// logged is the store's copy of a board's entry in the logbook. Only a board that has entered
// the logbook or was found there has one, so the versions that strokes pass through do not.
type logged struct {
	board *logbook.Board
	entry logbook.Entry

	entered bool // what the solver finds is written down
	asked   bool // and kept until it is forgotten
	changed int  // the store's revision at the latest news
}

func (l logged) weight() int {
	const fixed, byteWeight = 512, 4
	weight := fixed + l.board.Puzzle.Size().Area() + byteWeight*len(l.board.Puzzle.Bytes)
	for _, list := range [...][]logbook.Solution{l.entry.Best, l.entry.Won, l.entry.Named} {
		for _, s := range list {
			weight += moveWeight * len(s.Moves)
		}
	}
	return weight
}

// Entry returns the user's wins, named solutions and game on a puzzle, and where it has been seen.
func (s *Store) Entry(key Key) logbook.Entry {
	l, _ := s.logs.Get(key)
	return l.entry
}

// Recall adds what the logbook has on some boards to the store, and then gives done their subjects.
func (s *Store) Recall(scope *jobs.Scope, boards []*logbook.Board, done func([]Subject)) *jobs.Job {
	began := s.revision
	return scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		entries, subjects := s.book.Recall(ctx, boards...), make([]Subject, len(boards))
		for i := 0; i < len(boards) && ctx.Err() == nil; i++ {
			subjects[i] = SubjectOf(boards[i].Puzzle)
		}
		return func() {
			for i, subject := range subjects {
				s.learnEntry(subject.Key, boards[i], entries[i], began)
			}
			done(subjects)
		}
	})
}

// RecallAfterPause is [Store.Recall] for a puzzle that the next stroke may replace at once.
func (s *Store) RecallAfterPause(scope *jobs.Scope, subject Subject) {
	board, began := s.loggedFor(subject).board, s.revision
	scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		if !strokesPause(ctx) {
			return func() {}
		}
		entry := s.book.Recall(ctx, board)[0]
		return func() { s.learnEntry(subject.Key, board, entry, began) }
	})
}

// LogbookChanged notes that the logbook has been written to, perhaps by another window.
func (s *Store) LogbookChanged() { s.logbookRevision++ }

// LogbookReplaced gives a new logbook all that the store holds of the damaged one.
func (s *Store) LogbookReplaced() {
	for key, l := range maps.Collect(s.logs.All()) {
		l.changed = s.revision + 1
		s.book.Record(l.board, l.entry)
		s.logs.Put(key, l)
	}
}

// LogbookRevision returns a number that grows whenever there may be more to recall.
func (s *Store) LogbookRevision() int { return s.logbookRevision }

// learnEntry takes an entry that was asked for at the store's revision began.
func (s *Store) learnEntry(key Key, board *logbook.Board, e logbook.Entry, began int) {
	l, has := s.logs.Get(key)
	if s.forgotten > began || !has && e.Empty() || reflect.DeepEqual(e, l.entry) {
		return
	}
	if l.changed <= began { // or it may lack the latest move
		l.board, l.entry = board, e
		s.logs.Put(key, l)
	}
	solutions := slices.Concat(e.Best, e.Won, e.Named)
	if solutions == nil && e.Proofs == (logbook.Proofs{}) {
		return
	}
	k, _ := s.knowledge.Get(key)
	k = k.withProofs(e.Proofs)
	for _, found := range solutions {
		k = k.withSolution(solution{moves: found.Moves, cost: found.Cost})
	}
	s.knowledge.Put(key, k)
	if len(e.Best) > 0 && e.Best[0].Difficulty > 0 && slices.Equal(e.Best[0].Moves, k.byCost.moves) {
		s.ratings.Put(key.With(k.byCost.moves), e.Best[0].Difficulty)
	}
}

func (k knowledge) withProofs(p logbook.Proofs) knowledge {
	k.costBound, k.movesBound = max(k.costBound, p.CostBound), max(k.movesBound, p.MovesBound)
	if p.Unsolvable && k.status == solver.Limited {
		k.status = solver.Unsolvable
	}
	for goal, tried := range p.Tried {
		if tried && k.efforts[goal] == (effort{}) {
			k.efforts[goal] = effort{ended: true, limit: solver.TimeLimit}
		}
	}
	return k
}

func (s *Store) loggedFor(subject Subject) logged {
	if l, has := s.logs.Get(subject.Key); has {
		return l
	}
	return logged{board: logbook.BoardOf(subject.Puzzle)}
}

// Enter puts a puzzle into the logbook, with some news of it. All that the solver has found for it,
// or finds later, goes there too, for as long as there is room.
func (s *Store) Enter(subject Subject, news logbook.Entry) {
	l := s.loggedFor(subject)
	l.entered, l.asked = true, l.asked || news.Asked
	s.log(subject.Key, l, news)
}

// Keep is [Store.Enter] for a puzzle whose solutions the user has asked for. They stay until
// they are forgotten.
func (s *Store) Keep(subject Subject) { s.Enter(subject, logbook.Entry{Asked: true}) }

// Win records moves that the user has found, if they solve the puzzle.
func (s *Store) Win(subject Subject, moves model.Moves) {
	if r := Replayed(subject.Puzzle, moves); r.Err == nil {
		s.learnReplay(subject.Key, r)
		s.Enter(subject, logbook.Entry{Won: []logbook.Solution{{Moves: r.Moves, Cost: r.Cost}}})
	}
}

// learn records what is now known of a puzzle.
func (s *Store) learn(key Key, k knowledge) {
	s.knowledge.Put(key, k)
	s.logFindings(key)
}

func (s *Store) logFindings(key Key) {
	if l, _ := s.logs.Get(key); l.entered {
		s.log(key, l, logbook.Entry{})
	}
}

// log passes news and the solver's findings on to the logbook, unless it has them already.
func (s *Store) log(key Key, l logged, news logbook.Entry) {
	news.Best, news.Proofs = s.findings(key, l.board.Puzzle.Mode)
	news.Asked = l.asked
	if entry := l.entry.With(news); !reflect.DeepEqual(entry, l.entry) {
		l.entry, l.changed = entry, s.revision+1
		s.book.Record(l.board, news)
	}
	s.logs.Put(key, l)
}

func (s *Store) findings(key Key, mode model.Mode) (best []logbook.Solution, proofs logbook.Proofs) {
	k, _ := s.knowledge.Get(key)
	// On a timeline the verdict names the blocking byte, which only a search can find.
	if k.status == solver.Invalid || k.status == solver.Unsolvable && modes.Of(mode).Timeline {
		return nil, proofs
	}
	proofs = logbook.Proofs{CostBound: k.costBound, MovesBound: k.movesBound, Unsolvable: k.status == solver.Unsolvable}
	for goal, e := range k.efforts {
		proofs.Tried[goal] = e.ended
	}
	if k.status != solver.Solved {
		return nil, proofs
	}
	difficulty, _ := s.Rating(key)
	return []logbook.Solution{
		{Moves: k.byCost.moves, Cost: k.byCost.cost, Difficulty: difficulty}, {Moves: k.byMoves.moves, Cost: k.byMoves.cost},
	}, proofs
}

// Forget drops a puzzle's solutions and entry from the store and the logbook. It returns the keys
// under which they were held, one for each way that the board has been turned.
func (s *Store) Forget(subject Subject) []Key {
	board, keys := s.loggedFor(subject).board, []Key{subject.Key}
	for key, l := range s.logs.All() {
		if l.board.Puzzle.Mode == subject.Puzzle.Mode && l.board.Fingerprint() == board.Fingerprint() {
			keys = append(keys, key)
		}
	}
	s.book.Forget(board)
	s.drop(keys)
	return keys
}

// ForgetAll is [Store.Forget] for every puzzle.
func (s *Store) ForgetAll() []Key {
	var keys []Key
	for key := range s.logs.All() {
		keys = append(keys, key)
	}
	for key := range s.knowledge.All() {
		keys = append(keys, key)
	}
	for key := range s.Playtests.All() {
		keys = append(keys, key)
	}
	s.book.ForgetAll()
	s.drop(keys)
	return keys
}

func (s *Store) drop(keys []Key) {
	for _, key := range keys {
		s.knowledge.Delete(key)
		s.logs.Delete(key)
		s.Playtests.Delete(key)
	}
	// The solutions in files still count, and are learned again by being replayed.
	for key := range s.Replays.All() {
		s.Replays.Delete(key)
	}
	s.revision++
	s.forgotten = s.revision
}
