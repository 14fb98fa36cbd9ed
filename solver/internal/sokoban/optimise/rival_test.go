package optimise

import "testing"

func TestARivalMustStayEverNearerToPar(t *testing.T) {
	c := challenger{annealer: &annealer{}}
	for _, test := range []struct {
		rounds, count int
		want          bool
	}{
		{0, 200, true}, {1, 100, true}, // the first rival sets par
		{0, 220, true}, {1, 106, false},
		{0, 221, false},
		{0, 150, true}, {1, 105, true}, {2, 105, true},
		{0, 200, false},
	} {
		c.bestCount = test.count
		if got := c.keepsUp(test.rounds); got != test.want {
			t.Errorf("%d after %d rounds, with par %v: got %t", test.count, test.rounds, c.par, got)
		}
	}
}
