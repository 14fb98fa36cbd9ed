package levels_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

func titlesOf(file levels.File) (titles []string) {
	for _, l := range file.Collection.Levels {
		titles = append(titles, l.Info.Title)
	}
	return titles
}

func TestTheEncodingIsNamedDeclaredOrElseAssumedAloud(t *testing.T) {
	xml := func(encoding, title string) string {
		return `<?xml version="1.0" encoding="` + encoding + `"?><SokobanLevels><Level Id="` + title + `"><L>#@$.#</L></Level></SokobanLevels>`
	}
	for _, test := range []struct{ text, named, title, said string }{
		{"\x91\x71\x8c\xc9\n" + room, "Shift_JIS", "倉庫", ""},
		{"\xb2\xd6\xbf\xe2\n" + room, "gb2312", "仓库", ""},
		{"Zo\xeb\n" + room, "", "Zoë", "encoding is taken"},
		{"Zoë\n" + room + "\xc3", "", "ZoÃ«", "encoding is taken"},
		{"Zoë\n" + room + "\xc3", "utf8", "Zoë", "Line 5: the encoding"},
		{"a€\n" + room, "shift_jis", "a竄ｬ", ""},
		{"aあ\n" + room, "shift_jis", "a縺\uFFFD", "Line 1: the encoding"},
		{"\uFEFFZoë\n" + room, "gbk", "Zoë", ""},
		{xml("windows-1251", "\xd1\xe0\xe4"), "", "Сад", ""},
		{xml("windows-1251", "Сад"), "", "Сад", ""},
		{xml("windows-1251", "\xf3\xc1\xc4"), "koi8-r", "Сад", ""},
		{xml("UTF-16", "Ann"), "", "Ann", ""},
		{xml("utf-8", "Zo\xeb"), "", "Zoë", "encoding is taken"},
	} {
		file, err := levels.Read("", []byte(test.text), levels.ReadOptions{Encoding: test.named})
		said := strings.Join(append(file.Assumed.Sentences(), file.Warnings...), " ")
		if err != nil || titlesOf(file)[0] != test.title || !strings.Contains(said, test.said) || test.said == "" && said != "" {
			t.Errorf("%q as %q: %q, %q, %v", test.text, test.named, titlesOf(file), said, err)
		}
	}
	if _, err := levels.Read("", []byte(room), levels.ReadOptions{Encoding: "klingon"}); err == nil || !strings.Contains(err.Error(), "unknown encoding") {
		t.Errorf("got %v", err)
	}
}

func TestAFilesConventionSettlesItsDoubtfulTitles(t *testing.T) {
	for text, want := range map[string]string{
		"1\nBOARD\n~\n2\nBOARD\n~\n3\nBOARD\n~\n":                        "1|2|3",
		"Dock\n\nBOARD\n=====\nLoft\n\nBOARD\n":                          "Dock|Loft",
		"Dock\n\nBOARD\n\n;-----\n; Loft\nBOARD\n":                       "Dock|Loft",
		"; 1\n\nBOARD\n\n; 2\n\nBOARD\n; 3\n\nBOARD\n":                   "1|2|3",
		"Dock\n\nBOARD\nLoft\n\nBOARD\nYard\n\nBOARD\n":                  "Dock|Loft|Yard",
		";PACK Shed\n;LEVEL 1\nBOARD\n;LEVEL 2\nBOARD\n;END\n":           "LEVEL 1|LEVEL 2",
		";PACK Shed\n;Dock\nBOARD\n;Loft\nBOARD\n":                       "Dock|Loft",
		"Shed\nby me\nLevel 1\nBOARD\n":                                  "Level 1",
		"Part 1: Dock\n\nBOARD\n\nPart 2: Loft\n\nBOARD\n":               "Part 1: Dock|Part 2: Loft",
		"; Easy: Dock\nBOARD\n\n; Hard: Loft\nBOARD\n":                   "Easy: Dock|Hard: Loft",
		"Dock\n\nBOARD\n\nLoft\n\nBOARD\n\nYard: the end\n\nBOARD\n":     "Dock|Loft|Yard: the end",
		"Part 1: Dock\nBOARD\n":                                          "Part 1: Dock",
		"Level: Dock\n\nBOARD\n\nlevel: Loft\nBOARD\n":                   "Dock|Loft",
		"Level: Dock\nBOARD\nLevel: Loft\nBOARD\n":                       "Dock|Loft",
		"Level: Dock\nAuthor: Me\n\nBOARD\n\nLevel: Loft\n\nBOARD\n":     "Dock|Loft",
		"Level 1\nAuthor: Me\nBOARD\n\nLevel 2\nAuthor: You\nBOARD\n":    "Level 1|Level 2",
		"Dock: the return\n\nBOARD\n":                                    "Dock: the return",
		"Title: Dock\nBOARD\n":                                           "Dock",
		"Shed\n\nLevel 1\n'Dock'\nBOARD\n\nLevel 2\n'Loft'\nBOARD\n":     "Level 1 'Dock'|Level 2 'Loft'",
		"; 1\n; Dock\n\nBOARD\n\n; 2\n\nBOARD\n\n; 3\n; Yard\n\nBOARD\n": "1 Dock|2|3 Yard",
		"Dock\nat dawn\n\nBOARD\n\nLoft\nat dusk\n\nBOARD\n":             "Dock at dawn|Loft at dusk",
		"(no title)\n\nBOARD\n\nA note.\n\n(no title)\n\nBOARD\n":        "|",
		"W\nBOARD\n": "W",
		"Author: Me\n\nBOARD\n\nAuthor: You\n\nBOARD\n":                     "|",
		"Shed\n\nBOARD\nEasy.\n\nBOARD\nHard.\n":                            "Shed|",
		"; Shed\n; by me\nBOARD\n; Dock\nBOARD\n; Loft\n":                   "Dock|Loft",
		"; Shed\n\nBOARD\n; Shed 1\n\nBOARD\n; Shed 2\n":                    "Shed 1|Shed 2",
		"BOARD\nLevel: 1\n\nBOARD\nLevel: 2\n":                              "|",
		"Stars: 0\n\nBOARD\n\nStars: 1\n\nBOARD\n\nStars: 2\n":              "|",
		"===\nPart one\n===\n(c) Me\n\nBOARD\n\n2\n\nBOARD\n\n3\n\nBOARD\n": "|2|3",
		"===\nPart one\n===\n(c) Me\n\nBOARD\n\nBOARD\n\nBOARD\n":           "||",
		"1\n\nBOARD\n\n2\n\nBOARD\n\nSome\nnotes\nBOARD\n\n4\n\nBOARD\n ":   "1|2||4",
	} {
		if got := strings.Join(titlesOf(read(t, "", withRooms(text))), "|"); got != want {
			t.Errorf("%q has titles %q, want %q", text, got, want)
		}
	}
}

func TestAColonInsideAWordMakesNoKey(t *testing.T) {
	const notes = "Solved at 12:30.\nWrite to mailto:me@example.org\nSaved in C:\\levels\nThat was fun :-)"
	info := read(t, "", room+"stars:3\n"+notes).Collection.Levels[0].Info
	if want := (model.Info{Notes: notes, Properties: []model.Property{{Key: "stars", Value: "3"}}}); !info.Equal(want) {
		t.Errorf("read %+v", info)
	}
}

func TestABoardIsFoundBehindCommentsAndNumbers(t *testing.T) {
	for name, text := range map[string]string{
		"slashes":              "//   ###\n// ###*#\n// #@$.#\n// #####\nfunc main() {}",
		"doc slashes":          "fn a() {\n    ///  ###\n    ///###*#\n    ///#@$.#\n    ///#####\n}",
		"semicolons":           ";;   ###\n;; ###*#\n;; #@$.#\n;; #####\n\n(define (problem a) (:domain b))",
		"percent":              "%   ###\n% ###*#\n% #@$.#\n% #####\nat(1,2).",
		"BASIC":                "REM   ###\nREM ###*#\nREM #@$.#\nREM #####\n",
		"Python":               "#   ###\n# ###*#\n# #@$.#\n# #####\nx = 1",
		"SQL":                  "--   ###\n-- ###*#\n-- #@$.#\n-- #####\n",
		"a block":              "/*\n *   ###\n * ###*#\n * #@$.#\n * #####\n */",
		"W for wall":           "  WWW\nWWW*W\nW@$.W\nWWWWW",
		"W, run-length":        "2-3W|3W*W|Wpb.W|5W",
		"numbers":              "  01234\n1   ###\n2 ###*#\n3 #@$.#\n4 #####",
		"numbers that touch":   "0  ###\n1###*#\n2#@$.#\n3#####",
		"numbers with a colon": " 9:   ###\n10: ###*#\n11: #@$.#\n12: #####",
		"padded numbers":       "8    ###\n9  ###*#\n10 #@$.#\n11 #####",
		"numbers downwards":    "4 |  ###\n3 |###*#\n2 |#@$.#\n1 |#####\n   12345",
		"numbers on the right": "  ###  1\n###*#  2\n#@$.#  3\n#####  4",
	} {
		if file := read(t, "a.code", text); boardsOf(file) != "--### ###*# #@$.# #####" || titlesOf(file)[0] != "" {
			t.Errorf("%s: read %q, titled %q", name, boardsOf(file), titlesOf(file))
		}
	}
	for _, text := range []string{"// #T.\n// SB.\nint x;", "# #T.\n# SB.\nx = 1", "-- #T.\n-- SB.\n", "/**\n * #T.\n * SB.\n */"} {
		if file := read(t, "", text); boardsOf(file) != "#.- @$-" || !file.Source.DropsText() {
			t.Errorf("%q: read %q", text, boardsOf(file))
		}
	}
}

func TestAByteListIsFoundInCodeAndProse(t *testing.T) {
	const lines = "5,4\n0,1\n12,3"
	for name, text := range map[string]string{
		"escapes":         `s = "5,4\n0,1\n12,3\n"` + "\nprint(steps(s, 7))",
		"Windows escapes": `Solve('5,4\r\n0,1\r\n12,3', 7, 12);`,
		"joined strings":  "String s = \"5,4\\n\" +\n  \"0,1\\n\" +\n  \"12,3\";\nint n = 7;",
		"Rust":            "const N: usize = 7;\nlet s = \"\\\n" + lines + "\";\nassert_eq!(f(s), \"6,1\");",
		"a raw string":    "let s = r#\"" + lines + "\"#;",
		"Python":          "N = 7\ns = \"\"\"\n" + lines + "\n\"\"\"\nend = (6, 6)",
		"Go":              "const s = `" + lines + "`\n\nfunc main() { run(s) }",
		"tuples":          "DIRS = [(0, 1), (1, 0), (1, 1)]\nB = [(5, 4), (0, 1), (12, 3)]\nprint(len(B))",
		"HTML":            "<p>Say:</p>\n<pre><code>" + lines + "\n</code></pre>",
		"prose":           "I used:\n\n" + lines + "\n\nEach line is one byte.",
		"a picture":       "```\n" + lines + "\n```\nAfter 2 of them:\n\n```\nO.#\n#OO\n..O\n```\nIt takes 4 steps.",
		"a walker":        "Then:\n\n" + lines + "\n\nIt looks so:\n\n@..#.\n#.x.#\n#...#\n",
		"an answer":       "The list:\n" + lines + "\n\nThe answer is:\n\n0,1\n",
		"the other order": "Mine are:\ny,x\n4,5\n1,0\n3,12\nThat is all.",
	} {
		file := read(t, "", text)
		if got := file.Collection.Levels[0].Puzzle.Bytes; !slices.Equal(got, modeltest.Bytes(lines)) || !file.Source.DropsText() || len(file.Warnings) == 0 {
			t.Errorf("%s: read %v as %v, with %q", name, got, file.Format, file.Warnings)
		}
	}
	for _, text := range []string{"They fall at 5,4 0,1 12,3 2,2 and so on.", "/// 5,4\n/// 0,1\n/// 12,3\n/// 2,2\nfn a() {}", "- 5,4\n- 0,1\n- 12,3\n- 2,2\n"} {
		if file := read(t, "", text); !slices.Equal(file.Collection.Levels[0].Puzzle.Bytes, modeltest.Bytes(lines+" 2,2")) || !file.Source.DropsText() {
			t.Errorf("%q: read %+v", text, file.Collection)
		}
	}
	for name, text := range map[string]string{
		"a spoiled sentence":   "They fall at 5,4 0,1 12,3 2,2 x,3 4,4.",
		"a spoiled last byte":  lines + "\n4,x\nThat is all.",
		"a spoiled first byte": "Mine:\nO,4\n" + lines + "\nThat is all.",
		"a spoiled string":     "s = \"1,1\n2,x\n" + lines + "\n3,3\";",
		"a broken list":        lines + "\nand\n2,2\n",
		"a word in a list":     "Mine, as I saved them from the page:\n" + lines + "\nn/a\n" + lines,
		"a spoiled escape":     `s = "1,1\n2,x\n5,4\n0,1\n12,3"`,
		"a level's pieces":     "walls = [(0, 0), (2, 0), (3, 0)]\nboxes = [(2, 2)]\nplayer = (1, 1)",
	} {
		if file, err := levels.Read("", []byte(text), levels.ReadOptions{}); err == nil {
			t.Errorf("%s: read %v", name, file.Collection.Levels[0].Puzzle.Bytes)
		}
	}
}

func legend(t *testing.T, text string) levels.ReadOptions {
	t.Helper()
	var options levels.ReadOptions
	if err := options.Legend.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return options
}

func TestOtherSymbolsAskForALegendAndThenRead(t *testing.T) {
	const digits = "floor=0,wall=1,target=2,box=3,keeper=4"
	for _, test := range []struct{ text, legend string }{
		{"#####\n#&B.#\n#  ##\n#####", "keeper=&,box=B"},
		{"Dock\nXXXXX\nX@*.X\nX  XX\nXXXXX\nAuthor: Me", "wall=X,box=*"},
		{"12\n11111\n14321\n10011\n11111", digits},
		{"Dock\n1 1 1 1 1\n1 4 3 2 1\n1 0 0 1 1\n1 1 1 1 1", digits},
		{"1 1 1 1 1\n1 4 3 2 1\n1 0 0 1 1\n1 1 1 1 1", digits},
		{"1;1;1;1;1\r\n1;4;3;2;1\r\n1;0;0;1;1\r\n1;1;1;1;1\r\n", digits},
		{"size = [5, 4];\nvar a = [[1,1,1,1,1],[1,4,3,2,1], // top\n[1,0,0,1,1],\n[1,1,1,1,1]];", digits},
		{"{\"map\": [\n[\n1,\n1,\n1,\n1,\n1\n],\n[1,4,3,2,1],[1,0,0,1,1],[1,1,1,1,1]]}", digits},
		{`boxes = []; rows = ["xxxxx", "xkotx", "x  xx", "xxxxx"]`, "wall=x,keeper=k,box=o,target=t"},
		{"s = \n\"xxxxx\\n\" +\n\"xkotx\\n\" +\n\"x  xx\\n\" +\n\"xxxxx\";", "wall=x,keeper=k,box=o,target=t"},
		{"[['x','x','x','x','x'],['x','k','o','t','x'],['x',' ',' ','x','x'],['x','x','x','x','x']]", "wall=x,keeper=k,box=o,target=t"},
		{"+ + + + +\n+ * @ X +\n+ - - + +\n+ + + + +", "wall=+,floor=-,keeper=*,box=@,target=X"},
		{"█████\n█☺■·█\n█░░██\n█████", "wall=█,floor=░,,keeper=☺,box=■,target=·"},
		{"#####\n#KBT#\n#..##\n#####", "keeper=K"},
		{"<SokobanLevels>\n<Level>\n <L>XXXXX</L>\n <L>X@o.X</L>\n <L>X  XX</L>\n <L>XXXXX</L>\n</Level></SokobanLevels>", "wall=X,box=o"},
	} {
		_, err := levels.Read("", []byte(test.text), levels.ReadOptions{})
		if unknown, ok := errors.AsType[*levels.SymbolsError](err); !ok || len(unknown.Rows) != 4 {
			t.Errorf("%q without a legend: %v %#v", test.text, err, unknown)
		}
		file, err := levels.Read("", []byte(test.text), legend(t, test.legend))
		if err != nil || boardsOf(file) != "##### #@$.# #--## #####" {
			t.Errorf("%q: read %q, %v", test.text, boardsOf(file), err)
		}
	}
}

func TestALegendsFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{"X": "not a legend", "hero=X": `"hero" is not a piece`, "wall=": "no symbol", "wall=X,box=X": "both wall and box"} {
		if err := new(levels.Legend).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	_, err := levels.Read("", []byte("XXXXX\nX@o.X\nXXXXX"), legend(t, "wall=X"))
	if err == nil || !strings.Contains(err.Error(), `line 2, column 3: "o" is not in the legend`) {
		t.Errorf("got %v", err)
	}
}

func TestASaveWritesTheFilesOwnSymbols(t *testing.T) {
	file, err := levels.Read("", []byte("Dock\n1 1 1 1 1 1\n1 4 3 2 0 1\n1 1 1 1 1 1\n"), legend(t, "floor=0,wall=1,target=2,box=3,keeper=4"))
	if err != nil {
		t.Fatal(err)
	}
	got := saved(t, file, func(c *model.Collection) { paint(&c.Levels[0], model.Goal, 4, 1); solve(&c.Levels[0], "R") })
	if want := "Dock\n1 1 1 1 1 1\n1 4 3 2 2 1\n1 1 1 1 1 1\n\nSolution\nR\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestRowsAreNeverDroppedInSilence(t *testing.T) {
	for _, text := range []string{"XXXXX\n#@$.#\n#####\n", "A #####\nB #@$.#\nC #####\n"} {
		if _, err := levels.Read("", []byte(text), levels.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "line 1") {
			t.Errorf("%q: %v", text, err)
		}
	}
	for notes, warnings := range map[string]int{
		"x#####x\nx#@$.#x\nx#####x":         1,
		"XXXXX\nX@$.X\nXXXXX":               1,
		" ████\n█@$.█\n█████":               1,
		"6#|#@$xyz.#|6#":                    1,
		"x5#|#@$.#|5#":                      1,
		"~~~~~~~\n~ a@b.c ~\n~~~~~~~":       0,
		"| a | b |\n| $1 | 2 |\n| $3 | 4 |": 0,
	} {
		file := read(t, "", room+"\n"+notes+"\n")
		if len(file.Warnings) != warnings || warnings > 0 && !strings.Contains(file.Warnings[0], "look like a board") || len(file.Collection.Levels) != 1 {
			t.Errorf("%q: warnings: %q", notes, file.Warnings)
		}
	}
}

func TestABoardWithOtherTextBesideItsRowsIsRefusedByItsLine(t *testing.T) {
	for _, form := range []string{"[%d] %s\n", "(%d) %s\n", "row %d: %s\n", "%[2]s // row %[1]d\n", "level[%d] = %s;\n"} {
		text := "Dock\n\n"
		for y, row := range []string{"######", "#    #", "#@$ .#", "######"} {
			text += fmt.Sprintf(form, y, row)
		}
		_, err := levels.Read("", []byte(text), levels.ReadOptions{})
		if fault, ok := errors.AsType[*levels.ParseError](err); !ok || fault.Line != 3 || !strings.Contains(err.Error(), "other text stands beside its rows") {
			t.Errorf("%q: %v", form, err)
		}
	}
}

func TestAPackWithABadLevelGivesTheOthersAndKeepsItAsText(t *testing.T) {
	for name, test := range map[string]struct {
		text, bad string
		line      int
	}{
		"a stray":              {withRooms("A\nBOARD\n\nE\n#####\n#@x.#\n#####\n\nC\nBOARD\n"), "#####\n#@x.#\n#####", 8},
		"a row of junk":        {withRooms("A\nBOARD\n\nE\n#####\n#@$ #\n#.  #\n#xyz#\n#$  #\n#.  #\n#####\n\nC\nBOARD\n"), "#####\n#@$ #\n#.  #\n#xyz#\n#$  #\n#.  #\n#####", 10},
		"coded, cut short":     {"A\n5#|#@$.#|5#\n\nE\n6#|#@$-.#|6\n\nC\n5#|#@$.#|5#\n", "6#|#@$-.#|6", 5},
		"coded, an open group": {"A\n5#|#@$.#|5#\n\nE\n6#|#@$(.#|6#\n\nC\n5#|#@$.#|5#\n", "6#|#@$(.#|6#", 5},
		"coded, a last stray":  {"A\n5#|#@$.#|5#\n\nE\n6#|#@$-.#|5#x\n\nC\n5#|#@$.#|5#\n", "6#|#@$-.#|5#x", 5},
		"XML":                  {"<SokobanLevels><Level Id='A'><L>#@$.#</L></Level>\n<Level Id='E'><L>|@$.#</L></Level><Level Id='C'><L>#@$.#</L></Level></SokobanLevels>", "|@$.#", 2},
	} {
		if _, err := levels.Read("a", []byte(test.text), levels.ReadOptions{}); err == nil {
			t.Errorf("%s: a caller who did not ask was given a stand-in", name)
		}
		file, err := levels.Read("a", []byte(test.text), levels.ReadOptions{KeepUnreadable: true})
		if err != nil || len(file.Unreadable) != 1 || !slices.Equal(titlesOf(file), []string{"A", "E", "C"}) {
			t.Fatalf("%s: %q %v %v", name, titlesOf(file), file.Unreadable, err)
		}
		fault, _ := errors.AsType[*levels.ParseError](file.Unreadable[0].Err)
		if standIn := file.Collection.Levels[1]; file.Unreadable[0].Index != 1 || fault.Line != test.line || standIn.Info.Notes != test.bad || standIn.Puzzle.Validate() == nil {
			t.Errorf("%s: %v, kept as %q", name, fault, standIn.Info.Notes)
		}
		if got := saved(t, file, func(c *model.Collection) { c.Levels[2].Info.Title = "F" }); strings.Count(got, test.bad) != 1 || len(got) != len(test.text) {
			t.Errorf("%s: saved as %q", name, got)
		}
	}
	file, err := levels.Read("", []byte(ours+`{"mode": "chess", "board": ["@"]}, {"mode": "robot", "board": ["@@."]}]}`), levels.ReadOptions{KeepUnreadable: true})
	if err != nil || len(file.Unreadable) != 1 || !strings.Contains(file.Collection.Levels[0].Info.Notes, `"chess"`) || !file.Source.DropsText() {
		t.Errorf("our own format: %+v, %v", file, err)
	}
}

func TestAFolderIsOneCollectionInNaturalOrder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Sheds v1.2")
	err := os.MkdirAll(filepath.Join(folder, "inner"), 0o700)
	for name, text := range map[string]string{
		"level10.txt": room, "Level2.xsb": room + "Title: Two\n", "level1.json": `["SBT"]`, "screen.3": room, "level3.sok": "#####\n#@x.#\n#####",
		"README.md": room, ".hidden": room, "level1.json~": room, "notes.txt": "Have fun.", "icon.png": "\x89PNG\x00\x00x", "inner/level4.txt": room,
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	file, badRead := levels.ReadFile(folder, levels.ReadOptions{KeepUnreadable: true})
	if err = errors.Join(err, badRead); err != nil {
		t.Fatal(err)
	}
	if want := []string{"level1", "Two", "level3", "level10", "screen.3"}; !slices.Equal(titlesOf(file), want) || file.Collection.Info.Title != "Sheds v1.2" {
		t.Errorf("%q has %q", file.Collection.Info.Title, titlesOf(file))
	}
	if len(file.Warnings) != 2 || len(file.Unreadable) != 1 || file.Unreadable[0].Index != 2 || !strings.Contains(file.Unreadable[0].Err.Error(), "level3.sok: line 2") {
		t.Errorf("warnings %q, unreadable %v", file.Warnings, file.Unreadable)
	}
	if _, err := levels.ReadFile(t.TempDir(), levels.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "no level was found") {
		t.Errorf("an empty folder: %v", err)
	}
}

func TestGamesAreKeptAndNeverTakenForSolutions(t *testing.T) {
	got := read(t, "", room+"\nSolution/Moves 1/1\nR\nSolution name: Quick\nSolution comment: One\ntwo\nSolution comment end:\n"+
		"\nSaveGame\nr*2l\nR\n\nReverse Mode Snapshot\n[r\nr]L\nrrll\n\nMy snapshot\nl\n").Collection.Levels[0].Solutions
	want := []model.Solution{
		{Name: "Quick", Moves: modeltest.Moves("R"), Notes: "One\ntwo"}, {Name: "SaveGame", Moves: modeltest.Moves("rllR"), Undone: 3},
		{Name: "Reverse Mode Snapshot", Reverse: "[rr]Lrrll"}, {Name: "My snapshot", Moves: modeltest.Moves("l")},
	}
	if !slices.EqualFunc(got, want, model.Solution.Equal) || slices.IndexFunc(got[1:], func(s model.Solution) bool { return !s.IsSavedGame() }) >= 0 {
		t.Errorf("read %+v", got)
	}
}

func TestAPathInTheOtherOrderIsNamedAsSuch(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, "@-- ##.")
	const across, down = "(0,0) (1,0) (2,0) (2,1)", "(0,0) (0,1) (0,2) (1,2)"
	for _, test := range []struct {
		text               string
		rowFirst, otherWay bool
	}{
		{across, false, false}, {down, true, false}, {"x,y\n" + across, true, false}, {"row,col\n" + down, false, false},
		{down, false, true}, {across, true, true}, {"0,0 0,1", false, true},
	} {
		moves, otherWay, err := levels.ReadMoves(test.text, p, test.rowFirst)
		if otherWay != test.otherWay || !otherWay && (err != nil || moves.String() != "rrd") {
			t.Errorf("%q: %v, %v, %v", test.text, moves, otherWay, err)
		}
	}
}

func TestOtherProgramsFormatsGetAClearRefusal(t *testing.T) {
	for _, text := range []string{
		"<map><data encoding='csv'>\n1,1,1,1,\n1,2,3,1,\n1,4,0,1,\n1,1,1,1\n</data></map>", `{"layers":[{"data":[1,1,1,1,2,3]}]}`,
		`{"walls":[[0,0],[1,0],[2,0]],"boxes":[[1,1]],"player":[2,2]}`, "5 3\n3 1 1 1 2 1 3\n1 3 2\n2 2\n", "PK\x03\x04\x00\x00a",
	} {
		if _, err := levels.Read("", []byte(text), levels.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "no level was found") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestOtherProgramsFilesAreNeitherReadNorOfferedALegend(t *testing.T) {
	var zipped, gzipped bytes.Buffer
	archive, stream := zip.NewWriter(&zipped), gzip.NewWriter(&gzipped)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: "a.sok", Method: zip.Store})
	if err != nil {
		t.Fatal(err)
	}
	_, err = io.WriteString(io.MultiWriter(entry, stream), "\n"+room)
	paths, badGlob := filepath.Glob("testdata/foreign/*")
	if err = errors.Join(err, badGlob, archive.Close(), stream.Close()); err != nil || len(paths) == 0 {
		t.Fatal(err, paths)
	}
	files := map[string][]byte{"a.zip": zipped.Bytes(), "a.sok.gz": gzipped.Bytes()}
	for _, path := range paths {
		if files[path], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	for name, data := range files {
		_, err := levels.Read(name, data, levels.ReadOptions{KeepUnreadable: true})
		if err == nil || !strings.Contains(err.Error(), ": no level was found") || errors.As(err, new(*levels.SymbolsError)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOtherProgramsWordsAreOnlyTextInOurOwnFormats(t *testing.T) {
	for text, want := range map[string]levels.Format{
		room + "\nCollisionlayers: none\n\"tilewidth\": 32\n":      levels.SokobanText,
		"// boxes = [(2, 1)]\n// #####\n// #@$.#\n// #####\nrun()": levels.SokobanText,
		"Targets\n5,4\n4,2\n": levels.ByteList,
		"goal = (6, 6)\nblocks = [(5, 4), (4, 2), (4, 5)]\nrun(blocks)": levels.ByteList,
	} {
		if got := read(t, "", text).Format; got != want {
			t.Errorf("%q is %v", text, got)
		}
	}
}

func TestADoubleSpacedPasteIsWarnedOfByItsOwnLines(t *testing.T) {
	file := read(t, "", strings.ReplaceAll(room+"Solution\n2(R\n", "\n", "\n\n"))
	if len(file.Warnings) != 2 || !strings.HasPrefix(file.Warnings[1], "Line 7: the solution") {
		t.Errorf("warnings: %q", file.Warnings)
	}
}

func TestSpaceAtTheEndsOfLinesChangesNothing(t *testing.T) {
	const text = "Dock\n\n" + room + "Author: Me\n\nBest solution\n\nR\nSolution comment: \"\"\nQuick.\n\nSolution (a: r)\nR\n"
	want := read(t, "", text).Collection
	if diff := difference(want, read(t, "", strings.ReplaceAll(text, "\n", " \n")).Collection); diff != "" || len(want.Levels[0].Solutions) != 2 {
		t.Errorf("%+v\n%s", want.Levels[0].Solutions, diff)
	}
}

func TestAFoldersSettingsGoToTheChosenLevelsOnly(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"1.txt", "2.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("5,4\n4,2\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, err := levels.ReadFile(folder, levels.ReadOptions{Size: model.Size{Width: 9, Height: 9}, Fallen: new(1), Levels: onlyLevel(2)})
	if err != nil {
		t.Fatal(err)
	}
	first, second := file.Collection.Levels[0].Puzzle, file.Collection.Levels[1].Puzzle
	if first.Size().Width != 6 || first.Fallen != 2 || second.Size().Width != 9 || second.Fallen != 1 {
		t.Errorf("%v with %d fallen, and %v with %d", first.Size(), first.Fallen, second.Size(), second.Fallen)
	}
}

type onlyLevel int

func (o onlyLevel) Has(number int) bool { return number == int(o) }

func TestAFolderCountsFromZeroAndPassesOverAnswersAndHugeFiles(t *testing.T) {
	folder := t.TempDir()
	var err error
	for name, text := range map[string]string{
		"level10": room, "level0": room, "level1": room, "huge.sok": "",
		"01.in": "5,4\n4,2\n", "01.out": "12\n6,1\n", "cases.txt": "01  two bytes\n", "mine.py": `solve(["SBT"])`,
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	err = errors.Join(err, os.Truncate(filepath.Join(folder, "huge.sok"), levels.MaxFileSize+1))
	file, badRead := levels.ReadFile(folder, levels.ReadOptions{})
	if err = errors.Join(err, badRead); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(titlesOf(file), []string{"01.in", "level0", "level1", "level10"}) || len(file.Warnings) != 1 || !strings.Contains(file.Warnings[0], "64 MiB") {
		t.Errorf("read %q, with %q", titlesOf(file), file.Warnings)
	}
}
