// Package machine finds out how much memory the program may use.
package machine

// Memory returns the bytes of physical memory, or the container's limit if that is less.
// Where the system does not say, it assumes a small machine.
func Memory() int64 {
	const assumed = 2 << 30
	if bytes := memory(); bytes > 0 {
		return bytes
	}
	return assumed
}
