//go:build linux || darwin

package levels

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// keepAttributes copies a file's extended attributes, among which Linux keeps its access control
// list. Only a failure with that list stops the save, as it could let others in.
func keepAttributes(file *os.File, oldPath string) error {
	const accessList = "system.posix_acl_access"
	_ = unix.Fremovexattr(int(file.Fd()), accessList) // the folder's default, which the old file may not have had
	// A file system that has no attributes gives no names.
	names, _ := sized(func(buffer []byte) (int, error) { return unix.Listxattr(oldPath, buffer) })
	for name := range strings.FieldsFuncSeq(string(names), func(r rune) bool { return r == 0 }) {
		value, err := sized(func(buffer []byte) (int, error) { return unix.Getxattr(oldPath, name, buffer) })
		if err == nil {
			err = unix.Fsetxattr(int(file.Fd()), name, value, 0)
		}
		if err != nil && strings.HasPrefix(name, "system.") {
			return fmt.Errorf("its access control list cannot be kept: %w", err)
		}
	}
	return nil
}

// sized calls get for the length of a value, and again for the value.
func sized(get func(buffer []byte) (int, error)) ([]byte, error) {
	length, err := get(nil)
	if err != nil || length == 0 {
		return nil, err
	}
	buffer := make([]byte, length)
	if length, err = get(buffer); err != nil {
		return nil, err
	}
	return buffer[:length], nil
}
