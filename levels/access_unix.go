//go:build unix

package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"github.com/pkg/xattr"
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

// keepAttributes copies a file's extended attributes, among which Linux keeps its access control
// list. Only a failure with that list stops the save, as it could let others in.
func keepAttributes(file *os.File, oldPath string) error {
	_ = xattr.FRemove(file, "system.posix_acl_access") // the folder's default, which the old file may not have had
	names, _ := xattr.List(oldPath)                    // a file system that has no attributes gives no names
	for _, name := range names {
		value, err := xattr.Get(oldPath, name)
		if err == nil {
			err = xattr.FSet(file, name, value)
		}
		if err != nil && strings.HasPrefix(name, "system.") {
			return fmt.Errorf("its access control list cannot be kept: %w", errors.Unwrap(err))
		}
	}
	return nil
}

func openFile(path string, flag int) (*os.File, error) { return os.OpenFile(path, flag, 0) }

func takePlace(temporary, target string, _ bool) error { return os.Rename(temporary, target) }
