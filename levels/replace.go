package levels

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

var (
	errReadOnly   = errors.New("the file is read-only")
	errNotRegular = errors.New("it is not an ordinary file")
	errNoFolder   = errors.New("its folder does not exist")
	errLinkLoop   = errors.New("its symbolic links go round in a loop")
)

// WriteFile replaces the file at path, or creates it. If it fails, or the program or the
// machine stops, the old file is still whole.
//
// The data goes to a new file beside the old, is flushed to the disk, and then takes the old
// one's name. The file keeps its permissions, access control list and extended
// attributes. A symbolic link is followed, not replaced. A
// read-only file is refused, even to a user who could override that.
func WriteFile(path string, data []byte) error {
	err := replace(path, func(file *os.File) error {
		_, err := file.Write(data)
		return err
	}, takePlace)
	if err != nil {
		return fileError("save", path, err)
	}
	return nil
}

// CheckWritable returns the error that [WriteFile] would give for a path, as far as that can be
// told without replacing the file.
func CheckWritable(path string) error {
	_, _, file, err := prepare(path)
	if err == nil {
		err = errors.Join(file.Close(), os.Remove(file.Name()))
	}
	if err != nil {
		return fileError("save", path, err)
	}
	return nil
}

// prepare creates the new file beside the one that a path leads to.
func prepare(path string) (target string, old fs.FileInfo, file *os.File, err error) {
	if target, old, err = resolve(path); err != nil {
		return "", nil, nil, err
	}
	permissions := fs.FileMode(0o666) // less the user's umask
	if old != nil {
		if err := checkWritable(target, old); err != nil {
			return "", nil, nil, err
		}
		permissions = 0o600 // until it is given the old file's
	}
	temporary := filepath.Join(filepath.Dir(target), ".gridwright-"+rand.Text()[:12]+".tmp")
	file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	return target, old, file, err
}

// replace writes a new file, and has swap put it in the place of the old one, if there is one.
func replace(path string, write func(*os.File) error, swap func(temporary, target string, exists bool) error) error {
	target, old, file, err := prepare(path)
	if err != nil {
		return err
	}
	temporary := file.Name()
	if err := fill(file, target, old, write); err != nil {
		_ = os.Remove(temporary) // the first failure is the one to report
		return err
	}
	if err := swap(temporary, target, old != nil); err != nil {
		// On Windows the swap has several steps, and may fail with the old file already gone.
		if _, gone := os.Lstat(target); old != nil && gone != nil {
			return fmt.Errorf("%w; the file is now called %s", withoutCall(err), Printable(temporary))
		}
		_ = os.Remove(temporary)
		return err
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// resolve follows links to the file's real path, even if nothing is there yet. Then old is nil.
func resolve(path string) (target string, old fs.FileInfo, err error) {
	const mostLinks = 40
	for range mostLinks {
		// Split leaves ".." for the system to follow, which matters after a linked folder.
		folder, name := filepath.Split(path)
		if folder, err = filepath.EvalSymlinks(folder + "."); errors.Is(err, fs.ErrNotExist) {
			return "", nil, errNoFolder
		} else if err != nil {
			return "", nil, err
		}
		target = filepath.Join(folder, name)
		if old, err = os.Lstat(target); errors.Is(err, fs.ErrNotExist) {
			return target, nil, nil
		} else if err != nil || old.Mode()&fs.ModeSymlink == 0 {
			return target, old, err
		}
		if path, err = os.Readlink(target); err != nil {
			return "", nil, err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", nil, errLinkLoop
}

// isOrdinary also takes the files that Windows calls irregular, as those that OneDrive keeps are.
func isOrdinary(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }

// checkWritable is needed because renaming over a file asks only the folder's permission.
func checkWritable(path string, info fs.FileInfo) error {
	switch {
	case !isOrdinary(info):
		return errNotRegular
	case info.Mode().Perm()&0o222 == 0:
		return errReadOnly
	}
	file, err := openFile(path, os.O_WRONLY)
	if err != nil {
		return err
	}
	return file.Close()
}

// fill writes, flushes and closes the new file.
func fill(file *os.File, target string, old fs.FileInfo, write func(*os.File) error) (err error) {
	if old != nil {
		err = keepAccess(file, target, old)
	}
	if err == nil {
		err = write(file)
	}
	if err == nil {
		err = file.Sync()
	}
	closing := file.Close()
	if err == nil {
		err = closing
	}
	return err
}

// syncFolder makes the rename last, on the systems that allow it. The save has succeeded either way.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
