package logbook

import (
	"database/sql"
	"hash/crc32"
	"strings"
	"time"

	"gridwright/model"
)

// row is a board's row in the file.
type row struct {
	record []byte
	used   int64
	spare  bool // it may be dropped to make room
}

// rowOverhead is about what a row and its indexes take besides the record, in bytes.
const rowOverhead = 128

// today is as fine as the time of use gets, so that opening a pack again writes nothing.
func today() int64 { return time.Now().Unix() / (24 * 60 * 60) }

// checksum guards the proofs, since SQLite does not notice damage inside a value.
func checksum(fingerprint, record []byte) int64 {
	return int64(crc32.Update(crc32.ChecksumIEEE(fingerprint), crc32.IEEETable, record))
}

// among returns the SQL condition that a row is of one of some boards, with its arguments.
func among(boards []*Board) (condition string, keys []any) {
	for _, board := range boards {
		fingerprint := board.Fingerprint()
		keys = append(keys, fingerprint[:])
	}
	return "fingerprint IN " + placeholders(len(keys)), keys
}

func placeholders(count int) string {
	return "(" + strings.TrimSuffix(strings.Repeat("?,", count), ",") + ")"
}

// readRows returns the rows that some boards have, but for any that fails its checksum.
func readRows(tx *sql.Tx, boards []*Board) (map[model.Fingerprint]row, error) {
	condition, keys := among(boards)
	result, err := tx.Query(`SELECT fingerprint, used, spare > 0, checksum, record FROM boards WHERE `+condition, keys...)
	if err != nil {
		return nil, err
	}
	defer result.Close()
	rows := map[model.Fingerprint]row{}
	for result.Next() {
		var (
			fingerprint []byte
			sum         int64
			r           row
		)
		err := result.Scan(&fingerprint, &r.used, &r.spare, &sum, &r.record)
		if err == nil && len(fingerprint) == len(model.Fingerprint{}) && sum == checksum(fingerprint, r.record) {
			rows[model.Fingerprint(fingerprint)] = r
		}
	}
	return rows, result.Err()
}

// writeRows replaces some boards' rows. A row with no record is deleted.
func writeRows(tx *sql.Tx, rows map[model.Fingerprint]row) error {
	// Deleting first gives the new row the highest rowid, which orders the uses within a day.
	remove, err := tx.Prepare(`DELETE FROM boards WHERE fingerprint = ?`)
	if err != nil {
		return err
	}
	defer remove.Close()
	insert, err := tx.Prepare(`INSERT INTO boards (fingerprint, used, spare, checksum, record) VALUES (?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for fingerprint, r := range rows {
		if _, err := remove.Exec(fingerprint[:]); err != nil {
			return err
		}
		if r.record == nil {
			continue
		}
		spare := 0
		if r.spare {
			spare = len(r.record) + rowOverhead
		}
		if _, err := insert.Exec(fingerprint[:], r.used, spare, checksum(fingerprint[:], r.record), string(r.record)); err != nil {
			return err
		}
	}
	return nil
}

// trimRows drops the spare rows that have gone unused for longest, until the rest fit a budget.
func trimRows(tx *sql.Tx, budget int64) error {
	var total int64
	if err := tx.QueryRow(`SELECT coalesce(sum(spare), 0) FROM boards WHERE spare > 0`).Scan(&total); err != nil || total <= budget {
		return err
	}
	_, err := tx.Exec(`
		DELETE FROM boards WHERE rowid IN (
			SELECT id FROM (SELECT rowid AS id, sum(spare) OVER (ORDER BY used DESC, rowid DESC) AS newer FROM boards WHERE spare > 0)
			WHERE newer > ?)`, budget)
	return err
}

func deleteAllRows(tx *sql.Tx) error {
	_, err := tx.Exec(`DELETE FROM boards; DELETE FROM playtests`)
	return err
}

// Size is how much the logbook holds.
type Size struct {
	Bytes     int64
	Boards    int
	Lasting   int // those of the boards that have the user's own work
	Playtests int
}

func measure(tx *sql.Tx) (Size, error) {
	var size Size
	var spare int
	err := tx.QueryRow(`
		SELECT page_count * page_size, (SELECT count(*) FROM boards), (SELECT count(*) FROM boards WHERE spare > 0),
			(SELECT count(*) FROM playtests)
		FROM pragma_page_count, pragma_page_size`).Scan(&size.Bytes, &size.Boards, &spare, &size.Playtests)
	size.Lasting = size.Boards - spare
	return size, err
}
