package settings

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gridwright/solver"
)

func TestSettingsOfVersion1OpenWhole(t *testing.T) {
	want := Values{
		Goal: solver.FewestMoves, RowColumn: true, Recent: []string{"/levels/rooms.sok"}, Folder: "/levels", ReopenTabs: true,
		Overlays: map[Overlay]bool{Trail: true, Walk: false, Barrier: true, Upcoming: true, "what-if": true},
		Layout:   Layout{Width: 1000, Height: 640, HideLevels: true, Theme: DarkTheme},
	}
	if diff := cmp.Diff(want, Load(filepath.Join("testdata", "version-1"), nil).Values); diff != "" {
		t.Error(diff)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"overlays":null,"goal":"any"}`)
	f.Add(`{"layout":{"width":-1e30,"height":1e30}}`)
	f.Fuzz(func(t *testing.T, text string) {
		v := parse([]byte(text))
		if v.Overlays == nil || v.Layout.Width <= 0 || v.Layout.Height > largestWindow {
			t.Errorf("unusable settings: %+v", v)
		}
	})
}
