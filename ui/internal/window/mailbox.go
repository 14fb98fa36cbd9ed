package window

import (
	"sync"

	"fyne.io/fyne/v2"
)

// mailbox carries functions to the UI thread. Before the event loop starts and after it ends,
// fyne.Do runs its function at once on the caller's goroutine, which the studio must not see.
type mailbox struct {
	mu      sync.Mutex
	letters []func()
	opened  bool

	delivering sync.Mutex // held while letters are run, and for good once closed
}

func (m *mailbox) post(f func()) {
	m.mu.Lock()
	m.letters = append(m.letters, f)
	wake := m.opened && len(m.letters) == 1
	m.mu.Unlock()
	if wake {
		fyne.Do(m.deliver)
	}
}

func (m *mailbox) open() {
	m.mu.Lock()
	m.opened = true
	m.mu.Unlock()
	m.deliver()
}

func (m *mailbox) deliver() {
	if !m.delivering.TryLock() {
		return
	}
	defer m.delivering.Unlock()
	m.mu.Lock()
	letters := m.letters
	m.letters = nil
	m.mu.Unlock()
	for _, f := range letters {
		f()
	}
}

// close waits for a delivery that is under way, and prevents any more.
func (m *mailbox) close() { m.delivering.Lock() }
