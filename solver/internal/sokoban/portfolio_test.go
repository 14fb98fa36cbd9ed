package sokoban

import "testing"

func TestAnEngineHasACopyForEverySoManyCores(t *testing.T) {
	for _, test := range []struct{ coresEach, cores, want int }{
		{0, 8, 1}, {1, 0, 1}, {1, 3, 3}, {1, 64, 16}, {2, 1, 1}, {2, 2, 1}, {2, 3, 2}, {2, 64, 8},
	} {
		if got := (Engine{CoresEach: test.coresEach}).copies(test.cores); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}
