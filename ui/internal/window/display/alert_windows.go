package display

import "golang.org/x/sys/windows"

// Alert shows a message in a box of the system's own, since a Windows program has no terminal.
func Alert(message string) {
	// There is nowhere left to report a failure.
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr("Gridwright"), windows.MB_ICONERROR)
}
