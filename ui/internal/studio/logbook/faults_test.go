package logbook

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const otherWindowFolder = "GRIDWRIGHT_TEST_LOGBOOK"

// beOtherWindow writes without end to the same boards as the test, and prints how many it has kept.
func beOtherWindow(folder string) {
	b := newBook(folder, Options{Program: "1"})
	for n := 0; ; n++ {
		board, e := corridor(n)
		b.Record(board, e)
		if err := b.Flush(context.Background()); err != nil {
			log.Fatal(err)
		}
		fmt.Println(n + 1)
	}
}

func TestTwoProcessesLoseNothingThoughOneIsKilled(t *testing.T) {
	const shared = 30
	folder := t.TempDir()
	other := exec.Command(os.Args[0])
	other.Env, other.Stderr = append(os.Environ(), otherWindowFolder+"="+folder), os.Stderr
	output, err := other.StdoutPipe()
	must(t, err)
	must(t, other.Start())
	t.Cleanup(func() { _ = other.Process.Kill() })

	b, lines := bookIn(t, folder), bufio.NewScanner(output)
	for n := 0; n < shared && lines.Scan(); n++ {
		board, _ := corridor(n + 1) // which the other is writing just now
		b.keep(board, Entry{Places: []Place{{Path: "here"}}})
	}
	lines.Scan()
	kept, err := strconv.Atoi(lines.Text())
	must(t, err)
	must(t, other.Process.Kill())
	_ = other.Wait()

	for n := 1; n < kept; n++ {
		board, want := corridor(n)
		want.Places = []Place{{Path: "here"}}
		b.want(board, want)
	}
	if b.failures != nil || b.setAside != nil {
		t.Errorf("it failed with %v, and set aside %v", b.failures, b.setAside)
	}
}

// longWin does not fit in the pages that a file already has.
func longWin() (*Board, Entry) {
	return storekeeper("@$. ---"), Entry{Won: solutions(strings.Repeat("du", 5000) + "R")}
}

// wantUnkept checks that a logbook which cannot write says so once, works on, and owns up to it.
func (b *testBook) wantUnkept(cause string) {
	b.t.Helper()
	board, news := longWin()
	b.Record(board, news)
	b.Record(storekeeper("@-$."), Entry{Best: solutions("rR")})
	for range 2 {
		_, err := b.writeBatch()
		b.report(err)
		b.want(board, news)
	}
	if len(b.failures) != 1 || !strings.Contains(b.failures[0].Error(), cause) {
		b.t.Errorf("it said %v, want %q once", b.failures, cause)
	}
	work, err := b.Unkept(b.t.Context())
	if err == nil || len(work) != 1 || !work[0].Puzzle.Equal(board.Puzzle) || len(work[0].Entry.Won) != 1 {
		b.t.Errorf("%d boards are unkept, because of %v", len(work), err)
	}
}

func TestAFullDiskLosesNothingOnceThereIsRoom(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	b.keep(room(), fullEntry())
	usual := b.file.pragmas
	b.file.pragmas = append(usual, "max_page_count(1)") //nolint:gocritic // The usual ones are put back below.
	b.wantUnkept("the disk is full")
	b.want(room(), fullEntry())

	b.file.pragmas = usual
	if work, err := b.Unkept(t.Context()); work != nil || err != nil {
		t.Errorf("%d boards are still unkept: %v", len(work), err)
	}
	bookIn(t, folder).want(longWin())
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	b.keep(room(), fullEntry())
	execute(t, folder, "PRAGMA user_version = 2")
	before, err := os.ReadFile(b.Path())
	must(t, err)
	b.ForgetAll()
	b.wantUnkept("newer Gridwright")
	if after, _ := os.ReadFile(b.Path()); !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, folder string) {
			data, err := os.ReadFile(filepath.Join(folder, fileName))
			must(t, err)
			must(t, os.WriteFile(filepath.Join(folder, fileName), change(data), 0o600))
		}
	}
	for name, damage := range map[string]func(t *testing.T, folder string){
		"text":      rewrite(func([]byte) []byte { return []byte("Not a database at all.") }),
		"cut short": rewrite(func(data []byte) []byte { return data[:len(data)/2] }),
		"junk pages": rewrite(func(data []byte) []byte {
			return append(data[:4096], bytes.Repeat([]byte{0x5a}, len(data)-4096)...)
		}),
		"no table":         func(t *testing.T, folder string) { execute(t, folder, "DROP TABLE boards") },
		"another database": func(t *testing.T, folder string) { execute(t, folder, "PRAGMA application_id = 7") },
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			b, other := bookIn(t, folder), bookIn(t, folder)
			other.keep(room(), fullEntry())
			damage(t, folder)
			before, err := os.ReadFile(b.Path())
			must(t, err)

			b.want(room(), Entry{})
			b.keep(corridor(1))
			other.want(corridor(1))
			if len(b.setAside) != 1 || b.failures != nil || other.setAside != nil {
				t.Fatalf("it set aside %v and %v, and failed with %v", b.setAside, other.setAside, b.failures)
			}
			if after, _ := os.ReadFile(b.setAside[0]); !bytes.Equal(before, after) {
				t.Error("the damaged file was changed")
			}
		})
	}
}
