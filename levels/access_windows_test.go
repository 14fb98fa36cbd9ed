package levels

import (
	"os"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// holdBriefly opens a file as a virus scanner might, and lets go a moment later.
func holdBriefly(t *testing.T, path string, share uint32) {
	t.Helper()
	name, err := windows.UTF16PtrFromString(path)
	must(t, err)
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, share, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)
	time.AfterFunc(50*time.Millisecond, func() { _ = windows.CloseHandle(handle) })
}

func TestAFileThatIsHeldForAMomentIsWaitedFor(t *testing.T) {
	path := oldFile(t)
	for _, share := range []uint32{0, windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE} {
		holdBriefly(t, path, share)
		must(t, WriteFile(path, []byte("#@$.#")))
		wantAlone(t, path, "#@$.#")
	}
	holdBriefly(t, path, 0)
	_, err := ReadFile(path, ReadOptions{})
	must(t, err, os.Remove(path))
}
