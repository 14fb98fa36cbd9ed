package race

import "sync"

// Shared is something that one engine works out and all may then read. The zero value is empty.
type Shared struct {
	making sync.Mutex
	value  any
}

// Share returns what is in s, and has it built first if nobody has. What build reserves stays
// reserved until the race ends. It returns nil if build does, or if the worker has to stop.
func Share[T any](w *Worker, s *Shared, build func() *T) *T {
	// The engine that is building may be waiting for this one's core.
	for !s.making.TryLock() {
		w.endTurn()
		if w.Over() {
			return nil
		}
	}
	defer s.making.Unlock()
	if value, built := s.value.(*T); built {
		return value
	}
	held := w.held
	value := build()
	if value != nil {
		s.value, w.held = value, held
	}
	return value
}

// lendTo puts the value in another that is not yet in use, unless it is still being built.
func (s *Shared) lendTo(other *Shared) {
	if s.making.TryLock() {
		other.value = s.value
		s.making.Unlock()
	}
}
