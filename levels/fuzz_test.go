package levels_test

import (
	"bytes"
	"errors"
	"regexp"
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
	codeSeeds = []string{
		"a = ['#####', # top\n'#@$.#', -- it's\n'#####']; b = \"###\\n#@\\$.#\\r\\n\" + \"###\"", "x = `####\n  #@$.#\n  ####`, R\"a(\n|#@$.#\n)a\"",
		"cat <<-'E'\n#@$.#\nE\n<pre>#@$.#</pre>\n/*\n * ###\n * #@$.#\n */", "l = [[\n#@$.#\n###]] \\\\#@$.#\n {{'#','@','$'},{'.',' ','#'}}",
		"g = \"#T.\\nSB.\"; b = '5,4\\n4,2\\n3,3'\n\nOr:\n\n1,2\n3,4\n5,6", "#####\n#@$.#\n#####\n---\n###\n#@*#\n###\nGame: Hexoban",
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

func FuzzGridwright(f *testing.F) { fuzzParser(f, nativeSeeds, native.Parse) }
func FuzzSokobanText(f *testing.F) {
	fuzzParser(f, slices.Concat(sokSeeds, codeSeeds), func(text string) (source.Content, error) { return sok.Unwrap(text, sok.NamedNothing).Parse() })
}

func FuzzSokobanXML(f *testing.F) {
	fuzzParser(f, xmlSeeds, func(text string) (source.Content, error) { return slc.Parse(text, nil) })
}

func FuzzGrids(f *testing.F) {
	fuzzParser(f, slices.Concat(gridSeeds, codeSeeds), func(text string) (source.Content, error) {
		found, err := grids.Parse(text)
		return found.Content, err
	})
}

func FuzzByteList(f *testing.F) {
	for _, seed := range slices.Concat(byteSeeds, codeSeeds) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkPlainLines(t, text)
		if lists, err := bytelist.Find(text, model.Size{}); err == nil && len(lists[len(lists)-1].Bytes) == 0 {
			t.Fatal("no byte and no error")
		}
	})
}

func FuzzMoves(f *testing.F) {
	for _, seed := range []string{"Solution 3/1\n2(rU)\n3l", "rDbuA", "(0,0) -> (1,0)", "Moves: r, d"} {
		f.Add(seed)
	}
	puzzles := []model.Level{level(model.Storekeeper, "@$. ---"), level(model.Robot, "@@- --.")}
	hugeCount := regexp.MustCompile(`\d{7}`)
	f.Fuzz(func(t *testing.T, text string) {
		if hugeCount.MatchString(text) {
			t.Skip("the fuzzer takes millions of moves for a hang")
		}
		for _, l := range puzzles {
			moves, _, err := levels.ReadMoves(text, l.Puzzle, false)
			if err != nil || len(moves) > 1000 {
				continue
			}
			if again, _, err := levels.ReadMoves(moves.String(), l.Puzzle, false); err != nil || !slices.Equal(again, moves) {
				t.Fatalf("%v reads back as %v, %v", moves, again, err)
			}
		}
	})
}

// FuzzRead covers encodings and detection, and that whatever opens can be saved.
func FuzzRead(f *testing.F) {
	for _, seed := range slices.Concat(nativeSeeds, gridSeeds, byteSeeds, sokSeeds, xmlSeeds, codeSeeds) {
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

// FuzzLegend reads any text in any symbols, and looks in it for a board in unknown ones.
func FuzzLegend(f *testing.F) {
	f.Add("12\n11111\n14321\n11111\nAuthor: a", "floor=0,wall=1,target=2,box=3,keeper=4")
	f.Add("a = [[1,1,1],['k','o','.'],[1,1,1]]; b = [\"111\", \"ko.\"]", "wall=1,keeper=k,box=o")
	f.Add("X;X;X\n@;$;\nX;X;X\n\n\"XXX\",\n\"@$.\"", "wall=X,floor=,")
	f.Add("<Level><L>█@$.█</L></Level>", "wall=█")
	f.Fuzz(func(t *testing.T, text, legend string) {
		var options levels.ReadOptions
		_ = options.Legend.UnmarshalText([]byte(legend)) // Read refuses what is left of a bad one, or takes it
		if _, err := levels.Read("", []byte(text), options); err != nil && !errors.As(err, new(*levels.ParseError)) {
			t.Fatalf("the error is a %T: %v", err, err)
		}
	})
}

// FuzzSave checks that a Sokoban file that is saved unchanged keeps every byte, and that after
// an edit it reads back as the document unless a loss is named.
func FuzzSave(f *testing.F) {
	for i, seed := range slices.Concat(sokSeeds, xmlSeeds, []string{"> Caf\xe9\r> #@$.#\r\x1a", "1 #####\n2 #@$.#\n3 #####\n\n#@x$.#\n\nSaveGame\n[r]L*r"}) {
		f.Add([]byte(seed), uint8(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, edit uint8) {
		options := levels.ReadOptions{KeepUnreadable: true}
		file, err := levels.Read("a.sok", data, options)
		if err != nil || file.Format != levels.SokobanText && file.Format != levels.SokobanXML || file.Source.DropsText() || len(file.Collection.Levels) > 50 ||
			slices.ContainsFunc(file.Collection.Levels, func(l model.Level) bool { return l.Puzzle.Size().Area() > 10_000 }) || len(encode(t, file.Collection, levels.Gridwright, levels.WriteOptions{})) > 1<<20 {
			return
		}
		c := file.Collection
		if same, losses, err := file.Source.Encode(c, levels.WriteOptions{}); err != nil || len(losses) > 0 || !bytes.Equal(same, data) {
			t.Fatalf("saved unchanged as %q, %q, %v", same, losses, err)
		}
		switch l := &c.Levels[int(edit/5)%len(c.Levels)]; edit % 5 {
		case 0:
			solve(l, "rR")
		case 1:
			l.Info.Title, l.Info.Author = "New", "Ann"
		case 2:
			paint(l, model.Box, 0, 0)
		case 3:
			slices.Reverse(c.Levels)
		default:
			c.Info.Notes = "New."
		}
		edited, losses, err := file.Source.Encode(c, levels.WriteOptions{})
		if err != nil || len(losses) > 0 {
			return
		}
		options.Encoding, _ = file.Source.Encoding()
		if back, err := levels.Read("a.sok", edited, options); err != nil || difference(file.Format.AsWritten(c), file.Format.AsWritten(back.Collection)) != "" {
			t.Fatalf("%q reads back otherwise: %v\n%s", edited, err, difference(c, back.Collection))
		}
	})
}
