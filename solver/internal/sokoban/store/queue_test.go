package store_test

import (
	"slices"
	"testing"

	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
	"gridwright/solver/internal/sokoban/store"
)

func TestAQueueGivesTheLowestKeyAndThenTheLatest(t *testing.T) {
	sokobantest.Race(sokobantest.Parse("@$."), race.FirstSolution, func(w *race.Worker) {
		qs := store.NewQueues[int](w)
		var q, other store.Queue
		qs.Push(&q, 1, -1)
		qs.Clear(&q)
		for i, key := range []int{7, 3, 300, 3} {
			qs.Push(&q, key, i)
			qs.Push(&other, key, -1)
		}
		got := []int{qs.Pop(&q)}
		qs.Push(&q, 0, 4)
		for q.Len() > 0 {
			got = append(got, qs.Pop(&q))
		}
		if want := []int{3, 4, 1, 0, 2}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		qs.Free()
		if w.Held() != 0 {
			t.Errorf("%d bytes are still held", w.Held())
		}
	})
}
