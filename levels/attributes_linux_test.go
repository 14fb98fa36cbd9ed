package levels

import (
	"bytes"
	"encoding/binary"
	"errors"
	"path/filepath"
	"testing"

	"github.com/pkg/xattr"
	"golang.org/x/sys/unix"
)

// accessListFor returns a list, as the kernel stores it, that lets in the owner and one more user.
func accessListFor(user uint32) []byte {
	const owner, named, group, mask, others, nobody = 1, 2, 4, 16, 32, ^uint32(0)
	list := binary.LittleEndian.AppendUint32(nil, 2)
	for _, entry := range [][2]uint32{{owner | 6<<16, nobody}, {named | 6<<16, user}, {group, nobody}, {mask | 6<<16, nobody}, {others, nobody}} {
		list = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(list, entry[0]), entry[1])
	}
	return list
}

func setAttribute(t *testing.T, path, name string, value []byte) {
	t.Helper()
	if err := unix.Setxattr(path, name, value, 0); err != nil {
		t.Skipf("this file system has no %s: %v", name, err)
	}
}

func TestASaveKeepsTheAccessListAndOtherAttributes(t *testing.T) {
	for name, want := range map[string][]byte{"system.posix_acl_access": accessListFor(0), "user.note": []byte("mine")} {
		t.Run(name, func(t *testing.T) {
			path := oldFile(t)
			setAttribute(t, path, name, want)
			must(t, WriteFile(path, []byte("new")))
			if got, err := xattr.Get(path, name); err != nil || !bytes.Equal(got, want) {
				t.Errorf("got %x, %v", got, err)
			}
		})
	}
}

func TestASaveDoesNotLetInWhomTheFolderWould(t *testing.T) {
	path := oldFile(t)
	setAttribute(t, filepath.Dir(path), "system.posix_acl_default", accessListFor(0))
	must(t, WriteFile(path, []byte("new")))
	if got, err := xattr.Get(path, "system.posix_acl_access"); !errors.Is(err, unix.ENODATA) {
		t.Errorf("the file has gained the list %x, %v", got, err)
	}
}
