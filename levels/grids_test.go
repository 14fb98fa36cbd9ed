package levels_test

import (
	"testing"

	"gridwright/levels"
)

func TestEverySpellingOfALeetCodeGrid(t *testing.T) {
	for name, text := range map[string]string{
		"JSON":             `[["#","T","."],["S","B","."]]`,
		"a problem page":   "Example 1:\n\nInput: grid = [[\"#\",\"T\",\".\"],\n\u00a0&nbsp; [\"S\",\"B\",\".\"]]\nOutput: 3\nExplanation: 1) it's (easy",
		"an object":        `{"name": "a", "grid": [["#","T","."],["S","B","."]], "answer": -1}`,
		"Python":           "grid = [  # the board\n    ['#', 'T', '.'],  # top [0]\n    ['S', 'B', '.'],\n]",
		"Python lists":     `g = [list("#T."), list("SB.")]`,
		"Python text":      "grid = \"\"\"#T.\nSB.\"\"\"",
		"Java":             "void test() { char[][] g = new char[][]{{'#','T','.'}, /* } */ {'S','B','.'}}; check(g[0][1], 3); }",
		"Java strings":     `char[][] g = {"#T.".toCharArray(), "SB.".toCharArray()};`,
		"Java's printout":  "[[#, T, .], [S, B, .]]",
		"Rust":             "let g = vec![vec!['#', 'T', '.'], vec!['S', 'B', '.'],];",
		"Go":               "[][]byte{[]byte(\"#T.\"), []byte(\"SB.\")}",
		"inside a string":  `parse("[[\"#\",\"T\",\".\"],[\"S\",\"B\",\".\"]]")`,
		"curly quotes":     "[[“#”,“T”,“.”],[‘S’,‘B’,‘.’]]",
		"rows as strings":  `["#T.", "SB."]`,
		"plain":            "#T.\nSB.",
		"spaced":           "# T .\nS B .\n",
		"sized":            "2 3\n#T.\nSB.\n0 0\n",
		"titled":           "#1\n#T.\nSB.\nThat is all.",
		"between words":    "TEST\n#T.\nSB.\nBEST",
		"double spaced":    "#T.\n\nSB.\n\n",
		"a Markdown table": "| # | T | . |\n|---|---|---|\n| S | B | . |",
		"a chat's answer":  "Try this:\n```text\n#T.\nSB.\n```\nGood luck!",
	} {
		if file := read(t, "", text); boardsOf(file) != "#.- @$-" || file.Format != levels.LeetCode {
			t.Errorf("%s: read %q as %v", name, boardsOf(file), file.Format)
		}
	}
}

func TestEverySpellingOfAZeroOneBoard(t *testing.T) {
	for name, text := range map[string]string{
		"JSON":                "[[0,0,1],[1,0,0],[0,1,0]]",
		"a call":              "print(solution([[0, 0, 1], [1, 0, 0], [0, 1, 0]]))  # 7",
		"C":                   "int board[3][3] = { {0,0,1}, {1,0,0}, {0,1,0} };",
		"Kotlin":              "val b = arrayOf(\nintArrayOf(0, 0, 1),\nintArrayOf(1, 0, 0),\nintArrayOf(0, 1, 0),\n)",
		"beside other lists":  "dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nboard = [[0,0,1],[1,0,0],[0,1,0]]\nlimits = [[5,100],[7,9]]",
		"numpy":               "array([[0. 0. 1.]\n [1. 0. 0.]\n [0. 1. 0.]])",
		"numpy's savetxt":     "0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00\n0.0e+00 1.0e+00 0.0e+00",
		"no outer brackets":   "[0,0,1],\n[1,0,0],\n[0,1,0]",
		"digits":              "001\n100\n010",
		"sized":               "3\n0 0 1\n1 0 0\n0 1 0",
		"a spreadsheet":       "\uFEFFa;b;c\r\n0;0;1\r\n1;0;0\r\n0;1;0\r\n;;\r\n",
		"tabs and a gap":      "0\t0\t1\n1\t0\t0\n\n0\t1\t0",
		"comments":            "0,0,1 # top\n1,0,0 // middle\n0,1,0",
		"full-width commas":   "[[0，0，1]，[1，0，0]，[0，1，0]]",
		"with its answer too": "board\tresult\n[[0, 0, 1],[1, 0, 0],[0, 1, 0]]\t7",
	} {
		if file := read(t, "", text); boardsOf(file) != "@@# #-- -#." || file.Format != levels.Matrix {
			t.Errorf("%s: read %q as %v", name, boardsOf(file), file.Format)
		}
	}
}

func TestSeveralGridsAreSeveralLevels(t *testing.T) {
	for text, want := range map[string]string{
		"Input: [\"SBT\"]\nOutput: 1\nInput: [\"TBS\"]\nOutput: 1":            "@$. / .$@",
		`[{"grid": ["SBT"], "want": 1}, {"grid": ["TBS"], "want": 1}]`:        "@$. / .$@",
		"[[[0,0,0],[0,0,0]], [[0,0,1],[0,0,0]]]":                              "@@- --. / @@# --.",
		"SBT\n...\n\nTBS\n...":                                                "@$. --- / .$@ ---",
		"SBT\n...\n---\nTBS\n...":                                             "@$. --- / .$@ ---",
		"000\n000\n000\n---\n001\n000\n000":                                   "@@- --- --. / @@# --- --.",
		"000\n---\n001\n---\n000":                                             "@@- --# --.",
		"1 3\nSBT\n2 3\nTBS\n...\n0 0":                                        "@$. / .$@ ---",
		"000\n000\n000\n\n001\n000\n000":                                      "@@- --- --. / @@# --- --.",
		"Case 1\n0 0 0\n0 0 0\nCase 2\n0 0 1\n0 0 0":                          "@@- --. / @@# --.",
		"assert f([['S','B','T']]) == 1\nassert g([[0,0,0],[0,0,0]]) == 2\n ": "@$. / @@- --.",
	} {
		if got := boardsOf(read(t, "", text)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestASizeMadeOfZerosAndOnesIsNotARow(t *testing.T) {
	text := "10\n"
	for range 10 {
		text += "0000000000\n"
	}
	if size := read(t, "", text).Collection.Levels[0].Puzzle.Size(); size.Width != 10 || size.Height != 10 {
		t.Errorf("the board is %v", size)
	}
}

func TestDotsAreFloorOrTargetsByWhatElseIsThere(t *testing.T) {
	const bare = "####\n#.B#\n####"
	for _, test := range []struct {
		name, text, want string
		warned           bool
	}{
		{"a.xsb", "#####\n#S.B#\n#####", "##### #@-$# #####", false},
		{"a.json", "#####\n#@.B#\n#####", "##### #@.*# #####", false},
		{"a.xsb", bare, "#### #.*# ####", false},
		{"a.txt", bare, "#### #-$# ####", true},
		{"a.txt", "####\n#. #\n####", "#### #.-# ####", false},
	} {
		if file := read(t, test.name, test.text); boardsOf(file) != test.want || (len(file.Warnings) > 0) != test.warned {
			t.Errorf("%s %q gives %q and %q", test.name, test.text, boardsOf(file), file.Warnings)
		}
	}
}
