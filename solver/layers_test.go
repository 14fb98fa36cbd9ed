package solver_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver"
)

func layersOf(t rapid.TB, p model.Puzzle) solver.Layers {
	t.Helper()
	layers, err := solver.SearchLayers(context.Background(), p)
	if err != nil {
		t.Fatal(err)
	}
	return layers
}

func TestRobotLayersAreThoseOfAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawRobot(t, 20)
		cost := textbookRobot(p)
		seconds, _ := breadthFirst(robotStart(p), robotMoves(p), func(model.Pose) bool { return false })
		depths, sizes := slices.Repeat([]int32{-1}, 2*p.Size().Area()), map[int]int{}
		for pose, second := range seconds {
			if cost < 0 || second <= cost {
				depths[2*p.Size().Index(pose.A)+pose.B.Y-pose.A.Y] = int32(second)
				sizes[second]++
			}
		}
		got := layersOf(t, p)
		if !slices.Equal(got.Depths, depths) || len(got.Sizes) != len(sizes) {
			t.Fatalf("got %v in layers of %v, want %v", got.Depths, got.Sizes, depths)
		}
		for layer, size := range got.Sizes {
			if size != sizes[layer] {
				t.Fatalf("layer %d has %d poses, want %d", layer, size, sizes[layer])
			}
		}
	})
}

func TestBoxLayersHaveTheKeepersSide(t *testing.T) {
	const none = -1
	// The keeper starts on the left, and cannot get round until the box is under the alcove.
	got := layersOf(t, storekeeper("##--- .@$-- #####"))
	want := map[model.Point][]int32{ // up, down, left, right
		{X: 2, Y: 1}: {none, none, 0, 2},
		{X: 3, Y: 1}: {none, none, 1, none},
		{X: 4, Y: 1}: {none, none, 2, none},
		{X: 1, Y: 1}: {none, none, none, 3},
		{X: 0, Y: 1}: {none, none, none, 4},
	}
	for at, sides := range want {
		if state := 4 * (5*at.Y + at.X); !slices.Equal(got.Depths[state:state+4], sides) {
			t.Errorf("at %v: got %v, want %v", at, got.Depths[state:state+4], sides)
		}
	}
	if !slices.Equal(got.Sizes, []int{1, 1, 2, 1, 1}) {
		t.Errorf("the layers hold %v states", got.Sizes)
	}
}

func TestTheLastLayerIsTheCostInEveryMode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, p := range []model.Puzzle{drawOneBox(t, 9), drawRobot(t, 9), drawBytes(t, 9)} {
			if got := layersOf(t, p); got.Result.Status == solver.Solved && len(got.Sizes)-1 != got.Result.Cost {
				t.Fatalf("%d layers for a cost of %d", len(got.Sizes), got.Result.Cost)
			}
		}
	})
}

func TestLayersAreRefusedWhereThereAreNone(t *testing.T) {
	if _, err := solver.SearchLayers(t.Context(), storekeeper("@$.$.")); !errors.Is(err, solver.ErrSeveralBoxes) {
		t.Errorf("several boxes: %v", err)
	}
	if _, err := solver.SearchLayers(t.Context(), storekeeper("$.")); err == nil {
		t.Error("a draft has layers")
	}
	if _, err := solver.SearchLayers(cancelled(), storekeeper("@$.")); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestTheFallHasAShortestRouteForEveryCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawBytes(t, 8)
		fall, err := solver.FollowFall(t.Context(), p)
		if err != nil || fall.Sampled {
			t.Fatal(fall, err)
		}
		for p.Fallen = 0; p.Fallen <= len(p.Bytes); p.Fallen++ {
			steps := -1
			if index := fall.At(p.Fallen); index >= 0 {
				if _, err := model.Replay(p, fall.Routes[index].Moves); err != nil {
					t.Fatalf("with %d fallen: %v", p.Fallen, err)
				}
				steps = len(fall.Routes[index].Moves)
			}
			if want := textbookRoute(p); steps != want {
				t.Fatalf("with %d fallen: %d steps, want %d", p.Fallen, steps, want)
			}
		}
	})
}

func TestTheFallSearchesOnlyWhenTheRouteIsHit(t *testing.T) {
	fall, err := solver.FollowFall(t.Context(), dayEighteen())
	if err != nil || fall.End != 21 {
		t.Fatal(fall, err)
	}
	p := dayEighteen()
	for i, route := range fall.Routes[1:] {
		p.Fallen = route.From
		if _, err := model.Replay(p, fall.Routes[i].Moves); err == nil {
			t.Errorf("byte %d does not hit the route", route.From)
		}
	}
}

func TestASampledFallStillEndsAtTheBlocker(t *testing.T) {
	for seed := range uint64(8) {
		p := mazeBytes(71, seed)
		p.Rate = int(seed % 2)
		whole, _ := solver.FollowFall(t.Context(), p)
		fall, err := solver.FollowFallWithin(t.Context(), p, 0)
		if err != nil || !fall.Sampled || fall.End != whole.End || len(fall.Routes) >= len(whole.Routes) {
			t.Fatalf("%d routes to %d, for %d to %d; %v", len(fall.Routes), fall.End, len(whole.Routes), whole.End, err)
		}
		for _, route := range fall.Routes {
			if want := whole.Routes[whole.At(route.From)].Moves; len(route.Moves) != len(want) {
				t.Errorf("with %d fallen: %d steps, want %d", route.From, len(route.Moves), len(want))
			}
		}
	}
}

func BenchmarkFollowFall(b *testing.B) {
	for name, p := range map[string]model.Puzzle{"maze-71": mazeBytes(71, 0), "scattered-1500": solvable(scatteredBytes, 1500)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := solver.FollowFall(b.Context(), p); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
