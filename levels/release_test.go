package levels_test

import (
	"os"
	"path/filepath"
	"testing"

	"gridwright/levels"
	"gridwright/model"
)

// The files in testdata/release were written by the first release, and must never change. Each is
// paired with what that release read it as, in its own format.
func TestFilesOfTheFirstReleaseReadAsTheyDid(t *testing.T) {
	load := func(name string) string {
		data, err := os.ReadFile(filepath.Join("testdata", "release", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for name, asRead := range map[string]string{
		"pack.gridwright": "pack.gridwright", "pack.sok": "pack.gridwright", "run-length.sok": "pack.gridwright", "pack.slc": "slc-as-read.gridwright",
	} {
		file := read(t, name, load(name))
		if got := encode(t, file.Collection, levels.Gridwright, levels.WriteOptions{}); got != load(asRead) {
			t.Errorf("%s is now read as:\n%s", name, got)
		}
		if got := saved(t, file, func(*model.Collection) {}); got != load(name) {
			t.Errorf("%s is saved back as:\n%s", name, got)
		}
	}
}
