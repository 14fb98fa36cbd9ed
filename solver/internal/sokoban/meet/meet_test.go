package meet_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/meet"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
	"gridwright/solver/internal/sokoban/store"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 300) }

// explore enters positions breadth first, up to a number, and joins at the first meeting. It keeps
// nothing once it returns.
func explore(w *race.Worker, sd board.SearchDirection, most int) {
	side, paths, at := meet.NewSide(w, sd), store.NewTable[[]board.Push](w), sd.NewPosition()
	defer paths.Free()
	enter := func(path []board.Push, by board.Carry, before int) bool {
		state, added := paths.Add(at.Boxes, at.Reach.First())
		if added {
			*paths.At(state) = path
		}
		return added && side.Visit(at, by, before) && side.Join(at, path)
	}
	for _, keeper := range sd.Keepers() {
		copy(at.Boxes, sd.From)
		sd.Place(at, keeper)
		if enter(nil, board.Carry{}, 0) {
			return
		}
	}
	for state := 0; state < paths.Len() && state < most; state++ {
		copy(at.Boxes, paths.Boxes(state))
		sd.Place(at, paths.Keeper(state))
		for _, move := range sd.AppendMoves(nil, at, at.Boxes, sd.Floor) {
			copy(at.Boxes, paths.Boxes(state))
			sd.Play(at, move)
			if enter(append(append([]board.Push{}, *paths.At(state)...), move), sd.AsCarry(move), paths.Keeper(state)) {
				return
			}
		}
	}
}

func TestASearchMeetsOneThatHasEnded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		b := board.New(p.Grid)
		if b.Unsolvable {
			return
		}
		first := b.Forward()
		if rapid.Bool().Draw(t, "pull first") {
			first = b.Backward()
		}
		got := race.New(b, race.Config{Aim: race.FirstSolution, Memory: 1 << 30}).Run(func(w *race.Worker) {
			explore(w, first, rapid.IntRange(0, 50).Draw(t, "states"))
			if !w.Over() {
				explore(w, first.Opposite(), 1<<30)
			}
		})
		solvable := sokobantest.Fewest(p, false) != race.Unreachable
		if _, err := model.Replay(p, got.Moves); (got.Cost != race.Unreachable) != solvable || solvable && err != nil {
			t.Fatalf("cost %d, replay %v, solvable %t", got.Cost, err, solvable)
		}
	})
}

func TestAFalseMeetingOffersNothing(t *testing.T) {
	got := sokobantest.Race(sokobantest.Parse("@$--."), race.FirstSolution, func(w *race.Worker) {
		b := w.Board
		at := b.NewPosition()
		copy(at.Boxes, b.Boxes)
		b.Place(at, b.Keeper)
		meet.NewSide(w, b.Backward()).Visit(at, board.Carry{}, 0) // as if it shared the last position's hash
		if side := meet.NewSide(w, b.Forward()); !side.Visit(at, board.Carry{}, 0) || side.Join(at, nil) {
			t.Error("there is no meeting, or it is believed")
		}
	})
	if got.Cost != race.Unreachable {
		t.Errorf("cost %d", got.Cost)
	}
}

func TestTheTableTakesAQuarterOfTheMemoryAtMost(t *testing.T) {
	const memory = 1 << 20
	b := board.New(sokobantest.Parse(sokobantest.DeepRoom).Grid)
	race.New(b, race.Config{Memory: memory}).Run(func(w *race.Worker) {
		forward, backward, at := meet.NewSide(w, b.Forward()), meet.NewSide(w, b.Backward()), b.NewPosition()
		for i := range uint64(memory / 8) {
			at.Boxes[0] = i
			forward.Visit(at, board.Carry{}, 0)
		}
		at.Boxes[0] = 0
		if !backward.Visit(at, board.Carry{}, 0) {
			t.Error("a full table has lost its first position")
		}
		if !w.Reserve(int(w.Memory * 3 / 4)) {
			t.Error("the table has taken more than a quarter")
		}
	})
}
