package model_test

import (
	"slices"
	"testing"

	"gridwright/model"
)

func markedLevel() model.Level {
	size, right := model.Size{Width: 3, Height: 2}, model.Moves{{Dir: model.Right}}
	return model.Level{
		Puzzle:    model.Puzzle{Grid: model.NewGrid(size, make([]model.Cell, size.Area()))},
		Solutions: []model.Solution{{Moves: right}, {Reverse: "[2r]L*u"}},
		Locks:     []model.Point{{X: 2, Y: 0}, {X: 0, Y: 1}},
		Bookmarks: []model.Bookmark{{Name: "Halfway", Moves: right}},
	}
}

func TestLocksAndMovesTurnWithTheLevel(t *testing.T) {
	level := markedLevel()
	turned := level.Transformed(model.RotateClockwise)
	if want := []model.Point{{X: 0, Y: 0}, {X: 1, Y: 2}}; !slices.Equal(turned.Locks, want) {
		t.Errorf("locks are %v, want %v", turned.Locks, want)
	}
	got := []string{turned.Solutions[0].Moves.String(), turned.Solutions[1].Reverse, turned.Bookmarks[0].Moves.String()}
	if want := []string{"d", "[2d]U*r", "d"}; !slices.Equal(got, want) {
		t.Errorf("moves are %q, want %q", got, want)
	}
	if !level.Equal(markedLevel()) || !turned.Transformed(model.RotateAnticlockwise).Equal(level) {
		t.Error("turning changed the original, or turning back gave another level")
	}
}

func TestLocksStayOnTheirCellsInANewFrame(t *testing.T) {
	got := markedLevel().Reframed(model.Rect{Origin: model.Point{X: 1, Y: -1}, Size: model.Size{Width: 2, Height: 3}}).Locks
	if want := []model.Point{{X: 1, Y: 1}}; !slices.Equal(got, want) {
		t.Errorf("locks are %v, want %v", got, want)
	}
}

func TestLevelsDifferByLocksBookmarksAndGames(t *testing.T) {
	for name, change := range map[string]func(*model.Level){
		"locks":    func(l *model.Level) { l.Locks = l.Locks[1:] },
		"bookmark": func(l *model.Level) { l.Bookmarks[0].Name = "" },
		"undone":   func(l *model.Level) { l.Solutions[0].Undone = 1 },
		"reverse":  func(l *model.Level) { l.Solutions[1].Reverse = "[]" },
	} {
		level := markedLevel()
		change(&level)
		if level.Equal(markedLevel()) {
			t.Errorf("%s: the change is not seen", name)
		}
	}
}

func TestSavedGamesAreToldFromSolutions(t *testing.T) {
	for _, test := range []struct {
		stored model.Solution
		want   bool
	}{
		{model.Solution{}, false},
		{model.Solution{Name: "Solution 3/2", Undone: 1}, true},
		{model.Solution{Name: "Solution from a snapshot"}, false},
		{model.Solution{Name: model.SavedGameName + " 3/1"}, true},
		{model.Solution{Name: "snapshot"}, true},
		{model.Solution{Name: "Solution", Reverse: "[]L"}, true},
	} {
		if got := test.stored.IsSavedGame(); got != test.want {
			t.Errorf("%+v: got %v", test.stored, got)
		}
	}
}
