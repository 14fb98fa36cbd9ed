package program

import (
	"testing"
	"time"
)

func TestTimeSpentSuspendedDoesNotCount(t *testing.T) {
	var c clock
	for _, wait := range []time.Duration{tick, tick, time.Hour} {
		c.advance(c.last.Add(wait))
	}
	if want := 2*tick + longestTick; c.spent != want {
		t.Errorf("spent %v, want %v", c.spent, want)
	}
}
