package studio

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
)

// results returns what a player's page sends for some tries at a level. Each took ten seconds.
func results(name, title string, p model.Puzzle, tries ...string) string {
	var rows []string
	for cells := range slices.Chunk(p.Grid.Cells(), p.Size().Width) {
		row := ""
		for _, cell := range cells {
			row += fmt.Sprintf("%x", int(cell))
		}
		rows = append(rows, row)
	}
	var sent []map[string]any
	for i, acts := range tries {
		sent = append(sent, map[string]any{"id": fmt.Sprintf("%016x", i), "began": i, "spent": 10_000, "acts": acts, "restarted": i < len(tries)-1})
	}
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	_ = json.NewEncoder(writer).Encode(map[string]any{
		"version": 1, "player": fmt.Sprintf("%016x", name), "name": name,
		"levels": []map[string]any{{"title": title, "mode": p.Mode, "rows": rows, "tries": sent}},
	})
	_ = writer.Close()
	return string(pem.EncodeToMemory(&pem.Block{Type: "GRIDWRIGHT RESULTS", Bytes: zipped.Bytes()}))
}

func (d *desk) pasteResults(text, choice string) {
	d.t.Helper()
	d.clipboard = text
	d.Paste()
	d.answer(choice)
}

func (d *desk) signed(kind render.SignKind) (pushes []render.PushSign) {
	d.settle()
	for _, signs := range d.Tab().Scene().Signs {
		if signs.Kind == kind {
			pushes = append(pushes, signs.Pushes...)
		}
	}
	return pushes
}

// court is won by pushing the box up and right in either order. Left or down loses it.
func court() model.Puzzle { return storekeeper("---- --.- -$-- @---") }

func TestResultsReachTheTableOnceAndOutlastARestart(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	path := d.openPack("pack", yard(), court())
	ann, bo := results("Ann", "B", court(), "u", "uRdrU"), results("Bo", "B", court(), "r")
	d.pasteResults(ann+bo, "Show the table")
	d.pasteResults(ann, "Show the table")
	for range 2 {
		table := d.Tab().Pack.Table
		same(t, "won by", table.Cells(1)[pack.WinnersColumn], "1 of 2")
		same(t, "the time to a first win", table.Cells(1)[pack.TimeColumn], "20 s")
		same(t, "a level that nobody tried", table.Cells(0)[pack.WinnersColumn], "")

		d = d.restart()
		d.Open(path)
		d.settle()
		d.Tab().Pack.Table.SetOpen(true)
		d.settle()
	}
	d.Tab().Pack.Table.SortBy(pack.WinnersColumn)
	same(t, "the first row", d.Tab().Pack.Rows.Index(0), 1)
}

func TestTheTableHasNoColumnsForPlayersUntilThereAreResults(t *testing.T) {
	d := newDesk(t, court())
	d.Tab().Pack.Table.SetOpen(true)
	d.settle()
	same(t, "in the spreadsheet", strings.Contains(d.Tab().Pack.Table.Spreadsheet(), "Won by"), false)
	d.pasteResults(results("Ann", "Level 1", court(), "uRdrU"), "Show the table")
	same(t, "in the spreadsheet", strings.Contains(d.Tab().Pack.Table.Spreadsheet(), "\t1 of 1\t10 s\t"), true)
}

func TestThePushThatLostAGameIsMarkedEvenIfItWasTakenBack(t *testing.T) {
	d := newDesk(t, court())
	d.pasteResults(results("Ann", "Level 1", court(), "rruL<<<<uRdrU")+results("Bo", "Level 1", court(), "rruLuu"), "See the tries")
	want := []render.PushSign{{From: at(1, 2), Dir: model.Left}}
	if got := d.signed(render.Fatal); !slices.Equal(got, want) {
		t.Errorf("marked %v, want %v", got, want)
	}
	finding := d.Tab().Design.Finding()
	same(t, "the heading", finding.Heading, "1 of 2 players won")
	same(t, finding.Detail, strings.Contains(finding.Detail, "in 2 tries"), true)
}

func TestAWinThatSkipsTheIntendedSolutionIsPointedOut(t *testing.T) {
	d := newDesk(t, court())
	d.Tab().Design.Intended.Take(modeltest.Moves("uRdrU"))
	d.pasteResults(results("Ann", "Level 1", court(), "uRdrU"), "See the tries")
	same(t, "skipped by a win that follows it", len(d.signed(render.Skippable)), 0)
	d.pasteResults(results("Bo", "Level 1", court(), "rUluR"), "See the tries")
	want := []render.PushSign{{From: at(1, 2), Dir: model.Right}, {From: at(2, 2), Dir: model.Up}}
	if got := d.signed(render.Skippable); !slices.Equal(got, want) {
		t.Errorf("marked %v, want %v", got, want)
	}
	detail := d.Tab().Design.Finding().Detail
	same(t, detail, strings.HasPrefix(detail, "1 win skipped part of your solution."), true)
}

func TestATryIsWatchedWithItsUndos(t *testing.T) {
	d := newDesk(t, court())
	d.pasteResults(results("Ann", "Level 1", court(), "rU<<uRdrU"), "See the tries")
	d.Tab().Design.Players.Step(1)
	same(t, "the heading", d.Tab().Design.Finding().Heading, "Ann won")
	for step, want := range []string{"", "r", "rU", "r", "", "u", "uR", "uRd", "uRdr", "uRdrU"} {
		d.playback().Seek(step)
		scene := d.Tab().Scene()
		same(t, "the moves made", d.playback().Made().String(), want)
		same(t, "the moves drawn", scene.Track.Moves()[:int(scene.Time)].String(), want)
	}
}

func TestResultsForAnEditedBoardSaySoAndCanBeWatched(t *testing.T) {
	d := newDesk(t, court())
	d.stroke(at(3, 3))
	d.pasteResults(results("Ann", "Level 1", court(), "uRdrU"), "See the tries")
	same(t, "the heading", d.Tab().Design.Finding().Heading, "Edited since it was played")
	table := d.Tab().Pack.Table
	table.SetOpen(true)
	d.settle()
	same(t, "the table has the column", slices.Contains(table.Columns(), pack.WinnersColumn), true)
	same(t, "the cell", table.Cells(0)[pack.WinnersColumn], "edited")
	table.SetOpen(false)
	d.settle()
	d.OpenPlayed(d.Tab().Design.Players.Earlier())
	d.settle()
	d.wantBoard(modeltest.Draw(court().Grid))
	same(t, "the question", d.Tab().Design.Asked(), design.AskPlayers)
	same(t, "the heading", d.Tab().Design.Finding().Heading, "1 of 1 player won")
}

func TestResultsOpenFromAFileAndJunkIsRefused(t *testing.T) {
	d := newDesk(t, court())
	text, path := results("Ann", "Level 1", court(), "uRdrU"), filepath.Join(d.folder, "results.txt")
	for content, want := range map[string]string{
		"Here you are:\n" + text:                     "Ann made 1 try at 1 level.",
		text[:90]:                                    "cut short",
		results("Bo", "Level 1", court(), "d"):       "try 1",
		text + strings.Repeat(" ", share.MaxResults): "larger than the limit",
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		d.Open(path)
		d.settle()
		said := d.questions[len(d.questions)-1].Text
		same(t, said, strings.Contains(said, want), true)
	}
	d.Tab().Design.Ask(design.AskPlayers)
	d.settle()
	same(t, "the heading", d.Tab().Design.Finding().Heading, "1 of 1 player won")
}

func TestAnExportedPageHasTheChosenLevelsAndNoOthers(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.openPack("pack", yard(), court())
	path := filepath.Join(d.folder, "friends.html")
	d.Tab().Export.Page([]int{1})
	d.choose(path)
	page, err := os.ReadFile(path)
	if err != nil || !bytes.Contains(page, []byte(`"title":"B"`)) || bytes.Contains(page, []byte(`"title":"A"`)) {
		t.Errorf("the page has %d bytes, and the error %v", len(page), err)
	}
}

func TestTheCommonestLossIsNamedAsTheUserPrefers(t *testing.T) {
	d := newDesk(t, court())
	d.Settings.Change(func(v *settings.Values) { v.RowColumn = true })
	d.pasteResults(results("Ann", "Level 1", court(), "rruL"), "See the tries")
	detail := d.Tab().Design.Finding().Detail
	same(t, detail, strings.Contains(detail, "the push left from row 2, col 1,"), true)
	d.Tab().Design.Players.Step(1)
	detail = d.Tab().Design.Finding().Detail
	same(t, detail, strings.HasSuffix(detail, "The cross marks the push after which it could not be won."), true)
}

func TestForgottenResultsLeaveNoMarksOnLaterOnes(t *testing.T) {
	d := newDesk(t, court())
	d.pasteResults(results("Ann", "Level 1", court(), "rruL"), "See the tries")
	same(t, "the crosses", len(d.signed(render.Fatal)), 1)
	d.ShowLogbook()
	d.answer("Forget this level…")
	d.answer("Forget")
	d.pasteResults(results("Bo", "Level 1", court(), "rlrl"), "See the tries")
	same(t, "the crosses for a try that is not lost", len(d.signed(render.Fatal)), 0)
}

func TestAPlayerWithNoNameIsCalledTheSameOnEveryLevel(t *testing.T) {
	d := newDesk(t, court(), yard())
	d.pasteResults(results("Ann", "Level 1", court(), "u")+results("", "Level 1", court(), "r")+results("", "Level 2", yard(), "d"), "See the tries")
	for index := range 2 {
		d.Tab().Pack.Chosen.Select(index)
		d.settle()
		d.Tab().Design.Players.Step(-1)
		same(t, "the heading", d.Tab().Design.Finding().Heading, "Player 0000 stopped")
	}
}

func TestASavedMailIsTakenForItsResultsAndAPackThatQuotesSomeIsOpened(t *testing.T) {
	d := newDesk(t, court())
	text := results("Ann", "Level 1", court(), "uRdrU")
	for name, content := range map[string]string{
		"cells.txt": "I got stuck on these cells:\n\n1,2\n2,2\n3,1\n\n" + text,
		"grid.txt":  "Is it like [[0,0,0],[0,1,0],[0,0,0]]?\n\n" + text,
		"board.eml": "Subject: Stuck\n\n#####\n#@$.#\n#####\n\n" + text,
		"pack.txt":  "#####\n#@$.#\n#####\n\n" + text,
	} {
		path := filepath.Join(d.folder, name)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		d.questions = nil
		d.Open(path)
		d.settle()
		taken := len(d.questions) == 1 && d.questions[0].Title == "The results are in the logbook"
		same(t, name+" is taken for results", taken, name != "pack.txt")
		same(t, name+" is opened", d.Tab().File.Origin().Path == path, name == "pack.txt")
	}
}

func TestResultsThatCannotBeKeptAreOwnedUpToAtQuit(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "logbook.db"), 0o700); err != nil {
		t.Fatal(err)
	}
	d := newDeskIn(t, folder, storekeeper("@$."))
	d.Until(func() bool { return len(d.questions) > 0 })
	d.clipboard = results("Ann", "Level 1", court(), "u")
	d.Paste()
	d.settle()
	same(t, "the title", d.questions[len(d.questions)-1].Title, "The logbook could not keep the results")
	d.Quit(func() {})
	d.settle()
	question := d.questions[len(d.questions)-1]
	same(t, question.Text, strings.HasSuffix(question.Text, ". Players’ results will be lost, so keep what they sent."), true)
	same(t, "the first choice", question.Choices[0].Label, "Quit anyway")
}

func TestAnUntitledLevelKeepsItsNumberOnThePage(t *testing.T) {
	d := newDesk(t, yard(), court())
	path := filepath.Join(d.folder, "friends.html")
	d.Tab().Export.Page([]int{1})
	d.choose(path)
	if page, err := os.ReadFile(path); err != nil || !bytes.Contains(page, []byte(`"title":"Level 2"`)) {
		t.Errorf("the page has %d bytes, and the error %v", len(page), err)
	}
}

func TestResultsThatComeAgainSayWhatIsNew(t *testing.T) {
	d := newDesk(t, court())
	for _, sent := range []struct{ tries, want string }{
		{"u r", "Ann made 2 tries at 1 level."},
		{"u r", "Ann made 2 tries at 1 level. Nothing is new."},
		{"u rl r", "Ann made 3 tries at 1 level. 2 are new."},
	} {
		d.clipboard = results("Ann", "Level 1", court(), strings.Fields(sent.tries)...)
		d.Paste()
		d.settle()
		same(t, "the text", d.questions[len(d.questions)-1].Text, sent.want)
	}
}

func TestANumberedLevelThatHasGrownKeepsItsEarlierResults(t *testing.T) {
	for board, want := range map[string]string{
		"--@$-. ------ #--##-": "Edited since it was played",
		"@$-.-- ------ -##--#": "Edited since it was played",
		"##--#. #-$--- @---#-": "No results yet",
	} {
		d := newDesk(t, storekeeper(board))
		d.pasteResults(results("Ann", "Level 1", storekeeper("@$-. ---- -##-"), "RR"), "See the tries")
		same(t, board, d.Tab().Design.Finding().Heading, want)
	}
}
