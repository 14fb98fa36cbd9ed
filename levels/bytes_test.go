package levels_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/levels"
	"gridwright/levels/internal/bytelist"
	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestEverySpellingOfAByteList(t *testing.T) {
	want := modeltest.Bytes("5,4 0,1 12,3")
	for name, text := range map[string]string{
		"plain":            "5,4\n0,1\n12,3\n",
		"Windows":          "\uFEFF5,4\r\n0,1\r\n12,3\r\n\r\n\x1a",
		"old Mac":          "5,4\r0,1\r12,3",
		"UTF-16":           "\xfe\xff" + strings.Join(strings.Split("\n5,4\n0,1\n12,3", ""), "\x00")[1:],
		"spaced":           "  5 , 4 \n\n 0 1\n12\t3\n;;\n",
		"quoted":           "sep=;\n\"X\";\"Y\"\n\"5\";\"4\"\n\"0\";\"1\"\n\"12\";\"3\"",
		"y first":          "y,x\n4,5\n1,0\n3,12",
		"rows and columns": "row\tcol\n4\t5\n1\t0\n3\t12",
		"one line":         "5,4 0,1 12,3",
		"one line again":   "5,4, 0,1, 12,3",
		"semicolons":       "5 4; 0 1; 12 3",
		"tuples":           "BYTES = [(5, 4), (0, 1),\n (12, 3)]  # the example",
		"constructors":     "val b = listOf(Point(5, 4), Point(0, 1), Point(12, 3))",
		"indented JSON":    "[\n  [\n    5,\n    4\n  ],\n  [\n    0,\n    1\n  ],\n  [\n    12,\n    3\n  ]\n]",
		"objects":          `[{"x": 5, "y": 4}, {"y": 1, "x": 0}, {"x": 12, "y": 3}]`,
		"under a key":      `{"bytes": [[5,4],[0,1],[12,3]]}`,
		"strings":          `["5,4", "0,1", "12,3"]`,
		"floats":           "5.0,4.00\n0E+00,1\n1.2e1,3",
		"counted":          "3\n5,4\n0,1\n12,3",
		"titled":           "Advent of Code 2024, day 18\nDecember 18, 2024\n2024-12-18\n\n5,4\n0,1\n12,3",
		"quoted mail":      "> 5,4\n> 0,1\n>\n> 12,3",
		"two files joined": "x,y\n5,4\ny,x\n1,0\n3,12",
	} {
		file := read(t, "", text)
		if got := file.Collection.Levels[0].Puzzle.Bytes; !slices.Equal(got, want) || file.Format != levels.ByteList {
			t.Errorf("%s: read %v as %v", name, got, file.Format)
		}
	}
}

func TestABareListFollowsThePuzzlesConventionsAndSaysSo(t *testing.T) {
	for _, test := range []struct {
		list         string
		side, fallen int
	}{
		{strings.Repeat("6,1\n", 20), 7, 12},
		{"6,1\n2,2\n", 7, 2},
		{strings.Repeat("3,70\n", 2000), 71, 1024},
		{"0,2\n1,1\n2,0\n2,1\n", 3, 2},
		{"0,2\n1,1\n", 3, 2},
		{"2,2\n1,1\n", 3, 0},
	} {
		file := read(t, "", test.list)
		p := file.Collection.Levels[0].Puzzle
		said := strings.Join(file.Assumed.Sentences(), " ")
		if p.Size() != (model.Size{Width: test.side, Height: test.side}) || p.Fallen != test.fallen || p.Validate() != nil ||
			!strings.Contains(said, p.Size().String()) || !strings.Contains(said, fmt.Sprintf(" %d,", test.fallen)) {
			t.Errorf("%.20q: %v with %d fallen: %s", test.list, p.Size(), p.Fallen, said)
		}
	}
}

func TestOnOtherSizesTheMostBytesFallThatLeaveARoute(t *testing.T) {
	hasRoute := func(p model.Puzzle, fallen int) bool {
		grid := p.Grid
		for _, b := range p.Bytes[:fallen] {
			grid = grid.With(func(model.Cell) model.Cell { return model.Wall }, b.Point())
		}
		return grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, model.Point{})[p.Size().Area()-1]
	}
	rapid.Check(t, func(t *rapid.T) {
		l := level(model.FallingBytes, "-")
		l.Puzzle.Bytes = anyBytes(t, 1, 5)
		text := encode(t, collection(l), levels.ByteList, levels.WriteOptions{})
		file, err := levels.Read("", []byte(text), levels.ReadOptions{Mode: new(model.FallingBytes), Size: model.Size{Width: 6, Height: 5}})
		if err != nil {
			t.Fatal(err)
		}
		if p := file.Collection.Levels[0].Puzzle; !hasRoute(p, p.Fallen) || p.Fallen < len(p.Bytes) && hasRoute(p, p.Fallen+1) {
			t.Fatalf("%d fallen of %v", p.Fallen, p.Bytes)
		}
	})
}

func TestOptionsReplaceTheSettingsOfBytesLevelsOnly(t *testing.T) {
	others := level(model.Robot, "@@.")
	text := encode(t, collection(bytesLevel("@# -.", "0,1", 0), others), levels.Gridwright, levels.WriteOptions{})
	options := levels.ReadOptions{Size: model.Size{Width: 3, Height: 2}, Fallen: new(9), Rate: new(2)}
	file, err := levels.Read("", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	want := bytesLevel("@#- --.", "0,1", 1)
	want.Puzzle.Rate = 2
	if diff := difference(collection(want, others), file.Collection); diff != "" || len(file.Warnings) != 1 {
		t.Errorf("%s%q", diff, file.Warnings)
	}
	options.Size.Height = 1
	if _, err := levels.Read("", []byte(text), options); err == nil || !strings.Contains(err.Error(), "byte 1, at 0,1, is outside") {
		t.Errorf("a size that cuts off a byte: %v", err)
	}
}

func TestTwoColumnsOfZerosAndOnesAreNeverGuessedAt(t *testing.T) {
	for _, text := range []string{"0,0\n1,0\n", "[[0,0],[1,0]]", "0 0\n1 0"} {
		_, err := levels.Read("a.txt", []byte(text), levels.ReadOptions{})
		if both, ok := errors.AsType[*levels.AmbiguousError](err); !ok || !slices.Equal(both.Modes, []model.Mode{model.Robot, model.FallingBytes}) {
			t.Fatalf("%q: %v", text, err)
		}
		for _, mode := range []model.Mode{model.Robot, model.FallingBytes} {
			file, err := levels.Read("a.json", []byte(text), levels.ReadOptions{Mode: &mode})
			if err != nil || file.Collection.Levels[0].Puzzle.Mode != mode {
				t.Errorf("%q as %v: %v", text, mode, err)
			}
		}
		if file := read(t, "a.json", text); file.Format != levels.Matrix || len(file.Assumed) == 0 || file.Assumed[0].Of != levels.OfMode {
			t.Errorf("%q in a .json file is %v, assuming %v", text, file.Format, file.Assumed)
		}
	}
}

func TestAFirstLineThatMayBeASizeGetsAWarning(t *testing.T) {
	if file := read(t, "", "7 7\n5,4\n"); len(file.Warnings) != 1 || len(file.Collection.Levels[0].Puzzle.Bytes) != 2 {
		t.Errorf("read %+v", file)
	}
}

func TestPlainLinesReadAsAnyOthersWhateverCharacterIsSpoiled(t *testing.T) {
	const plain = "5,4\n12,3\n7,99\n10,70\n100,2047\n0,0\n33,44\n"
	for at := 2; at < len(plain); at++ {
		for c := range 256 {
			data := []byte(plain)
			data[at] = byte(c)
			checkPlainLines(t, string(data))
		}
	}
}

// checkPlainLines reads a list with and without a first line that turns the quick loop off.
func checkPlainLines(t *testing.T, text string) {
	t.Helper()
	quick, badQuick := bytelist.Parse("1,1\n"+text, model.Size{}, false)
	general, badGeneral := bytelist.Parse("1,1 \n"+text, model.Size{}, false)
	if (badQuick == nil) != (badGeneral == nil) || !slices.Equal(quick.Bytes, general.Bytes) || quick.Extent != general.Extent {
		t.Fatalf("%q is %v, %v, but should be %v, %v", text, quick.Bytes, badQuick, general.Bytes, badGeneral)
	}
}

func TestATitleAboveAListIsKeptHoweverItLooks(t *testing.T) {
	for _, title := range []string{"TEST", "Day #18 (example)", "2024 day 18", "Zoë’s list"} {
		text := title + "\n5,4\n4,2\n"
		file := read(t, "", text)
		if got := encode(t, file.Collection, file.Format, levels.WriteOptions{}); got != text {
			t.Errorf("%q is written back as %q", text, got)
		}
	}
	if file := read(t, "", "BTS\n5,4\n4,2\n"); file.Format != levels.ByteList {
		t.Errorf("a title of S, B and T alone made it %v", file.Format)
	}
}

func TestSeveralListsAreSeveralLevels(t *testing.T) {
	const first, second = "5,4\n0,1\n6,3", "2,2\n3,1\n4,4"
	for _, text := range []string{
		"The example:\n\n```\n" + first + "\n```\n\nAnd again:\n\n```\n" + second + "\n```\n\nThe answer is\n\n6,1\n",
		"Example 1\n" + first + "\nExample 2\n" + second,
		first + "\n\nor\n\n" + second,
		"```\n" + first + "\n```\n\n```text\n" + second + "\n```\n```\n6,1\n```\n",
		"Two lists:\n\n~~~\n" + first + "\n~~~\n~~~\n" + second + "\n~~~\nThat is all.\n",
		first + "\n---\n" + second + "\nThat is all.\n",
		"A = `" + first + "`\nB = [ # 3 bytes\n (2, 2), # 1st\n # (9, 9),\n (3, 1) // 2,0\n ,(4, 4)]\nf(A, B)",
		"A = '''" + first + "'''\nB = [(2, 2), (3, 1), (4, 4)]\nassert f(A) == '6,1'",
		"<pre>" + first + "</pre><p>or</p><pre><code>" + second + "\n</code></pre>",
		`t("5,4 0,1 6,3", "6,1"); t("2,2\n3,1\n" + "4,4", "4,4")`,
	} {
		file := read(t, "", text)
		if all := file.Collection.Levels; len(all) != 2 || !slices.Equal(all[0].Puzzle.Bytes, modeltest.Bytes(first)) ||
			!slices.Equal(all[1].Puzzle.Bytes, modeltest.Bytes(second)) || all[1].Puzzle.Size().Width != 5 || !file.Source.DropsText() {
			t.Errorf("%q: read %+v", text, all)
		}
	}
}

func TestAFencedListKeepsItsTitle(t *testing.T) {
	file := read(t, "", "Day 18\n```\n5,4\n0,1\n6,3\n```\n")
	if got := file.Collection.Levels[0]; got.Info.Title != "Day 18" || len(got.Puzzle.Bytes) != 3 || file.Warnings != nil {
		t.Errorf("read %+v, %q", got, file.Warnings)
	}
}

func TestASavedListEndsAsItDid(t *testing.T) {
	for _, end := range []string{"", "\r\n"} {
		got := saved(t, read(t, "", "5,4\r\n4,2"+end), func(c *model.Collection) { c.Levels[0].Puzzle.Bytes = modeltest.Bytes("5,4 4,3") })
		if got != "5,4\r\n4,3"+end {
			t.Errorf("got %q", got)
		}
	}
}
