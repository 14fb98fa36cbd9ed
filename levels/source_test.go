package levels_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
	"pgregory.net/rapid"

	"gridwright/levels"
	"gridwright/levels/internal/sok"
	"gridwright/model"
	"gridwright/model/modeltest"
)

// saved returns a file after an edit to its collection. Nothing may be lost.
func saved(t failer, file levels.File, edit func(c *model.Collection)) string {
	t.Helper()
	c := model.Collection{Info: file.Collection.Info, Levels: slices.Clone(file.Collection.Levels)}
	edit(&c)
	data, losses, err := file.Source.Encode(c, levels.WriteOptions{})
	if err != nil || len(losses) > 0 {
		t.Fatalf("saving: %v %q\n%s", err, losses, data)
	}
	return string(data)
}

func solve(level *model.Level, moves string) {
	level.Solutions = append(slices.Clip(level.Solutions), model.Solution{Moves: modeltest.Moves(moves)})
}

func paint(level *model.Level, cell model.Cell, x, y int) {
	level.Puzzle.Grid = level.Puzzle.Grid.With(func(model.Cell) model.Cell { return cell }, model.Point{X: x, Y: y})
}

func TestASaveChangesOnlyWhatWasEdited(t *testing.T) {
	const pack = ":: made by hand\nSet: Sheds\n\n;  One\n\nBOARD\nauthor:Ann\nSolved at 12:30.\n\nSaveGame\n*2(R)\n\n\n; Two\n\n_####\n##-.#\n#pb-#\n#####\n:: the end"
	for name, test := range map[string]struct {
		edit     func(c *model.Collection)
		old, new string
	}{
		"nothing":           {func(*model.Collection) {}, "", ""},
		"a solution":        {func(c *model.Collection) { solve(&c.Levels[0], "R") }, "*2(R)\n", "*2(R)\n\nSolution\nR\n"},
		"a last solution":   {func(c *model.Collection) { solve(&c.Levels[1], "R") }, "#####\n::", "#####\n\nSolution\nR\n::"},
		"no solution":       {func(c *model.Collection) { c.Levels[0].Solutions = nil }, "\nSaveGame\n*2(R)\n", ""},
		"a cell":            {func(c *model.Collection) { paint(&c.Levels[1], model.Box, 3, 2) }, "#pb-#", "#pb$#"},
		"a title":           {func(c *model.Collection) { c.Levels[0].Info.Title = "Uno" }, ";  One", ";  Uno"},
		"an author":         {func(c *model.Collection) { c.Levels[0].Info.Author = "Bo" }, "author:Ann", "Author: Bo"},
		"notes":             {func(c *model.Collection) { c.Levels[0].Info.Notes = "Easy." }, "Solved at 12:30.", "Easy."},
		"a lock":            {func(c *model.Collection) { c.Levels[0].Locks = []model.Point{{X: 1, Y: 2}} }, "Ann\n", "Ann\nLocked cells: 1,2\n"},
		"the file's author": {func(c *model.Collection) { c.Info.Author = "Cy" }, ":: made", "Author: Cy\n:: made"},
		"a new level": {func(c *model.Collection) {
			c.Levels = slices.Insert(c.Levels, 1, model.Level{Info: model.Info{Title: "New"}, Puzzle: modeltest.Parse(model.Storekeeper, "#### #@*# ####")})
		}, "; Two", ";  New\n\n####\n#@*#\n####\n\n; Two"},
	} {
		text := withRooms(pack)
		if got, want := saved(t, read(t, "", text), test.edit), strings.Replace(text, test.old, test.new, 1); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestASaveKeepsTheFilesWrapping(t *testing.T) {
	for name, test := range map[string]struct{ text, added string }{
		"mail":          {"> #####\n> #@$.#\n> #####\n", "\n> Solution\n> R\n"},
		"no last end":   {"#####\r\n#@$.#\r\n#####", "\r\n\r\nSolution\r\nR\r\n"},
		"double spaced": {"#####\n\n#@$.#\n\n#####\n\n", "\n\nSolution\n\nR\n\n"},
		"row numbers":   {" 01234\n1 #####\n2 #@$.#\n3 #####\n", "\nSolution\nR\n"},
	} {
		if got := saved(t, read(t, "", test.text), func(c *model.Collection) { solve(&c.Levels[0], "R") }); got != test.text+test.added {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := saved(t, read(t, "", room+"\x1a"), func(c *model.Collection) { solve(&c.Levels[0], "R") }); got != room+"\nSolution\nR\n\x1a" {
		t.Errorf("with DOS's mark: %q", got)
	}
}

func TestANoteDoesNotBecomeTheTitleOfTheNextLevel(t *testing.T) {
	got := saved(t, read(t, "", withRooms("BOARD\n\nBOARD\n")), func(c *model.Collection) { c.Levels[0].Info.Notes = "Easy." })
	if want := withRooms("BOARD\n\nEasy.\n\n(no title)\n\nBOARD\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestASaveKeepsTheRestOfTheXML(t *testing.T) {
	const text = "<?xml version='1.0' encoding='windows-1251'?>\r\n<SokobanLevels>\r\n <Title>\xd1\xe0\xe4</Title>\r\n <LevelCollection MaxWidth='5'>\r\n" +
		"  <!-- first -->\r\n  <Level Id='1' Width='5'>\r\n   <L>#@$.#</L>\r\n  </Level>\r\n  <Level Id='2'><L>#.$@#</L></Level>\r\n </LevelCollection>\r\n</SokobanLevels>"
	first, second := "\r\n  <!-- first -->\r\n  <Level Id='1' Width='5'>\r\n   <L>#@$.#</L>\r\n  </Level>", "\r\n  <Level Id='2'><L>#.$@#</L></Level>"
	for name, test := range map[string]struct {
		edit    func(c *model.Collection)
		changes []string
	}{
		"a title":   {func(c *model.Collection) { c.Levels[1].Info.Title = "Сад 庭" }, []string{"Id='2'", "Id=\"\xd1\xe0\xe4 &#24237;\""}},
		"an author": {func(c *model.Collection) { c.Info.Author = "Ann" }, []string{"MaxWidth='5'", `MaxWidth='5' Copyright="Ann"`}},
		"notes":     {func(c *model.Collection) { c.Info.Notes = "a<b" }, []string{"</Title>", "</Title>\r\n <Description>a&lt;b</Description>"}},
		"an order":  {func(c *model.Collection) { slices.Reverse(c.Levels) }, []string{first + second, second + first}},
		"one less":  {func(c *model.Collection) { c.Levels = c.Levels[:1] }, []string{second, ""}},
		"a cell":    {func(c *model.Collection) { paint(&c.Levels[1], model.Wall, 1, 0) }, []string{"#.$@#", "##$@#"}},
		"a board": {
			func(c *model.Collection) { c.Levels[0].Puzzle = modeltest.Parse(model.Storekeeper, "#@$-.# ######") },
			[]string{"Width='5'", `Width="6"`, "<L>#@$.#</L>", "<L>#@$ .#</L>\r\n   <L>######</L>"},
		},
	} {
		if got, want := saved(t, read(t, "", text), test.edit), strings.NewReplacer(test.changes...).Replace(text); got != want {
			t.Errorf("%s: got\n%q\nwant\n%q", name, got, want)
		}
	}
}

func TestTextThatTheEncodingLacksIsRefusedUntilTheFileIsConverted(t *testing.T) {
	file := read(t, "", withRooms("Caf\xe9\r\n\nBOARD\n"))
	file.Collection.Levels[0].Info.Author = "倉"
	_, _, err := file.Source.Encode(file.Collection, levels.WriteOptions{})
	if lacking, ok := errors.AsType[*levels.EncodingError](err); !ok || lacking.Char != '倉' || lacking.Encoding != "windows-1252" {
		t.Fatalf("got %v", err)
	}
	file.Source = file.Source.InUTF8()
	if got := saved(t, file, func(*model.Collection) {}); got != withRooms("Café\r\n\nBOARD\nAuthor: 倉\r\n") {
		t.Errorf("got %q", got)
	}
}

func TestAFormatThatIsWrittenWholeKeepsItsEncodingAndLineEnds(t *testing.T) {
	got := saved(t, read(t, "", "Caf\xe9\r\n5,4\r\n"), func(c *model.Collection) { c.Levels[0].Puzzle.Bytes = modeltest.Bytes("5,3") })
	if got != "Caf\xe9\r\n5,3\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTextRoundTheLevelsIsDropped(t *testing.T) {
	for text, want := range map[string]bool{
		":: a comment\n" + room:                 false,
		"<Level><!-- a --><L>#@$.#</L></Level>": false,
		room + "Title: \"#1\"\n":                false,
		`["#####", "#@$.#", "#####"]`:           true,
		"s = \"\"\"\n" + room + "\"\"\"\n":      true,
		"s := `\n" + room + "`\n":               true,
		"// #####\n// #@$.#\n// #####\n":        true,
		`print(solve(["SBT"]))`:                 true,
	} {
		if got := read(t, "", text).Source.DropsText(); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

// A habit is one way in which people lay a pack out. In the level, N is its number and W a word.
type habit struct{ header, level string }

func habits() []habit {
	return []habit{
		{"", "BOARD\n\n"},
		{"; W\n; by me\n\n", "; N\n\nBOARD\n\n"},
		{"; W\n\n", "BOARD\n; W N\n\n"},
		{"Title: W\nAuthor: W\n\n", "BOARD\nID: N\nTitle: W N\nComment:\n  W\nComment-End:\n\n"},
		{"Collection: W\n\n", "Title: W N\nAuthor: W\nBOARD\n\n"},
		{":: W\nCollection: W\n\n", "Level N\n\nBOARD\nAt 12:30, W\n\n:: N\nSolution/Moves 1/1\n2(r) R\nSolution name: W\n\nSaveGame\nr*R\n\nReverse Mode Snapshot\n[r]L\nrl\n\n\n"},
		{";PACK W\n", ";LEVEL N\nBOARD\n"},
		{"", "N\nBOARD\n~\n"},
		{"W pack\n\n", "Level N\n'W'\nBOARD\n\n"},
		{"", "Level: W N\n\nBOARD\n\n"},
		{"", "Part N: W\n\nBOARD\n\n"},
	}
}

// anyPack returns the bytes of a file's header and of each of its levels.
func anyPack(t *rapid.T) (pieces [][]byte, options levels.ReadOptions) {
	type script struct{ encoding, mark, word string }
	s := rapid.SampledFrom([]script{
		{"utf-8", "", "Zoë"}, {"utf-8", "\uFEFF", "倉庫"}, {"utf-16le", "\uFEFF", "倉庫"}, {"utf-16be", "\uFEFF", "𝄞a"}, {"windows-1252", "", "Zoë"},
		{"shift_jis", "", "ソコ表"}, {"gbk", "", "仓库"}, {"windows-1251", "", "Склад"}, {"euc-kr", "", "창고"}, {"big5", "", "倉庫"}, {"", "", "voil\xc3"},
	}).Draw(t, "script")
	h, end := rapid.SampledFrom(habits()).Draw(t, "habit"), rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\r\r\n"}).Draw(t, "line end")
	texts := []string{s.mark + strings.ReplaceAll(h.header, "W", s.word)}
	for n := range rapid.IntRange(3, 5).Draw(t, "levels") {
		wall, floor := strings.Repeat("#", n+5), strings.Repeat(rapid.SampledFrom([]string{" ", "-", "_"}).Draw(t, "floor"), n)
		board := wall + rapid.SampledFrom([]string{"\n", "  \n"}).Draw(t, "row end") + "#@$" + floor + ".#\n" + wall
		texts = append(texts, strings.NewReplacer("BOARD", board, "N", fmt.Sprint(n+1), "W", s.word).Replace(h.level))
	}
	if rapid.Bool().Draw(t, "the encoding is named") && s.mark == "" {
		options.Encoding = cmp.Or(s.encoding, "utf-8")
	}
	return encoded(t, texts, s.encoding, end), options
}

// encoded leaves the texts as they are if the encoding is "".
func encoded(t *rapid.T, texts []string, encoding, end string) (pieces [][]byte) {
	for _, text := range texts {
		data := []byte(strings.ReplaceAll(text, "\n", end))
		if codec, err := htmlindex.Get(encoding); err == nil {
			if data, err = codec.NewEncoder().Bytes(data); err != nil {
				t.Fatal(err)
			}
		}
		pieces = append(pieces, data)
	}
	return pieces
}

// anyEdit changes, moves, deletes or inserts the level at an index.
func anyEdit(t *rapid.T, c *model.Collection, at int) {
	keys := rapid.SampledFrom([]string{"ID", "Date Created"})
	puzzle := rapid.Custom(anyWarehouse).Filter(func(p model.Puzzle) bool { return sok.Holds(p.Grid) })
	l := &c.Levels[at]
	switch rapid.IntRange(0, 10).Draw(t, "edit") {
	case 0:
		l.Info.Title = oddText().Draw(t, "title")
	case 1:
		l.Info.Notes = oddText().Draw(t, "notes")
	case 2:
		l.Info = anyInfo(t, keys)
	case 3:
		l.Puzzle = puzzle.Draw(t, "puzzle")
	case 4:
		paint(l, rapid.SampledFrom([]model.Cell{model.Floor, model.Wall, model.Box, model.Goal}).Draw(t, "cell"), rapid.IntRange(0, 4).Draw(t, "x"), rapid.IntRange(0, 2).Draw(t, "y"))
	case 5:
		l.Solutions = slices.Concat(l.Solutions[min(len(l.Solutions), rapid.IntRange(0, 2).Draw(t, "dropped")):], anySolutions(t, 1, model.Push))
	case 6:
		l.Locks, l.Bookmarks = []model.Point{{X: 1}, {Y: 1}}, []model.Bookmark{{Name: oddText().Draw(t, "name"), Moves: modeltest.Moves("rR")}}
	case 7:
		c.Levels = slices.Delete(c.Levels, at, at+1)
	case 8:
		moved := *l
		c.Levels = slices.Insert(slices.Delete(c.Levels, at, at+1), rapid.IntRange(0, len(c.Levels)-1).Draw(t, "to"), moved)
	case 9:
		c.Levels = slices.Insert(c.Levels, at, model.Level{Info: anyInfo(t, keys), Puzzle: puzzle.Draw(t, "puzzle")})
	default:
		c.Levels = slices.Insert(c.Levels, at, model.Level{Puzzle: puzzle.Draw(t, "puzzle")})
	}
	if slices.ContainsFunc(c.Levels, func(l model.Level) bool { return l.Info.Title == "(no title)" }) {
		t.Skip(`"Title:" above a board cannot hold this title, and a save names that as a loss`)
	}
}

func TestAfterAnyEditToOneLevelTheBytesOfEveryOtherAreTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces, options := anyPack(t)
		before := bytes.Join(pieces, nil)
		file, err := levels.Read("a.sok", before, options)
		if err != nil || len(file.Collection.Levels) != len(pieces)-1 {
			t.Fatalf("read %d levels, %v:\n%s", len(file.Collection.Levels), err, before)
		}
		c, at := file.Collection, rapid.IntRange(0, len(pieces)-2).Draw(t, "level")
		anyEdit(t, &c, at)
		after, losses, err := file.Source.Encode(c, levels.WriteOptions{})
		if _, lacking := errors.AsType[*levels.EncodingError](err); lacking {
			return
		}
		options.Encoding, _ = file.Source.Encoding()
		back, badRead := levels.Read("a.sok", after, options)
		if diff := difference(levels.SokobanText.AsWritten(c), back.Collection); err != nil || badRead != nil || diff != "" || len(losses) > 0 {
			t.Fatalf("%v %v %q\n%s\n%s", err, badRead, losses, diff, strings.ReplaceAll(string(after), "\r", "\n"))
		}
		wantPieces(t, pieces, at+1, after)
	})
}

// wantPieces checks that a file has all the pieces but the edited one, in order.
func wantPieces(t *rapid.T, pieces [][]byte, edited int, file []byte) {
	rest := file
	for i, piece := range pieces {
		if i == edited {
			continue
		}
		var kept bool
		if _, rest, kept = bytes.Cut(rest, piece); !kept {
			t.Fatalf("piece %d is not kept:\n%q\nbecame:\n%q", i, bytes.Join(pieces, nil), file)
		}
	}
}

func TestAfterAnyEditToOneLevelOfXMLTheBytesOfEveryOtherAreTheSame(t *testing.T) {
	const tail = "\n</LevelCollection></SokobanLevels>"
	word := rapid.SampledFrom([]string{"", "Zoë", "倉庫", `<a> & "b"`})
	rapid.Check(t, func(t *rapid.T) {
		encoding, end := rapid.SampledFrom([]string{"utf-8", "shift_jis", "gbk", "utf-16be"}).Draw(t, "encoding"), rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		texts := []string{"<?xml version='1.0' encoding='" + encoding + "'?>\n<SokobanLevels>\n <Title>表</Title>\n <LevelCollection>"}
		for n := range 3 {
			element := rapid.SampledFrom([]string{
				"\n\t<!-- 表 -->\n\t<Level Id='表N' Height='3' Note=\"a\">\n\t\t<L>#####</L>\n\t\t<L>#@$.#</L>\n\t\t<L>#####</L>\n\t</Level>",
				"<Level Copyright = '表N'><L><![CDATA[#@$-.#]]></L></Level>",
				"\n<Level Id='N'>\n <Note>表</Note>\n <L>#&#64;$.#  </L>\n</Level >",
			}).Draw(t, "element")
			texts = append(texts, strings.ReplaceAll(element, "N'", fmt.Sprint(n, "'")))
		}
		pieces := encoded(t, append(texts, tail), encoding, end)
		file := read(t, "a.slc", string(bytes.Join(pieces, nil)))
		c, at := file.Collection, rapid.IntRange(0, 2).Draw(t, "level")
		switch l := &c.Levels[at]; rapid.IntRange(0, 5).Draw(t, "edit") {
		case 0:
			l.Info.Title, l.Info.Author = word.Draw(t, "title"), word.Draw(t, "author")
		case 1:
			l.Info.Properties = []model.Property{{Key: "Rating", Value: word.Draw(t, "value")}}
		case 2:
			l.Puzzle = anyWarehouse(t)
		case 3:
			paint(l, model.Box, rapid.IntRange(0, 4).Draw(t, "x"), 0)
		case 4:
			c.Levels = slices.Delete(c.Levels, at, at+1)
		default:
			c.Levels = slices.Insert(c.Levels, at, model.Level{Puzzle: anyWarehouse(t)})
		}
		after := saved(t, file, func(now *model.Collection) { *now = c })
		if diff := difference(levels.SokobanXML.AsWritten(c), read(t, "a.slc", after).Collection); diff != "" {
			t.Fatalf("%s\n%q", diff, after)
		}
		wantPieces(t, pieces, at+1, []byte(after))
	})
}

func TestAfterManyEditsTheFileReadsBackAsTheDocument(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces, options := anyPack(t)
		file, err := levels.Read("a.sok", bytes.Join(pieces, nil), options)
		if err != nil {
			t.Fatal(err)
		}
		file.Source = file.Source.InUTF8()
		text := saved(t, file, func(c *model.Collection) {
			for range rapid.IntRange(2, 6).Draw(t, "edits") {
				if len(c.Levels) > 1 {
					anyEdit(t, c, rapid.IntRange(0, len(c.Levels)-1).Draw(t, "level"))
				}
			}
			if rapid.Bool().Draw(t, "the header too") {
				c.Info = anyInfo(t, rapid.Just("ID"))
			}
			c.Levels = slices.DeleteFunc(c.Levels, func(l model.Level) bool { return !sok.Holds(l.Puzzle.Grid) })
			for i, l := range c.Levels {
				c.Levels[i] = l.Reframed(model.Rect{Size: l.Puzzle.Size()})
			}
			file.Collection = *c
		})
		if diff := difference(levels.SokobanText.AsWritten(file.Collection), levels.SokobanText.AsWritten(read(t, "a.sok", text).Collection)); diff != "" {
			t.Fatalf("%s\n%s", diff, text)
		}
	})
}

func TestANumberedBoardCanBeEdited(t *testing.T) {
	got := saved(t, read(t, "", "  01234\n1 #####\n2 #@$.#\n3 #####\n"), func(c *model.Collection) { paint(&c.Levels[0], model.Box|model.Goal, 2, 1) })
	if !strings.HasPrefix(got, "  01234\n") || !strings.HasSuffix(got, "\n#####\n#@*.#\n#####\n") {
		t.Errorf("got %q", got)
	}
}
