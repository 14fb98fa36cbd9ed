//go:build unix

package levels

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives file the old one's group and owner, as far as this user may.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
}
