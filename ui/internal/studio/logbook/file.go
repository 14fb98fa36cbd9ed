package logbook

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	fileName      = "logbook.db"
	applicationID = 0x47724c67 // "GrLg", which tells a logbook from other databases
)

// migrations returns, for each version of the schema from 0, what brings it to the next.
func migrations() []string {
	return []string{`
		CREATE TABLE boards (
			fingerprint BLOB NOT NULL UNIQUE,
			used        INTEGER NOT NULL, -- the day, counted from 1970
			spare       INTEGER NOT NULL, -- the bytes that dropping it would free; 0 if it must stay
			checksum    INTEGER NOT NULL, -- CRC-32 of the fingerprint and the record
			record      TEXT NOT NULL
		) STRICT;
		CREATE INDEX spare_boards ON boards (used, spare) WHERE spare > 0;
		CREATE TABLE playtests (
			fingerprint BLOB NOT NULL,
			player      TEXT NOT NULL,
			title       TEXT NOT NULL,
			record      TEXT NOT NULL,
			UNIQUE (fingerprint, player)
		) STRICT;
		CREATE INDEX playtests_by_title ON playtests (title);`,
	}
}

var (
	errNewer    = errors.New("it was made by a newer Gridwright, and is left as it is")
	errForeign  = errors.New("it is not a logbook")
	errOutdated = errors.New("its schema has to be brought up to date")
)

// file is the SQLite file. It is opened anew for each transaction, which costs little, and so
// it may be replaced, upgraded or mended at any time by the user or by another window.
//
// It keeps SQLite's rollback journal. A write-ahead log could not be read on a full disk or in a
// read-only folder, nor shared in a home folder on the network.
type file struct {
	path     string
	pragmas  []string
	setAside func(path string) // told where a damaged file has gone
}

func newFile(folder string, setAside func(path string)) *file {
	return &file{path: filepath.Join(folder, fileName), setAside: setAside, pragmas: []string{"busy_timeout(5000)", "secure_delete(fast)"}}
}

// read runs a transaction that only reads.
func (f *file) read(do func(*sql.Tx) error) error { return f.run(false, do) }

// write runs a transaction that no other window can come between.
func (f *file) write(do func(*sql.Tx) error) error { return f.run(true, do) }

// run begins again on a new file if this one turns out to be damaged.
func (f *file) run(writing bool, do func(*sql.Tx) error) error {
	before, _ := os.Stat(f.path)
	err := f.transact(writing, do)
	if !damaged(err) {
		return explained(err)
	}
	// Another window may have met the same damage, and made the new file already.
	if now, _ := os.Stat(f.path); os.SameFile(before, now) {
		aside := filepath.Join(filepath.Dir(f.path), time.Now().Format("logbook-damaged-2006-01-02-150405.000.db"))
		if err := os.Rename(f.path, aside); err != nil {
			return fmt.Errorf("it is damaged, and cannot be set aside: %w", err)
		}
		f.setAside(aside)
	}
	return explained(f.transact(writing, do))
}

func (f *file) transact(writing bool, do func(*sql.Tx) error) error {
	query := url.Values{"_pragma": f.pragmas}
	if info, err := os.Stat(f.path); err != nil || info.Size() == 0 {
		if err := f.create(); err != nil {
			return err
		}
		query.Set("_auto_vacuum", "full") // so that the file shrinks as boards are forgotten
	}
	if writing {
		query.Set("_txlock", "immediate")
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(f.path)+"?"+query.Encode())
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It matters only after another error.
	switch err := migrate(tx, writing); {
	case errors.Is(err, errOutdated):
		_ = tx.Rollback()
		return f.transact(true, do)
	case err != nil:
		return err
	}
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// create makes an empty file that only its owner can read, since it will name their files.
func (f *file) create() error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return err
	}
	empty, err := os.OpenFile(f.path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return empty.Close()
}

// migrate checks that the file is a logbook, and brings an empty or older one up to date.
func migrate(tx *sql.Tx, writing bool) error {
	var id, version, objects, tables int
	err := tx.QueryRow(`
		SELECT *, (SELECT count(*) FROM sqlite_schema), (SELECT count(*) FROM sqlite_schema WHERE name IN ('boards', 'playtests'))
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects, &tables)
	steps, empty := migrations(), version == 0 && objects == 0
	switch {
	case err != nil:
		return err
	case version > len(steps):
		return errNewer
	case !empty && (id != applicationID || version < 1 || tables < 2):
		return errForeign
	case version == len(steps):
		return nil
	case !writing:
		return errOutdated
	}
	for _, step := range steps[version:] {
		if _, err := tx.Exec(step); err != nil {
			return err
		}
	}
	_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
	return err
}

// resultCode returns SQLite's primary code for an error, or 0 if it is not one of SQLite's.
func resultCode(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}

func damaged(err error) bool {
	code := resultCode(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, errForeign)
}

// explained puts the usual faults into the user's words.
func explained(err error) error {
	switch code := resultCode(err); {
	case code == sqlite3.SQLITE_FULL:
		return errors.New("the disk is full")
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_CANTOPEN || errors.Is(err, fs.ErrPermission):
		return errors.New("it or its folder cannot be written to")
	case code == sqlite3.SQLITE_BUSY:
		return errors.New("another program has it locked")
	}
	return err
}
