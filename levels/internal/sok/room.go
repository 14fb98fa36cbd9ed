package sok

import "slices"

// longList is the length from which the copies that append leaves behind are worth avoiding.
const longList = 1024

// withRoom makes room in a long, full list for all that the unread part of a text would add at
// the rate so far. Growing by quarters would allocate five times the list's final size.
func withRoom[T any](list []T, length, unread int) []T {
	if len(list) < max(cap(list), longList) {
		return list
	}
	const mostGrowth = 32 // as the rest of the text may be nothing like its start
	expected := min(int64(len(list))*int64(unread)/int64(max(length-unread, 1)), mostGrowth*int64(len(list)))
	room := max(int(expected+expected/32), len(list)/4)
	return append(make([]T, 0, len(list)+room), list...)
}

// trimmed gives back the room that a wrong guess left over.
func trimmed[T any](list []T) []T {
	if cap(list) > max(2*len(list), longList) {
		return slices.Clone(list)
	}
	return list
}
