package window

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/dialog"
)

func folderWith(t *testing.T, names ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range names {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAListingShowsLevelFilesAndNarrows(t *testing.T) {
	l, err := listFolder(folderWith(t, "pack10.sok", "Pack2.XSB", "my pack.slc", "screen.1", "photo.png", "pack.zip", ".hidden.sok", "zoo/a.sok"))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		text string
		all  bool
		want []string
	}{
		{"", false, []string{"zoo", "my pack.slc", "Pack2.XSB", "pack10.sok", "screen.1"}},
		{"PACK", false, []string{"Pack2.XSB", "pack10.sok", "my pack.slc"}},
		{"pack.", true, []string{"pack.zip", "my pack.slc"}},
		{"pho", false, []string{"photo.png"}},
		{".sok", false, []string{"pack10.sok"}},
		{".h", false, []string{".hidden.sok"}},
		{"nothing", false, nil},
	} {
		var got []string
		for _, entry := range l.matching(test.text, test.all) {
			got = append(got, entry.name)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%q lists %q, want %q", test.text, got, test.want)
		}
	}
}

func TestOpenTakesWhatTheTypedNameHasNarrowedTo(t *testing.T) {
	folder := folderWith(t, "microban-1.xsb", "microban-2.xsb", "micro", "sub/sasquatch.sok")
	for _, test := range []struct {
		typed string
		keys  []fyne.KeyName
		want  string
	}{
		{"ban", nil, "microban-1.xsb"},
		{"ban", []fyne.KeyName{fyne.KeyDown}, "microban-2.xsb"},
		{"micro", nil, "micro"},
		{"sub/sas", nil, "sub/sasquatch.sok"},
		{"su", []fyne.KeyName{fyne.KeyReturn, fyne.KeyDown}, "sub/sasquatch.sok"},
		{"nothing", nil, ""},
	} {
		d, chosen := newDesk(t, model.Storekeeper, "@$."), folder
		d.ChooseFile(dialog.FileRequest{Folder: folder, Confirm: "Open", Chosen: func(path string, _ int) { chosen = path }})
		d.typeText(test.typed)
		d.press(append(test.keys, fyne.KeyReturn)...)
		if chosen != filepath.Join(folder, test.want) {
			t.Errorf("%q and %v chose %s, want %s", test.typed, test.keys, chosen, test.want)
		}
	}
}
