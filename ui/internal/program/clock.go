package program

import "time"

const (
	tick = 10 * time.Millisecond
	// longestTick is the most that one tick counts for. A longer wait means that this process was
	// suspended, as by Ctrl-Z, and was not there to read the program's output or see it end.
	longestTick = 10 * tick
	// longestLap is how long the clock goes without asking for the processor time.
	longestLap = 50 * tick
	// A program that has had less than one part in leastShare of a processor is taken to be asleep.
	leastShare = 50
)

// clock measures how long a run would take on an idle machine. A lap in which the program worked
// counts for the processor time that it got. One in which it slept counts in full, or a program
// that waits for ever would never be stopped.
type clock struct {
	limit         time.Duration // 0 for none
	processorTime func() time.Duration

	lastTick time.Time
	lap      time.Duration // so far
	counted  time.Duration // for the laps before
	used     time.Duration // the processor time when this lap began
}

func (c *clock) spent() time.Duration { return c.counted + c.lap }

func (c *clock) expired() bool { return c.limit > 0 && c.spent() >= c.limit }

func (c *clock) advance(now time.Time) {
	c.lap += min(now.Sub(c.lastTick), longestTick)
	c.lastTick = now
	if c.lap < longestLap && !c.expired() {
		return
	}
	used := c.processorTime()
	if worked := used - c.used; worked*leastShare > c.lap {
		c.lap = min(c.lap, worked) // Several threads together may work for longer than the lap.
	}
	c.counted, c.lap, c.used = c.spent(), 0, used
}

// start calls expire once the limit is spent. Stopping the clock gives the time spent.
func (c *clock) start(expire func()) (stop func() time.Duration) {
	c.lastTick = time.Now()
	stopped := make(chan struct{})
	go func() {
		ticker := time.NewTicker(tick)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				c.advance(time.Now())
				if c.expired() {
					expire()
				}
			case <-stopped:
				return
			}
		}
	}()
	return func() time.Duration {
		stopped <- struct{}{}
		return c.spent() + min(time.Since(c.lastTick), longestTick)
	}
}
