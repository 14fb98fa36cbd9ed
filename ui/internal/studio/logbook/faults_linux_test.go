package logbook

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// makeReadOnly gives up root's rights for the test, if it has them, since root can write anywhere.
func makeReadOnly(t *testing.T, folder string) {
	must(t, os.Chmod(filepath.Dir(folder), 0o755))
	must(t, os.Chmod(folder, 0o555))
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o700)) })
	if os.Geteuid() == 0 {
		const nobody = 65534
		must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func TestAReadOnlyFolderIsStillRead(t *testing.T) {
	folder := t.TempDir()
	b := bookIn(t, folder)
	b.keep(room(), fullEntry())
	must(t, os.Chmod(b.Path(), 0o666))
	makeReadOnly(t, folder)
	b.wantUnkept("cannot be written to")
	b.want(room(), fullEntry())
}

func TestAReadOnlyFolderWithNoLogbook(t *testing.T) {
	folder := t.TempDir()
	makeReadOnly(t, folder)
	bookIn(t, folder).wantUnkept("cannot be written to")
}

func TestOnlyItsOwnerCanReadTheFile(t *testing.T) {
	b := bookIn(t, t.TempDir())
	b.keep(room(), fullEntry())
	info, err := os.Stat(b.Path())
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
}
