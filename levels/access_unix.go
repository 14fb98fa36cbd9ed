//go:build unix

package levels

import (
	"io/fs"
	"os"
	"syscall"
)

// keepAccess gives a new file the old one's owner and group, as far as this user may, and then
// its attributes and permissions.
func keepAccess(file *os.File, oldPath string, old fs.FileInfo) error {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
	// The access list goes first. Where there is one, the group's bits are only its mask, and
	// without it they would open the file to the whole group.
	if err := keepAttributes(file, oldPath); err != nil {
		return err
	}
	// Some file systems have no permissions and refuse this, which is no reason to lose the work.
	_ = file.Chmod(old.Mode().Perm())
	return nil
}

func openFile(path string, flag int) (*os.File, error) { return os.OpenFile(path, flag, 0) }

func takePlace(temporary, target string, _ bool) error { return os.Rename(temporary, target) }
