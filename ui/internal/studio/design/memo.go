package design

// memo holds a value that is derived from the store, for as long as its key stays the same.
type memo[K comparable, V any] struct {
	key   K
	value V
	known bool
}

func (m *memo[K, V]) of(key K, derive func() V) V {
	if !m.known || m.key != key {
		m.key, m.value, m.known = key, derive(), true
	}
	return m.value
}
