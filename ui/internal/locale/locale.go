// Package locale keeps Fyne from logging an error when the locale is "C".
//
// Fyne parses the locale in an init function, so the error would reach the standard error of
// every command. Go initialises packages in import-path order as their imports become ready.
// This one needs only os and strings, and so comes before Fyne's, which needs text/template.
package locale

import (
	"os"
	"strings"
)

//nolint:gochecknoinits // it has to run before another package's init
func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		value := os.Getenv(name)
		if language, _, _ := strings.Cut(value, "."); language == "C" || language == "POSIX" {
			// If this fails, the only harm is the message that it was meant to prevent.
			_ = os.Setenv(name, "en_US.UTF-8")
		}
	}
}
