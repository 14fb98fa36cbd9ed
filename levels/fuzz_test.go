package levels_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"gridwright/levels"
	"gridwright/levels/internal/bytelist"
	"gridwright/levels/internal/grids"
	"gridwright/levels/internal/native"
	"gridwright/levels/internal/slc"
	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

var (
	nativeSeeds = []string{
		`{"format":"gridwright","version":1,"title":"a","properties":[{"key":"k","value":"v"}],"levels":[` +
			`{"mode":"bytes","board":["@-","-."],"fallen":1,"bytes":["1,0 0,1"],"solutions":[{"moves":"dr"}]},{"mode":"robot","board":["@@."]}]}`,
	}
	gridSeeds = []string{
		`Input: grid = [["#","T"],["S","B"]]` + "\nOutput: 1", "val b = arrayOf(intArrayOf(0, 0, 1), /* x */\n intArrayOf(0, 1, 0))",
		"2 3\n# S .\n\nT B #\n", "3\n0;0;1 # a\n0;1;0\n0;0;0\n;;\n", `{"grid": [list("S.B"), list(".T#")]}`, "g = '''S.B\n.T#'''",
	}
	byteSeeds = []string{
		"5,4\n4,2\n14,25\n100,1000\n3,0\n", "Day 18\ny;x\n\"5\";\"4\"\r\n", "b = [(5, 4), (4, 2)] # c", "2\n5,4 4,2", `[{"x": 5, "y": 4}]`,
	}
	sokSeeds = []string{
		"Collection: c\n\n; 1\n'a'\n\n#####\n#@$.#\n#####\nAuthor: \"a\\n\"\nComment:\nx\nComment-End:\n\nSolution\n2(r)R\nnote\n\nDull\n\n5#|#pb.#|5#\n; b\n",
		"Title: a\n-@$.-\n-----\n\nTitle: b\n\t###\n\t#+*\t#\n\t###\n--\nMoves: ud\n",
	}
	xmlSeeds = []string{
		`<?xml version="1.0" encoding="ISO-8859-1"?><SokobanLevels><Title>a &amp; b</Title><Url>u</Url><LevelCollection Copyright="c">` +
			`<Level Id="1" Height="1" K="v"><L>#@$.#</L><L> <![CDATA[#]]></L></Level></LevelCollection></SokobanLevels>`,
	}
)

// fuzzParser checks that a parser ends, and that it gives either an error or some whole levels.
func fuzzParser(f *testing.F, seeds []string, parse func(text string) (source.Content, error)) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		content, err := parse(text)
		if err != nil {
			return
		}
		if len(content.Collection.Levels) == 0 {
			t.Fatal("no level and no error")
		}
		for _, l := range content.Collection.Levels {
			if size := l.Puzzle.Size(); size.Area() == 0 || max(size.Width, size.Height) > model.MaxSide {
				t.Fatalf("a board of %v", size)
			}
		}
	})
}

func FuzzGridwright(f *testing.F)  { fuzzParser(f, nativeSeeds, native.Parse) }
func FuzzSokobanText(f *testing.F) { fuzzParser(f, sokSeeds, sok.Parse) }
func FuzzSokobanXML(f *testing.F)  { fuzzParser(f, xmlSeeds, slc.Parse) }

func FuzzGrids(f *testing.F) {
	fuzzParser(f, gridSeeds, func(text string) (source.Content, error) {
		found, err := grids.Parse(text)
		return found.Content, err
	})
}

func FuzzByteList(f *testing.F) {
	for _, seed := range byteSeeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkPlainLines(t, text)
		if list, err := bytelist.Find(text, model.Size{}); err == nil && len(list.Bytes) == 0 {
			t.Fatal("no byte and no error")
		}
	})
}

func FuzzMoves(f *testing.F) {
	for _, seed := range []string{"Solution 3/1\n2(rU)\n3l", "rDbuA", "(0,0) -> (1,0)", "Moves: r, d"} {
		f.Add(seed)
	}
	puzzles := []model.Level{level(model.Storekeeper, "@$. ---"), level(model.Robot, "@@- --.")}
	f.Fuzz(func(t *testing.T, text string) {
		for _, l := range puzzles {
			moves, err := levels.ReadMoves(text, l.Puzzle)
			if err != nil || len(moves) > 1000 {
				continue
			}
			if again, err := levels.ReadMoves(moves.String(), l.Puzzle); err != nil || !slices.Equal(again, moves) {
				t.Fatalf("%v reads back as %v, %v", moves, again, err)
			}
		}
	})
}

// FuzzRead covers encodings and detection, and that whatever opens can be saved.
func FuzzRead(f *testing.F) {
	for _, seed := range slices.Concat(nativeSeeds, gridSeeds, byteSeeds, sokSeeds, xmlSeeds) {
		f.Add([]byte(seed))
	}
	f.Add([]byte("\xff\xfe5\x00,\x004\x00\r\x00"))
	f.Add([]byte("> Caf\xe9\r> ```\r> #@$.#\r> ```\r\x1a"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := levels.Read("fuzz.txt", data, levels.ReadOptions{})
		if err != nil {
			if _, ok := errors.AsType[*levels.ParseError](err); !ok || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error is a %T: %q", err, err)
			}
			return
		}
		if first := file.Collection.Levels[0]; first.Puzzle.Size().Area() > 10_000 {
			return // too slow to be worth it
		}
		back := read(t, "", encode(t, file.Collection, levels.Gridwright, levels.WriteOptions{}))
		if diff := difference(file.Collection, back.Collection); diff != "" {
			t.Fatalf("our own format changed it:\n%s", diff)
		}
	})
}
