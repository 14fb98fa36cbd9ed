// Package search holds what the single-piece searches share: their limits and their outcome.
package search

import (
	"context"
	"errors"

	"gridwright/model"
)

// The errors that end a search at a limit. The context's own error is the only other.
var (
	ErrStates = errors.New("the limit on states was reached")
	ErrMemory = errors.New("the limit on memory was reached")
)

// Outcome is what a search knows. One that comes with no error and no solution is a proof
// that there is none.
type Outcome struct {
	Solved   bool
	Moves    model.Moves
	Optimal  bool
	Bound    int    // no solution does better
	Searched []bool // row by row, if [Meter.Trace] is set
}

// Limits bound a search. Zero stands for no limit.
type Limits struct{ States, Memory int64 }

// Meter counts a search's work against its limits.
type Meter struct {
	Trace    bool          // asks for [Outcome.Searched]
	OnPoll   func()        // if set, is called after every so much work
	OnBetter func(Outcome) // if set, is given a solution that the search goes on to improve
	Explored int64

	interrupted func() error
	limits      Limits
	reserved    int64
	untilPoll   int
}

// pollEvery is the work between looks at the context: well under a millisecond.
const pollEvery = 1 << 14

// NewMeter returns a meter that also stops the search when ctx ends.
func NewMeter(ctx context.Context, limits Limits) *Meter {
	return &Meter{interrupted: ctx.Err, limits: limits}
}

// Spend asks leave to search this many more states.
func (m *Meter) Spend(states int) error {
	if m.limits.States > 0 && m.Explored+int64(states) > m.limits.States {
		return ErrStates
	}
	m.Explored += int64(states)
	return m.Work(states)
}

// Work asks leave to visit this many cells that do not count as states.
func (m *Meter) Work(cells int) error {
	m.untilPoll -= cells
	if m.untilPoll > 0 {
		return nil
	}
	return m.poll()
}

func (m *Meter) poll() error {
	if err := m.interrupted(); err != nil {
		return err
	}
	m.untilPoll = pollEvery
	if m.OnPoll != nil {
		m.OnPoll()
	}
	return nil
}

// Reserve asks leave to allocate this many more bytes.
func (m *Meter) Reserve(bytes int) error {
	if m.limits.Memory > 0 && m.reserved+int64(bytes) > m.limits.Memory {
		return ErrMemory
	}
	m.reserved += int64(bytes)
	return nil
}
