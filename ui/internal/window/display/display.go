// Package display asks the window system what Fyne does not tell us: whether it can be reached,
// whether a window came, and where the keys are. Call it from the main goroutine only.
package display

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Connect connects to the window system, or says why it cannot. Left to Fyne, that failure is
// only logged, and the next call panics.
func Connect() (err error) {
	logged := captureLog(func() {
		defer func() {
			if recover() != nil {
				err = errors.New("the window system cannot be reached")
			}
		}()
		if err = glfw.Init(); err == nil {
			glfw.DefaultWindowHints() // panics unless Init really succeeded
		}
	})
	if _, cause, found := strings.Cut(logged, "PlatformError: "); err != nil && found {
		return errors.New(firstLine(cause))
	}
	return err
}

// Show shows a window, or says why it cannot. With no OpenGL, Fyne would go on to run its event
// loop with no window, and never return.
func Show(window fyne.Window) error {
	logged := captureLog(window.Show)
	if exists(window) {
		return nil
	}
	_, cause, _ := strings.Cut(logged, "Cause: ")
	return fmt.Errorf("the window needs OpenGL 2.1, which this display lacks (%s): install or update the graphics driver, "+
		"or use the commands, which need no window (see gridwright --help)", cmp.Or(firstLine(cause), "no cause is given"))
}

func exists(window fyne.Window) bool {
	found := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context {
			case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				found = false
			}
		})
	}
	return found
}

// captureLog returns what f logs, which is the only place where GLFW and Fyne give a failure's cause.
func captureLog(f func()) string {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	f()
	return logged.String()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
