package levels_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
)

const (
	sheds = "Collection: Sheds\nAuthor: Ann\nCopyright: 2020 Ann\nEmail: ann@example.org\nThese may be\ndistributed freely.\nThey get harder.\n\n" +
		"One\n\nBOARD\n\nTwo\n\nBOARD\nAuthor: Ben\n"
	lofts = "; Lofts (2 puzzles)\n; For beginners.\n\n; 1\n\nBOARD\n\n; 2\n\nBOARD\n"
)

// creditOf returns a level's author and keys on one line.
func creditOf(l model.Level) string {
	text := l.Info.Author
	for _, p := range l.Info.Properties {
		text += "|" + p.Key + "=" + p.Value
	}
	return text
}

func TestALevelThatLeavesItsPackTakesItsCredit(t *testing.T) {
	const terms = "|Collection=Sheds|Copyright=2020 Ann|Licence=These may be distributed freely."
	from, untitled := read(t, "", withRooms(sheds)).Collection, read(t, "", withRooms(lofts)).Collection
	mine := model.Info{Title: "Mine", Author: "Me", Notes: "(c) Me"}
	sent := levels.Credited(from.Levels, from.Info, mine)
	copied := levels.Credited(from.Levels, from.Info, model.Info{})
	naming := []model.Level{{Info: model.Info{Properties: []model.Property{{Key: "Collection", Value: "Sheds"}}}}}
	free := model.Info{Title: "T", Notes: "(c)1999 Ann\nFree for private use.\nThe floor is free of traps."}
	for name, test := range map[string]struct {
		level model.Level
		want  string
	}{
		"the pack's author":       {sent[0], "Ann" + terms},
		"its own author":          {sent[1], "Ben" + terms},
		"sent on again":           {levels.Credited(sent, mine, model.Info{})[0], "Ann" + terms},
		"pasted into its pack":    {levels.Credited(copied, model.Info{}, from.Info)[0], "Ann"},
		"sent within its pack":    {levels.Credited(from.Levels, from.Info, from.Info)[0], ""},
		"no title, and no author": {levels.Credited(untitled.Levels, untitled.Info, mine)[0], "Unknown|Collection=Lofts (2 puzzles)"},
		"from no pack":            {levels.Credited(untitled.Levels, model.Info{}, mine)[0], ""},
		"from a bare file":        {levels.CreditedFrom("old/xs.sok", untitled.Levels, model.Info{}, mine)[0], "Unknown|Collection=xs"},
		"naming its own pack":     {levels.Credited(naming, from.Info, mine)[0], "Ann" + terms},
		"terms in other words":    {levels.Credited(untitled.Levels, free, model.Info{})[0], "|Collection=T|Copyright=(c)1999 Ann|Licence=Free for private use."},
		"the original":            {from.Levels[0], ""},
	} {
		if got := creditOf(test.level); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestJoinedPacksKeepAllTheirText(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"a.sok": sheds, "b.sok": ":: A comment\n" + lofts, "c.sok": "BOARD\n\nBOARD\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(withRooms(text)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, err := levels.ReadFile(folder, levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	c := file.Collection
	if want := "About Sheds\nEmail: ann@example.org\nThey get harder.\n\nAbout Lofts (2 puzzles)\nFor beginners."; c.Info.Notes != want || c.Info.Author != "" {
		t.Errorf("the collection says %+v", c.Info)
	}
	if got := creditOf(c.Levels[2]) + " " + creditOf(c.Levels[4]); got != "|Collection=Lofts (2 puzzles) |Collection=c" || c.Levels[0].Info.Author != "Ann" {
		t.Errorf("credit: %q", got)
	}
	if len(file.Unkept) != 1 || !strings.HasPrefix(file.Unkept[0], "b.sok: ") {
		t.Errorf("not kept: %q", file.Unkept)
	}
	for _, f := range []levels.Format{levels.Gridwright, levels.SokobanText, levels.SokobanXML} {
		if losses := levels.Losses(c, f); losses != nil {
			t.Errorf("%v: %q", f, losses)
		}
	}
}
