package share

import (
	"bytes"
	"compress/gzip"
	"encoding/pem"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"gridwright/model"
	"gridwright/model/modeltest"
)

// firstVersion is results as version 1 of the page writes them. They must always read.
const firstVersion = `{"version":1,"player":"00112233445566ff","name":"Zoë","levels":[
	{"id":"1f","title":"Corridor","credit":"","mode":"storekeeper","rows":["08204"],"tries":[
		{"id":"aaaaaaaaaaaaaaaa","began":1790000000000,"spent":1500,"acts":"l","restarted":true},
		{"id":"bbbbbbbbbbbbbbbb","began":1790000002000,"spent":4000,"acts":"R<lrRR","won":{"cost":2,"moves":4}}]},
	{"title":"Race","mode":"bytes","rows":["80","04"],"bytes":[1],"rate":1,"tries":[]}]}`

func packed(json string) string {
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	_, _ = writer.Write([]byte(json))
	_ = writer.Close()
	return string(pem.EncodeToMemory(&pem.Block{Type: "GRIDWRIGHT RESULTS", Bytes: zipped.Bytes()}))
}

func TestResultsSurviveMailAndChat(t *testing.T) {
	clean := packed(firstVersion)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean":    clean,
		"quoted":   "Here you are!\n> " + strings.ReplaceAll(clean, "\n", "\r\n> ") + "\nBye",
		"one line": "```" + strings.ReplaceAll(clean, "\n", " ") + "```",
		"dashes":   strings.ReplaceAll(clean, "-----", "——–"),
		"UTF-16":   wide,
		"HTML":     strings.NewReplacer("\n", "<br>\n&gt;&nbsp;", "A", "&#65;").Replace(clean),
		"encoded":  strings.NewReplacer("\n-----END", "=3D\n-----END", "\n", "=\r\n").Replace(clean),
	} {
		all, err := ReadResults([]byte(text))
		if err != nil || len(all) != 1 || !HasResults([]byte(text)) {
			t.Fatalf("%s: %v, %v", name, all, err)
		}
		got := all[0]
		corridor, race := got.Levels[0], got.Levels[1].Puzzle
		first, second := corridor.Tries[0], corridor.Tries[1]
		if got.Name != "Zoë" || corridor.Title != "Corridor" || !corridor.Puzzle.Equal(modeltest.Parse(model.Storekeeper, `-@$-.`)) ||
			!first.Restarted || second.Spent != 4*time.Second || second.Began.Unix() != 1790000002 || second.Acts.String() != "R<lrRR" ||
			race.Rate != 1 || !slices.Equal(race.Bytes, modeltest.Bytes("1,0")) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	if all, err := ReadResults([]byte(clean + "and mine:\n" + clean)); len(all) != 2 {
		t.Errorf("two blocks gave %d, %v", len(all), err)
	}
}

func TestJunkIsRefusedWithItsCause(t *testing.T) {
	clean := packed(firstVersion)
	lines := strings.SplitAfter(clean, "\n")
	changed := func(from, to string) string { return packed(strings.Replace(firstVersion, from, to, 1)) }
	for want, text := range map[string]string{
		"no results here":             "hello",
		"cut short":                   clean[:100],
		"changed or missing":          strings.Join(slices.Delete(lines, 2, 3), ""),
		"results 2 of 2":              clean + clean[:100],
		"larger than the limit":       packed(strings.Repeat(" ", MaxResults+1)),
		"the limit of 16 MiB":         clean + strings.Repeat(" ", MaxResults),
		"newer Gridwright":            changed(`"version":1`, `"version":2`),
		"they are not as":             packed(`[1, 2]`),
		"try 1: move 2 (l) from 0,0":  changed(`"acts":"l"`, `"acts":"ll"`),
		"never made":                  changed(`"acts":"l"`, `"acts":"<"`),
		"act 3 comes after the win":   changed(`"acts":"l"`, `"acts":"RR<"`),
		"'x' is not a move":           changed(`"acts":"l"`, `"acts":"x"`),
		"try 1: it is not as":         changed(`1500`, `-1`),
		"row 2 of its board":          changed(`["80","04"]`, `["80","0z"]`),
		"byte 1 is off":               changed(`"bytes":[1]`, `"bytes":[4]`),
		`"Corridor": it has no board`: changed(`["08204"]`, `[]`),
		"keeper":                      changed(`["08204"]`, `["00204"]`),
	} {
		if all, err := ReadResults([]byte(text)); all != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATryHasALineWhereverThePlayerTurnedBack(t *testing.T) {
	acts, _ := ParseActs("lr<<R<RR")
	var lines []string
	for line := range acts.Lines() {
		lines = append(lines, line.String())
	}
	if want := []string{"lr", "R", "RR"}; !slices.Equal(lines, want) {
		t.Errorf("got %q, want %q", lines, want)
	}
	game, _ := model.NewGame(modeltest.Parse(model.Storekeeper, `-@$-.`))
	if got, err := acts.Replay(game); err != nil || !got.Won || got.Cost != 2 || got.Moves.String() != "RR" || len(game.Moves()) > 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

// The input is tried as it is, and as the JSON inside a block.
func FuzzReadResults(f *testing.F) {
	f.Add(firstVersion)
	f.Add(packed(firstVersion))
	f.Fuzz(func(t *testing.T, text string) {
		all, _ := ReadResults([]byte(text))
		if inner, err := decode([]byte(text)); err == nil {
			all = append(all, inner)
		}
		for _, results := range all {
			for _, played := range results.Levels {
				game, err := model.NewGame(played.Puzzle)
				if err != nil {
					t.Fatal(err)
				}
				for _, try := range played.Tries {
					again, _ := ParseActs(try.Acts.String())
					if _, err := try.Acts.Replay(game); err != nil || !slices.Equal(again, try.Acts) {
						t.Fatalf("%v was accepted: %v", try.Acts, err)
					}
				}
			}
		}
	})
}
