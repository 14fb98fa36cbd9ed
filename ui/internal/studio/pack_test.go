package studio

import (
	"encoding/csv"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/tab"
)

// packOf opens a table of one-row levels, given as title and board in turn.
func packOf(t *testing.T, titlesAndBoards ...string) (*desk, *tab.List) {
	var c model.Collection
	for pair := range slices.Chunk(titlesAndBoards, 2) {
		c.Levels = append(c.Levels, model.Level{Info: model.Info{Title: pair[0]}, Puzzle: storekeeper(pair[1]).WalledIn()})
	}
	d := newDesk(t, robot("@@."))
	list := d.OpenCollection(c, tab.Origin{}).List
	list.OpenTable(true)
	d.settle()
	return d, list
}

func titlesByRow(list *tab.List) string {
	var titles []string
	for row := range list.Rows() {
		titles = append(titles, list.Row(row).Title)
	}
	return strings.Join(titles, " ")
}

func TestTheTableSortsByAnyColumnWithTheUnknownLast(t *testing.T) {
	_, list := packOf(t, "b10", "@$--.", "stuck", "@.$", "b9", "@---$.", "A", ".$@$.")
	for _, test := range []struct {
		column                tab.Column
		ascending, descending string
	}{
		{tab.TitleColumn, "A b9 b10 stuck", "stuck b10 b9 A"},
		{tab.SizeColumn, "stuck b10 A b9", "b9 b10 A stuck"},
		{tab.BoxesColumn, "b10 stuck b9 A", "A b10 stuck b9"},
		{tab.CostColumn, "b9 A b10 stuck", "b10 A b9 stuck"},
		{tab.MovesColumn, "b10 A b9 stuck", "b9 b10 A stuck"},
		{tab.VerdictColumn, "b10 b9 A stuck", "stuck b10 b9 A"},
		{tab.NumberColumn, "b10 stuck b9 A", "A b9 stuck b10"},
	} {
		list.SortBy(test.column)
		same(t, list.Heading(test.column), titlesByRow(list), test.ascending)
		list.SortBy(test.column)
		same(t, list.Heading(test.column)+", reversed", titlesByRow(list), test.descending)
	}
}

func TestOrderingThePackByDifficultyIsOneUndoStep(t *testing.T) {
	d, list := packOf(t, "hall", "@-$--.- --$--.- -------", "stuck", "@.$", "step", "@$.")
	list.SortBy(tab.DifficultyColumn)
	same(t, "modified by sorting", d.Tab().File.Modified(), false)
	list.KeepOrder()
	if curve := list.Curve(); !(curve[0] < curve[1]) || !math.IsNaN(curve[2]) {
		t.Errorf("the curve is %v", curve)
	}
	list.OpenTable(false)
	same(t, "the pack", titlesByRow(list), "step hall stuck")
	same(t, "the current level", d.Tab().Level().Info.Title, "hall")
	d.Tab().Undo()
	same(t, "the pack after one undo", titlesByRow(list), "hall stuck step")
}

func TestTitlesStayTextInASpreadsheet(t *testing.T) {
	for title, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "@a": "'@a", "007": "'007", "1-2": "'1-2", "True": "'True", "Mar 1": "'Mar 1",
		"'tis": "''tis", `Say "go"`: `Say "go"`, "Level 3": "Level 3", "倉庫": "倉庫",
	} {
		_, list := packOf(t, title, "@$-.")
		reader := csv.NewReader(strings.NewReader(list.Spreadsheet()))
		reader.Comma = '\t'
		records, err := reader.ReadAll()
		if err != nil || len(records) != 2 {
			t.Fatalf("%q gives %q: %v", title, records, err)
		}
		same(t, "the headings", strings.Join(records[0], " "), "No. Title Size Boxes Pushes Moves Difficulty Verdict")
		same(t, "the row", strings.Join(records[1][:6], "|"), "1|"+want+"|6×3|1|2|2")
	}
}

func TestExportingChosenLevelsWithAndWithoutSolutions(t *testing.T) {
	d, list := packOf(t, "one", "@$.", "two", "@$-.", "three", "@-$.")
	list.Select(2)
	d.Tab().Watch("", modeltest.Moves("rlrR"))
	d.Tab().StoreSolution()
	list.ToggleChosen(0)
	for solutions, want := range map[tab.SolutionChoice]string{
		tab.StoredSolutions: "one three rlrR", tab.BestSolutions: "one R three rR", tab.NoSolutions: "one three",
	} {
		path := filepath.Join(t.TempDir(), "out.sok")
		d.Tab().ExportLevels(tab.ExportChoice{OnlyChosen: true, Solutions: solutions})
		d.choose(path)
		file, err := levels.ReadFile(path, levels.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, level := range file.Collection.Levels {
			got = append(got, level.Info.Title)
			for _, solution := range level.Solutions {
				got = append(got, solution.Moves.String())
			}
		}
		same(t, "the export", strings.Join(got, " "), want)
	}
}

func TestAContactSheetIsExported(t *testing.T) {
	d, _ := packOf(t, "one", "@$.", "two", "@$-.")
	path := filepath.Join(t.TempDir(), "sheet.png")
	d.Tab().ExportSheet(false, render.Light())
	d.choose(path)
	same(t, "it is a PNG", strings.HasPrefix(read(t, path), "\x89PNG"), true)
}

func TestAKeptVersionIsComparedAndBroughtBack(t *testing.T) {
	d := newDesk(t, storekeeper("@$-.-"))
	d.Tab().Keep()
	same(t, "it differs at first", d.Tab().DiffersFromKept(), false)
	d.stroke(at(3, 0), at(4, 0))
	d.stroke(at(-1, 0))
	comparison := d.Tab().Compare()
	d.settle()
	versions := comparison.Versions()
	same(t, "the answers", versions[0].Headline+", "+versions[1].Headline, "2 pushes, 3 pushes")
	if got, want := versions[1].Scene.Marks[0].Cells, []model.Point{at(0, 0), at(4, 0), at(5, 0)}; !slices.Equal(got, want) {
		t.Errorf("the cells that differ are %v, want %v", got, want)
	}
	d.Tab().RestoreKept()
	d.wantBoard("@$-.-")
	d.Tab().AddKept()
	d.wantLevels("@$-.- [#@$--.]")
}

func TestAKeptVersionComesBackWithItsDeletedLevel(t *testing.T) {
	d := newDesk(t, storekeeper("@$-.-"), storekeeper("@$."))
	d.Tab().Keep()
	d.stroke(at(4, 0))
	d.Tab().List.Delete()
	same(t, "the other level has one", d.Tab().HasKept(), false)
	d.Tab().Undo()
	same(t, "it differs from the kept version", d.Tab().DiffersFromKept(), true)
}

func TestTheTableAnswersTheCurrentLevelWithoutLive(t *testing.T) {
	d := newDesk(t, robot("@@."))
	d.Settings.Live = false
	list := d.OpenCollection(model.Collection{Levels: []model.Level{{Puzzle: storekeeper("@$-.")}}}, tab.Origin{}).List
	list.OpenTable(true)
	d.settle()
	same(t, "the pushes", list.Cells(0)[tab.CostColumn], "2")
}

func TestEveryRowOfATallScreenGetsItsPicture(t *testing.T) {
	var puzzles []model.Puzzle
	for length := range 50 {
		puzzles = append(puzzles, storekeeper("@$."+strings.Repeat("-", length)))
	}
	d := newDesk(t, puzzles...)
	d.Tab().List.SetThumbnails(render.Light(), 20)
	d.Tab().List.SetRowsInSight(len(puzzles))
	for _, row := range d.rows() {
		same(t, row.Title+" has a picture", row.Thumbnail != nil, true)
	}
}
