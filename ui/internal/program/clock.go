package program

import "time"

const (
	tick = 10 * time.Millisecond
	// longestTick is the most that one tick counts for. A longer wait means that this process was
	// suspended, as by Ctrl-Z, and was not there to read the program's output or see it end.
	longestTick = 10 * tick
)

// clock measures a run, leaving out the time for which this process is suspended.
type clock struct {
	last  time.Time
	spent time.Duration
}

func (c *clock) advance(now time.Time) time.Duration {
	c.spent += min(now.Sub(c.last), longestTick)
	c.last = now
	return c.spent
}

// startClock calls expire once the limit is spent, unless that is 0. Stopping it gives the time spent.
func startClock(limit time.Duration, expire func()) (stop func() time.Duration) {
	c := clock{last: time.Now()}
	stopped, spent := make(chan struct{}), make(chan time.Duration)
	go func() {
		ticker := time.NewTicker(tick)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				if c.advance(time.Now()) >= limit && limit > 0 {
					expire()
				}
			case <-stopped:
				spent <- c.advance(time.Now())
				return
			}
		}
	}()
	return func() time.Duration {
		close(stopped)
		return <-spent
	}
}
