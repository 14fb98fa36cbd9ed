package studio

import (
	"encoding/csv"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/pack"
)

// packOf opens a table of one-row levels, given as title and board in turn.
func packOf(t *testing.T, titlesAndBoards ...string) (*desk, *pack.Pack) {
	var c model.Collection
	for pair := range slices.Chunk(titlesAndBoards, 2) {
		c.Levels = append(c.Levels, model.Level{Info: model.Info{Title: pair[0]}, Puzzle: storekeeper(pair[1]).WalledIn()})
	}
	d := newDesk(t, robot("@@."))
	list := d.OpenCollection(c, files.Origin{}).Pack
	list.Table.SetOpen(true)
	d.settle()
	return d, list
}

func titlesByRow(list *pack.Pack) string {
	var titles []string
	for row := range list.Rows.Len() {
		titles = append(titles, list.ShowRow(row).Title)
	}
	return strings.Join(titles, " ")
}

func TestTheTableSortsByAnyColumnWithTheUnknownLast(t *testing.T) {
	_, list := packOf(t, "b10", "@$--.", "stuck", "@.$", "b9", "@---$.", "A", ".$@$.")
	for _, test := range []struct {
		column                pack.Column
		ascending, descending string
	}{
		{pack.TitleColumn, "A b9 b10 stuck", "stuck b10 b9 A"},
		{pack.SizeColumn, "stuck b10 A b9", "b9 b10 A stuck"},
		{pack.BoxesColumn, "b10 stuck b9 A", "A b10 stuck b9"},
		{pack.CostColumn, "b9 A b10 stuck", "b10 A b9 stuck"},
		{pack.MovesColumn, "b10 A b9 stuck", "b9 b10 A stuck"},
		{pack.VerdictColumn, "b10 b9 A stuck", "stuck b10 b9 A"},
		{pack.NumberColumn, "b10 stuck b9 A", "A b9 stuck b10"},
	} {
		list.Table.SortBy(test.column)
		same(t, list.Table.Heading(test.column), titlesByRow(list), test.ascending)
		list.Table.SortBy(test.column)
		same(t, list.Table.Heading(test.column)+", reversed", titlesByRow(list), test.descending)
	}
}

func TestOrderingThePackByDifficultyIsOneUndoStep(t *testing.T) {
	d, list := packOf(t, "hall", "@-$--.- --$--.- -------", "stuck", "@.$", "step", "@$.")
	list.Table.SortBy(pack.DifficultyColumn)
	same(t, "modified by sorting", d.Tab().File.Modified(), false)
	list.Table.KeepOrder()
	list.Table.SetOpen(false)
	same(t, "the pack", titlesByRow(list), "step hall stuck")
	same(t, "the current level", d.Tab().Level().Info.Title, "hall")
	d.Tab().Undo()
	same(t, "the pack after one undo", titlesByRow(list), "hall stuck step")
}

func TestTitlesStayTextInASpreadsheet(t *testing.T) {
	for title, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "@a": "'@a", "007": "'007", "1-2": "'1-2", "True": "'True", "Mar 1": "'Mar 1",
		"'tis": "''tis", `Say "go"`: `Say "go"`, "Level 3": "Level 3", "倉庫": "倉庫",
		"1": "1", "155": "155", "44 'Duh!'": "44 'Duh!'", "3rd try": "3rd try", "#12": "#12", "Marble 3": "Marble 3", "(untitled)": "(untitled)", "May": "May",
		"1.10": "'1.10", "1e5": "'1e5", "3:45 pm": "'3:45 pm", "5 May": "'5 May", "50%": "'50%", "$5": "'$5", "(3)": "'(3)", "1234567890123456": "'1234567890123456",
	} {
		_, list := packOf(t, title, "@$-.")
		reader := csv.NewReader(strings.NewReader(list.Table.Spreadsheet()))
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
	list.Chosen.Select(2)
	d.Tab().Watch("", modeltest.Moves("rlrR"))
	d.Tab().Solutions.Add()
	list.Chosen.Toggle(0)
	for solutions, want := range map[pack.SolutionChoice]string{
		pack.StoredSolutions: "one three rlrR", pack.BestSolutions: "one R three rR", pack.NoSolutions: "one three",
	} {
		path := filepath.Join(t.TempDir(), "out.sok")
		d.Tab().Export.Levels(list.Chosen.Indexes(), solutions)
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
	d.Tab().Export.Sheet(d.Tab().Pack.All(), render.Light())
	d.choose(path)
	same(t, "it is a PNG", strings.HasPrefix(read(t, path), "\x89PNG"), true)
}

func TestACopyIsKeptInThePackAndCompared(t *testing.T) {
	d := newDesk(t, storekeeper("@$-.-"))
	list := d.Tab().Pack
	list.Edit.KeepCopy()
	d.stroke(at(3, 0), at(4, 0))
	d.stroke(at(-1, 0))
	d.wantLevels("[#@$--.] @$-.-")
	comparison := list.Compare(list.Chosen.Pair())
	d.settle()
	sides := comparison.Sides()
	same(t, "the answers", sides[0].Headline+", "+sides[1].Headline, "3 pushes, 2 pushes")
	if got, want := sides[0].Scene.Marks[0].Cells, []model.Point{at(0, 0), at(4, 0), at(5, 0)}; !slices.Equal(got, want) {
		t.Errorf("the cells that differ are %v, want %v", got, want)
	}
	list.Edit.KeepCopy()
	same(t, "the titles", titlesByRow(list), "Level 1 Level 1, version 2 Level 1, version 1")
}

func TestComparingByteLevelsOutlinesWhatHasFallenInOnlyOne(t *testing.T) {
	d := newDesk(t, byteField("1,0 2,0 1,2", 1), byteField("2,0 1,0 1,2 2,2", 1))
	sides := d.Tab().Pack.Compare([2]int{0, 1}).Sides()
	if got, want := sides[0].Scene.Marks[0].Cells, []model.Point{at(1, 0), at(2, 0), at(2, 2)}; !slices.Equal(got, want) {
		t.Errorf("the cells that differ are %v, want %v", got, want)
	}
}

func TestTheTableAnswersTheCurrentLevelWithoutLive(t *testing.T) {
	d := newDesk(t, robot("@@."))
	d.Settings.Live = false
	list := d.OpenCollection(model.Collection{Levels: []model.Level{{Puzzle: storekeeper("@$-.")}}}, files.Origin{}).Pack
	list.Table.SetOpen(true)
	d.settle()
	same(t, "the pushes", list.Table.Cells(0)[pack.CostColumn], "2")
}

func TestEveryRowOfATallScreenGetsItsPicture(t *testing.T) {
	var puzzles []model.Puzzle
	for length := range 50 {
		puzzles = append(puzzles, storekeeper("@$."+strings.Repeat("-", length)))
	}
	d := newDesk(t, puzzles...)
	d.Tab().Pack.Thumbnails.SetLook(render.Light(), 20)
	d.Tab().Pack.SetRowsInSight(len(puzzles))
	for _, row := range d.rows() {
		same(t, row.Title+" has a picture", row.Thumbnail != nil, true)
	}
}
