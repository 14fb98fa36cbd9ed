package levels

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// keepAccess leaves it to takePlace.
func keepAccess(*os.File, string, fs.FileInfo) error { return nil }

func openFile(path string, flag int) (file *os.File, err error) {
	err = whileBusy(func() error {
		file, err = os.OpenFile(path, flag, 0)
		return err
	}, windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION)
	return file, err
}

// takePlace uses ReplaceFile, which gives the new file the old one's access control list,
// attributes and streams. A rename would give it those of the folder.
//
// ReplaceFile can stop halfway. It is given a backup name, as it would otherwise have deleted the
// old file by then.
func takePlace(temporary, target string, exists bool) error {
	backup := strings.TrimSuffix(temporary, ".tmp") + ".bak"
	err := whileBusy(func() error {
		if exists {
			err := replaceFile(temporary, target, backup)
			// After these a rename can finish the work, or the file system has no such call.
			if !isAny(err, windows.ERROR_UNABLE_TO_MOVE_REPLACEMENT, windows.ERROR_UNABLE_TO_MOVE_REPLACEMENT_2, windows.ERROR_FILE_NOT_FOUND,
				windows.ERROR_PATH_NOT_FOUND, windows.ERROR_NOT_SUPPORTED, windows.ERROR_INVALID_PARAMETER, windows.ERROR_INVALID_FUNCTION) {
				return err
			}
		}
		return os.Rename(temporary, target)
	}, busyErrors()...)
	if err == nil {
		_ = whileBusy(func() error { return os.Remove(backup) }, busyErrors()...)
	} else if _, gone := os.Lstat(target); gone != nil {
		_ = whileBusy(func() error { return os.Rename(backup, target) }, busyErrors()...) // failing that, both files stay
	}
	return err
}

func busyErrors() []error {
	return []error{windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION, windows.ERROR_ACCESS_DENIED, windows.ERROR_UNABLE_TO_REMOVE_REPLACED}
}

// ignoreMergeErrors is REPLACEFILE_IGNORE_MERGE_ERRORS. A network share often lets a user write a
// file but not set its access control list, and without this flag that fails the save.
const ignoreMergeErrors = 0x2

func replaceFile(temporary, target, backup string) error {
	from, badFrom := windows.UTF16PtrFromString(temporary)
	to, badTo := windows.UTF16PtrFromString(target)
	aside, badAside := windows.UTF16PtrFromString(backup)
	if err := errors.Join(badFrom, badTo, badAside); err != nil {
		return err
	}
	call := windows.NewLazySystemDLL("kernel32.dll").NewProc("ReplaceFileW")
	ok, _, err := call.Call(uintptr(unsafe.Pointer(to)), uintptr(unsafe.Pointer(from)), uintptr(unsafe.Pointer(aside)), ignoreMergeErrors, 0, 0)
	if ok == 0 {
		return err
	}
	return nil
}

// whileBusy tries again for about four seconds, as virus scanners, indexers and sync programs
// hold a file for a moment after each change.
func whileBusy(try func() error, busy ...error) error {
	for pause := 2 * time.Millisecond; ; pause *= 2 {
		if err := try(); pause > 2*time.Second || !isAny(err, busy...) {
			return err
		}
		time.Sleep(pause)
	}
}

func isAny(err error, kinds ...error) bool {
	return slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) })
}
