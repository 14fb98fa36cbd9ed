package logbook_test

import (
	"fmt"
	"testing"

	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/logbook/logbooktest"
)

// BenchmarkLargeLogbook times what happens off the UI thread, with 100,000 boards in the file.
func BenchmarkLargeLogbook(b *testing.B) {
	folder := b.TempDir()
	logbooktest.Fill(b, folder)
	book := logbooktest.Open(b, folder)
	defer book.Close()
	for _, count := range []int{1, 10_000} {
		b.Run(fmt.Sprint("Recall", count), func(b *testing.B) {
			boards := make([]*logbook.Board, count)
			for i := range boards {
				boards[i], _ = logbooktest.Nth(i * 7)
			}
			for b.Loop() {
				for i, board := range boards {
					boards[i] = logbook.BoardOf(board.Puzzle)
				}
				if book.Recall(b.Context(), boards...)[count-1].Best == nil {
					b.Fatal("nothing was recalled")
				}
			}
		})
	}
	n := 0 // runs on through repeats, since a win that is known is not written
	b.Run("WriteAWin", func(b *testing.B) {
		for ; b.Loop(); n++ {
			board, e := logbooktest.Nth(n)
			book.Record(board, logbook.Entry{Won: e.Best})
			if err := book.Flush(b.Context()); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("Size", func(b *testing.B) {
		var size logbook.Size
		for b.Loop() {
			size, _ = book.Size(b.Context())
		}
		b.ReportMetric(float64(size.Bytes)/float64(size.Boards), "bytes/board")
	})
}
