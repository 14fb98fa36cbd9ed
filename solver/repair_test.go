package solver_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/solver/internal/walls"
)

// cleared is the plain way to take a wall, and any bytes, off some cells.
func cleared(p model.Puzzle, cells ...model.Point) model.Puzzle {
	after := p
	after.Grid, after.Bytes = p.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Wall }, cells...), nil
	for i, b := range p.Bytes {
		if !slices.Contains(cells, b.Point()) {
			after.Bytes = append(after.Bytes, b)
		} else if i < p.Fallen {
			after.Fallen--
		}
	}
	return after
}

func obstacles(p model.Puzzle) (cells []model.Point) {
	for i := range p.Size().Area() {
		if at := p.Size().Point(i); isWall(p, at) || slices.Contains(p.Bytes, model.ByteAt(at)) {
			cells = append(cells, at)
		}
	}
	return cells
}

func foundNoRepair(err error) bool {
	return err != nil && strings.Contains(err.Error(), "found no walls")
}

// someFixWithin tries every way to add up to so many of the candidates to those removed.
func someFixWithin(p model.Puzzle, removed, candidates []model.Point, more int) bool {
	if solver.Solve(context.Background(), cleared(p, removed...), solver.Options{Goal: solver.AnySolution}).Status == solver.Solved {
		return true
	}
	for i := 0; more > 0 && i < len(candidates); i++ {
		if someFixWithin(p, append(removed, candidates[i]), candidates[i+1:], more-1) {
			return true
		}
	}
	return false
}

func TestRepairSolvesAndIsSmallestWhereItSaysSo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 6)
		if isClosed(p) {
			return // not every wall may go
		}
		fix, err := solver.Repair(t.Context(), p, solver.Options{})
		if err != nil {
			if all := solve(cleared(p, obstacles(p)...)); !foundNoRepair(err) || all.Status == solver.Solved {
				t.Fatalf("got %v, and with no walls it is %v", err, all.Status)
			}
			return
		}
		if !fix.Puzzle.Equal(cleared(p, fix.Walls...)) {
			t.Fatalf("without %v: got %+v", fix.Walls, fix.Puzzle)
		}
		wantCost(t, fix.Result, max(solve(fix.Puzzle).Cost, 0))
		if fewer := len(fix.Walls) - 1; fix.Smallest && fewer >= 0 && someFixWithin(p, nil, obstacles(p), min(fewer, 3)) {
			t.Fatalf("%v is not the smallest", fix.Walls)
		}
	})
}

func TestRepairFindsTheFewestWalls(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle model.Puzzle
		walls  string
	}{
		"solvable already":     {storekeeper("@$."), "[]"},
		"room to get behind":   {storekeeper("###### #.#### #--$-# ####-# #---@# ######"), "[1,3]"},
		"two boxes, one wall":  {storekeeper("-----. -$-$#. @-----"), "[4,1]"},
		"room to turn":         {modeltest.Parse(model.Robot, "@@- ##- ##."), "[1,1]"},
		"the thinner barrier":  {falling("@##- -#-. -##-", "", 0, 0), "[1,1]"},
		"a fallen byte":        {falling("@--.", "1,0 2,0", 1, 0), "[1,0]"},
		"a byte in the race":   {falling("@---.", "0,0 3,0", 0, 1), "[3,0]"},
		"the goal under walls": {storekeeper("@$#!"), "[2,0 3,0]"},
	} {
		t.Run(name, func(t *testing.T) {
			fix, err := solver.Repair(t.Context(), c.puzzle, solver.Options{})
			if err != nil || fmt.Sprint(fix.Walls) != c.walls || !fix.Smallest {
				t.Errorf("got %v (smallest: %v), %v; want %s", fix.Walls, fix.Smallest, err, c.walls)
			}
		})
	}
}

func TestRepairSaysWhyItCannot(t *testing.T) {
	if _, err := solver.Repair(t.Context(), storekeeper("$-@ -#."), solver.Options{}); !foundNoRepair(err) {
		t.Errorf("a box in the board's corner: got %v", err)
	}
	if _, err := solver.Repair(t.Context(), storekeeper("@$"), solver.Options{}); !errors.As(err, new(*model.InvalidError)) {
		t.Errorf("no target: got %v", err)
	}
	if _, err := solver.Repair(cancelled(), storekeeper("@$#."), solver.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped: got %v", err)
	}
}

func TestRepairFindsTheOneWallAmongManyHopelessOnes(t *testing.T) {
	// Ten boxes each have a lane of their own, and the last lane is blocked.
	board := "@$-------." + strings.Repeat(" -######### -$-------.", 8) + " -######### -$------#."
	fix, err := solver.Repair(t.Context(), storekeeper(board), solver.Options{})
	if err != nil || fmt.Sprint(fix.Walls) != "[8,18]" || !fix.Smallest || fix.Result.Cost != 80 {
		t.Errorf("got %v (smallest: %v) at %d pushes, %v", fix.Walls, fix.Smallest, fix.Result.Cost, err)
	}
}

func repairs(t *testing.T, p model.Puzzle, options solver.RepairOptions) (described []string) {
	t.Helper()
	err := solver.Repairs(t.Context(), p, options, func(fix solver.Fix) {
		if _, err := model.Replay(fix.Puzzle, fix.Result.Moves); err != nil || p.Enclosed() && !fix.Puzzle.Enclosed() {
			t.Errorf("got %s, with %v", modeltest.Draw(fix.Puzzle.Grid), err)
		}
		described = append(described, fmt.Sprint(fix.Walls, fix.Added))
	})
	if err != nil {
		return []string{err.Error()}
	}
	return described
}

func TestRepairsKeepAClosedLevelClosedAndLeaveLocksAlone(t *testing.T) {
	const (
		twoDoors  = "######## #@-$-#.# #----#-# #----#-# ########"
		inTheWall = "------- -#####- -#$-.#- -#--@#- -#####- -------"
	)
	for name, c := range map[string]struct {
		board string
		locks []model.Point
		want  []string
	}{
		"the direct door first":    {board: twoDoors, want: []string{"[5,1] []"}},
		"that door locked":         {board: twoDoors, locks: []model.Point{at(5, 1), at(99, 99)}, want: []string{"found no walls whose removal makes the level solvable and keeps it closed, among those that are not locked"}},
		"several":                  {board: "####### #-----# #@$-#.# #---#-# #---#-# #-----# #######", locks: []model.Point{at(4, 2)}, want: []string{"[4,4] []", "[4,3] []"}},
		"the outer wall moved out": {board: inTheWall, want: []string{"[1,2 1,3] [0,1 0,2 0,3 0,4]"}},
		"no room behind it":        {board: "##### #$-.# #--@# #####", want: []string{"found no walls whose removal makes the level solvable and keeps it closed"}},
		"the floor behind locked":  {board: inTheWall, locks: []model.Point{at(0, 2)}, want: []string{"found no walls whose removal makes the level solvable and keeps it closed, among those that are not locked"}},
	} {
		if got := repairs(t, storekeeper(c.board), solver.RepairOptions{Locks: c.locks, Count: 3}); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRepairsAreDifferentAndObeyTheLocksInEveryMode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 4)
		if rapid.Bool().Draw(t, "closed") {
			p = p.WalledIn().Reframed(model.Rect{Origin: at(-1, -1), Size: model.Size{Width: 9, Height: 9}})
		}
		locks := slices.DeleteFunc(obstacles(p), func(model.Point) bool { return rapid.IntRange(0, 3).Draw(t, "locked") < 3 })
		seen := map[string]bool{}
		err := solver.Repairs(t.Context(), p, solver.RepairOptions{Locks: locks, Count: 2}, func(fix solver.Fix) {
			isLocked := func(at model.Point) bool { return slices.Contains(locks, at) }
			if seen[fmt.Sprint(fix.Walls)] || slices.ContainsFunc(slices.Concat(fix.Walls, fix.Added), isLocked) ||
				!fix.Puzzle.Equal(toggled(cleared(p, fix.Walls...), model.Wall, fix.Added...)) || isClosed(p) && !fix.Puzzle.Enclosed() {
				t.Fatalf("got %v and %v, with locks %v, after %v", fix.Walls, fix.Added, locks, seen)
			}
			wantCost(t, fix.Result, max(solve(fix.Puzzle).Cost, 0))
			seen[fmt.Sprint(fix.Walls)] = true
		})
		if (err == nil) != (len(seen) > 0) || err != nil && !foundNoRepair(err) {
			t.Fatalf("got %v with %v", seen, err)
		}
	})
}

func isClosed(p model.Puzzle) bool { return walls.NewEnclosure(p).Closed() }

func TestRepairNeedsNoProofThatTheLevelIsUnsolvable(t *testing.T) {
	p, before := hall()
	p = toggled(p, model.Wall, at(7, 7))
	earlier := []solver.Earlier{{Puzzle: p}, {Moves: before.Moves}}
	options := solver.Options{States: 1, Earlier: earlier}
	if got := solver.Solve(t.Context(), p, options); got.Status != solver.Limited {
		t.Fatalf("the level's verdict is %v", got.Status)
	}
	if fix, err := solver.Repair(t.Context(), p, options); err != nil || fmt.Sprint(fix.Walls) != "[7,7]" || fix.Smallest {
		t.Errorf("got %v (smallest: %v), %v", fix.Walls, fix.Smallest, err)
	}
}
