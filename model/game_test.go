package model_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestSolutionsAndTheirCosts(t *testing.T) {
	tests := []struct {
		name        string
		puzzle      model.Puzzle
		moves, made string
		cost        int
	}{
		{"only pushes cost", storekeeper("@-$-."), "rRR", "rRR", 2},
		{"the board decides the letter case", storekeeper("@-$."), "Rr", "rR", 1},
		{"a level may start solved", storekeeper("@*"), "", "", 0},
		{"decoration need not be solved", storekeeper("@$.#$"), "R", "R", 1},
		{"the robot slides sideways", robot("@@ -."), "d", "d", 1},
		{"the robot turns about its left cell", robot("@@ .-"), "Da", "Da", 1},
		{"the robot turns about its bottom cell", robot("@- @."), "Rb", "Rb", 1},
		{"a byte still to fall is no obstacle", falling("@-.", "1,0", 0, 0), "rr", "rr", 2},
		{"the walker may just beat a byte", falling("@-. ---", "0,1 1,0", 0, 1), "rr", "rr", 2},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			game, err := model.Replay(test.puzzle, modeltest.Moves(test.moves))
			if err != nil {
				t.Fatal(err)
			}
			if game.Cost() != test.cost || game.Moves().String() != test.made {
				t.Errorf("made %q at cost %d, want %q at %d", game.Moves(), game.Cost(), test.made, test.cost)
			}
		})
	}
}

func TestIllegalMoves(t *testing.T) {
	tests := []struct {
		name   string
		puzzle model.Puzzle
		moves  string
		number int
	}{
		{"off the board is wall", storekeeper("@$."), "u", 1},
		{"two boxes cannot be pushed", storekeeper("@$$.."), "R", 1},
		{"a box cannot leave the board", storekeeper(".@-$"), "rR", 2},
		{"the keeper does not turn", storekeeper("@$. ---"), "Da", 1},
		{"the robot cannot turn past a wall", robot("@@ .#"), "Da", 1},
		{"nor into one", robot("@@ .#"), "Db", 1},
		{"nor along itself", robot("@@."), "Rb", 1},
		{"a fallen byte is wall", falling("@-.", "1,0", 1, 0), "r", 1},
		{"a byte lands as the walker arrives", falling("@-.", "1,0", 0, 1), "r", 1},
		{"a huge rate does not overflow", falling("@--.", "2,0", 0, math.MaxInt), "rr", 2},
		{"a buried walker cannot leave", falling("@-.", "0,0", 1, 0), "r", 1},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			_, err := model.Replay(test.puzzle, modeltest.Moves(test.moves))
			if illegal, ok := errors.AsType[*model.IllegalMoveError](err); !ok || illegal.Number != test.number {
				t.Errorf("got %v, want move %d to be illegal", err, test.number)
			}
		})
	}
}

func TestLegalMovesThatStopShort(t *testing.T) {
	if _, err := model.Replay(storekeeper("@$-."), modeltest.Moves("R")); !errors.Is(err, model.ErrUnfinished) {
		t.Errorf("got %v", err)
	}
}

func TestARacePositionCountsTheBytesSinceFallen(t *testing.T) {
	game, _ := model.Replay(falling("@--. ----", "0,1 1,1 2,1 3,1", 1, 2), modeltest.Moves("r"))
	wantBoard(t, game.Position(), "-@-. ----")
	if fallen := game.Position().Fallen; fallen != 3 {
		t.Errorf("%d have fallen, want 3", fallen)
	}
}

func TestPullingStartsSolvedAndDrawsABoxAlong(t *testing.T) {
	game, err := model.NewPullGame(storekeeper(".--$@"), at(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	wantBoard(t, game.Position(), "*@---")
	if game.Play(model.Move{Dir: model.Left}) == nil {
		t.Error("a box was pushed while playing backwards")
	}
	for _, kind := range []model.MoveKind{model.Pull, model.Step} {
		if err := game.Play(model.Move{Dir: model.Right, Kind: kind}); err != nil {
			t.Fatal(err)
		}
	}
	wantBoard(t, game.Position(), ".$-@-")
}

func TestUndoRetracesEveryGame(t *testing.T) {
	room := storekeeper("@---- -$$-- -#.-- ---.-")
	starts := []func() (*model.Game, error){
		func() (*model.Game, error) { return model.NewGame(room) },
		func() (*model.Game, error) { return model.NewPullGame(room, at(3, 2)) },
		func() (*model.Game, error) { return model.NewGame(robot("@@-- --#- ---.")) },
		func() (*model.Game, error) { return model.NewGame(falling("@-- --- --.", "1,1 2,0 0,2", 0, 1)) },
	}
	rapid.Check(t, func(t *rapid.T) {
		game, err := starts[rapid.IntRange(0, len(starts)-1).Draw(t, "game")]()
		if err != nil {
			t.Fatal(err)
		}
		var positions []model.Puzzle
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 19), 0, 60).Draw(t, "moves") {
			before := game.Position()
			if game.Play(model.Move{Dir: model.Direction(n % 4), Kind: model.MoveKind(n / 4)}) == nil {
				positions = append(positions, before)
			}
		}
		for i := len(positions) - 1; i >= 0; i-- {
			if !game.Undo() || !game.Position().Equal(positions[i]) {
				t.Fatalf("undoing move %d gave %s", i+1, modeltest.Draw(game.Position().Grid))
			}
		}
		if game.Undo() || game.Cost() != 0 {
			t.Fatalf("back at the start, the cost is %d", game.Cost())
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("uuLL rr\nDaRb")
	f.Add("ab")
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := model.ParseMoves(text)
		if err != nil {
			return
		}
		if want := strings.Join(strings.Fields(text), ""); moves.String() != want {
			t.Errorf("%q was read as %q", text, moves)
		}
	})
}
