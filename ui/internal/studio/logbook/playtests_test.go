package logbook

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/share"
)

// results takes each try as its ID, a space and its acts.
func results(tb testing.TB, name string, p model.Puzzle, tries ...string) share.Results {
	tb.Helper()
	played := share.Played{Title: "Room", Puzzle: p}
	for _, try := range tries {
		id, text, _ := strings.Cut(try, " ")
		acts, err := share.ParseActs(text)
		must(tb, err)
		played.Tries = append(played.Tries, share.Try{ID: id, Began: time.UnixMilli(1e12), Spent: 2 * time.Second, Acts: acts})
	}
	return share.Results{Player: strings.ToLower(name), Name: name, Levels: []share.Played{played}}
}

func describe(playtests []Playtest) string {
	var lines []string
	for _, p := range playtests {
		line := p.Name + ":"
		for _, try := range p.Tries {
			line += fmt.Sprint(" ", try.ID, " ", try.Acts, " ", try.Spent)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func (b *testBook) wantPlaytests(board *Board, want string) {
	b.t.Helper()
	if got := describe(b.Playtests(b.t.Context(), board)[0]); got != want {
		b.t.Errorf("the playtests are %q, want %q", got, want)
	}
}

func TestPlaytestsJoinTheirBoardAndCountOnce(t *testing.T) {
	b, mirrored := bookIn(t, t.TempDir()), room().Puzzle.Transformed(model.FlipHorizontal)
	b.RecordPlaytests(results(t, "Kim", room().Puzzle, "a d<R"))
	b.wantPlaytests(room(), "Kim: a d<R 2s")
	must(t, b.Flush(t.Context()))

	b.RecordPlaytests(results(t, "Kim", mirrored, "a d<LL", "b dl"))
	b.RecordPlaytests(results(t, "Kim", room().Puzzle, "a d<R"))
	b.RecordPlaytests(results(t, "Lee", mirrored, "a LL"))
	for range 2 {
		b.wantPlaytests(room(), "Kim: a d<RR 2s b dr 2s; Lee: a RR 2s")
		b.wantPlaytests(BoardOf(mirrored), "Kim: a d<LL 2s b dl 2s; Lee: a LL 2s")
		must(t, b.Flush(t.Context()))
	}

	b.Forget(room())
	b.wantPlaytests(room(), "")
	if size := b.size(); size.Playtests != 0 {
		t.Errorf("%d playtests are left", size.Playtests)
	}
}

func TestPlaytestsAreFoundByTitleOnTheBoardAsPlayed(t *testing.T) {
	b, played := bookIn(t, t.TempDir()), room().Puzzle.WalledIn().Transformed(model.FlipHorizontal)
	b.RecordPlaytests(results(t, "Kim", played, "a LL"))
	for range 2 {
		found := b.PlaytestsTitled(t.Context(), "Room", "Hall", "Room")["Room"]
		if describe(found) != "Kim: a LL 2s" || !found[0].Puzzle.Equal(played) || len(b.PlaytestsTitled(t.Context(), "Hall")) > 0 {
			t.Errorf("found %+v", found)
		}
		must(t, b.Flush(t.Context()))
	}
}

func FuzzPlaytestRecord(f *testing.F) {
	seed, err := encodePlaytest(Playtest{Played: results(f, "Kim", room().Puzzle, "a d<RR", "b uu").Levels[0]})
	must(f, err)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		p := decodePlaytest(data)
		for _, try := range p.Tries {
			game, err := model.NewGame(p.Puzzle)
			must(t, err)
			_, err = try.Acts.Replay(game)
			must(t, err)
		}
	})
}

// Results may bring any whole puzzle, and one that could not be written would hold up all else.
func TestPlaytestsAreKeptWhateverTheirBoardHolds(t *testing.T) {
	b := bookIn(t, t.TempDir())
	var boards []*Board
	for mode, rows := range map[model.Mode]string{model.Storekeeper: "@$. ---", model.Robot: "@@. ---", model.FallingBytes: "@-. ---"} {
		p := modeltest.Parse(mode, rows)
		for n := range 16 * 3 * 3 {
			cells := slices.Clone(p.Grid.Cells())
			cells[[...]int{0, 2, 5}[n/16%3]] = model.Cell(n % 16)
			odd := model.Puzzle{Mode: mode, Grid: model.NewGrid(p.Size(), cells)}
			if extra := n / 48; extra > 0 {
				odd.Bytes, odd.Fallen, odd.Rate = modeltest.Bytes("1,1"), 3*extra-4, 3*extra-4
			}
			if odd.Validate() == nil {
				boards = append(boards, BoardOf(odd))
				b.RecordPlaytests(results(t, "Ann", odd, "a "))
			}
		}
	}
	must(t, b.Flush(t.Context()))
	for i, list := range b.Playtests(t.Context(), boards...) {
		if len(list) != 1 {
			t.Errorf("%+v has %d playtests", boards[i].Puzzle, len(list))
		}
	}
}
