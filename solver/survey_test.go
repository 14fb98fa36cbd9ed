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

// marks draws a row-by-row slice as x and -, with a space between rows.
func marks(marked []bool, size model.Size) string {
	var rows []string
	for row := range slices.Chunk(marked, size.Width) {
		var text strings.Builder
		for _, on := range row {
			text.WriteByte(map[bool]byte{true: 'x', false: '-'}[on])
		}
		rows = append(rows, text.String())
	}
	return strings.Join(rows, " ")
}

func wantDistances(t *rapid.T, p model.Puzzle, want map[model.Point]int) {
	got, reach := solver.Distances(p), solver.Reach(p)
	for i := range p.Size().Area() {
		distance, reached := want[p.Size().Point(i)]
		if !reached {
			distance = -1
		}
		if int(got[i]) != distance || reach[i] != reached {
			t.Fatalf("at %v: got %d (in reach: %v), want %d", p.Size().Point(i), got[i], reach[i], distance)
		}
	}
}

func TestWalkersDistancesAllowForTheRace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawBytes(t, 10)
		want, _ := textbookWalk(p, model.Point{X: -1})
		wantDistances(t, p, want)
	})
}

func TestRobotsDistanceIsWhenItFirstCoversACell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawRobot(t, 10)
		poses, _ := breadthFirst(robotStart(p), robotMoves(p), func(model.Pose) bool { return false })
		want := map[model.Point]int{}
		for pose, seconds := range poses {
			for _, at := range []model.Point{pose.A, pose.B} {
				if known, seen := want[at]; !seen || seconds < known {
					want[at] = seconds
				}
			}
		}
		wantDistances(t, p, want)
	})
}

func TestKeeperWalksRoundBoxes(t *testing.T) {
	got := solver.Distances(modeltest.Parse(model.Storekeeper, `
		@$-$-
		---#-`))
	if want := []int32{0, -1, 4, -1, -1, 1, 2, 3, -1, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDraftsThatLackWhatASurveyNeedsGiveNil(t *testing.T) {
	outside := modeltest.Parse(model.FallingBytes, "@-.")
	outside.Bytes = modeltest.Bytes("3,0")
	for name, p := range map[string]model.Puzzle{
		"no board":        {},
		"unknown mode":    modeltest.Parse(9, "@-."),
		"no keeper":       modeltest.Parse(model.Storekeeper, "-$."),
		"two keepers":     modeltest.Parse(model.Storekeeper, "@$.@"),
		"keeper on wall":  modeltest.Parse(model.Storekeeper, "%$."),
		"robot in halves": modeltest.Parse(model.Robot, "@- .@"),
		"robot on wall":   modeltest.Parse(model.Robot, "@%."),
		"byte outside":    outside,
	} {
		if solver.Distances(p) != nil || solver.Reach(p) != nil || solver.DeadSquares(p) != nil {
			t.Errorf("%s: got a survey", name)
		}
	}
}

func TestDeadSquaresAreOnTheKeepersSideOnly(t *testing.T) {
	p := modeltest.Parse(model.Storekeeper, `
		----#-
		-$$.#-
		@-.-#-`)
	if got, want := marks(solver.DeadSquares(p), p.Size()), "xxxx-- x----- x--x--"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASquareIsDeadIfNoKeeperCanWinFromIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawOneBox(t, 6)
		side := p.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, p.Grid.Find(model.Player)...)
		empty := p.Grid.With(func(c model.Cell) model.Cell { return c & model.Goal }, p.Grid.Find(model.Box|model.Player)...)
		for i, got := range solver.DeadSquares(p) {
			box, want := p.Size().Point(i), side[i] && !p.Grid.Cells()[i].Has(model.Goal)
			for d := range model.Directions {
				if want && !isWall(p, box.Step(d)) {
					grid := empty.With(func(c model.Cell) model.Cell { return c | model.Box }, box).
						With(func(c model.Cell) model.Cell { return c | model.Player }, box.Step(d))
					want = solve(model.Puzzle{Grid: grid}).Status == solver.Unsolvable
				}
			}
			if got != want {
				t.Fatalf("%v dead: got %v, want %v", box, got, want)
			}
		}
	})
}
