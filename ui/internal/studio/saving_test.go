package studio

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab"
)

// japanese is a pack in Shift JIS, whose first title is 倉庫.
const japanese = ":: by hand\r\n; \x91\x71\x8c\xc9\r\n\r\n######\r\n#@$ .#\r\n######\r\n\r\nSaveGame\r\n*R\r\n\r\n; 2\r\n\r\n#####\r\n#.$@#\r\n#####\r\n"

func opened(t *testing.T, name, text string) (*desk, string) {
	d, path := newDesk(t, storekeeper("@$.")), write(t, name, text)
	d.Open(path)
	d.settle()
	return d, path
}

func (d *desk) save() {
	d.Tab().File.Save()
	d.settle()
}

func TestEverySaveKeepsWhatIsUntouched(t *testing.T) {
	d, path := opened(t, "pack.sok", japanese)
	d.stroke(at(2, 1), at(3, 1))
	d.save()
	moved := strings.Replace(japanese, "#@$ .#", "#@ $.#", 1)
	same(t, "after an edit", read(t, path), moved)
	d.Tab().Pack.Edit.Delete()
	d.save()
	same(t, "after a deletion", read(t, path), ":: by hand\r\n\r\n; 2\r\n\r\n#####\r\n#.$@#\r\n#####\r\n")
	d.Tab().Undo()
	d.Tab().Undo()
	d.save()
	same(t, "after undoing both", read(t, path), japanese)
	same(t, "questions", len(d.questions), 0)
}

func TestRecoveredWorkKeepsWhatIsUntouchedToo(t *testing.T) {
	d, path := opened(t, "pack.sok", japanese)
	d.ReopenWithEncoding("shift_jis")
	d.settle()
	d.stroke(at(2, 1), at(3, 1))
	if err := d.Close(); err != nil {
		t.Fatal(err)
	}
	next := newDeskIn(t, d.folder, storekeeper("@$."))
	next.OfferRecovery()
	next.answer("Recover")
	next.save()
	next.answer("Overwrite")
	same(t, "the file", read(t, path), strings.Replace(japanese, "#@$ .#", "#@ $.#", 1))
}

func TestAFileCanBeReopenedInItsOwnEncodingAndConverted(t *testing.T) {
	d, path := opened(t, "pack.sok", japanese)
	same(t, "assumed", d.Tab().File.EncodingAssumed(), true)
	d.ReopenWithEncoding("shift_jis")
	d.settle()
	same(t, "the title", d.Tab().Level().Info.Title, "倉庫")
	same(t, "tabs", len(d.Tabs()), 1)
	d.Tab().Pack.Edit.SetAuthor("Zoë")
	d.save()
	d.wantAsked("The file’s encoding has no “ë”")
	same(t, "the file before the answer", read(t, path), japanese)
	d.answer("Convert to UTF-8")
	same(t, "the file", read(t, path), strings.NewReplacer("\x91\x71\x8c\xc9", "倉庫", "#\r\n\r\nSave", "#\r\nAuthor: Zoë\r\n\r\nSave").Replace(japanese))
}

func TestUnknownSymbolsBringAPreviewAndAreWrittenBack(t *testing.T) {
	d, path := opened(t, "digits.txt", "1111111\n1430021\n1032001\n1111111\n")
	same(t, "the first guess", modeltest.Draw(d.legend.Preview().Grid), "####### #@$--.# #-$.--# #######")
	d.legend.Cells['4'] = model.Player | model.Goal
	d.legend.Done(true)
	d.settle()
	d.wantBoard("####### #+$--.# #-$.--# #######")
	d.stroke(at(2, 1), at(3, 1))
	d.save()
	same(t, "the file", read(t, path), "1111111\n1403021\n1032001\n1111111\n")
}

func TestAPackWithABadLevelOpensAndKeepsIt(t *testing.T) {
	const bad = "\n#####\n#@x.#\n#####\n"
	d, path := opened(t, "pack.sok", room+bad)
	if remarks := d.Tab().File.Remarks(); len(remarks) != 1 || !strings.Contains(remarks[0], "Level 2 could not be read") || !strings.Contains(remarks[0], "line 6") {
		t.Errorf("the remarks are %q", remarks)
	}
	d.stroke(at(2, 1), at(3, 1))
	d.save()
	same(t, "the file", read(t, path), "######\n#@ $.#\n######\n"+bad)
}

func TestAFolderOpensAsOneDocumentThatIsSavedElsewhere(t *testing.T) {
	d, folder := newDesk(t, storekeeper("@$.")), filepath.Dir(write(t, "10.xsb", room))
	if err := os.WriteFile(filepath.Join(folder, "9.xsb"), []byte(room), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Open(folder)
	d.settle()
	same(t, "the first title", d.Tab().Level().Info.Title, "9")
	same(t, "levels", d.Tab().Pack.Count(), 2)
	d.save()
	same(t, "the dialog", d.request.Title, "Save As")
}

func TestAnExportThatChangesTheAnswerSaysSo(t *testing.T) {
	d := newDesk(t, robot("@@. ---"))
	d.Tab().Export.Levels(d.Tab().Pack.All(), pack.StoredSolutions)
	d.choose(filepath.Join(t.TempDir(), "out.json"))
	d.wantAsked("0/1 board would change the puzzle")
	if text := d.questions[0].Text; !strings.HasPrefix(text, "Its answer would change from 1 second to 2 seconds.") {
		t.Errorf("the question is %q", text)
	}
}

func TestAPastedPathFollowsTheViewsOrder(t *testing.T) {
	d := newDesk(t, storekeeper("#@$-.#"))
	d.clipboard = "0,1\n0,2\n0,3\n"
	d.Paste()
	d.wantAsked("The path is legal only as row, column")
	d.answer("Read it as row, column")
	watched, _ := d.Tab().Stage.WatchedVerdict(d.Settings.PlaceName)
	same(t, "the pasted path", watched.Headline, "2 pushes")

	d.Settings.Change(func(v *settings.Values) { v.RowColumn = true })
	pasted := d.clipboard
	d.Paste()
	d.CopyPath()
	same(t, "questions", len(d.questions), 0)
	same(t, "the copied path", d.clipboard, pasted)
}

func TestASaveThatChangesAByteListCanGoAhead(t *testing.T) {
	list := strings.Repeat("3,3\n", 12) + "6,5"
	d, path := opened(t, "input.txt", list)
	d.stroke(at(1, 1))
	d.save()
	d.wantAsked("Byte list cannot hold all of this")
	if text := d.questions[0].Text; !strings.Contains(text, "It would open again with 12 bytes fallen, not 13.") {
		t.Errorf("the question is %q", text)
	}
	same(t, "the file before the answer", read(t, path), list)
	d.answer("Save anyway")
	same(t, "the file", read(t, path), strings.Replace(list, "6,5", "1,1\n6,5", 1))
	same(t, "the state", d.Tab().File.State(), "saved")
}

func TestSaveAsKeepsEveryExtensionOfAFormat(t *testing.T) {
	for name, puzzle := range map[string]model.Puzzle{"pack.xml": storekeeper("#@$.#"), "PACK.XSB": storekeeper("#@$.#"), "list.csv": dayEighteen()} {
		d := newDesk(t, puzzle)
		d.Tab().File.SaveAs()
		d.choose(filepath.Join(t.TempDir(), name))
		same(t, "the name", d.Tab().File.Name(), name)
	}
}

func TestAFileThatChangesWhileAQuestionIsOpenIsNoticed(t *testing.T) {
	d, _ := editedRoom(t)
	other := write(t, "other.sok", corridor)
	d.Tab().File.SaveAs()
	d.choose(other)
	if err := os.WriteFile(other, []byte("theirs"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.answer("Replace")
	d.wantAsked("other.sok has changed on disk")
	same(t, "the file", read(t, other), "theirs")
}

func TestSaveAsOverTheSameFileAsksBeforeItsCodeOrCommentsGo(t *testing.T) {
	d, path := opened(t, "test.txt", `precious = ["######", "#@$ .#", "######"]`)
	d.Tab().File.SaveAs()
	d.choose(path)
	d.wantAsked("test.txt holds more than its levels")
	d.answer("Overwrite")
	d.save()
	same(t, "questions once the code is gone", len(d.questions), 0)

	d, path = opened(t, "pack.gridwright", ":: precious\n"+room)
	d.save()
	d.Tab().File.SaveAs()
	d.choose(path)
	d.wantAsked("Replace pack.gridwright?")
	d.answer("Replace")
	same(t, "it is converted", strings.HasPrefix(read(t, path), "{") && len(d.questions) == 0, true)
}

func TestALevelFromABareFileDoesNotPassAsThePacksOwn(t *testing.T) {
	d, _ := opened(t, "mine.sok", "Collection: Mine\nAuthor: Me\n\n#@$.#\n")
	to := d.Tab()
	d.Open(write(t, "theirs.sok", room))
	d.settle()
	d.Send(to)
	info := to.Pack.List.Level(1).Info
	same(t, "its credit", info.Author+", "+strings.Join(levels.CreditLines(info), ", "), "Unknown, Collection: theirs")
}

func TestLevelsKeepTheirCreditWhenSentOrPasted(t *testing.T) {
	const theirs = "Collection: Theirs\nAuthor: Them\nCopyright: free with credit\nOrdered by size.\n\n" + room + "\n" + corridor
	const robots = `{"format": "gridwright", "version": 1, "title": "Theirs", "author": "Them", "notes": "Copyright: free with credit",
		"levels": [{"mode": "robot", "board": ["@@-", "--."]}]}`
	for name, bring := range map[string]func(d *desk, from, to *tab.Tab){
		"sent":   func(d *desk, _, to *tab.Tab) { d.Send(to) },
		"copied": func(d *desk, _, to *tab.Tab) { d.Copy(); d.Show(to); d.Paste() },
		"pasted a pack": func(d *desk, from, to *tab.Tab) {
			d.clipboard = read(t, from.File.Origin().Path)
			d.Show(to)
			d.Paste()
		},
	} {
		for _, text := range []string{theirs, robots} {
			d, _ := opened(t, "mine.sok", "Collection: Mine\nAuthor: Me\n\n#@$.#\n")
			to := d.Tab()
			d.Open(write(t, "theirs.txt", text))
			d.settle()
			bring(d, d.Tab(), to)
			d.settle()
			info := to.Pack.List.Level(1).Info
			credit := strings.Join(levels.CreditLines(info), "\n")
			if info.Author != "Them" || !strings.Contains(credit, "Collection: Theirs") || !strings.Contains(credit, "free with credit") {
				t.Errorf("%s: the level has %+v", name, info)
			}
			same(t, name+": other notes are named", strings.Contains(d.Bus.Notice(), "other notes"), text == theirs && name != "copied")
		}
	}
}
