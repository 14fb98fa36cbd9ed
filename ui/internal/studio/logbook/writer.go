package logbook

import (
	"bytes"
	"context"
	"database/sql"
	"os"
	"time"

	"gridwright/model"
)

const (
	writeEvery = 500 * time.Millisecond
	retryAfter = 3 * time.Second
	// breather is the pause between batches. A window that waits for the file only polls, so it
	// would otherwise wait for all of them.
	breather = 25 * time.Millisecond
)

// keepWriting writes what is recorded, and watches the file, until ctx ends.
func (b *Book) keepWriting(ctx context.Context) {
	b.lookUp(nil) // makes the file, or finds out what is wrong with it
	last := b.stamp()
	for pause := writeEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		more, err := b.writeBatch()
		switch b.report(err); {
		case err != nil:
			pause = retryAfter
		case more:
			pause = breather
			continue
		default:
			pause = writeEvery
		}
		if now := b.stamp(); now != last {
			last = now
			b.options.Changed()
		}
	}
}

// stamp tells one state of the file from another.
type stamp struct{ size, modified int64 }

func (b *Book) stamp() stamp {
	info, err := os.Stat(b.file.path)
	if err != nil {
		return stamp{}
	}
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano()}
}

// Flush writes all that has been recorded.
func (b *Book) Flush(ctx context.Context) error {
	for ctx.Err() == nil {
		if more, err := b.writeBatch(); err != nil || !more {
			return err
		}
	}
	return ctx.Err()
}

// writeBatch writes some of the pending changes, and reports whether there are more.
func (b *Book) writeBatch() (more bool, err error) {
	defer b.lock()()
	batch := b.nextBatch()
	if len(batch) == 0 && !b.erasing {
		return false, nil
	}
	if err := b.file.write(func(tx *sql.Tx) error { return b.apply(tx, batch) }); err != nil {
		return true, err
	}
	b.erasing = false
	for _, board := range batch {
		delete(b.pending, board.Fingerprint())
	}
	return len(b.pending) > 0, nil
}

// nextBatch gives the user's own work a batch to itself, so that it never waits behind a large
// pack, and takes the last room on a disk.
func (b *Book) nextBatch() []*Board {
	var own, others []*Board
	for _, c := range b.pending {
		if c.forget || c.news.lasting() || c.playtests != nil {
			own = append(own, c.board)
		} else if len(others) < batchSize {
			others = append(others, c.board)
		}
	}
	if len(own) == 0 {
		return others
	}
	return own[:min(len(own), batchSize)]
}

func (b *Book) apply(tx *sql.Tx, boards []*Board) error {
	if b.erasing {
		if err := deleteAllRows(tx); err != nil {
			return err
		}
	}
	rows, err := readRows(tx, boards)
	if err != nil {
		return err
	}
	changed := map[model.Fingerprint]row{}
	for _, board := range boards {
		key := board.Fingerprint()
		c := b.pending[key]
		if c.forget || c.playtests != nil {
			if err := writePlaytests(tx, c); err != nil {
				return err
			}
		}
		old, e := rows[key], b.entryOf(board, rows[key], c)
		r := row{used: today(), spare: !e.lasting()}
		if !e.Empty() {
			if r.record, err = encode(board.turnIn(e), b.options.Program); err != nil {
				return err
			}
		}
		if r.used != old.used || !bytes.Equal(r.record, old.record) {
			changed[key] = r
			b.untrimmed += int64(len(r.record)) + rowOverhead
		}
	}
	if err := writeRows(tx, changed); err != nil {
		return err
	}
	// Counting reads a whole index, so the budget may be overrun by a little in between.
	if b.untrimmed < b.budget/256 {
		return nil
	}
	b.untrimmed = 0
	return trimRows(tx, b.budget)
}
