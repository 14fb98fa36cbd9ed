package levels_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

const room = "#####\n#@$.#\n#####\n"

// withRooms puts a board wherever text has the line "BOARD".
func withRooms(text string) string { return strings.ReplaceAll(text, "BOARD\n", room) }

func TestEverySpellingOfASokobanBoard(t *testing.T) {
	for name, text := range map[string]string{
		"spaces":            "  ###\n###*#\n#@$.#  \n#####",
		"dashes":            "--###\n###*#\n#@$.#\n#####",
		"letters":           "__###\n###B#\n#pb.#\n#####",
		"run-length":        "2-3#|3#*#|#@$.#|5#|",
		"nested":            "--3#|\n3#*#|#@$.#\n2(2(#))#",
		"a web page":        "&nbsp;\u00a0###\n###*#\n#@$.#\n#####",
		"mail":              "Ann wrote:\n>   ###\n> ###*#\n> #@$.#\n> #####",
		"mail quoted anew":  "> >  ###\n> >###*#\n> >#@$.#\n> >#####",
		"a margin of tabs":  "\t  ###\n\t###*#\n\t#@$.#\n\t#####",
		"between rules":     "--------\n  ###\n###*#\n#@$.#\n#####\n---",
		"a list of strings": `level = ["  ###", "###*#", "#@$.#", "#####"]`,
		"joined strings":    "String s =\n  \"  ###\\n\" +\n  \"###*#\\n\" +\n  \"#@$.#\\n\" +\n  \"#####\";",
		"double spaced":     "  ###\n\n###*#\n\n#@$.#\n\n#####\n\n",
		"XML":               "<SokobanLevels><LevelCollection><Level><L>  ###</L><L>###*#</L>\n<L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>",
	} {
		if got := boardsOf(read(t, "", text)); got != "--### ###*# #@$.# #####" {
			t.Errorf("%s: read %q", name, got)
		}
	}
}

func TestWhichLinesMakeABoard(t *testing.T) {
	for text, want := range map[string]string{
		"###\n-\n#####\n#@$.#\n#####": "###-- ----- ##### #@$.# #####",
		"@$.\n-":                      "@$. ---",
		"####\n#@$\n####":             "#### #@$- ####",
		room + "---\n" + room + "-----\n" + room + "___\n" + room: "##### #@$.# ##### / ##### #@$.# ##### / ##### #@$.# ##### / ##### #@$.# #####",
		room + "---\n###\n#.#\n###":                               "##### #@$.# ##### ----- ###-- #.#-- ###--",
		room + "***\n" + room + "* * *\n" + room:                  "##### #@$.# ##### / ##### #@$.# ##### / ##### #@$.# #####",
		"#@$.#\n---\n#.$@#":                                       "#@$.# / #.$@#",
		"#@$.#\n-----\n#.$@#":                                     "#@$.# ----- #.$@#",
		room + "_____\n" + room:                                   "##### #@$.# ##### ----- ##### #@$.# #####",
		"5#|#@$.#|5#\n5#|#.$@#|5#":                                "##### #@$.# ##### / ##### #.$@# #####",
		"#########\n# My set #\n#########\n\n***\n\n" + room:      "##### #@$.# #####",
	} {
		if got := boardsOf(read(t, "", text)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string][]string{
		"One\nBOARD\n\nTwo\n\nBOARD\n":                             {"One", "Two"},
		"; A set\n; by me\n\n; 44\n'Duh!'\n\nBOARD\n":              {"44 'Duh!'"},
		"A set\nby me\n\nBOARD\n":                                  {""},
		"BOARD\n; one\n\nBOARD\n; two\n":                           {"one", "two"},
		"; A set\n\nBOARD\n; one\n\nBOARD\n; two\n":                {"one", "two"},
		"; 1\nBOARD\n; a remark\n\n; 2\nBOARD\n":                   {"1", "2"},
		"; 1\nBOARD\n; 2\nBOARD\n":                                 {"1", "2"},
		"BOARD\nA note\n\nBOARD\n":                                 {"", ""},
		"Note: hard\n\nBOARD\n":                                    {""},
		"Old\n\nBOARD\nTITLE: New\n":                               {"New"},
		"Title: One\nAuthor: Me\nBOARD\n\nTitle: Two\nBOARD\n":     {"One", "Two"},
		"Title: Set\n\nBOARD\nTitle: One\n\nBOARD\nTitle: Two\n":   {"One", "Two"},
		":: a comment\n500+\n\nBOARD\n\nDull\n\nBOARD\n":           {"500+", "Dull"},
		"#50 (3)\nBOARD\n\nUnderlined\n----------\n\nBOARD\n":      {"#50 (3)", "Underlined"},
		"BOARD\n\nR\n\nBOARD\n":                                    {"", ""},
		"Caf\xe9 \x93x\x94\n\nBOARD\n":                             {"Café “x”"},
		"BOARD\nTitle: \"Quoted\"\n\nBOARD\nTitle: \"a\\tb\"\n   ": {`"Quoted"`, "a\tb"},
	} {
		var got []string
		for _, l := range read(t, "", withRooms(text)).Collection.Levels {
			got = append(got, l.Info.Title)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has titles %q, want %q", text, got, want)
		}
	}
}

func TestTextGoesToTheBoardAboveOrElseToTheCollection(t *testing.T) {
	file := read(t, "", withRooms(`:: not for showing
collection: Rooms
See http://example.org/rooms

Level 1

BOARD
Easy.

Really.
AUTHOR: Me
Difficulty: 1
Comment:
Title: still the comment
Comment-End:

Best Solution 1/1
r
Time: 00:01

By a friend
2(ud)1
0l
Solution: R
`))
	want := level(model.Storekeeper, "##### #@$.# #####")
	want.Info = model.Info{
		Title: "Level 1", Author: "Me", Notes: "Easy.\n\nReally.\nTitle: still the comment", Properties: []model.Property{{Key: "Difficulty", Value: "1"}},
	}
	want.Solutions = []model.Solution{
		{Name: "Best Solution 1/1", Moves: modeltest.Moves("r"), Notes: "Time: 00:01"},
		{Name: "By a friend", Moves: modeltest.Moves("udud llllllllll")},
		{Moves: modeltest.Moves("R")},
	}
	all := model.Collection{Info: model.Info{Title: "Rooms", Notes: "See http://example.org/rooms"}, Levels: []model.Level{want}}
	if diff := difference(all, file.Collection); diff != "" {
		t.Error(diff)
	}
}

func TestAWordMadeOfMoveLettersIsANote(t *testing.T) {
	if l := read(t, "", room+"\nDull\n").Collection.Levels[0]; len(l.Solutions) > 0 || l.Info.Notes != "Dull" {
		t.Errorf("read %+v", l)
	}
}

func TestASavedGameKeepsItsHeading(t *testing.T) {
	const text = room + "\nSaveGame 1/0\nl\n"
	c := read(t, "", text).Collection
	if got := encode(t, c, levels.SokobanText, levels.WriteOptions{}); got != text || !c.Levels[0].Solutions[0].IsSavedGame() {
		t.Errorf("written back as:\n%s", got)
	}
}

func TestSokobanXMLKeepsItsText(t *testing.T) {
	file := read(t, "", "<?xml version='1.0' encoding='ISO-8859-1'?>\n<SokobanLevels><Title>Caf\xe9 & bar</Title>"+
		"<Description>\n Two\nlines\n</Description><Email>a@example.org</Email><LevelCollection Copyright='Zo\xeb' MaxWidth='5'>"+
		"<Level Id='A &amp; B' Width='5' Height='3' Copyright='Me' Stars='2'><L>#@$.#</L></Level></LevelCollection></SokobanLevels>")
	want := collection(level(model.Storekeeper, "#@$.#"))
	want.Info = model.Info{Title: "Café & bar", Author: "Zoë", Notes: "Two\nlines", Properties: []model.Property{{Key: "Email", Value: "a@example.org"}}}
	want.Levels[0].Info = model.Info{Title: "A & B", Author: "Me", Properties: []model.Property{{Key: "Stars", Value: "2"}}}
	if diff := difference(want, file.Collection); diff != "" {
		t.Error(diff)
	}
	if len(file.Warnings) != 1 || !strings.Contains(file.Warnings[0], "Height is 3") {
		t.Errorf("warnings: %q", file.Warnings)
	}
	if losses := levels.Losses(want, levels.SokobanXML); losses != nil {
		t.Error(losses)
	}
}

func TestLongListsOfKeysAndSolutionsAreKeptWhole(t *testing.T) {
	const many = 5000
	text := "#####\n#@$.#\n#####\n" + strings.Repeat("a: b\n", many) + strings.Repeat("\nR\n", many) + strings.Repeat("Some prose.\n", 4*many)
	file, err := levels.Read("", []byte(text), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	keys, solutions := file.Collection.Levels[0].Info.Properties, file.Collection.Levels[0].Solutions
	if len(keys) != many || len(solutions) != many {
		t.Errorf("got %d keys and %d solutions", len(keys), len(solutions))
	}
}

func TestUnwrappingTouchesOnlyBoards(t *testing.T) {
	for _, notes := range []string{
		"Fill them in this order:\n1 2 3 4", "1 2 3 4", "Run it so:\n```\ngridwright solve\n```", "Above\n~~~\nBelow", "> Ann wrote\n> that it is\n> the hardest\n> of them all",
	} {
		text := room + strings.ReplaceAll(notes, "1 2", "  1 2") + "\n"
		got := read(t, "", text).Collection.Levels[0].Info
		for _, p := range got.Properties {
			got.Notes = p.Key + ":\n" + got.Notes
		}
		if got.Notes != notes {
			t.Errorf("%q has the notes %q", text, got.Notes)
		}
	}
	const xml = "<SokobanLevels><Description>a\n  1 2 3 4\n```\nb\n```</Description><Level><L>#@$.#</L></Level></SokobanLevels>"
	if got := read(t, "", xml).Collection.Info.Notes; got != "a\n  1 2 3 4\n```\nb\n```" {
		t.Errorf("XML has the notes %q", got)
	}
}

func TestAnotherGameIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"BOARD\nGame: Hexoban\n": "Hexoban", "game: Trioban\n\nBOARD\n\nBOARD\n": "Trioban", "BOARD\nVariant: hexoban\n": "hexoban",
		"BOARD\nGame: Hexagonal Sokoban\n": "Hexagonal Sokoban", "BOARD\nGame: Pukoban\n": "Pukoban",
		"<SokobanLevels><Level Game='Hexoban'><L>#@$.#</L></Level></SokobanLevels>": "Hexoban",
		"BOARD\nGame: SOKOBAN\n": "", "Game: Hexoban\n\nBOARD\nGame: Soko-Ban\n": "", "BOARD\nType: Easy\n": "",
	} {
		_, err := levels.Read("", []byte(withRooms(text)), levels.ReadOptions{})
		if (err == nil) != (want == "") || err != nil && (!strings.Contains(err.Error(), `"`+want+`"`) || errors.As(err, new(*levels.SymbolsError))) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestMovesWithAStarAreASavedGameUnderAnyTitle(t *testing.T) {
	for text, want := range map[string]bool{"My try\nl*r": true, "Solution 2/0\n*lr": true, "lr*R": true, "My try\nlr*": true, "My try\nR*": false, "My try\nlr": false} {
		c := read(t, "", room+"\n"+text+"\n").Collection
		back := read(t, "", encode(t, c, levels.SokobanText, levels.WriteOptions{})).Collection
		if stored := c.Levels[0].Solutions; len(stored) != 1 || stored[0].IsSavedGame() != want || !same(c, back) {
			t.Errorf("%q: %+v", text, stored)
		}
	}
}
