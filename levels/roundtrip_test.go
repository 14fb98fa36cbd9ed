package levels_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/levels"
	"gridwright/levels/internal/sok"
	"gridwright/model"
)

// oddText is made of the things that a reader might take for something else.
func oddText() *rapid.Generator[string] {
	pieces := rapid.SampledFrom([]string{
		"#####", "#@$.#", "5#|#@$.#|5#", "-----", "500+", "Dull", "rrRRuu", "Title: x", "Author:", "Comment:", "Comment-End:", "Solution",
		"Solution: rr", "SaveGame", "Solution (a)", "; a", "::", "'a'", `"a"`, `"a\n"`, `""`, `="#@$.#"`, "> a", "```", "5,4", "x,y", "[[0,0,0],[0,0,0]]",
		"<L>#</L>", "<SokobanLevels>", `{"format":"gridwright"}`, "&amp;", "&nbsp;", "“a”", "é", "\u00a0", "\uFEFF", "\x1b[2J", "\x00", "\x1a",
		"\n", "\n", "\n\n", "\r", "\t", " ", ",", ":", "a", "word", "(no title)", "Level: 1", "Level 1", "~", "WWW", "[r]L", "Solution name: a", "Solution comment: a", "Bookmark: a (r)", "12:30",
	})
	joined := rapid.Map(rapid.SliceOfN(pieces, 0, 4), func(parts []string) string { return strings.Join(parts, "") })
	return rapid.OneOf(joined, joined, rapid.StringN(0, 6, -1))
}

func anyInfo(t *rapid.T, keys *rapid.Generator[string]) model.Info {
	property := rapid.Custom(func(t *rapid.T) model.Property {
		return model.Property{Key: keys.Draw(t, "key"), Value: oddText().Draw(t, "value")}
	})
	return model.Info{
		Title: oddText().Draw(t, "title"), Author: oddText().Draw(t, "author"), Notes: oddText().Draw(t, "notes"),
		Properties: rapid.SliceOfN(property, 0, 2).Draw(t, "properties"),
	}
}

func anyGrid(t *rapid.T, cells ...model.Cell) model.Grid {
	size := model.Size{Width: rapid.IntRange(1, 7).Draw(t, "width"), Height: rapid.IntRange(1, 7).Draw(t, "height")}
	return model.NewGrid(size, rapid.SliceOfN(rapid.SampledFrom(cells), size.Area(), size.Area()).Draw(t, "cells"))
}

func anySolutions(t *rapid.T, least int, last model.MoveKind) []model.Solution {
	move := rapid.Custom(func(t *rapid.T) model.Move {
		return model.Move{Dir: model.Direction(rapid.IntRange(0, 3).Draw(t, "dir")), Kind: model.MoveKind(rapid.IntRange(0, int(last)).Draw(t, "kind"))}
	})
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) model.Solution {
		moves := slices.Repeat(rapid.SliceOfN(move, least, 6).Draw(t, "moves"), rapid.SampledFrom([]int{1, 1, 40}).Draw(t, "times"))
		stored := model.Solution{Name: oddText().Draw(t, "name"), Moves: moves, Notes: oddText().Draw(t, "notes")}
		switch rapid.IntRange(0, 5).Draw(t, "game") {
		case 4:
			stored.Undone = rapid.IntRange(0, len(moves)).Draw(t, "undone")
		case 5:
			stored.Moves, stored.Reverse = nil, "[rr]"+strings.Repeat("L*2(ud)", len(moves))
		}
		return stored
	}), 0, 2).Draw(t, "solutions")
}

// withAnyMarks may lock a level's walls, and bookmark its stored moves.
func withAnyMarks(t *rapid.T, l model.Level) model.Level {
	if rapid.Bool().Draw(t, "marked") {
		l.Locks = l.Puzzle.Grid.Find(model.Wall)
		for _, s := range l.Solutions {
			l.Bookmarks = append(l.Bookmarks, model.Bookmark{Name: s.Name, Moves: s.Moves})
		}
	}
	return l
}

func anyBytes(t *rapid.T, least, side int) []model.Byte {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) model.Byte {
		return model.ByteAt(model.Point{X: rapid.IntRange(0, side-1).Draw(t, "x"), Y: rapid.IntRange(0, side-1).Draw(t, "y")})
	}), least, 25).Draw(t, "bytes")
}

func anyCollection(t *rapid.T) model.Collection {
	every := make([]model.Cell, 16)
	for i := range every {
		every[i] = model.Cell(i)
	}
	draft := rapid.Custom(func(t *rapid.T) model.Level {
		p := model.Puzzle{Mode: rapid.SampledFrom(model.Modes()).Draw(t, "mode"), Grid: anyGrid(t, every...)}
		if p.Mode == model.FallingBytes {
			p.Bytes, p.Fallen, p.Rate = anyBytes(t, 0, 9), rapid.IntRange(-1, 30).Draw(t, "fallen"), rapid.IntRange(0, 3).Draw(t, "rate")
		}
		return withAnyMarks(t, model.Level{Info: anyInfo(t, oddText()), Puzzle: p, Solutions: anySolutions(t, 0, model.TurnB)})
	})
	return model.Collection{Info: anyInfo(t, oddText()), Levels: rapid.SliceOfN(draft, 1, 3).Draw(t, "levels")}
}

// anyWarehouse may be open, walled in, or walled in with floor round it.
func anyWarehouse(t *rapid.T) model.Puzzle {
	cells := []model.Cell{model.Floor, model.Floor, model.Wall, model.Wall, model.Box, model.Goal, model.Box | model.Goal, model.Player, model.Player | model.Goal}
	p := model.Puzzle{Grid: anyGrid(t, cells...)}
	if shape := rapid.IntRange(0, 2).Draw(t, "shape"); shape > 0 {
		p = p.WalledIn()
		if shape > 1 {
			p = p.Reframed(model.Rect{Origin: model.Point{X: -1, Y: -1}, Size: model.Size{Width: p.Size().Width + 2, Height: p.Size().Height + 2}})
		}
	}
	return p
}

func survives(t *rapid.T, c model.Collection, f levels.Format, options levels.WriteOptions) {
	t.Helper()
	text := encode(t, c, f, options)
	back, err := levels.Read("a"+f.Extension(), []byte(text), levels.ReadOptions{Mode: &c.Levels[0].Puzzle.Mode})
	if err != nil || back.Format != f {
		t.Fatalf("read as %v, %v:\n%s", back.Format, err, text)
	}
	if diff := difference(f.AsWritten(c), back.Collection); diff != "" {
		t.Fatalf("changed:\n%s\nby way of:\n%s", diff, text)
	}
	if losses := levels.Losses(c, f); len(losses) > 0 {
		t.Fatalf("nothing was lost, but: %q", losses)
	}
}

func TestAnyDocumentSurvivesOurFormat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { survives(t, anyCollection(t), levels.Gridwright, levels.WriteOptions{}) })
}

func TestStorekeeperCollectionsSurviveSokobanTextWhateverTheirTextLooksLike(t *testing.T) {
	keys := rapid.SampledFrom([]string{"ID", "Date Created", "e-mail", "Größe"})
	draft := rapid.Custom(func(t *rapid.T) model.Level {
		return withAnyMarks(t, model.Level{Info: anyInfo(t, keys), Puzzle: anyWarehouse(t), Solutions: anySolutions(t, 1, model.Push)})
	}).Filter(func(l model.Level) bool { return sok.Holds(l.Puzzle.Grid) })
	rapid.Check(t, func(t *rapid.T) {
		c := model.Collection{Info: anyInfo(t, keys), Levels: rapid.SliceOfN(draft, 1, 3).Draw(t, "levels")}
		survives(t, c, levels.SokobanText, levels.WriteOptions{RunLength: rapid.Bool().Draw(t, "run-length")})
	})
}

func TestBoardsTitlesAndAuthorsSurviveSokobanXML(t *testing.T) {
	// XML has no way to write most control characters.
	text := rapid.Map(oddText(), func(s string) string {
		return strings.Map(func(r rune) rune {
			if r < ' ' && !strings.ContainsRune("\t\r\n", r) || r == 0xFFFE || r == 0xFFFF {
				return -1
			}
			return r
		}, s)
	})
	trimmed := rapid.Map(text, strings.TrimSpace)
	draft := rapid.Custom(func(t *rapid.T) model.Level {
		return model.Level{Info: model.Info{Title: text.Draw(t, "title"), Author: text.Draw(t, "author")}, Puzzle: anyWarehouse(t)}
	})
	rapid.Check(t, func(t *rapid.T) {
		info := model.Info{Title: trimmed.Draw(t, "title"), Author: text.Draw(t, "author"), Notes: trimmed.Draw(t, "notes")}
		survives(t, model.Collection{Info: info, Levels: rapid.SliceOfN(draft, 1, 3).Draw(t, "levels")}, levels.SokobanXML, levels.WriteOptions{})
	})
}

func TestAOneBoxDraftSurvivesALeetCodeGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid := anyGrid(t, model.Floor, model.Wall, model.Goal, model.Player)
		box := grid.Size().Point(rapid.IntRange(0, grid.Size().Area()).Draw(t, "box")) // perhaps off the board
		grid = grid.With(func(model.Cell) model.Cell { return model.Box }, box)
		survives(t, collection(model.Level{Puzzle: model.Puzzle{Grid: grid}}), levels.LeetCode, levels.WriteOptions{})
	})
}

func TestAnyWallsSurviveAZeroOneBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid := anyGrid(t, model.Floor, model.Wall)
		grid = grid.With(func(c model.Cell) model.Cell { return c | model.Player }, model.Point{}, model.Point{X: 1}).
			With(func(c model.Cell) model.Cell { return c | model.Goal }, grid.Size().Point(grid.Size().Area()-1))
		survives(t, collection(model.Level{Puzzle: model.Puzzle{Mode: model.Robot, Grid: grid}}), levels.Matrix, levels.WriteOptions{})
	})
}

func TestAListOfAnySizeSavesBackAsItWasRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := level(model.FallingBytes, "-")
		l.Puzzle.Bytes = anyBytes(t, 1, rapid.SampledFrom([]int{2, 7, 12, 200}).Draw(t, "side"))
		text := encode(t, collection(l), levels.ByteList, levels.WriteOptions{})
		file, err := levels.Read("", []byte(text), levels.ReadOptions{Mode: new(model.FallingBytes)})
		if err != nil || !slices.Equal(file.Collection.Levels[0].Puzzle.Bytes, l.Puzzle.Bytes) {
			t.Fatalf("read %v, %v from:\n%s", file.Collection, err, text)
		}
		survives(t, file.Collection, levels.ByteList, levels.WriteOptions{})
	})
}

func TestWhatEveryFormatWritesCanBeReadAndAnyChangeIsForetold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, f := anyCollection(t), rapid.SampledFrom(levels.Formats()).Draw(t, "format")
		losses := levels.Losses(c, f)
		data, err := levels.Encode(c, f, levels.WriteOptions{})
		if err == nil {
			back, err := levels.Read("a"+f.Extension(), data, levels.ReadOptions{Mode: new(map[levels.Format]model.Mode{levels.ByteList: model.FallingBytes}[f])})
			if err != nil || back.Format != f {
				t.Fatalf("read as %v, %v:\n%s", back.Format, err, data)
			}
			if same(f.AsWritten(c), back.Collection) {
				return
			}
		}
		if len(losses) == 0 {
			t.Fatalf("no loss was foretold:\n%s", data)
		}
	})
}
