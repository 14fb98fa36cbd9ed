package levels_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwright/levels"
)

// withRows fills in the templates of a program, each with the next board.
func withRows(program string, boards ...[]string) string {
	return regexp.MustCompile(`«[^»]*»`).ReplaceAllStringFunc(program, func(template string) string {
		form, separator, _ := strings.Cut(strings.Trim(template, "«»"), "¦")
		var rows []string
		for y, row := range boards[0] {
			cells := "'" + strings.Join(strings.Split(row, ""), "', '") + "'"
			escaped := strings.NewReplacer("$", `\$`, "@", `\x40`).Replace(row)
			rows = append(rows, strings.NewReplacer("ROW", row, "NUM", strconv.Itoa(y), "CELLS", cells, "ESCAPED", escaped).Replace(form))
		}
		boards = boards[1:]
		return strings.Join(rows, separator)
	})
}

func programs(t *testing.T) []txtar.File {
	archive, err := txtar.ParseFile("testdata/programs.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestBoardsAreFoundInProgramsOfAnyLanguage(t *testing.T) {
	for want, boards := range map[string][][]string{
		"--#### ###--# #-$.-# #-@*-# ###### / #####- #+$-## #----# ######": {{"  ####", "###  #", "# $. #", "# @* #", "######"}, {"#####", "#+$ ##", "#    #", "######"}},
		"##### #@$.# ##### / -#### ##.-# #@$-# #####":                      {{"#####", "#@$.#", "#####"}, {"-####", "##.-#", "#@$-#", "#####"}},
	} {
		for _, program := range programs(t) {
			text := withRows(string(program.Data), boards...)
			for name, text := range map[string]string{program.Name: text, "": strings.ReplaceAll(text, "\n", "\r\n")} {
				if name == "" && program.Name == "block.yaml" { // only its name tells it from a pack that quotes a board
					continue
				}
				file, err := levels.Read(name, []byte(text), levels.ReadOptions{})
				if err != nil || boardsOf(file) != want || !file.Source.DropsText() || len(file.Warnings) > 0 {
					t.Errorf("%s, named %q: read %q, %q, %v", program.Name, name, boardsOf(file), file.Warnings, err)
				}
			}
		}
	}
}

func TestBoardsInOtherSymbolsAreFoundInPrograms(t *testing.T) {
	for _, program := range programs(t) {
		if program.Name == "block.yaml" || program.Name == "notes.md" || program.Name == "macros.h" { // only Sokoban's own symbols show where their boards are
			continue
		}
		text := withRows(string(program.Data), []string{"XXXXX", "Xko.X", "X  XX", "XXXXX"}, []string{"XXXXX", "X.okX", "XXXXX"})
		file, err := levels.Read(program.Name, []byte(text), legend(t, "wall=X,keeper=k,box=o"))
		if err != nil || boardsOf(file) != "##### #@$.# #--## ##### / ##### #.$@# #####" || !file.Source.DropsText() {
			t.Errorf("%s: read %q, %v", program.Name, boardsOf(file), err)
		}
	}
}

func TestGridsAreFoundInPrograms(t *testing.T) {
	for want, boards := range map[string][][]string{
		"#### #.-# #$@# #### / @$-. -#-- ----": {{"####", "#T.#", "#BS#", "####"}, {"SB.T", ".#..", "...."}},
		"@@# #-- -#. / @@-- -##- ---.":         {{"001", "100", "010"}, {"0000", "0110", "0000"}},
	} {
		for _, program := range programs(t) {
			if slices.Contains([]string{"block.yaml", "notes.md", "one-pack.js", "flat.js", "macros.h", "nested.json"}, program.Name) { // only Sokoban has these forms, or it is no program
				continue
			}
			file, err := levels.Read(program.Name, []byte(withRows(string(program.Data), boards...)), levels.ReadOptions{})
			if err != nil || boardsOf(file) != want || !file.Source.DropsText() {
				t.Errorf("%s: read %q, %v", program.Name, boardsOf(file), err)
			}
		}
	}
}

func TestAFaultInAProgramsBoardIsPlacedInTheSource(t *testing.T) {
	for text, want := range map[string][2]int{
		"x = 1\nb = ['#####', '#@x.#', '#$###']":                {2, 18},
		"\n\nload(\"#####\\n#@$.#\\n#wha#\\n#####\")":           {3, 22},
		"b = [\n'######',\n'#@$. #',\n'#what#',\n'######']":     {4, 3},
		"b = [[1],\n['#','#','#'],['#','@','$'],['#','x','#']]": {2, 31},
	} {
		_, err := levels.Read("a.py", []byte(text), levels.ReadOptions{})
		if fault, ok := errors.AsType[*levels.ParseError](err); !ok || [2]int{fault.Line, fault.Column} != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestASpoiledBoardInAProgramIsNotLeftOutInSilence(t *testing.T) {
	for _, second := range []string{`b = ["#####", "#@$.#xyz", "#####"]`, `r = /['"]/; b = '#####\n#@$.#\n#####'`, `b = "#####\N{LF}#@$.#\N{LF}#####"`} {
		file := read(t, "a.py", `a = ["#####", "#@$.#", "#####"]`+"\n"+second)
		if len(file.Warnings) != 1 || !strings.HasPrefix(file.Warnings[0], "Line 2") {
			t.Errorf("%s: warnings: %q", second, file.Warnings)
		}
	}
}

func TestAnyEscapeForALineEndPartsTheRows(t *testing.T) {
	for _, end := range []string{`\n`, `\\r\\n`, `\x0a`, `\x0D\x0A`, `\u000a`, `\012`} {
		text := strings.ReplaceAll(`a = "#####|#@$.#|#####"; b = "#@$ .#|"`, "|", end)
		if got := boardsOf(read(t, "a.c", text)); got != "##### #@$.# ##### / #@$-.#" {
			t.Errorf("%s gives %q", text, got)
		}
	}
}

func TestAPackInAProgramKeepsItsTitles(t *testing.T) {
	file := read(t, "a.js", withRooms("const pack = `\n; Dock\nBOARD\n\n; Ann's loft\nBOARD\n`;\n"))
	if got := strings.Join(titlesOf(file), "|"); got != "Dock|Ann's loft" || !file.Source.DropsText() {
		t.Errorf("titles %q", got)
	}
}

func TestQuotesInAPacksTextDoNotMakeItAProgram(t *testing.T) {
	for _, text := range []string{
		"`One'\n\nBOARD\n\n`Two'\n\nBOARD\n", "He said, \"wait\n\nBOARD\n\n\"Two\"\n\nBOARD\n", "5\" disk\n\nBOARD\n\n3\" disk\n\nBOARD\n",
		"'tis one\n\nBOARD\n\nThe boys'\n\nBOARD\n", "Sad :-(\n\nBOARD\n\nGlad :-)\n\nBOARD\n", "BOARD\nTry load(\"#####\\n#.$@#\\n#####\")\n\nBOARD\n",
		"From levels/*.sok\n\nBOARD\n\nFrom */old\n\nBOARD\n",
	} {
		for _, name := range []string{"a.sok", "a.txt"} {
			if file := read(t, name, withRooms(text)); len(file.Collection.Levels) != 2 || file.Source.DropsText() {
				t.Errorf("%q as %s: %q", text, name, titlesOf(file))
			}
		}
	}
}

func TestCodeOrProseWithNoLevelSaysSo(t *testing.T) {
	for _, text := range []string{
		"const tile = {\n  wide: 40,\n  high: 40,\n}\n", "Dear Ann,\n\n12, High Street\nis where we meet.\nYours\n",
		"{\n  \"name\": \"game\",\n  \"size\": [640, 480]\n}\n", strings.Repeat("x = f(n // 2)\n", 40), "p = (3, 4)\nq = (-1, 2)\n",
		strings.Repeat("all = append(all, more(1)...)\nflags = [[0, 1, 4], [1, 0]]\n", 9), "#!/bin/sh\n#########\n#\n#########\necho\n",
	} {
		if _, err := levels.Read("", []byte(text), levels.ReadOptions{}); err == nil || !strings.HasPrefix(err.Error(), "no level was found") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
