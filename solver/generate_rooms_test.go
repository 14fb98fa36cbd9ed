package solver_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

// plainPosition is a position of the plain search: its boxes row by row, and the keeper's very cell.
type plainPosition struct {
	boxes  string
	keeper model.Point
}

// plainPushes returns the fewest pushes of every solvable position in a room. It plays backwards a
// step or a pull at a time, and knows nothing of regions.
func plainPushes(room model.Grid) map[plainPosition]int {
	size, pushes := room.Size(), map[plainPosition]int{}
	isFree := func(boxes string, at model.Point) bool { return isFloor(room.At(at)) && boxes[size.Index(at)] == 0 }
	var layer []plainPosition
	for i := range size.Area() {
		if solved := cellsWith(room, model.Goal); isFree(solved, size.Point(i)) {
			layer = append(layer, plainPosition{solved, size.Point(i)})
		}
	}
	for depth := 0; len(layer) > 0; depth++ {
		var pulled []plainPosition
		for i := 0; i < len(layer); i++ {
			p := layer[i]
			if _, seen := pushes[p]; seen {
				continue
			}
			pushes[p] = depth
			for d := range model.Directions {
				to, behind := p.keeper.Step(d), p.keeper.Step(d.Opposite())
				if !isFree(p.boxes, to) {
					continue
				}
				layer = append(layer, plainPosition{p.boxes, to})
				if isFloor(room.At(behind)) && !isFree(p.boxes, behind) {
					boxes := []byte(p.boxes)
					boxes[size.Index(behind)], boxes[size.Index(p.keeper)] = 0, 1
					pulled = append(pulled, plainPosition{string(boxes), to})
				}
			}
		}
		layer = pulled
	}
	return pushes
}

func cellsWith(grid model.Grid, things model.Cell) string {
	marked := make([]byte, grid.Size().Area())
	for _, at := range grid.Find(things) {
		marked[grid.Size().Index(at)] = 1
	}
	return string(marked)
}

func positionOf(p model.Puzzle) plainPosition {
	return plainPosition{cellsWith(p.Grid, model.Box), p.Grid.Find(model.Player)[0]}
}

// drawRoom draws a whole level whose floor is all joined, small or too large for one word of cells.
func drawRoom(t *rapid.T) model.Puzzle {
	size := rapid.SampledFrom([]model.Size{{Width: 5, Height: 4}, {Width: 4, Height: 5}, {Width: 8, Height: 8}, {Width: 14, Height: 5}}).Draw(t, "size")
	cells := rapid.SliceOfN(rapid.SampledFrom([]model.Cell{0, 0, 0, 0, model.Wall}), size.Area(), size.Area()).Draw(t, "walls")
	keeper := rapid.IntRange(0, size.Area()-1).Draw(t, "keeper")
	cells[keeper] = model.Player
	var floor []int
	for i, inside := range model.NewGrid(size, cells).Region(isFloor, size.Point(keeper)) {
		if !inside {
			cells[i] = model.Wall
		} else if i != keeper {
			floor = append(floor, i)
		}
	}
	boxes := rapid.IntRange(1, 2+min(1, 20/size.Area())).Draw(t, "boxes")
	if len(floor) < boxes+4 {
		t.Skip("too little floor")
	}
	for _, piece := range []model.Cell{model.Box, model.Goal} {
		for _, i := range rapid.Permutation(floor).Draw(t, "cells")[:boxes] {
			cells[i] |= piece
		}
	}
	return model.Puzzle{Grid: model.NewGrid(size, cells)}
}

func TestTheStartIsTheDeepestThatTheLocksAllow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawRoom(t)
		var locks []model.Point
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, p.Size().Area()-1), 0, 4).Draw(t, "locks") {
			locks = append(locks, p.Size().Point(i))
		}
		drawn, pushes, deepest := positionOf(p), plainPushes(p.Grid), 0
		keepsLocks := func(start plainPosition) bool {
			return !slices.ContainsFunc(locks, func(at model.Point) bool {
				i := p.Size().Index(at)
				return start.boxes[i] != drawn.boxes[i] || (start.keeper == at) != (drawn.keeper == at)
			})
		}
		for start, depth := range pushes {
			if depth > deepest && keepsLocks(start) {
				deepest = depth
			}
		}
		var made solver.Candidate
		recipe := solver.Recipe{From: &solver.Drawing{Puzzle: p, Change: solver.ChangeBoxes, Locks: locks}}
		err := solver.Generate(t.Context(), recipe, func(c solver.Candidate) { made = c })
		if (err != nil) != (deepest == 0) || made.Result.Cost != deepest {
			t.Fatalf("%s: got %d pushes and %v, want %d", modeltest.Draw(p.Grid), made.Result.Cost, err, deepest)
		}
		if err != nil {
			return
		}
		start, room := positionOf(made.Puzzle), model.Wall|model.Goal
		if pushes[start] != deepest || !keepsLocks(start) || !made.Result.Optimal || cellsWith(made.Puzzle.Grid, room) != cellsWith(p.Grid, room) {
			t.Fatalf("%s: got %s", modeltest.Draw(p.Grid), modeltest.Draw(made.Puzzle.Grid))
		}
	})
}

func TestWhatIfForAPieceAgreesWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawRoom(t)
		kind := rapid.SampledFrom([]model.Cell{model.Box, model.Player, model.Goal}).Draw(t, "kind")
		if kind == model.Goal && p.Size().Area() > 20 {
			kind = model.Box // each place of a target takes a plain search of its own
		}
		piece := solver.Piece{Kind: kind, At: p.Grid.Find(kind)[0]}
		if kind == model.Box && rapid.Bool().Draw(t, "new") {
			p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Box }, piece.At)
		}
		// With little memory the backward search stops early, and the other cells are solved.
		options := solver.Options{Memory: rapid.SampledFrom([]int64{0, 200_000}).Draw(t, "memory")}
		pushes, reported := plainPushes(p.Grid), 0
		solver.WhatIfPiece(t.Context(), p, piece, options, func(effect solver.WallEffect) {
			moved := piece.PutAt(p, effect.At)
			if kind == model.Goal {
				pushes = plainPushes(moved.Grid)
			}
			want := solver.WallEffect{At: effect.At, Status: solver.Unsolvable, Cost: -1, Found: -1}
			if cost, solvable := pushes[positionOf(moved)]; solvable {
				want.Status, want.Cost, want.Found = solver.Solved, cost, cost
			}
			if effect != want && (options.Memory == 0 || effect.Status != solver.Limited) {
				t.Errorf("%s: got %+v, want %+v", modeltest.Draw(moved.Grid), effect, want)
			}
			reported++
		})
		taken := len(p.Grid.Find(model.Wall)) + len(p.Grid.Find(model.Goal))
		if kind == model.Goal {
			taken--
		}
		if reported != p.Size().Area()-taken {
			t.Errorf("%s: %d cells were reported", modeltest.Draw(p.Grid), reported)
		}
	})
}

const roundRoom = "-######- ##----## #--..--# #-#--#-# #---.--# ##----## -######-"

func from(board string, change solver.Change) *solver.Drawing {
	return &solver.Drawing{Puzzle: storekeeper(board), Change: change}
}

func TestOnlyWhatMayChangeDoesAndMoreIsNoShallower(t *testing.T) {
	const drawing = "-######- ##----## #@$--.-# #--$--.# #------# ########"
	deepest := generate(t, solver.Recipe{From: from(drawing, solver.ChangeBoxes)})[0].Result.Cost
	for change := solver.ChangeAll; change > 0; change = (change - 1) & solver.ChangeAll {
		if boxes := change & solver.ChangeBoxes; boxes != 0 && boxes != solver.ChangeBoxes {
			continue
		}
		d := from(drawing, change)
		c := generate(t, solver.Recipe{From: d})[0]
		wantCost(t, c.Result, solve(c.Puzzle).Cost)
		for i, cell := range c.Puzzle.Grid.Cells() {
			if (cell^d.Puzzle.Grid.Cells()[i])&^model.Cell(change) != 0 {
				t.Errorf("change %04b gave %s", change, modeltest.Draw(c.Puzzle.Grid))
			}
		}
		if change&solver.ChangeBoxes != 0 && c.Result.Cost < deepest || c.Result.Cost <= solve(d.Puzzle).Cost || !c.Puzzle.Enclosed() {
			t.Errorf("change %04b gave %s, of %d pushes against %d", change, modeltest.Draw(c.Puzzle.Grid), c.Result.Cost, deepest)
		}
	}
}

func TestADrawingKeepsItsSymmetry(t *testing.T) {
	d := from("-#######- ##-----## #--.-.--# #-------# #---.---# #-------# #########", solver.ChangeAll)
	d.KeepSymmetry = true
	p := generate(t, solver.Recipe{From: d})[0].Puzzle
	mirrored := p.Transformed(model.FlipHorizontal)
	for _, things := range []model.Cell{model.Wall, model.Goal} {
		if cellsWith(p.Grid, things) != cellsWith(mirrored.Grid, things) {
			t.Errorf("got %s", modeltest.Draw(p.Grid))
		}
	}
	if cellsWith(p.Grid, model.Wall) == cellsWith(d.Puzzle.Grid, model.Wall) {
		t.Error("no wall changed")
	}
}

func TestTargetsAreKeptJoinedAndTheirNumberCanBeGiven(t *testing.T) {
	for _, recipe := range []solver.Recipe{
		{Size: model.Size{Width: 7, Height: 6}},
		{From: from("####### #-----# #--.--# #-----# #-----# #######", solver.ChangeBoxes|solver.ChangeTargets)},
		{From: from("####### #.----# #-----# #----.# #-.---# #######", solver.ChangeBoxes|solver.ChangeTargets)},
	} {
		recipe.Boxes, recipe.JoinedTargets = 3, true
		grid := generate(t, recipe)[0].Puzzle.Grid
		targets := grid.Find(model.Goal)
		joined := grid.Region(func(c model.Cell) bool { return c.Has(model.Goal) }, targets[0])
		if len(targets) != 3 || slices.ContainsFunc(targets, func(at model.Point) bool { return !joined[grid.Size().Index(at)] }) {
			t.Errorf("got %s", modeltest.Draw(grid))
		}
	}
}

func TestExploreReportsTheBestFewAsTheyImprove(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	d := from(roundRoom, solver.ChangeAll)
	var last []solver.Candidate
	reports := 0
	_, err := solver.Explore(ctx, solver.Recipe{From: d, Count: 3, Threads: 2}, func(best []solver.Candidate) {
		if last != nil && best[0].Result.Cost < last[0].Result.Cost {
			t.Errorf("the best fell from %d to %d", last[0].Result.Cost, best[0].Result.Cost)
		}
		last, reports = best, reports+1
		if len(best) == 3 && reports > 2 {
			stop()
		}
	})
	if err != nil || len(last) != 3 {
		t.Fatalf("got %d levels and %v", len(last), err)
	}
	for i, c := range last {
		wantCost(t, c.Result, solve(c.Puzzle).Cost)
		if next := last[(i+1)%3]; cellsWith(c.Puzzle.Grid, model.Box|model.Wall|model.Goal) == cellsWith(next.Puzzle.Grid, model.Box|model.Wall|model.Goal) {
			t.Errorf("%s is like %s", modeltest.Draw(c.Puzzle.Grid), modeltest.Draw(next.Puzzle.Grid))
		}
	}
}

func TestExploreEndsOnceEveryStartIsTried(t *testing.T) {
	var last []solver.Candidate
	complete, err := solver.Explore(t.Context(), solver.Recipe{From: from(roundRoom, solver.ChangeBoxes), Threads: 2}, func(best []solver.Candidate) { last = best })
	if !complete || err != nil || len(last) != 1 || !last[0].Result.Optimal {
		t.Errorf("got %+v, %t and %v", last, complete, err)
	}
}

func TestExploreIsNotCompleteWhenItsMemoryIsFull(t *testing.T) {
	d := from("########## #--------# #--..----# #--...---# #--------# #--------# #--------# ##########", solver.ChangeBoxes)
	recipe := solver.Recipe{From: d, Memory: 2 << 20, Aim: solver.Aim{SingleSolution: true}}
	if complete, err := solver.Explore(t.Context(), recipe, func([]solver.Candidate) {}); complete || err != nil {
		t.Errorf("got %t and %v", complete, err)
	}
}

func TestTidyingKeepsToTheCellsThatMayChange(t *testing.T) {
	d := from("######## #------# #@$--.-# #------# #------# ########", solver.ChangeAll)
	d.MostCells = 3
	if c := generate(t, solver.Recipe{From: d, Aim: solver.Aim{Tidy: true}})[0]; len(c.Changed) > d.MostCells {
		t.Errorf("got %s", modeltest.Draw(c.Puzzle.Grid))
	}
}

func TestNoStartInASymmetricalRoomIsAnotherTurnedOrMirrored(t *testing.T) {
	const cross = "######### ###---### ##-----## #--#.#--# #--...--# #--#.#--# ##-----## ###---### #########"
	made := generate(t, solver.Recipe{From: from(cross, solver.ChangeBoxes), Count: 4})
	for i, c := range made {
		for _, other := range made[:i] {
			for way := range model.Symmetries {
				if slices.Equal(c.Puzzle.Grid.Find(model.Box), other.Puzzle.Transformed(way).Grid.Find(model.Box)) {
					t.Errorf("%s repeats %s", modeltest.Draw(c.Puzzle.Grid), modeltest.Draw(other.Puzzle.Grid))
				}
			}
		}
	}
}

func TestAnImpossibleDrawingIsRefusedWithTheReason(t *testing.T) {
	const bare = "##### #---# #---# #####"
	locked := from("##### #$$.# #---# #####", solver.ChangeAll)
	locked.Locks = []model.Point{at(1, 1), at(2, 1)}
	for want, recipe := range map[string]solver.Recipe{
		"are not joined":                {From: from(roundRoom, solver.ChangeBoxes), JoinedTargets: true},
		"has 2 keepers":                 {From: from("####### #@$.#@# #######", solver.ChangeAll)},
		"nothing may change":            {From: from(roundRoom, 0)},
		"has no targets":                {From: from(bare, solver.ChangeBoxes)},
		"3 targets for 2 boxes":         {From: from(roundRoom, solver.ChangeBoxes), Boxes: 2},
		"has 0 boxes and needs 3":       {From: from(roundRoom, solver.ChangeWalls)},
		"has no keeper":                 {From: from("##### #-$.# #####", solver.ChangeWalls)},
		"no room to push 5 boxes":       {From: from(bare, solver.ChangeAll), Boxes: 5},
		"are locked":                    {From: locked},
		"do not have that symmetry":     {From: from("##### #--.# #-### #####", solver.ChangeAll), Symmetry: model.FlipHorizontal},
		"needs more than 1 push, short": {From: from("##### #--.# #####", solver.ChangeBoxes), MinCost: 2},
		"no start in this room can be":  {From: from("##### #-.-# #####", solver.ChangeBoxes)},
		"MiB of memory, and has only":   {Mode: model.FallingBytes, Size: model.Size{Width: 2048, Height: 2048}, Memory: 16 << 20},
		"on a board of up to 128×128":   {Size: model.Size{Width: 200, Height: 20}, Boxes: 2},
	} {
		if err := solver.Generate(t.Context(), recipe, func(solver.Candidate) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASelectionOfOnlyTheOuterWallIsRefused(t *testing.T) {
	for _, p := range []model.Puzzle{storekeeper("###### #@$-.# #----# ######"), modeltest.Parse(model.Robot, "###### #@@--# #---.# ######")} {
		d := &solver.Drawing{Puzzle: p, Change: solver.ChangeAll, Area: model.Bounds(at(0, 0), at(5, 0))}
		if err := (solver.Recipe{From: d}).Check(); err == nil || err.Error() != "nothing may change" {
			t.Errorf("%v: got %v", p.Mode, err)
		}
	}
}

func TestASolvedDrawingGetsTheNumberOfBoxesAskedFor(t *testing.T) {
	for _, boxes := range []int{1, 3} {
		harder, locked := from("####### #@$--.# #-$--.# #-----# #-----# #######", solver.ChangeAll), new(solver.Drawing)
		*locked = *harder
		harder.Harder, locked.Locks = true, []model.Point{at(2, 2)}
		for _, d := range []*solver.Drawing{harder, locked} {
			given := 0
			err := solver.Generate(t.Context(), solver.Recipe{From: d, Boxes: boxes, Count: 3}, func(c solver.Candidate) {
				given++
				if len(c.Puzzle.Grid.Find(model.Box)) != boxes {
					t.Errorf("asked for %d boxes, and got %s", boxes, modeltest.Draw(c.Puzzle.Grid))
				}
			})
			if given == 0 && boxes == 3 {
				t.Error(err)
			}
		}
	}
}

func TestARoomTooLargeToExhaustGetsAStartAndABound(t *testing.T) {
	const hall = "################ #....#---------# #....#--#---#--# #....----------# #----#--#---#--# #--------------# ###-###---#----# #--------------# #---#----#-----# ################"
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var made solver.Candidate
	_, err := solver.Explore(ctx, solver.Recipe{From: from(hall, solver.ChangeBoxes)}, func(best []solver.Candidate) {
		made = best[0]
		if !slices.Contains(made.Puzzle.Grid.Cells(), model.Box|model.Goal) {
			stop()
		}
	})
	game, replayed := model.Replay(made.Puzzle, made.Result.Moves)
	bound := solver.Solve(t.Context(), made.Puzzle, solver.Options{States: 2}).LowerBound
	if err != nil || replayed != nil || made.Result.LowerBound > min(bound, game.Cost()) || bound < 100 {
		t.Errorf("got %s, with bounds of %d and %d, %v and %v", modeltest.Draw(made.Puzzle.Grid), made.Result.LowerBound, bound, err, replayed)
	}
}

func TestALoneBoxOnALargeBoardGetsItsDeepestStart(t *testing.T) {
	size := model.Size{Width: 140, Height: 9}
	made := generate(t, solver.Recipe{Size: size})[0]
	wantCost(t, made.Result, solve(made.Puzzle).Cost)
	again := generate(t, solver.Recipe{From: &solver.Drawing{Puzzle: made.Puzzle, Change: solver.ChangeBoxes}})[0]
	if made.Result.Cost < size.Width/2 || again.Result.Cost < made.Result.Cost {
		t.Errorf("got %d pushes, and then %d", made.Result.Cost, again.Result.Cost)
	}
}

func TestNewRoutesAreRankedByTheirCost(t *testing.T) {
	for _, mode := range []model.Mode{model.Robot, model.FallingBytes} {
		ctx, stop := context.WithCancel(t.Context())
		_, err := solver.Explore(ctx, solver.Recipe{Mode: mode, Size: model.Size{Width: 8, Height: 8}, Count: 4}, func(best []solver.Candidate) {
			if !slices.IsSortedFunc(best, func(a, b solver.Candidate) int { return b.Result.Cost - a.Result.Cost }) {
				t.Errorf("%v: the longest is not first", mode)
			}
			if len(best) == 4 {
				stop()
			}
		})
		stop()
		if err != nil {
			t.Error(err)
		}
	}
}

func TestAnUnfinishedRouteIsFinished(t *testing.T) {
	for _, p := range []model.Puzzle{modeltest.Parse(model.Robot, "--#-- --#-- ----- -##-- -----"), modeltest.Parse(model.FallingBytes, "--#-- --#-- ----- -##-- -----")} {
		c := generate(t, solver.Recipe{From: &solver.Drawing{Puzzle: p, Change: solver.ChangeBoxes | solver.ChangeTargets}})[0]
		wantCost(t, c.Result, solve(c.Puzzle).Cost)
		if cellsWith(c.Puzzle.Grid, model.Wall) != cellsWith(p.Grid, model.Wall) || c.Result.Cost < 6 {
			t.Errorf("got %s, of cost %d", modeltest.Draw(c.Puzzle.Grid), c.Result.Cost)
		}
	}
}
