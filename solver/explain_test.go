package solver_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func storekeeper(board string) model.Puzzle { return modeltest.Parse(model.Storekeeper, board) }

func falling(board, bytes string, fallen, rate int) model.Puzzle {
	p := modeltest.Parse(model.FallingBytes, board)
	p.Bytes, p.Fallen, p.Rate = modeltest.Bytes(bytes), fallen, rate
	return p
}

func TestExplanationNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		puzzle                model.Puzzle
		text, reach, culprits string
	}{
		{storekeeper("@$-!"), "The target at 3,0 is under a wall.", "x---", "[3,0]"},
		{storekeeper("@#-$."), "Walls keep the keeper from the box at 3,0.", "x----", "[3,0]"},
		{storekeeper("@$-#."), "Walls cut off the target at 4,0.", "xxx--", "[4,0]"},
		{storekeeper("@.$"), "The box at 2,0 is in a corner, and can never be pushed.", "--x", "[2,0]"},
		{storekeeper("-$# #-# @-."), "The box at 1,0 is in a corner, and can never be pushed.", "-x- --- ---", "[1,0]"},
		{storekeeper("-$- #-# @-."), "The keeper cannot get behind the box at 1,0 to push it.", "--- -x- xxx", "[1,0]"},
		{storekeeper(".@$-"), "The box at 2,0 can get no nearer to the target at 0,0: the keeper cannot get to the cell to its right.", "--xx", "[2,0]"},
		{
			storekeeper("@$-- ###."),
			"The box gets as far as 3,0, but no nearer to the target at 3,1: the keeper has no room to stand above it.", "-xxx ----", "[1,0 3,0]",
		},
		{
			storekeeper("@$-#. -###- -----"),
			"The box gets as far as 2,0, but no nearer to the target at 4,0: there is a wall to its right.", "-xx-- ----- -----", "[1,0 2,0]",
		},
		{storekeeper("-$-- @$.. ----"), "The box at 1,0 can reach no target.", "x-xx x-xx xxxx", "[1,0]"},
		{
			storekeeper("-$$-.. @-----"),
			"The boxes at 1,0 and 2,0 are frozen: walls and boxes hold them off the targets for good.", "x--xxx xxxxxx", "[1,0 2,0]",
		},
		{storekeeper("$-$-$-$-$ @-.....--"), "The boxes at 0,0; 2,0; 4,0 and 2 more cells can reach no target.", "-x-x-x-x- xxxxxxxxx", "[0,0 2,0 4,0 6,0 8,0]"},
		{storekeeper("-$-$-. @----- ---.--"), "The boxes at 1,0 and 3,0 can never all reach targets of their own.", "x-x-xx xxxxxx xxxxxx", "[1,0 3,0]"},
		{
			storekeeper("@$-$-.. #######"),
			"Each box can reach a target alone, but no order of pushes gets them all onto targets.", "x------ -------", "[]",
		},
		{
			modeltest.Parse(model.Robot, "@@-#- -#-#."),
			"Walls cut the robot off from the goal: it gets no nearer than 2,0.", "xxx-- -----", "[3,0 1,1]",
		},
		{
			modeltest.Parse(model.Robot, "@@- ##- ##."),
			"The way to the goal is too tight for the robot, which gets no nearer than 2,0.", "xxx --- ---", "[0,1 1,1]",
		},
		{falling("@-.", "0,0", 1, 0), "Byte 1 has landed on the start.", "---", "[0,0]"},
		{falling("@-. ---", "0,1 2,0", 2, 0), "Byte 2 has landed on the exit.", "xx- -xx", "[2,0]"},
		{falling("@-- --.", "1,0 1,1", 2, 0), "Byte 2, at 1,1, has closed the last way to the exit.", "x-- x--", "[1,1 1,0]"},
		{falling("@-#.", "", 0, 0), "The way to the exit is blocked: the walker gets no nearer than 1,0.", "xx--", "[2,0]"},
		{falling("@---.", "0,0 3,0", 0, 1), "The bytes win the race from 0 fallen, at 1 more a step: the walker gets no nearer to the exit than 2,0.", "xxx--", "[3,0]"},
	} {
		t.Run(c.text, func(t *testing.T) {
			why := solver.Explain(t.Context(), c.puzzle)
			if reach := marks(why.Reach, c.puzzle.Size()); why.Text != c.text || reach != c.reach || fmt.Sprint(why.Culprits) != c.culprits {
				t.Errorf("got %q, reach %s, culprits %v; want reach %s, culprits %s", why.Text, reach, why.Culprits, c.reach, c.culprits)
			}
		})
	}
}

// drawPuzzle draws a small puzzle in any mode.
func drawPuzzle(t *rapid.T, maxSide int) model.Puzzle {
	return rapid.SampledFrom([]func(*rapid.T, int) model.Puzzle{drawOneBox, drawRobot, drawBytes, drawBoxes}).Draw(t, "kind")(t, maxSide)
}

func TestReasonIsTheExplanation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 8)
		if result := solve(p); result.Status == solver.Unsolvable {
			why := solver.Explain(t.Context(), p)
			if why.Text != result.Reason || len(why.Reach) != p.Size().Area() {
				t.Fatalf("got reason %q, and explanation %+v", result.Reason, why)
			}
		}
	})
}

func TestTheBarrierAloneStopsTheWalker(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawBytes(t, 10)
		if solve(p).Status != solver.Unsolvable {
			return
		}
		barrier := solver.Explain(t.Context(), p).Culprits
		cells := slices.Clone(p.Grid.Cells())
		for i := range cells {
			cells[i] &^= model.Wall
		}
		alone := model.Puzzle{Mode: p.Mode, Grid: model.NewGrid(p.Size(), cells), Fallen: len(barrier)}
		for _, at := range barrier {
			alone.Bytes = append(alone.Bytes, model.ByteAt(at))
		}
		if steps := textbookRoute(alone); steps >= 0 {
			t.Fatalf("%v leaves a route of %d", barrier, steps)
		}
	})
}
