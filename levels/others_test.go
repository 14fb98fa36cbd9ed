package levels_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

var walledRow = regexp.MustCompile(`^ *#[# @+$*.]*#$`)

// titlesBySpecification applies the rule of the format's specification, and nothing else: a
// title is the last line with text before a board, if a blank line stands above it or it is the
// only text there.
func titlesBySpecification(text string) (titles []string) {
	var gap []string
	inBoard := false
	for line := range strings.SplitSeq(text, "\n") {
		if !walledRow.MatchString(line) {
			gap, inBoard = append(gap, line), false
			continue
		}
		if !inBoard {
			lines := strings.Split(strings.Trim(strings.Join(gap, "\n"), "\n"), "\n")
			last := len(lines) - 1
			titles = append(titles, "")
			if last == 0 || lines[last-1] == "" {
				titles[len(titles)-1] = lines[last]
			}
		}
		gap, inBoard = nil, true
	}
	return titles
}

func TestOtherProgramsSeeEachTitleOnItsOwnLevel(t *testing.T) {
	draft := rapid.Custom(func(t *rapid.T) model.Level {
		l := level(model.Storekeeper, "##### #@$.# #####")
		l.Info, l.Solutions = anyInfo(t, rapid.Just("ID")), anySolutions(t, 1, model.Push)
		l.Info.Title = rapid.SampledFrom([]string{"", "Dock", "12", "Part 1: The loft", "#50 (3)", "倉庫", "Solution city"}).Draw(t, "title")
		return l
	})
	rapid.Check(t, func(t *rapid.T) {
		c := model.Collection{Info: anyInfo(t, rapid.Just("ID")), Levels: rapid.SliceOfN(draft, 1, 4).Draw(t, "levels")}
		text := encode(t, c, levels.SokobanText, levels.WriteOptions{})
		same := func(seen string, l model.Level) bool {
			return seen == l.Info.Title || l.Info.Title == "" && seen == "(no title)"
		}
		if seen := titlesBySpecification(text); !slices.EqualFunc(seen, c.Levels, same) {
			t.Fatalf("they see %q in:\n%s", seen, text)
		}
	})
}

func TestSokobanTextIsWrittenAsOtherProgramsNeedIt(t *testing.T) {
	first, second := level(model.Storekeeper, "##### #@$.# #####"), level(model.Storekeeper, "##### #@$.# #####")
	first.Info = model.Info{Title: "Dock", Notes: "(At 12:30.)\n\n---\n1. Push.\nHint: right"}
	first.Solutions = []model.Solution{
		{Name: "Quick", Moves: modeltest.Moves("R"), Notes: "Solver: me\nEasy.\n\nReally."}, {Name: "SaveGame", Moves: modeltest.Moves("rl"), Undone: 1},
	}
	second.Info = model.Info{Title: "Loft", Author: "Ann", Notes: "Steps:\n  push"}
	second.Locks, second.Bookmarks = []model.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}, []model.Bookmark{{Name: "Done", Moves: modeltest.Moves("R")}}
	want := withRooms(`Dock

BOARD

(At 12:30.)

---
1. Push.
Comment: Hint: right

Solution (Quick)
R
Solution name: Quick
Solver: me
Solution comment: Easy.
;
Really.
Solution comment end:

SaveGame
r*l

Loft

BOARD
Author: Ann
Locked cells: 1,1 2,1
Bookmark: Done (R)
Comment:
Steps:
  push
Comment-End:
`)
	if got := encode(t, collection(first, second), levels.SokobanText, levels.WriteOptions{}); got != want {
		t.Errorf("written as:\n%s", got)
	}
}

func TestXMLHasOnlyTheSchemasElementsInItsOrder(t *testing.T) {
	c := collection(level(model.Storekeeper, "#@$.#"))
	c.Info.Properties = []model.Property{{Key: "url", Value: "u"}, {Key: "Date Created", Value: "a?>b"}, {Key: "Email", Value: "e"}}
	text := encode(t, c, levels.SokobanXML, levels.WriteOptions{})
	got := strings.Join(regexp.MustCompile(`<\w+`).FindAllString(text, -1), "")
	if got != "<SokobanLevels<Title<Description<Email<Url<LevelCollection<Level<L" || levels.Losses(c, levels.SokobanXML) != nil {
		t.Errorf("losses %q in:\n%s", levels.Losses(c, levels.SokobanXML), text)
	}
}

func TestOurFormatIsWrittenInTheLowestVersionThatHoldsIt(t *testing.T) {
	moves := modeltest.Moves("R")
	for _, test := range []struct {
		level   model.Level
		version string
		loss    string // in XML
	}{
		{model.Level{Solutions: []model.Solution{{Name: model.SavedGameName, Moves: moves}}}, "1", "stored solutions"},
		{model.Level{Solutions: []model.Solution{{Name: model.SavedGameName, Moves: moves, Undone: 1}}}, "2", "stored solutions"},
		{model.Level{Solutions: []model.Solution{{Reverse: "[]L"}}}, "2", "stored solutions"},
		{model.Level{Locks: []model.Point{{X: 1}}}, "2", "locks"},
		{model.Level{Bookmarks: []model.Bookmark{{Moves: moves}}}, "2", "bookmarks"},
	} {
		test.level.Puzzle = modeltest.Parse(model.Storekeeper, "#@$.#")
		c := collection(test.level)
		if text := encode(t, c, levels.Gridwright, levels.WriteOptions{}); !strings.Contains(text, `"version": `+test.version) {
			t.Errorf("want version %s:\n%s", test.version, text)
		}
		losses := slices.Concat(levels.Losses(c, levels.Gridwright), levels.Losses(c, levels.SokobanText), levels.Losses(c, levels.SokobanXML))
		if !slices.Equal(losses, []string{"The " + test.loss + " would not be kept."}) {
			t.Errorf("%+v: %q", test.level, losses)
		}
	}
}

func TestSpareRowsAreLeftOutAndThatIsNoLoss(t *testing.T) {
	closed, open := level(model.Storekeeper, "----- ##### #@$.# ##### -----"), level(model.Storekeeper, "----- #@$.# #####")
	closed.Locks = []model.Point{{X: 2, Y: 2}}
	c := collection(closed, open)
	file := read(t, "", encode(t, c, levels.SokobanText, levels.WriteOptions{}))
	const want = "##### #@$.# ##### / ----- #@$.# #####"
	if locks := file.Collection.Levels[0].Locks; boardsOf(file) != want || locks[0] != (model.Point{X: 2, Y: 1}) || levels.Losses(c, levels.SokobanText) != nil {
		t.Errorf("read %q, locked at %v", boardsOf(file), locks)
	}
	if xml := encode(t, c, levels.SokobanXML, levels.WriteOptions{}); boardsOf(read(t, "", xml)) != want || strings.Contains(xml, "<L></L>") {
		t.Errorf("written as:\n%s", xml)
	}
	if got := saved(t, read(t, "", room), func(c *model.Collection) { c.Levels[0].Puzzle = closed.Puzzle }); got != room {
		t.Errorf("an edited board is saved as:\n%s", got)
	}
}

func TestALevelAfterMovesIsSaidToHaveNoTitle(t *testing.T) {
	const want = "BOARD\nLocked cells: 1,1\n\nSolution\nR\n\n(no title)\n\nBOARD\n"
	var locked model.Collection
	got := saved(t, read(t, "", withRooms("BOARD\n\nSolution\nR\n\nBOARD\n")), func(c *model.Collection) {
		c.Levels[0].Locks = []model.Point{{X: 1, Y: 1}}
		locked = *c
	})
	if afresh := encode(t, locked, levels.SokobanText, levels.WriteOptions{}); got != withRooms(want) || afresh != got {
		t.Errorf("saved as:\n%s\nand afresh as:\n%s", got, afresh)
	}
}

func TestALevelsKeysAreNoXMLAttributes(t *testing.T) {
	c := collection(level(model.Storekeeper, "#@$.#"))
	c.Levels[0].Info.Properties = []model.Property{{Key: "Stars", Value: "2"}, {Key: "Copyright", Value: "Ann"}}
	if text := encode(t, c, levels.SokobanXML, levels.WriteOptions{}); !strings.Contains(text, `<Level Id="" Width="5" Height="1">`) || !same(c, read(t, "", text).Collection) {
		t.Errorf("written as:\n%s", text)
	}
}

func TestAPastedCarriageReturnIsWrittenAsALineEnd(t *testing.T) {
	c := collection(level(model.Storekeeper, "##### #@$.# #####"))
	c.Levels[0].Info = model.Info{Title: "The\rdock\r", Author: "Ann\r", Notes: "One.\r\nTwo.\r\n"}
	if got := encode(t, c, levels.SokobanText, levels.WriteOptions{}); got != withRooms("The dock\n\nBOARD\nAuthor: Ann\nOne.\nTwo.\n") || levels.Losses(c, levels.SokobanText) != nil {
		t.Errorf("written as %q", got)
	}
}

func TestATitleThatStartsLikeAKeyIsATitle(t *testing.T) {
	for text, want := range map[string]string{
		"Dock\n\nBOARD\n\nDate night: part 1\n\nBOARD\n":                  "Dock|Date night: part 1",
		"Solution city: 2\n\nBOARD\n":                                     "Solution city: 2",
		"Date created: 2020\n\nBOARD\n":                                   "",
		"'Date night: part 1'\n\nBOARD\nTitle: Date night: part 1\n":      "Date night: part 1",
		"Dock\n\nBOARD\n\nDate of last change: 2020\n\nBOARD\nTitle: 2\n": "Dock|2",
	} {
		file := read(t, "", withRooms(text))
		if got := strings.Join(titlesOf(file), "|"); got != want || file.Collection.Info.Notes+file.Collection.Levels[0].Info.Notes != "" {
			t.Errorf("%q: read %+v", text, file.Collection)
		}
	}
}
