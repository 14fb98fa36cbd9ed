package program

import (
	"os"
	"os/exec"
	"testing"
	"time"
)

func TestTimeSpentSuspendedDoesNotCount(t *testing.T) {
	var c clock
	for _, wait := range []time.Duration{tick, tick, time.Hour} {
		c.advance(c.lastTick.Add(wait))
	}
	if want := 2*tick + longestTick; c.spent() != want {
		t.Errorf("spent %v, want %v", c.spent(), want)
	}
}

func TestABusyMachineDoesNotUseUpAProgramsTime(t *testing.T) {
	const limit = 2 * time.Second
	for _, c := range []struct {
		name    string
		percent int64         // of one processor, that the program gets
		want    time.Duration // until it is stopped
	}{
		{"alone", 100, limit},
		{"on four processors", 400, limit},
		{"one of ten", 10, 10 * limit},
		{"asleep", 0, limit},
		{"waking now and then", 1, limit},
	} {
		var elapsed time.Duration
		watch := clock{limit: limit, processorTime: func() time.Duration { return time.Duration(int64(elapsed) * c.percent / 100) }}
		for !watch.expired() {
			elapsed += tick
			watch.advance(watch.lastTick.Add(tick))
		}
		if elapsed != c.want {
			t.Errorf("%s: stopped after %v, want %v", c.name, elapsed, c.want)
		}
	}
}

func TestAGroupsProcessorTimeIncludesItsChildren(t *testing.T) {
	cmd := exec.Command(os.Args[0], "-act", "spin-in-child")
	g, err := startGroup(cmd)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = cmd.Wait() }()
	defer g.kill()
	const moreThanAStart = 300 * time.Millisecond
	for start := time.Now(); g.processorTime() < moreThanAStart; time.Sleep(longestTick) {
		if time.Since(start) > 2*time.Minute {
			t.Fatalf("it has had only %v", g.processorTime())
		}
	}
}
