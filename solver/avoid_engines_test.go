package solver_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/fewestmoves"
	"gridwright/solver/internal/sokoban/fewestpushes"
	"gridwright/solver/internal/sokoban/greedy"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

// drawBars returns a board with some pushes barred, and those pushes.
func drawBars(t *rapid.T, p model.Puzzle) (b *board.Board, barred []solver.Step) {
	b = board.New(p.Grid)
	for _, step := range drawAvoid(t, p) {
		barred = append(barred, solver.Step{At: step.At, Dir: step.Dir, Push: true})
		b.Bar(step.At, step.Dir)
	}
	return b, barred
}

// Solve settles a small level before most engines and pruning rules have joined in, so each is run alone.
func TestEveryEngineIsSoundWithPushesBarred(t *testing.T) {
	engines := map[string]func(*race.Worker){
		"optimal, with corrals and pulls from the start": func(w *race.Worker) { optimal.Prove(w, optimal.Tuning{}) },
		"refuting": func(w *race.Worker) {
			if deadlock.Refute(w, 20*race.Millisecond, w.Board.Forward(), w.Board.Backward()) != nil {
				w.Prove(race.Unreachable)
			}
		},
		"clearing": func(w *race.Worker) {
			if outline := clearing.Prove(w); outline != nil {
				fess.Follow(w, outline)
			}
		},
		"clearing, in parts": func(w *race.Worker) {
			w.AfterTurn = func() { w.Stop(race.Interrupted) }
			clearing.Tighten(w)
		},
		"optimal, from both ends": fewestpushes.Prove,
		"fess":                    fess.Find,
		"greedy pushes":           greedy.Push,
		"greedy pulls":            greedy.Pull,
	}
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		b, barred := drawBars(t, p)
		want := plainOf(p, barred...).cost()
		if want < 0 {
			want = race.Unreachable
		}
		for name, engine := range engines {
			boundOnly := strings.HasPrefix(name, "clearing") || name == "refuting"
			proves := boundOnly || strings.HasPrefix(name, "optimal")
			if b.Unsolvable || !proves && want == race.Unreachable {
				continue // it is for the optimal search to say so
			}
			got := race.New(b, race.Config{Aim: race.FewestPushes, Memory: 1 << 28, States: 1e6}).Run(engine)
			if got.Bound > want || got.Cost < want || !boundOnly && (got.Cost == race.Unreachable) != (want == race.Unreachable) {
				t.Fatalf("%s: got a bound of %d and a cost of %d, and the optimum is %d", name, got.Bound, got.Cost, want)
			}
		}
	})
}

func TestTheFewestMovesAreProvedWithPushesBarred(t *testing.T) {
	engines := map[string]func(*race.Worker){
		"optimal":              func(w *race.Worker) { optimal.Prove(w, optimal.Tuning{}) },
		"moves from both ends": fewestmoves.Prove,
	}
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		b, barred := drawBars(t, p)
		want := newPlainBoxes(p, barred...).fewestMoves()
		got := solver.Solve(t.Context(), p, solver.Options{Goal: solver.FewestMoves, Avoid: barred})
		if want < 0 && got.Status != solver.Unsolvable || want >= 0 && (!got.Optimal || len(got.Moves) != want) {
			t.Fatalf("got %v with %v, optimal %v, and the fewest moves are %d", got.Status, got.Moves, got.Optimal, want)
		}
		if b.Unsolvable {
			return
		}
		if want < 0 {
			want = race.Unreachable
		}
		for name, engine := range engines {
			got := race.New(b, race.Config{Aim: race.FewestMoves, Memory: 1 << 28}).Run(engine)
			if got.Bound != want || got.Cost != want {
				t.Fatalf("%s: got a bound of %d and a cost of %d, and the optimum is %d", name, got.Bound, got.Cost, want)
			}
		}
	})
}
