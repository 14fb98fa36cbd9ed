// Package jobstest stands in for the UI thread in tests.
package jobstest

import (
	"sync"
	"testing"
	"time"
)

// Loop is an event loop that runs on the test's own goroutine.
type Loop struct {
	tb     testing.TB
	mu     sync.Mutex
	posted []func()
	wake   chan struct{}
}

// NewLoop returns a loop with nothing posted.
func NewLoop(tb testing.TB) *Loop {
	tb.Helper()
	return &Loop{tb: tb, wake: make(chan struct{}, 1)}
}

// Post queues a function. It may be called from any goroutine.
func (l *Loop) Post(f func()) {
	l.mu.Lock()
	l.posted = append(l.posted, f)
	l.mu.Unlock()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Drain runs what has been posted, and what that posts in turn.
func (l *Loop) Drain() {
	for {
		l.mu.Lock()
		posted := l.posted
		l.posted = nil
		l.mu.Unlock()
		if len(posted) == 0 {
			return
		}
		for _, f := range posted {
			f()
		}
	}
}

// Until runs the loop until a condition holds, and fails the test if it never does.
func (l *Loop) Until(condition func() bool) {
	l.tb.Helper()
	deadline := time.After(time.Minute)
	for l.Drain(); !condition(); l.Drain() {
		select {
		case <-l.wake:
		case <-deadline:
			l.tb.Fatal("gave up waiting")
		}
	}
}
