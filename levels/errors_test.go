package levels_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/levels"
)

const ours = `{"format": "gridwright", "version": 1, "levels": [` + "\n"

func TestAFaultIsGivenItsLineColumnAndCause(t *testing.T) {
	for _, test := range []struct {
		text         string
		line, column int
		cause        string
	}{
		{"", 0, 0, "empty"},
		{"Shopping list\nmilk, eggs", 0, 0, "no level was found"},
		{"PK\x03\x04\x00\x00a", 0, 0, "not a text file"},

		{"5,4\n6,x\n", 2, 3, `"x" is not a whole number`},
		{"5,4\n-2,4\n", 2, 1, "negative"},
		{"5,4\n2,−4\n", 2, 3, "negative"},
		{"5,4\n2,4.5\n", 2, 3, `"4.5"`},
		{"5,4\n2,4,7\n", 2, 5, "third column"},
		{"5,4,2,4\n", 1, 5, "third column"},
		{"5,4\n7\n3,3", 2, 1, "stands alone"},
		{"  5, 4\n  4, 2\n  3, 0\n  2, 1\n  7\n", 5, 3, "stands alone"},
		{"5,4\nTotal\n3,3", 2, 1, `"Total"`},
		{"[(5,4),\n(3,3),", 2, 7, "cut short"},
		{"5,x\n4,2\n", 1, 1, `"5,x" is not a pair`},
		{"Title\nO,4\n4,2\n", 2, 1, `"O,4" is not a pair`},
		{"about 5,4\n4,2\n", 1, 1, "is not a pair"},
		{"5\n4,2\n", 1, 1, `"5" is not a pair`},
		{"> 5,4\n> 6,x\n", 2, 5, `"x"`},

		{"[[\"S\",\"B\",\"T\"],\n[\"#\",\"X\",\".\"]]", 2, 7, `"X" is not a cell`},
		{"[[\"S\",\"B\",\"T\"],\n[\"#\",", 2, 6, "cut short"},
		{"[\"SBT.\",\n\"xyz#\"]", 2, 2, `"x" is not a cell`},
		{"[[0,0,0],\n[0,0],\n[0,0,0]]", 2, 1, "has 2 cells, but the first has 3"},
		{`["SBT", "''"]`, 1, 12, "has 0 cells"},
		{"[[0,0,0],\n[],\n[0,0,0]]", 2, 1, "no cells"},
		{"[[0,0,0],\n0,\n[0,0,0]]", 2, 1, "not a row"},
		{"0,0,0,0\n0,n/a,0,0\n0,0,0,0", 2, 3, `"n/a" is not a cell`},
		{"about 0,0,0,0\n0,0,0,0\n0,0,0,0", 1, 1, `"about" is not a cell`},
		{"0x0y1\n00000\n00000", 1, 2, `"x" is not a cell`},
		{"000\n002\n000", 2, 3, `"2" is not a cell`},
		{"#S.#\noops\n#BT#", 2, 1, "not a row"},
		{"4 3\n000\n000\n000", 1, 1, "gives the size"},

		{room + "\n#####\n#@x.#\n#####", 6, 3, `"x" is not a Sokoban cell`},
		{"######\n#@$. #\n# what#\n######", 3, 3, `"w" is not a Sokoban cell`},
		{"<SokobanLevels>\n<Level><L>#@x#</L></Level></SokobanLevels>", 2, 13, `"x" is not a Sokoban cell`},
		{"<SokobanLevels>\n<Level><L>#@$.#</L>", 2, 20, "cut short"},
		{"<SokobanLevels>\n<Level/></SokobanLevels>", 2, 9, "no rows"},

		{`{"format": "gridwright", "levels": {"new": 1}, "version": 3}`, 1, 48, "version 3 of the Gridwright format"},
		{ours + `{"mode": "robot", "board": ["@@."]},` + "\n" + `{"mode": "robot", "board": ["@@.",` + "\n" + `"-?-"]}]}`, 4, 3, `level 2: "?" is not a cell`},
		{ours + `{"mode": "chess", "board": ["@@."]}]}`, 2, 11, `unknown mode "chess"`},
		{ours + `{"mode": "bytes", "board": ["@."], "bytes": ["1,0 x"]}]}`, 2, 51, `"x" is not a pair`},
		{ours + `{"mode": "robot", "titel": "a"}]}`, 2, 19, `"titel" is not a field`},
		{ours + `{"mode": "robot", "bo`, 2, 22, "cut short"},
	} {
		_, err := levels.Read("in.txt", []byte(test.text), levels.ReadOptions{})
		got, ok := errors.AsType[*levels.ParseError](err)
		if !ok || got.Line != test.line || got.Column != test.column || !strings.HasPrefix(err.Error(), "in.txt: ") ||
			!strings.Contains(err.Error(), test.cause) {
			t.Errorf("%q: got %v, want %d:%d: %s", test.text, err, test.line, test.column, test.cause)
		}
	}
}

func TestEachLimitIsRefusedByName(t *testing.T) {
	many := strings.Repeat
	for name, test := range map[string]struct{ text, limit string }{
		"a far byte":       {"1,1\n2048,5\n", "2048 by 2048"},
		"a wide grid":      {"SBT" + many(".", 2046), "2048 by 2048"},
		"a tall board":     {many("000\n", 2049), "2048 by 2048"},
		"a tall list":      {"[" + many("[0,0,0],", 2049) + "]", "2048 by 2048"},
		"a long run":       {"#@$.#|99999999999999999999#", "2048 by 2048"},
		"a run of rows":    {"#@$.#|2048(#|)", "2048 by 2048"},
		"a tall XML level": {"<Level>" + many("<L>#</L>", 2049), "2048 by 2048"},
		"our own board":    {ours + `{"mode": "robot", "board": ["` + many("-", 2049) + `"]}]}`, "2048 by 2048"},
		"our own rows":     {ours + `{"board": [` + many(`"-",`, 2049), "2048 by 2048"},
		"our own moves":    {ours + `{"mode": "robot", "board": ["@@."], "solutions": [{"moves": "` + many("r", 32_000_001) + `"}]}]}`, "32 million moves"},
		"Sokoban levels":   {many("#@$.#\n\n", 100_001), "100,000 levels"},
		"grids":            {many("[\"SBT\"]\n", 100_001), "100,000 levels"},
		"XML levels":       {many("<Level><L>#</L></Level>", 100_001), "100,000 levels"},
		"our own levels":   {ours + many("{},", 100_001), "100,000 levels"},
		"cells":            {many("2048#|#@$.#|2046(#|)\n\n", 16), "64 million cells"},
		"moves":            {room + "\nSolution\n9999(9999(r))", "32 million moves"},
		"brackets":         {many("[", 33) + "0", "32 deep"},
		"groups":           {many("2(", 33) + "#@$.#" + many(")", 33), "32 deep"},
		"elements":         {"<SokobanLevels>" + many("<a>", 32), "32 deep"},
	} {
		_, err := levels.Read("", []byte(test.text), levels.ReadOptions{})
		if !errors.Is(err, levels.ErrLimit) || !strings.Contains(err.Error(), test.limit) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatIsJustWithinALimitIsRead(t *testing.T) {
	for _, text := range []string{"2047,2047\n", "2048#|#@$.#|2046(#|)", strings.Repeat("[", 31) + `["SBT"]` + strings.Repeat("]", 31)} {
		read(t, "", text)
	}
	if got := len(read(t, "", strings.Repeat("#@$.#\n\n", 100_000)).Collection.Levels); got != 100_000 {
		t.Errorf("read %d levels", got)
	}
}

func TestAHugeFileOrAnEndlessStreamIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 64<<20+1)); err != nil {
		t.Fatal(err)
	}
	_, fromFile := levels.ReadFile(path, levels.ReadOptions{})
	var endless io.Reader = rand.NewChaCha8([32]byte{})
	_, fromStream := levels.ReadFrom("pipe", endless, levels.ReadOptions{})
	for _, err := range []error{fromFile, fromStream} {
		if !errors.Is(err, levels.ErrLimit) || !strings.Contains(err.Error(), "64 MiB") {
			t.Error(err)
		}
	}
}

func TestPrintableLeavesNothingThatDrivesATerminal(t *testing.T) {
	if got := levels.Printable("é\x1b[2J\u009b\u202e\a\nb\xff"); got != "é�[2J��� b�" {
		t.Errorf("got %q", got)
	}
}
