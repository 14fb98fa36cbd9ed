// Package logbooktest makes a large logbook, for benchmarks.
package logbooktest

import (
	"fmt"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/logbook"
)

// Boards is how many boards [Fill] records.
const Boards = 100_000

// Nth returns one of those boards, with an entry of the usual size: a place, a bound, and a
// solution of about 200 moves.
func Nth(n int) (*logbook.Board, logbook.Entry) {
	walls := strings.NewReplacer("0", "-", "1", "#").Replace(fmt.Sprintf("%020b", n))
	floor := strings.Repeat("-", len(walls))
	p := modeltest.Parse(model.Storekeeper, "@$"+floor[3:]+"."+strings.Repeat(" "+floor, 8)+" "+walls)
	moves := modeltest.Moves(strings.Repeat("ddddrrlluuuu", 15) + strings.Repeat("R", len(floor)-2))
	return logbook.BoardOf(p), logbook.Entry{
		Best:   []logbook.Solution{{Moves: moves}},
		Proofs: logbook.Proofs{CostBound: 10},
		Places: []logbook.Place{{Path: fmt.Sprintf("/home/designer/packs/pack-%d.sok", n/100), Title: fmt.Sprint("Room ", n), Number: n%100 + 1}},
	}
}

// Open opens a logbook that fails the benchmark if anything is wrong with its file.
func Open(tb testing.TB, folder string) *logbook.Book {
	tb.Helper()
	return logbook.Open(folder, logbook.Options{
		Changed: func() {}, Failed: func(err error) { tb.Error(err) }, SetAside: func(path string) { tb.Error("damaged:", path) },
	})
}

// Fill puts [Boards] boards into the logbook of a folder.
func Fill(tb testing.TB, folder string) {
	tb.Helper()
	book := Open(tb, folder)
	for n := range Boards {
		book.Record(Nth(n))
		if n%1024 == 0 {
			_ = book.Flush(tb.Context()) // Close meets any fault again
		}
	}
	if err := book.Close(); err != nil {
		tb.Fatal(err)
	}
}
