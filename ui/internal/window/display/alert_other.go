//go:build !windows

package display

// Alert does nothing here: the message also goes to standard error, which these systems show or log.
func Alert(string) {}
