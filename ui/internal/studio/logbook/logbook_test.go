package logbook

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func TestMain(m *testing.M) {
	if folder := os.Getenv(otherWindowFolder); folder != "" {
		beOtherWindow(folder)
		return
	}
	// Set before parsing, so that -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// testBook is a logbook that writes only when it is flushed, and keeps what it has to say.
type testBook struct {
	*Book
	t        testing.TB
	failures []error
	setAside []string
}

func bookIn(tb testing.TB, folder string) *testBook {
	tb.Helper()
	b := &testBook{t: tb}
	b.Book = newBook(folder, Options{
		Program:  "1",
		Failed:   func(err error) { b.failures = append(b.failures, err) },
		SetAside: func(path string) { b.setAside = append(b.setAside, path) },
	})
	return b
}

func (b *testBook) keep(board *Board, news Entry) {
	b.t.Helper()
	b.Record(board, news)
	must(b.t, b.Flush(b.t.Context()))
}

func (b *testBook) entry(board *Board) Entry { return b.Recall(b.t.Context(), board)[0] }

func (b *testBook) want(board *Board, want Entry) {
	b.t.Helper()
	if diff := cmp.Diff(want, b.entry(board), cmpopts.EquateEmpty()); diff != "" {
		b.t.Errorf("the entry differs (-want +got):\n%s", diff)
	}
}

func (b *testBook) size() Size {
	b.t.Helper()
	size, err := b.Size(b.t.Context())
	must(b.t, err)
	return size
}

// execute changes a folder's file as another program would.
func execute(tb testing.TB, folder, statement string) {
	tb.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, fileName))
	must(tb, err)
	defer db.Close()
	_, err = db.Exec(statement)
	must(tb, err)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func storekeeper(board string) *Board { return BoardOf(modeltest.Parse(model.Storekeeper, board)) }

func room() *Board { return storekeeper("@$-. ---- ----") }

// corridor returns one of a series of different boards, with a win on it.
func corridor(n int) (*Board, Entry) {
	return storekeeper("@$" + strings.Repeat("-", n) + "."), Entry{Won: solutions(strings.Repeat("R", n+1))}
}

// solutions takes a capital for a push.
func solutions(texts ...string) []Solution {
	var list []Solution
	for _, text := range texts {
		s := Solution{Moves: modeltest.Moves(text)}
		for _, m := range s.Moves {
			if m.Kind == model.Push {
				s.Cost++
			}
		}
		list = append(list, s)
	}
	return list
}

func named(name, moves string) []Solution {
	list := solutions(moves)
	list[0].Name = name
	return list
}

// fullEntry has something in every field, for [room].
func fullEntry() Entry {
	e := Entry{
		Best: solutions("RR"), Asked: true, Won: solutions("duRR"), Named: named("The long way", "dduuRR"),
		Game:   &Game{Moves: modeltest.Moves("drrl"), Made: 3, Joined: []bool{false, true, true, false, false}, Helped: 4},
		Proofs: Proofs{CostBound: 2, MovesBound: 2, Tried: [...]bool{true, false, true}},
		Places: []Place{{Path: "/packs/caf\xe9.sok", Title: "Café", Number: 7}},
	}
	e.Best[0].Difficulty = 1.5
	return e
}

func TestAnEntryIsRecalledBeforeAndAfterItIsWritten(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "100% a #new & odd folder")
	b := bookIn(t, folder)
	b.Record(room(), fullEntry())
	b.want(room(), fullEntry())
	must(t, b.Close())
	bookIn(t, folder).want(room(), fullEntry())
	if files, _ := os.ReadDir(folder); len(files) != 1 || files[0].Name() != fileName {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTheFirstSchemaOpensWhole(t *testing.T) {
	fixture, err := os.ReadFile(filepath.Join("testdata", "version-1.sql"))
	must(t, err)
	folder := t.TempDir()
	execute(t, folder, string(fixture))
	b := bookIn(t, folder)
	b.want(room(), fullEntry())
	b.want(storekeeper("@.$"), Entry{Proofs: Proofs{Unsolvable: true}})
	b.wantPlaytests(room(), "Kim: a d<R 2s")
	b.keep(corridor(1))
	if size := b.size(); size.Boards != 3 || b.setAside != nil {
		t.Errorf("it has %d boards, and set aside %v", size.Boards, b.setAside)
	}
}

func drawSolved(t *rapid.T) (model.Puzzle, solver.Result) {
	cells := rapid.SliceOfN(rapid.SampledFrom([]string{"-", "-", "-", "-", "-", "#"}), 7, 7).Draw(t, "cells")
	mode := rapid.SampledFrom(model.Modes()).Draw(t, "mode")
	start := map[model.Mode]string{model.Storekeeper: "@--- -$", model.Robot: "@@-- --", model.FallingBytes: "@--- --"}[mode]
	p := modeltest.Parse(mode, start+strings.Join(cells[:2], "")+" "+strings.Join(cells[2:4], "")+"-"+cells[4]+" "+strings.Join(cells[5:], "")+".-")
	if mode == model.FallingBytes {
		p.Bytes, p.Rate = modeltest.Bytes("3,0 0,1 3,1 1,0"), rapid.IntRange(0, 1).Draw(t, "rate")
	}
	result := solver.Solve(context.Background(), p, solver.Options{})
	if result.Status != solver.Solved {
		t.Skip("unsolvable")
	}
	return p, result
}

func TestASolutionAndAGameFitTheirBoardUnderEverySymmetry(t *testing.T) {
	b := bookIn(t, t.TempDir())
	b.file.pragmas = append(b.file.pragmas, "synchronous(off)")
	rapid.Check(t, func(t *rapid.T) {
		p, result := drawSolved(t)
		in := model.Symmetry(rapid.IntRange(0, 7).Draw(t, "symmetry"))
		moves := result.Moves.Transformed(in)
		b.ForgetAll()
		b.keep(BoardOf(p.Transformed(in)), Entry{Best: []Solution{{Moves: moves}}, Game: &Game{Moves: moves, Made: 1}})
		for out := range model.Symmetries {
			turned := p.WalledIn().Transformed(out)
			e := b.entry(BoardOf(turned))
			if len(e.Best) != 1 || e.Best[0].Cost != result.Cost || e.Game == nil {
				t.Fatalf("under symmetry %d the entry is %+v", out, e)
			}
			for _, recalled := range []model.Moves{e.Best[0].Moves, e.Game.Moves} {
				if _, err := model.Replay(turned, recalled); err != nil {
					t.Fatalf("under symmetry %d: %v", out, err)
				}
			}
		}
		// The moves may well solve this board too, but it is another.
		wider := p.Reframed(model.Rect{Size: model.Size{Width: 5, Height: 4}})
		if e := b.entry(BoardOf(wider)); !e.Empty() {
			t.Fatalf("another board has the entry %+v", e)
		}
	})
}

func TestNewsIsMerged(t *testing.T) {
	const fewestPushes, fewestMoves = "dduuddrrlluuRR", "RdrruLdlluRR"
	board := room()
	game := func(moves string) *Game {
		return &Game{Moves: modeltest.Moves(moves), Joined: make([]bool, len(moves)+1)}
	}
	for name, c := range map[string]struct{ first, second, want Entry }{
		"a shorter solution replaces": {Entry{Best: solutions("duRR")}, Entry{Best: solutions("RR")}, Entry{Best: solutions("RR")}},
		"a longer one does not":       {Entry{Won: solutions("RR")}, Entry{Won: solutions("duRR")}, Entry{Won: solutions("RR")}},
		"pushes and moves are kept apart": {
			Entry{Best: solutions(fewestMoves)}, Entry{Best: solutions(fewestPushes)}, Entry{Best: solutions(fewestPushes, fewestMoves)},
		},
		"a name is changed":     {Entry{Named: named("A", "RR")}, Entry{Named: named("B", "RR")}, Entry{Named: named("B", "RR")}},
		"a name is taken away":  {Entry{Named: named("A", "RR")}, Entry{Named: named("", "RR")}, Entry{}},
		"the later game counts": {Entry{Game: game("dd")}, Entry{Game: game("d")}, Entry{Game: game("d")}},
		"a game is ended":       {Entry{Game: game("dd")}, Entry{Game: &Game{}}, Entry{}},
		"other news leaves it":  {Entry{Game: game("dd")}, Entry{Won: solutions("RR")}, Entry{Game: game("dd"), Won: solutions("RR")}},
		"bounds only rise":      {Entry{Proofs: Proofs{CostBound: 2}}, Entry{Proofs: Proofs{CostBound: 1}}, Entry{Proofs: Proofs{CostBound: 2}}},
		"a file is listed once": {
			Entry{Places: []Place{{Path: "a", Number: 1}, {Path: "b"}}}, Entry{Places: []Place{{Path: "a", Number: 2}}},
			Entry{Places: []Place{{Path: "a", Number: 2}, {Path: "b"}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, apart := range []bool{true, false} {
				folder := t.TempDir()
				b := bookIn(t, folder)
				b.Record(board, c.first)
				if apart {
					must(t, b.Close())
					b = bookIn(t, folder)
				}
				b.keep(board, c.second)
				bookIn(t, folder).want(board, c.want)
			}
		})
	}
}

func TestOnlyTheSameVersionBelievesProofs(t *testing.T) {
	folder := t.TempDir()
	bookIn(t, folder).keep(room(), fullEntry())
	b, want := bookIn(t, folder), fullEntry()
	b.options.Program = "2"
	want.Proofs, want.Best[0].Difficulty = Proofs{}, 0
	b.want(room(), want)
}

func TestAWrongEntryIsNeverRecalled(t *testing.T) {
	for name, c := range map[string]struct{ stored, want Entry }{
		"illegal moves":     {Entry{Best: solutions("uRR"), Proofs: Proofs{CostBound: 1}}, Entry{}},
		"unfinished moves":  {Entry{Best: solutions("R"), Won: solutions("duRR")}, Entry{Won: solutions("duRR")}},
		"a wrong cost":      {Entry{Best: solutions("rr")}, Entry{Best: solutions("RR")}},
		"too high a bound":  {Entry{Best: solutions("RR"), Proofs: Proofs{CostBound: 3}}, Entry{Best: solutions("RR")}},
		"a refuted verdict": {Entry{Won: solutions("RR"), Proofs: Proofs{Unsolvable: true}}, Entry{Won: solutions("RR")}},
		"an illegal game":   {Entry{Game: &Game{Moves: modeltest.Moves("u")}}, Entry{}},
		"past a game's end": {Entry{Game: &Game{Moves: modeltest.Moves("d"), Made: 2}}, Entry{}},
	} {
		t.Run(name, func(t *testing.T) {
			b := bookIn(t, t.TempDir())
			record, err := encode(room().turnIn(c.stored), "1")
			must(t, err)
			must(t, b.file.write(func(tx *sql.Tx) error {
				return writeRows(tx, map[model.Fingerprint]row{room().Fingerprint(): {record: record}})
			}))
			b.want(room(), c.want)
			b.keep(room(), Entry{Best: solutions("RR")})
			if got := b.entry(room()).Best; len(got) != 1 || got[0].Moves.String() != "RR" {
				t.Errorf("the wrong entry kept a right solution out: %v", got)
			}
		})
	}
}

func TestAnAlteredBoundIsNotBelieved(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	b.keep(room(), Entry{Best: solutions("RdrruLdlluRR"), Proofs: Proofs{CostBound: 2}})
	execute(t, folder, `UPDATE boards SET record = replace(record, '"costBound":2', '"costBound":4')`)
	b.want(room(), Entry{})
}

func TestForgetting(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	empty := b.size()
	for n := range 200 {
		b.Record(corridor(n))
	}
	b.keep(room(), fullEntry())

	b.Forget(BoardOf(room().Puzzle.Transformed(model.RotateClockwise)))
	b.Record(room(), Entry{Won: solutions("dduuRR")})
	b.want(room(), Entry{Won: solutions("dduuRR")})
	b.Forget(room())
	if size := b.size(); size.Boards != 200 || size.Lasting != 200 || size.Bytes <= empty.Bytes {
		t.Errorf("after forgetting one board the size is %+v", size)
	}

	b.ForgetAll()
	board, _ := corridor(3)
	b.want(board, Entry{})
	if size := b.size(); size != empty {
		t.Errorf("after forgetting all the size is %+v, want %+v", size, empty)
	}
	if data, _ := os.ReadFile(b.Path()); strings.Contains(string(data), "Café") {
		t.Error("the file still holds a forgotten title")
	}
}

func TestWhatWasFoundUnaskedGoesLeastRecentlyUsedFirst(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	found := func(n int) (*Board, Entry) {
		board, e := corridor(n)
		return board, Entry{Best: e.Won}
	}
	b.keep(room(), Entry{Best: solutions("RR"), Asked: true})
	for n := range 4 {
		b.keep(found(n))
	}
	execute(t, folder, `UPDATE boards SET used = used - 30`)
	oldest, _ := found(0)
	b.entry(oldest)
	must(t, b.Flush(t.Context()))
	b.budget = 3*(rowOverhead+50) + 10
	b.keep(found(4))

	var kept []int
	for n := range 5 {
		if board, _ := found(n); !b.entry(board).Empty() {
			kept = append(kept, n)
		}
	}
	if fmt.Sprint(kept) != "[0 3 4]" || b.entry(room()).Empty() {
		t.Errorf("it kept %v, and of what was asked for %+v", kept, b.entry(room()))
	}
}

func TestRecordingDoesNotWaitForTheDisk(t *testing.T) {
	b := bookIn(t, t.TempDir())
	unlock := b.lock()
	b.Record(room(), fullEntry())
	b.Forget(room())
	b.ForgetAll()
	b.Record(room(), Entry{Won: solutions("RR")})
	unlock()
	b.want(room(), Entry{Won: solutions("RR")})
}

func TestTheUsersOwnWorkIsWrittenBeforeALargePack(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	for n := range 3 * batchSize {
		board, _ := corridor(n)
		b.Record(board, Entry{Places: []Place{{Path: "pack"}}})
	}
	b.Record(room(), fullEntry())
	_, err := b.writeBatch()
	must(t, err)
	bookIn(t, folder).want(room(), fullEntry())
}

func TestAWindowWritesUnaskedAndAnotherHearsOfIt(t *testing.T) {
	folder, changed := t.TempDir(), make(chan struct{})
	failed := func(err error) { t.Error(err) }
	listener := Open(folder, Options{Changed: sync.OnceFunc(func() { close(changed) }), Failed: failed})
	listener.Recall(t.Context(), room())
	writer := Open(folder, Options{Changed: func() {}, Failed: failed})
	writer.Record(room(), fullEntry())
	<-changed
	if e := listener.Recall(t.Context(), room())[0]; e.Game == nil {
		t.Errorf("the other window recalls %+v", e)
	}
	must(t, writer.Close())
	must(t, listener.Close())
}

func FuzzRecord(f *testing.F) {
	board := room()
	seed, err := encode(board.turnIn(fullEntry()), "1")
	must(f, err)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		e := board.turnOut(decode(data, "1"))
		for _, s := range e.Best {
			if game, err := model.Replay(board.Puzzle, s.Moves); err != nil || game.Cost() != s.Cost || s.Cost < e.Proofs.CostBound {
				t.Errorf("%+v is recalled with %+v: %v", s, e.Proofs, err)
			}
		}
	})
}
