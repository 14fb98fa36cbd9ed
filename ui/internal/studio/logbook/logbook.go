// Package logbook keeps what the user and the solver have done with each board, whichever file
// it came in, in one SQLite file that all windows share.
//
// A board's key is its [model.Fingerprint], and its moves are stored for the canonical layout.
// News is queued, so the UI thread never waits, and is written within half a second. Each write
// reads the entry, merges the news in and puts it back in one transaction, so windows lose none of
// each other's work. What cannot be written stays in the queue, and is recalled from there.
//
//	Record ─▶ inbox ─▶ pending ─▶ file ─▶ replay ─▶ Recall
//	                      └─────────────────▲
package logbook

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sync"

	"gridwright/model"
)

// Options are a logbook's settings. The functions are called on any goroutine, and must not block.
type Options struct {
	// Program is the version of the program. Proofs by any other are not believed.
	Program string
	// Changed is called when the file has been written to, by this window or another.
	Changed func()
	// Failed is called the first time that the file cannot be read or written.
	Failed func(error)
	// SetAside is called with the new path of a damaged file, whose place a new one has taken.
	SetAside func(path string)
}

// Book is an open logbook. It is safe for concurrent use. The methods that take a context or
// return an error wait for the disk, and the others never do.
type Book struct {
	options Options
	file    *file
	stop    func() // ends the goroutine that writes, and waits for it
	failed  sync.Once

	inboxLock sync.Mutex
	inbox     []change

	// diskLock is held through each transaction, and guards the rest.
	diskLock  sync.Mutex
	pending   map[model.Fingerprint]change // with their moves turned as they are stored
	erasing   bool                         // the whole file is to be emptied first
	budget    int64                        // for spare rows, in bytes
	untrimmed int64                        // bytes written since those were last counted
}

// change is what is to be done to a board's entry, or to all entries if it has no board.
type change struct {
	board     *Board
	forget    bool // what the file has is dropped first
	news      Entry
	playtests []Playtest
}

const (
	spareBudget = 256 << 20
	// batchSize is the most boards in a transaction, which others have to wait for.
	batchSize = 256
)

// Open returns the logbook in a folder at once, and makes the file in the background if need be.
func Open(folder string, options Options) *Book {
	b := newBook(folder, options)
	ctx, cancel := context.WithCancel(context.Background())
	var writer sync.WaitGroup
	writer.Go(func() { b.keepWriting(ctx) })
	b.stop = func() {
		cancel()
		writer.Wait()
	}
	return b
}

func newBook(folder string, options Options) *Book {
	return &Book{
		options: options, file: newFile(folder, options.SetAside), stop: func() {},
		pending: map[model.Fingerprint]change{}, budget: spareBudget, untrimmed: spareBudget,
	}
}

// Close writes what is left.
func (b *Book) Close() error {
	b.stop()
	return b.Flush(context.Background())
}

// Path returns where the file is.
func (b *Book) Path() string { return b.file.path }

// Record adds news to a board's entry.
func (b *Book) Record(board *Board, news Entry) { b.post(change{board: board, news: news}) }

// Forget drops a board's entry and its playtests.
func (b *Book) Forget(board *Board) { b.post(change{board: board, forget: true}) }

// ForgetAll empties the logbook.
func (b *Book) ForgetAll() { b.post(change{forget: true}) }

func (b *Book) post(c change) {
	b.inboxLock.Lock()
	defer b.inboxLock.Unlock()
	b.inbox = append(b.inbox, c)
}

// lock takes the disk lock, and moves the inbox into the pending changes, one for each board.
func (b *Book) lock() (unlock func()) {
	b.diskLock.Lock()
	b.inboxLock.Lock()
	inbox := b.inbox
	b.inbox = nil
	b.inboxLock.Unlock()
	for _, c := range inbox {
		switch {
		case c.board == nil:
			clear(b.pending)
			b.erasing = true
		case c.forget:
			b.pending[c.board.Fingerprint()] = c
		default:
			old := b.pending[c.board.Fingerprint()]
			b.pending[c.board.Fingerprint()] = change{
				board: c.board, forget: old.forget, news: old.news.merged(c.board.turnIn(c.news)), playtests: mergedPlaytests(old.playtests, c.playtests),
			}
		}
	}
	return b.diskLock.Unlock
}

// Recall returns each board's entry, with all that has been recorded so far. Its moves fit that
// board, and have been replayed on it. If ctx ends, the rest of the entries are empty.
func (b *Book) Recall(ctx context.Context, boards ...*Board) []Entry {
	entries := make([]Entry, 0, len(boards))
	for batch := range slices.Chunk(boards, batchSize) {
		if ctx.Err() != nil {
			break
		}
		rows, changes := b.lookUp(batch)
		for i, board := range batch {
			entries = append(entries, b.entryOf(board, rows[board.Fingerprint()], changes[i]))
		}
	}
	return entries[:len(boards)]
}

// lookUp returns what the file has on some boards, and the pending change to each.
func (b *Book) lookUp(boards []*Board) (rows map[model.Fingerprint]row, changes []change) {
	for _, board := range boards {
		board.Fingerprint() // which is slow on a large board, and needs no lock
	}
	defer b.lock()()
	if !b.erasing {
		b.report(b.file.read(func(tx *sql.Tx) (err error) {
			rows, err = readRows(tx, boards)
			return err
		}))
	}
	for _, board := range boards {
		c, changed := b.pending[board.Fingerprint()]
		if r := rows[board.Fingerprint()]; !changed && r.spare && r.used != today() {
			b.pending[board.Fingerprint()] = change{board: board} // to mark it as used
		}
		changes = append(changes, c)
	}
	return rows, changes
}

// entryOf applies a change to a row. Both are replayed first, so that nothing wrong can displace
// what is right.
func (b *Book) entryOf(board *Board, r row, c change) Entry {
	var stored Entry
	if !c.forget && r.record != nil {
		stored = board.turnOut(decode(r.record, b.options.Program))
	}
	return stored.With(board.turnOut(c.news)).withoutRefutedProofs()
}

// Size writes what it can, and measures the file.
func (b *Book) Size(ctx context.Context) (size Size, err error) {
	_ = b.Flush(ctx) // a file that cannot be written still has a size
	defer b.lock()()
	err = b.file.read(func(tx *sql.Tx) (err error) {
		size, err = measure(tx)
		return err
	})
	return size, err
}

// Work is the user's own work on a puzzle.
type Work struct {
	Puzzle     model.Puzzle
	Entry      Entry
	Playtested bool // it has players' results
}

// Unkept writes the user's own work. If that fails, it returns what is left of it, and why.
func (b *Book) Unkept(ctx context.Context) (left []Work, err error) {
	for left = b.pendingWork(); left != nil && err == nil && ctx.Err() == nil; left = b.pendingWork() {
		_, err = b.writeBatch()
	}
	return left, cmp.Or(err, ctx.Err())
}

func (b *Book) pendingWork() (left []Work) {
	defer b.lock()()
	for _, c := range b.pending {
		if (Entry{}).With(c.news).lasting() || c.playtests != nil {
			left = append(left, Work{Puzzle: c.board.Puzzle, Entry: b.entryOf(c.board, row{}, c), Playtested: c.playtests != nil})
		}
	}
	return left
}

// report tells the user of the first failure.
func (b *Book) report(err error) {
	if err != nil {
		b.failed.Do(func() { b.options.Failed(err) })
	}
}
