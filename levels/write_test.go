package levels_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestVersionOneIsReadAndWrittenAsEver(t *testing.T) {
	push, cells, race := level(model.Storekeeper, "##### #@$.# #####"), level(model.Robot, "-"), bytesLevel("@-# --.", "1,0 0,1", 1)
	push.Info.Title = "Café <&>"
	push.Solutions = []model.Solution{{Name: "Shortest", Moves: modeltest.Moves("R"), Notes: "One push."}}
	cells.Info.Title, cells.Solutions = "Every cell", []model.Solution{{Moves: modeltest.Moves("rDaLb")}}
	cells.Puzzle.Grid = model.NewGrid(model.Size{Width: 8, Height: 2}, []model.Cell{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
	race.Puzzle.Rate = 2
	want := collection(push, cells, race)
	want.Info = model.Info{
		Title: "One of each", Author: "The Gridwright Authors", Notes: "Every later version must read this file.\nDo not change it.",
		Properties: []model.Property{{Key: "Licence", Value: "MIT"}},
	}
	data, err := os.ReadFile("testdata/version-1.gridwright")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	if diff := difference(want, read(t, "", text).Collection); diff != "" {
		t.Error(diff)
	}
	if got := encode(t, want, levels.Gridwright, levels.WriteOptions{}); got != text {
		t.Errorf("written as:\n%s", got)
	}
}

func TestLossesNameWhatWouldGo(t *testing.T) {
	titled := level(model.Storekeeper, "@$.")
	titled.Info.Title, titled.Solutions = "A", []model.Solution{{Moves: modeltest.Moves("R")}}
	plain, robot := level(model.Storekeeper, "@$."), level(model.Robot, "@@- --.")
	for _, test := range []struct {
		c      model.Collection
		format levels.Format
		want   []string
	}{
		{collection(plain), levels.LeetCode, nil},
		{collection(level(model.Robot, "@@# #-.")), levels.Matrix, nil},
		{collection(bytesLevel("@-- --- --.", "0,2 1,1 2,0", 2)), levels.ByteList, nil},
		{collection(titled), levels.LeetCode, []string{"The stored solutions would not be kept.", "The title would not be kept."}},
		{collection(level(model.Storekeeper, "+$-")), levels.LeetCode, []string{"The places of the pieces would not be kept."}},
		{collection(level(model.Storekeeper, "@$$..")), levels.LeetCode, []string{"A LeetCode grid has one box, so other programs would not read this one."}},
		{collection(level(model.Robot, ".-- -@@")), levels.Matrix, []string{"The places of the pieces would not be kept."}},
		{collection(bytesLevel("@#- --- --.", "0,2", 0)), levels.ByteList, []string{"The walls would not be kept.", "The number of bytes fallen would not be kept.", "It would open again with 1 byte fallen, not 0."}},
		{collection(robot, plain, titled), levels.SokobanXML, []string{
			"Level 1 would be left out: the Sokoban XML format holds only Storekeeper levels.", "The stored solutions of level 3 would not be kept.",
		}},
		{collection(slices.Repeat([]model.Level{robot}, 6)...), levels.Matrix, []string{
			"Levels 2, 3, 4 and 2 more would be left out: the 0/1 board format holds one level.",
		}},
		{collection(plain, level(model.Storekeeper, "--- ---")), levels.SokobanText, []string{
			"Level 2 would be left out: the Sokoban text format cannot hold a level with so little on it.",
		}},
		{collection(robot), levels.ByteList, []string{"Nothing can be written: the Byte list format holds only Falling bytes levels."}},
	} {
		if got := levels.Losses(test.c, test.format); !slices.Equal(got, test.want) {
			t.Errorf("%v: got %q, want %q", test.format, got, test.want)
		}
	}
}

func TestNothingIsWrittenThatCouldNotBeReadBack(t *testing.T) {
	wide := collection(level(model.Storekeeper, "@$."+strings.Repeat("-", model.MaxSide-3)))
	if _, err := levels.Encode(wide, levels.SokobanText, levels.WriteOptions{AddWalls: true}); !errors.Is(err, levels.ErrLimit) {
		t.Errorf("walls round the widest board: %v", err)
	}
	many := collection(slices.Repeat([]model.Level{level(model.Robot, "@@.")}, 100_001)...)
	if _, err := levels.Encode(many, levels.Gridwright, levels.WriteOptions{}); !errors.Is(err, levels.ErrLimit) {
		t.Errorf("too many levels: %v", err)
	}
}

func TestTheExtensionAndTheContentChooseAFormat(t *testing.T) {
	boxes, robot, falling := level(model.Storekeeper, "@$."), level(model.Robot, "@@."), level(model.FallingBytes, "@.")
	for _, test := range []struct {
		path  string
		level model.Level
		want  levels.Format
	}{
		{"a.json", boxes, levels.LeetCode}, {"a.JSON", robot, levels.Matrix}, {"a.txt", boxes, levels.SokobanText},
		{"a.txt", falling, levels.ByteList}, {"a.xsb", robot, levels.SokobanText}, {"a.slc", boxes, levels.SokobanXML},
	} {
		if got, ok := levels.FormatFor(test.path, collection(test.level)); !ok || got != test.want {
			t.Errorf("%s: got %v, want %v", test.path, got, test.want)
		}
	}
	if _, ok := levels.FormatFor("a.png", collection(boxes)); ok {
		t.Error(".png is taken for a format")
	}
}

func TestTheUsualFormatIsOursWhereAnotherWouldChangeThePuzzle(t *testing.T) {
	for want, all := range map[levels.Format][]model.Level{
		levels.SokobanText: {level(model.Storekeeper, "@$.")},
		levels.Matrix:      {level(model.Robot, "@@- #-.")},
		levels.ByteList:    {bytesLevel("@-- --- --.", "0,2", 1)},
		levels.Gridwright:  {level(model.Storekeeper, "%$."), level(model.Robot, "@-- @-."), level(model.Robot, "@@ -."), bytesLevel("@-- --- --.", "0,2", 0)},
	} {
		for _, l := range all {
			if got := levels.UsualFormat(l); got != want {
				t.Errorf("%s: got %v, want %v", modeltest.Draw(l.Puzzle.Grid), got, want)
			}
		}
	}
}

func TestTextThatASaveWouldDestroyIsReported(t *testing.T) {
	for text, want := range map[string]bool{
		`[["S","B","T"]]`:                           false,
		"[[0,0,0],[0,1,0]]":                         false,
		"Day 18\n5,4\n":                             false,
		"A title\n\n" + room:                        false,
		`print(solve(["SBT"]))`:                     true,
		"000\n010\nOutput: 3":                       true,
		"x,y\n5,4\n":                                true,
		":: a comment\n" + room:                     true,
		`level = ["#####", "#@$.#", "#####"]`:       true,
		room + "\n:: #####\n:: #.$@#\n":             true,
		"5,4\n4,2\n6,6\n\n..#..\n.#...\n":           true,
		"5,4\n4,2\n6,6\n\n··█··\n":                  true,
		"#SBT#\n#####\n\n// #...#\n":                true,
		"<Level><L>#@$.#</L><!-- #.$@# --></Level>": true,
		"<Level><!-- a --><L>#@$.#</L></Level>":     true,
	} {
		file := read(t, "", text)
		if got := file.Source.DropsText() || len(file.Unkept) > 0; got != want {
			t.Errorf("%q: skipped is %v", text, got)
		}
	}
}
