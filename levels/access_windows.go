package levels

import (
	"errors"
	"io/fs"
	"os"
	"slices"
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
func takePlace(temporary, target string, exists bool) error {
	return whileBusy(func() error {
		if exists {
			err := replaceFile(temporary, target)
			// After these the old file is gone, or the file system has no such call.
			if !isAny(err, windows.ERROR_UNABLE_TO_MOVE_REPLACEMENT, windows.ERROR_UNABLE_TO_MOVE_REPLACEMENT_2, windows.ERROR_FILE_NOT_FOUND,
				windows.ERROR_PATH_NOT_FOUND, windows.ERROR_NOT_SUPPORTED, windows.ERROR_INVALID_PARAMETER, windows.ERROR_INVALID_FUNCTION) {
				return err
			}
		}
		return os.Rename(temporary, target)
	}, windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION, windows.ERROR_ACCESS_DENIED, windows.ERROR_UNABLE_TO_REMOVE_REPLACED)
}

func replaceFile(temporary, target string) error {
	from, badFrom := windows.UTF16PtrFromString(temporary)
	to, badTo := windows.UTF16PtrFromString(target)
	if err := errors.Join(badFrom, badTo); err != nil {
		return err
	}
	call := windows.NewLazySystemDLL("kernel32.dll").NewProc("ReplaceFileW")
	if ok, _, err := call.Call(uintptr(unsafe.Pointer(to)), uintptr(unsafe.Pointer(from)), 0, 0, 0, 0); ok == 0 {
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
