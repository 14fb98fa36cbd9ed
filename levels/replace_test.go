package levels

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gridwright/model"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// oldFile returns the path of a file that holds "old", alone in its folder.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "levels.sok")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	return path
}

func wantAlone(t *testing.T, path, content string) {
	t.Helper()
	data, badRead := os.ReadFile(path)
	beside, badList := os.ReadDir(filepath.Dir(path))
	must(t, badRead, badList)
	if string(data) != content || len(beside) != 1 {
		t.Errorf("the file holds %q, and its folder %v", data, beside)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v, want %q", err, text)
	}
}

func TestADiskThatFillsUpLeavesTheOldFileWhole(t *testing.T) {
	path, full := oldFile(t), errors.New("no space left on device")
	err := replace(path, func(file *os.File) error {
		_, err := file.WriteString("half of the n")
		return errors.Join(err, full)
	}, takePlace)
	if !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	wantAlone(t, path, "old")
}

func TestAFailedFlushLeavesTheOldFileWhole(t *testing.T) {
	path := oldFile(t)
	if err := replace(path, (*os.File).Close, takePlace); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
	wantAlone(t, path, "old")
}

func TestASwapThatStopsHalfwayDoesNotDeleteTheOnlyCopy(t *testing.T) {
	path, denied := oldFile(t), &os.LinkError{Op: "rename", Err: fs.ErrPermission}
	write := func(file *os.File) error {
		_, err := file.WriteString("new")
		return err
	}
	wantError(t, fileError("save", path, replace(path, write, func(string, string, bool) error { return denied })), "permission denied")
	wantAlone(t, path, "old")

	var kept string
	err := fileError("save", path, replace(path, write, func(temporary, target string, _ bool) error {
		kept = temporary
		return errors.Join(denied, os.Remove(target))
	}))
	if !strings.Contains(err.Error(), "permission denied; the file is now called "+kept) {
		t.Errorf("got %v", err)
	}
	wantAlone(t, kept, "new")
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	path := oldFile(t)
	must(t, os.Chmod(path, 0o444))
	wantError(t, WriteFile(path, []byte("new")), "cannot save "+path+": the file is read-only")
	wantAlone(t, path, "old")
}

func TestAPlaceThatCannotHoldAFileIsExplained(t *testing.T) {
	path := oldFile(t)
	wantError(t, WriteFile(filepath.Join(filepath.Dir(path), "gone", "a.sok"), nil), "its folder does not exist")
	wantError(t, WriteFile(filepath.Dir(path), nil), "not an ordinary file")
	wantError(t, WriteFile(filepath.Join(path, "a.sok"), nil), "cannot save")
	wantAlone(t, path, "old")
}

func TestACollectionThatCannotBeWrittenLeavesTheOldFileWhole(t *testing.T) {
	path := oldFile(t)
	robot := model.Level{Puzzle: model.Puzzle{Mode: model.Robot, Grid: model.NewGrid(model.Size{Width: 2, Height: 2}, nil)}}
	_, err := Save(path, model.Collection{Levels: []model.Level{robot}}, SokobanText, WriteOptions{})
	wantError(t, err, "holds only Storekeeper levels")
	wantAlone(t, path, "old")
}

func TestSavingKeepsPermissionsAndFollowsLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions, and links need privileges")
	}
	path, links := oldFile(t), t.TempDir()
	relative, err := filepath.Rel(links, path)
	first, second := filepath.Join(links, "first"), filepath.Join(links, "second")
	must(t, err, os.Chmod(path, 0o664), os.Symlink(relative, first), os.Symlink("first", second))

	must(t, WriteFile(second, []byte("new")))
	wantAlone(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o664 {
		t.Errorf("the file is now %v, %v", info, err)
	}

	must(t, os.Remove(path), WriteFile(second, []byte("again")))
	wantAlone(t, path, "again")

	must(t, os.Remove(first), os.Symlink("second", first))
	wantError(t, WriteFile(second, nil), "loop")
}

func TestAStampNoticesOnlyAChangeOfContent(t *testing.T) {
	path := oldFile(t)
	must(t, os.WriteFile(path, []byte("#@$.#\n"), 0o600))
	file, err := ReadFile(path, ReadOptions{})
	before, badStat := os.Stat(path)
	must(t, err, badStat, WriteFile(path, []byte("#@$.#\n")))
	if file.Stamp.Changed(path) {
		t.Error("the same content is a change")
	}
	must(t, os.WriteFile(path, []byte("#.$@#\n"), 0o600), os.Chtimes(path, before.ModTime(), before.ModTime()))
	if !file.Stamp.Changed(path) || (Stamp{}).Changed(path) {
		t.Error("other content of the same size and time should be a change, but not to the zero stamp")
	}
	saved, err := Save(path, file.Collection, Gridwright, WriteOptions{})
	must(t, err)
	if saved.Changed(path) {
		t.Error("a file just saved has changed")
	}
	must(t, os.Remove(path))
	if saved.Changed(path) {
		t.Error("a file that is gone has something to overwrite")
	}
}

func TestAnUnwritablePlaceIsFoundWithoutTouchingIt(t *testing.T) {
	path := oldFile(t)
	must(t, CheckWritable(path), CheckWritable(path+".new"), os.Chmod(path, 0o444))
	wantError(t, CheckWritable(path), "read-only")
	wantError(t, CheckWritable(filepath.Dir(path)), "not an ordinary file")
	wantAlone(t, path, "old")
}

type withMode struct {
	fs.FileInfo
	mode fs.FileMode
}

func (w withMode) Mode() fs.FileMode { return w.mode }

func TestAFileThatACloudDriveKeepsCanBeReplaced(t *testing.T) {
	path := oldFile(t)
	must(t, checkWritable(path, withMode{mode: fs.ModeIrregular | 0o666}))
	wantError(t, checkWritable(path, withMode{mode: fs.ModeIrregular | fs.ModeDir | 0o666}), "not an ordinary file")
}
