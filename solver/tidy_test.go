package solver_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func TestTidyKeepsTheAnswerAndTheLocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawForAnalysis(t)
		var options solver.TidyOptions
		for _, index := range rapid.SliceOfN(rapid.IntRange(0, p.Size().Area()-1), 0, 2).Draw(t, "locks") {
			options.Locks = append(options.Locks, p.Size().Point(index))
		}
		before := solve(p)
		tidied, err := solver.Tidy(t.Context(), p, options)
		if (err == nil) != (before.Status == solver.Solved) {
			t.Fatalf("the level is %v, and the error %v", before.Status, err)
		} else if err != nil {
			return
		}
		t.Log(modeltest.Draw(tidied.Puzzle.Grid))
		after := solve(tidied.Puzzle)
		wantCost(t, after, before.Cost)
		wantCost(t, tidied.Result, before.Cost)
		if (before.Blocker == nil) != (after.Blocker == nil) || before.Blocker != nil && before.Blocker.Number != after.Blocker.Number {
			t.Fatalf("the blocker was %v, and is %v", before.Blocker, after.Blocker)
		}
		for i, was := range p.Grid.Cells() {
			at := p.Size().Point(i)
			listed := slices.Contains(tidied.Filled, at) || slices.Contains(tidied.Stripped, at)
			changed := tidied.Frame.Contains(at) && tidied.Puzzle.Grid.At(at.Sub(tidied.Frame.Origin)) != was
			if changed && !listed || slices.Contains(options.Locks, at) && (listed || !tidied.Frame.Contains(at)) {
				t.Fatalf("%v: changed is %v, in %+v", at, changed, tidied)
			}
		}
		if options.Locks == nil && p.Mode == model.Storekeeper && before.Cost > 0 {
			if spare := plainOf(tidied.Puzzle).facts(tidied.Puzzle, nil).SpareFloor; spare != nil {
				t.Fatalf("left %v spare", spare)
			}
		}
	})
}

func TestTidy(t *testing.T) {
	const loose = `
		---------
		-########
		-#-----##
		-#@$-.*##
		-#-----##
		-########`
	for _, c := range []struct {
		name, board, want string
		options           solver.TidyOptions
		origin            model.Point
	}{
		{name: "fills, strips and crops", board: loose, want: "###### #@$-.# ######", origin: model.Point{X: 1, Y: 2}},
		{
			name: "keeps a lock joined to the floor", board: loose, want: "###### #@$-.# ####-# ---###", origin: model.Point{X: 1, Y: 2},
			options: solver.TidyOptions{Locks: []model.Point{{X: 5, Y: 4}}},
		},
		{
			name: "keeps the floor", board: loose, want: "####### #-----# #@$-.*# #-----# #######", origin: model.Point{X: 1, Y: 1},
			options: solver.TidyOptions{KeepFloor: true},
		},
		{
			name: "keeps the frame", board: "####### #@$.#-# #######", want: "#####-- #@$.#-- #####--",
			options: solver.TidyOptions{KeepFrame: true},
		},
		{name: "keeps decoration", board: "*#####- -#@$.#- -#####-", want: "*##### -#@$.# -#####"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := solver.Tidy(t.Context(), storekeeper(c.board), c.options)
			if err != nil {
				t.Fatal(err)
			}
			if drawn := modeltest.Draw(got.Puzzle.Grid); drawn != c.want || got.Frame.Origin != c.origin {
				t.Errorf("got, from %v:\n%s", got.Frame.Origin, strings.ReplaceAll(drawn, " ", "\n"))
			}
		})
	}
}
