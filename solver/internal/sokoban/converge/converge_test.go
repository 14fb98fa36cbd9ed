package converge

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 300) }

func within(p model.Puzzle, states int64, engine func(*race.Worker)) race.Result {
	return race.New(board.New(p.Grid), race.Config{Aim: race.FirstSolution, Memory: 1 << 30, States: states}).Run(engine)
}

// briefly runs a few attempts, since on a level with no moves no limit on states is ever reached.
func briefly(w *race.Worker) {
	s := newSearch(w)
	for left := 10; s != nil && left > 0 && s.attempt(30); {
		left--
	}
}

func TestItSolvesWhatExhaustiveSearchDoesAndClaimsNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		fewest := sokobantest.Fewest(p, false)
		got, solvable := within(p, 0, briefly), fewest > 0 && fewest != race.Unreachable
		if _, err := model.Replay(p, got.Moves); got.Bound != 0 || (got.Cost != race.Unreachable) != solvable || solvable && err != nil {
			t.Fatalf("cost %d, bound %d, replay %v, solvable %t", got.Cost, got.Bound, err, solvable)
		}
	})
}

func TestALatticeTakesFewStates(t *testing.T) {
	margin := strings.Repeat("-", 14)
	rows := slices.Repeat([]string{"--" + strings.Repeat("$.", 5) + "--", "--" + strings.Repeat(".$", 5) + "--"}, 3)
	p := sokobantest.Parse(strings.Join(slices.Concat([]string{"@" + margin[1:], margin}, rows, []string{margin, margin}), " "))
	if _, err := model.Replay(p, within(p, 100_000, Find).Moves); err != nil {
		t.Error(err)
	}
}

func TestAStrikeKeepsTheOtherMovesAndBlocksThoseThatNeededIt(t *testing.T) {
	p := sokobantest.Parse("@$--.- #-#### #$---. #--###")
	within(p, 0, func(w *race.Worker) {
		b, e := w.Board, newEnd(w, w.Board.Forward(), w.Board.Floor)
		e.freezes, e.keeper = nil, b.Keeper
		e.rewind(0)
		pushes := b.Pushes(modeltest.Moves("RRldD"))
		e.play(pushes, nil)
		e.save()

		window := b.NewSet()
		window.Add(b.Cell(model.Point{X: 3}))
		e.strike(window, 0)
		if !slices.Equal(e.trail, []board.Push{pushes[0], pushes[2]}) || len(e.blocked) > 0 {
			t.Errorf("without the second push: trail %v, blocked %v", e.trail, e.blocked)
		}
		e.restore()
		window.Move(window.First(), b.Cell(model.Point{X: 1}))
		e.strike(window, 0)
		if len(e.trail) > 0 || !slices.Equal(e.blocked, pushes[1:]) {
			t.Errorf("without the first push: trail %v, blocked %v", e.trail, e.blocked)
		}
		e.play(pushes[:1], nil)
		undo := e.resume()
		if !slices.Equal(e.trail, pushes) {
			t.Errorf("resumed to %v", e.trail)
		}
		undo()
		if len(e.trail) != 1 || len(e.blocked) != 2 {
			t.Errorf("undone to trail %v, blocked %v", e.trail, e.blocked)
		}
	})
}
