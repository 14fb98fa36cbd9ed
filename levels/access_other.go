//go:build !unix && !windows

package levels

import (
	"io/fs"
	"os"
)

func keepAccess(file *os.File, _ string, old fs.FileInfo) error {
	_ = file.Chmod(old.Mode().Perm()) // not every system has permissions
	return nil
}

func openFile(path string, flag int) (*os.File, error) { return os.OpenFile(path, flag, 0) }

func takePlace(temporary, target string, _ bool) error { return os.Rename(temporary, target) }
