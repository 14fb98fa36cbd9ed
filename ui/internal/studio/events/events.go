// Package events tells the window what to redraw. It is used only on the UI thread.
package events

import "slices"

// Change is a set of things that have changed.
type Change uint16

// What can change.
const (
	Level    Change = 1 << iota // the current level, which one it is, or the timeline
	List                        // the rows of the levels pane
	Answer                      // anything worked out about a puzzle, or which of it is on show
	Playback                    // the track, or the position on it
	Tools                       // tool, piece, selection, Play, or a setting
	Pointer                     // the cell under the pointer, or the view
	File                        // which tabs are open, their names, or whether they are saved
	Status                      // the notice, or a task's progress
	Work                        // nothing that shows, but there may be work to start

	Everything Change = 1<<iota - 1
)

// Bus gathers changes and announces them once a turn, so that panes redraw once and never see
// a half-made state.
type Bus struct {
	post        func(func())
	prepare     []func()
	subscribers []*subscriber
	pending     Change
	preparing   bool
	notice      string
}

type subscriber struct {
	to   Change
	call func()
}

// NewBus returns a bus that uses post to run a function on the event loop's next turn.
func NewBus(post func(func())) *Bus { return &Bus{post: post} }

// On has call run now, and again after any of the given changes, until stop is called.
func (b *Bus) On(changes Change, call func()) (stop func()) {
	s := &subscriber{to: changes, call: call}
	b.subscribers = append(b.subscribers, s)
	call()
	return func() {
		// A flush that is under way goes on through the old list.
		s.to = 0
		b.subscribers = slices.DeleteFunc(slices.Clone(b.subscribers), func(other *subscriber) bool { return other == s })
	}
}

// BeforeFlush has call run before the subscribers hear of any change. What it changes is
// announced in the same turn.
func (b *Bus) BeforeFlush(call func()) { b.prepare = append(b.prepare, call) }

// Announce records a change for the next flush. Any change starts the work that is due; [Work] does no more.
func (b *Bus) Announce(change Change) {
	if b.pending == 0 {
		b.post(b.Flush)
	}
	b.pending |= change
}

// Flush tells the subscribers of changes now, instead of on the next turn of the event loop.
func (b *Bus) Flush() {
	if b.pending == 0 || b.preparing {
		return
	}
	b.preparing = true
	for _, call := range b.prepare {
		call()
	}
	changes := b.pending
	b.pending, b.preparing = 0, false
	for _, subscriber := range b.subscribers {
		if subscriber.to&changes != 0 {
			subscriber.call()
		}
	}
}

// Say puts a passing message in the status bar.
func (b *Bus) Say(notice string) {
	if notice != b.notice {
		b.notice = notice
		b.Announce(Status)
	}
}

// Notice returns the latest passing message.
func (b *Bus) Notice() string { return b.notice }
