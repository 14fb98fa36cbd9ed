//go:build headless

package ui

// windowOpener returns nil: this build has the commands alone, and needs no C libraries.
func windowOpener(manifest) func(files []string) error { return nil }
