package display

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// USKeys returns the name that each key of the main block has on a US keyboard, by this system's
// scan code for it. It must follow [Connect].
func USKeys() map[int]fyne.KeyName {
	names := map[int]fyne.KeyName{}
	// GLFW numbers these keys by their ASCII codes, and Fyne names them by the same letters.
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ-=[];',./\\`" {
		names[glfw.GetKeyScancode(glfw.Key(letter))] = fyne.KeyName(letter)
	}
	return names
}
