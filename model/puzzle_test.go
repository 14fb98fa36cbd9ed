package model_test

import (
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestWhatMakesADraftInvalid(t *testing.T) {
	tests := []struct {
		puzzle model.Puzzle
		want   string
	}{
		{storekeeper("@$."), ""},
		{storekeeper("@.#$"), ""},
		{storekeeper("-$."), "There is no keeper."},
		{storekeeper("@$.@"), "There are 2 keepers; a level needs one."},
		{storekeeper("@$$$.."), "3 boxes, 2 targets."},
		{storekeeper("@-"), "There is no box and no target."},
		{robot("@@!"), ""},
		{robot("--."), "There is no robot."},
		{robot("@-@."), "The robot must cover two neighbouring cells."},
		{robot("-@ @."), "The robot must cover two neighbouring cells."},
		{robot("@%-"), "The robot is on a wall. There is no goal."},
		{falling("@.", "0,1", 0, 0), "Byte 1, at 0,1, is outside the 2×1 board."},
		{falling("@.", "", -1, 0), "The bytes fallen and their rate cannot be negative."},
		{model.Puzzle{Mode: 9}, "There is no mode 9."},
	}
	for _, test := range tests {
		got := ""
		if err := test.puzzle.Validate(); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", modeltest.Draw(test.puzzle.Grid), got, test.want)
		}
	}
}

func TestDecoration(t *testing.T) {
	tests := []struct {
		name, board string
		want        []model.Point
		warnings    int
	}{
		{"a box on a target outside needs no warning", "@$.#*", []model.Point{at(4, 0)}, 0},
		{"a stray box may be a slip", "@$.#$", []model.Point{at(4, 0)}, 1},
		{"so may one beside a solved room", "@*#$", []model.Point{at(3, 0)}, 1},
		{"all count when the inside is no whole puzzle", "@$..#$", nil, 0},
	}
	for _, test := range tests {
		p := storekeeper(test.board)
		if got := p.Decoration(); !slices.Equal(got, test.want) || len(p.Problems()) != test.warnings || p.Validate() != nil {
			t.Errorf("%s: decoration %v, problems %v", test.name, got, p.Problems())
		}
	}
}

func TestFindSeesEveryCellOfABlock(t *testing.T) {
	size := model.Size{Width: 7, Height: 15}
	for index := range size.Area() {
		grid := model.NewGrid(size, nil).With(func(model.Cell) model.Cell { return model.Box }, size.Point(index))
		if got := grid.Find(model.Box | model.Goal); !slices.Equal(got, []model.Point{size.Point(index)}) {
			t.Errorf("a box at %v was found at %v", size.Point(index), got)
		}
	}
}

func TestTransformsCarryTheBytesAlong(t *testing.T) {
	turned := falling("@-# --.", "1,0", 1, 0).Transformed(model.RotateClockwise)
	if !turned.Equal(falling("-@ -- .#", "1,1", 1, 0)) {
		t.Errorf("got %s with %v", modeltest.Draw(turned.Grid), turned.Bytes)
	}
}

func TestATransformedSolutionSolvesTheTransformedPuzzle(t *testing.T) {
	p, moves := robot("@@--- #--## #--.#"), modeltest.Moves("rDadRbr")
	for s := range model.Symmetries {
		if _, err := model.Replay(p.Transformed(s), moves.Transformed(s)); err != nil {
			t.Errorf("symmetry %d: %v", s, err)
		}
	}
}

func TestBytesCroppedAwayNoLongerCountAsFallen(t *testing.T) {
	cropped := falling("@--.", "0,0 2,0 1,0", 2, 0).Reframed(model.Bounds(at(1, 0), at(4, 0)))
	if !cropped.Equal(falling("--.-", "1,0 0,0", 1, 0)) {
		t.Errorf("got %+v", cropped)
	}
}

func TestWallingInClosesOnlyTheOpenSides(t *testing.T) {
	open := storekeeper("#### #@$.")
	wantBoard(t, open.WalledIn(), "##### #@$.# #####")
	if open.Enclosed() || !open.WalledIn().Enclosed() {
		t.Error("Enclosed does not tell the two apart")
	}
}

func TestFingerprintIgnoresTurningMirroringAndPadding(t *testing.T) {
	p := storekeeper("@$- #-.")
	for s := range model.Symmetries {
		if p.WalledIn().Transformed(s).Fingerprint() != p.Fingerprint() {
			t.Errorf("symmetry %d changed the fingerprint", s)
		}
	}
	if storekeeper("@$- --.").Fingerprint() == p.Fingerprint() {
		t.Error("a wall did not change the fingerprint")
	}
}

func TestModesAreReadBackFromTheirNames(t *testing.T) {
	for _, mode := range model.Modes() {
		var got model.Mode
		if err := got.UnmarshalText([]byte(mode.String())); err != nil || got != mode {
			t.Errorf("%v was read as %v, %v", mode, got, err)
		}
	}
}

func TestGridsDifferInAnyOneCell(t *testing.T) {
	size := model.Size{Width: 25, Height: 25}
	empty := model.NewGrid(size, nil)
	for index := range size.Area() {
		if empty.Equal(empty.With(func(model.Cell) model.Cell { return model.Wall }, size.Point(index))) {
			t.Errorf("a wall at %v went unseen", size.Point(index))
		}
	}
	if !empty.Equal(model.NewGrid(size, nil)) {
		t.Error("two empty grids differ")
	}
}
