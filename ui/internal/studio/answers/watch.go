package answers

import (
	"context"

	"gridwright/solver"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/watch"
)

// Layers is a search to watch, or why there is none.
type Layers struct {
	*watch.Layers
	Err error
}

func (l Layers) weight() int {
	if l.Layers == nil {
		return 0
	}
	return 4 * len(l.Depths)
}

// FindLayers lays out the search of a puzzle.
func (s *Store) FindLayers(scope *jobs.Scope, subject Subject) *jobs.Job {
	return s.Layers.Find(scope, jobs.Light, subject.Key, func(ctx context.Context, _ jobs.Share) Layers {
		layers, err := watch.NewLayers(ctx, subject.Puzzle)
		return Layers{Layers: layers, Err: err}
	})
}

func fallWeight(fall solver.Fall) int {
	weight := 0
	for _, route := range fall.Routes {
		weight += moveWeight * len(route.Moves)
	}
	return weight
}

// FallKey returns the key for questions that depend on the rate, but not on the bytes fallen.
func (s Subject) FallKey() Key { return s.WithFallen(0).Exact }

// FindFall follows the route as the bytes fall. A draft gets no routes.
func (s *Store) FindFall(scope *jobs.Scope, subject Subject) *jobs.Job {
	class := jobs.Light
	if subject.Puzzle.Size().Area() > smallArea {
		class = jobs.Advisory // it may take seconds
	}
	return s.Falls.Find(scope, class, subject.FallKey(), func(ctx context.Context, _ jobs.Share) solver.Fall {
		// It takes many times as long as the answer, which it must not hold up.
		if !strokesPause(ctx) {
			return solver.Fall{}
		}
		fall, _ := solver.FollowFall(ctx, subject.Puzzle)
		return fall
	})
}
