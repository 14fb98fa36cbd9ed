package events_test

import (
	"slices"
	"testing"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs/jobstest"
)

func TestEachPaneHearsOnceATurnOfWhatItShows(t *testing.T) {
	loop := jobstest.NewLoop(t)
	bus := events.NewBus(loop.Post)
	var heard []string
	bus.BeforeFlush(func() { bus.Announce(events.Answer) })
	bus.On(events.Level|events.Tools, func() { heard = append(heard, "board") })
	bus.On(events.File, func() { heard = append(heard, "title") })
	bus.On(events.Answer, func() { heard = append(heard, "verdict") })
	heard = nil
	bus.Announce(events.Level)
	bus.Announce(events.Tools)
	loop.Drain()
	if want := []string{"board", "verdict"}; !slices.Equal(heard, want) {
		t.Errorf("%v heard, want %v", heard, want)
	}
}

func TestASubscriberThatIsStoppedDuringAFlushHearsNoMore(t *testing.T) {
	bus, calls, stop := events.NewBus(func(func()) {}), 0, func() {}
	bus.On(events.Level, func() { stop() })
	stop = bus.On(events.Level, func() { calls++ })
	bus.Announce(events.Level)
	bus.Flush()
	if calls != 1 {
		t.Errorf("it was called %d times, want only when it subscribed", calls)
	}
}
