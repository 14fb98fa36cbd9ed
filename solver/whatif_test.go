package solver_test

import (
	"context"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver"
)

func TestWhatIfAgreesWithSolvingEachChangedBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 7)
		got, want := map[model.Point]solver.WallEffect{}, map[model.Point]solver.WallEffect{}
		solver.WhatIf(t.Context(), p, solver.Options{Threads: 2}, func(effect solver.WallEffect) {
			if _, again := got[effect.At]; again {
				t.Errorf("%v is reported twice", effect.At)
			}
			got[effect.At] = effect
		})
		for i, cell := range p.Grid.Cells() {
			at, changed := p.Size().Point(i), p
			switch {
			case cell.Has(model.Player | model.Box):
				continue
			case cell.Has(model.Wall) || slices.Contains(p.Bytes[:p.FallenAfter(0)], model.ByteAt(at)):
				changed = cleared(p, at)
			case cell.Has(model.Goal):
				continue
			default:
				changed.Grid = p.Grid.With(func(model.Cell) model.Cell { return model.Wall }, at)
			}
			result := solve(changed)
			want[at] = solver.WallEffect{At: at, Status: result.Status, Cost: result.Cost, Found: result.Cost}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	})
}

func TestWhatIfCallsACellThatRanOutUnknown(t *testing.T) {
	var got []solver.WallEffect
	solver.WhatIf(t.Context(), falling("@-. -#- ---", "", 0, 0), solver.Options{States: 5}, func(effect solver.WallEffect) {
		if effect.Cost != 2 {
			got = append(got, effect)
		}
	})
	want := []solver.WallEffect{{At: model.Point{X: 1}, Status: solver.Limited, Cost: -1, Found: -1}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWhatIfStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	reports := 0
	solver.WhatIf(ctx, storekeeper("@$-----."), solver.Options{}, func(solver.WallEffect) {
		reports++
		stop()
	})
	stop()
	if reports != 1 {
		t.Errorf("got %d reports, want 1", reports)
	}
}

func TestWhatIfForAPieceCountsWhatIsWalledOffOnlyIfTheRulesDo(t *testing.T) {
	for board, want := range map[string]solver.Status{
		"@--#-$.":  solver.Unsolvable,
		"@-$.#-$.": solver.Solved,
	} {
		var got []solver.Status
		solver.WhatIfPiece(t.Context(), storekeeper(board), solver.Piece{Kind: model.Player}, solver.Options{}, func(effect solver.WallEffect) {
			if effect.At == at(1, 0) {
				got = append(got, effect.Status)
			}
		})
		if !slices.Equal(got, []solver.Status{want}) {
			t.Errorf("%s: got %v, want %v", board, got, want)
		}
	}
}
