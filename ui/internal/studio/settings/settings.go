// Package settings holds what is remembered from one run to the next.
package settings

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/events"
)

// Values are the settings themselves.
type Values struct {
	Live      bool             `json:"live"`
	Goal      solver.Goal      `json:"goal"`
	Overlays  map[Overlay]bool `json:"overlays"`
	RowColumn bool             `json:"rowColumn"` // name cells "row,col" instead of "x,y"
	Play      Play             `json:"play"`
	Layout    Layout           `json:"layout"`
	Recent    []string         `json:"recent"`
	Folder    string           `json:"folder"` // where a file was last opened or saved

	Generators map[model.Mode]Generator `json:"generators,omitempty"`

	ReopenTabs bool      `json:"reopenTabs"` // at the next start
	Tabs       []OpenTab `json:"tabs"`       // the files that were open when the program last ended
}

// Play is the user's choices about Play.
type Play struct {
	On bool `json:"on"` // in every tab, for each level that is no draft
	// Spoilers says to give the optimum during a game, and to say when that is lost.
	Spoilers bool `json:"spoilers"`
}

// OpenTab is a file that was open in a tab.
type OpenTab struct {
	Path  string `json:"path"`
	Level int    `json:"level"` // the index of the current one
	Front bool   `json:"front"`
}

// Layout is how the window is arranged.
type Layout struct {
	Width       float32 `json:"width"`
	Height      float32 `json:"height"`
	HideLevels  bool    `json:"hideLevels"`
	HideDetails bool    `json:"hideDetails"`
	ByteList    bool    `json:"byteList"`
	Theme       Theme   `json:"theme"`

	// Design says that the details pane is at its Design page.
	Design bool `json:"design,omitempty"`
}

// Designing reports whether the Design page is in view.
func (l Layout) Designing() bool { return l.Design && !l.HideDetails }

// Theme chooses the colours. Its value is its name in the settings file.
type Theme string

// The themes.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

const (
	mostRecentFiles = 10
	smallestWindow  = 300
	largestWindow   = 8192
)

// Settings are the values in force, and their file. Read the values directly, and change them
// through [Settings.Change].
type Settings struct {
	Values
	path      string
	bus       *events.Bus
	savedPlay Play
}

// Load reads the settings that are kept in a folder.
func Load(folder string, bus *events.Bus) *Settings {
	path := filepath.Join(folder, "settings.json")
	// A file that is missing or unreadable gives the defaults, like any other that makes no sense.
	data, _ := os.ReadFile(path)
	values := parse(data)
	return &Settings{Values: values, path: path, bus: bus, savedPlay: values.Play}
}

// parse lays a file over the defaults, so that one from an older release, which lacks
// the newer keys, needs no migration.
func parse(data []byte) Values {
	v := defaults()
	if json.Unmarshal(data, &v) != nil || v.Overlays == nil {
		return defaults()
	}
	v.Layout.Width = max(smallestWindow, min(v.Layout.Width, largestWindow))
	v.Layout.Height = max(smallestWindow, min(v.Layout.Height, largestWindow))
	return v
}

func defaults() Values {
	return Values{
		Live:       true,
		ReopenTabs: true,
		Overlays:   map[Overlay]bool{Trail: true, Walk: true, Barrier: true, Upcoming: true},
		Layout:     Layout{Width: 1240, Height: 680, Theme: SystemTheme},
	}
}

// Save writes the file.
func (s *Settings) Save() error {
	s.savedPlay = s.Play
	data, err := json.MarshalIndent(s.Values, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(s.path), 0o700)
	}
	if err == nil {
		err = levels.WriteFile(s.path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("the settings were not saved: %w", err)
	}
	return nil
}

// KeepPlay saves the settings if those of Play have changed, or a start after a crash would show a
// player the solution.
func (s *Settings) KeepPlay() {
	if s.Play != s.savedPlay {
		_ = s.Save() // the save at quit reports it
	}
}

// Change alters the values, and announces it.
func (s *Settings) Change(change func(*Values)) {
	change(&s.Values)
	s.bus.Announce(events.Tools | events.Answer | events.List)
}

// Show switches an overlay on or off.
func (s *Settings) Show(o Overlay, on bool) { s.Change(func(v *Values) { v.Overlays[o] = on }) }

// Shows reports whether an overlay is switched on, and offered in a mode.
func (s *Settings) Shows(o Overlay, mode model.Mode) bool {
	return s.Overlays[o] && (o == Coordinates || slices.Contains(Overlays(mode), o))
}

// GoalFor returns what is minimised in a mode.
func (s *Settings) GoalFor(mode model.Mode) solver.Goal {
	if modes.Of(mode).Boxes {
		return s.Goal
	}
	return solver.LeastCost
}

// PlaceName names a cell as the user prefers.
func (s *Settings) PlaceName(at model.Point) string {
	if s.RowColumn {
		return fmt.Sprintf("row %d, col %d", at.Y, at.X)
	}
	return at.String()
}

// StartFolder returns the folder in which to begin looking for a file.
func (s *Settings) StartFolder() string {
	if info, err := os.Stat(s.Folder); err == nil && info.IsDir() {
		return s.Folder
	}
	if home, err := os.UserHomeDir(); err == nil {
		return home
	}
	return "."
}

// Remember puts a file first among the recent ones. The settings are saved at once, so that
// the list outlives a crash.
func (s *Settings) Remember(path string) {
	s.Change(func(v *Values) {
		others := slices.DeleteFunc(slices.Clone(v.Recent), func(other string) bool { return other == path })
		v.Recent, v.Folder = append([]string{path}, others[:min(len(others), mostRecentFiles-1)]...), filepath.Dir(path)
	})
	if err := s.Save(); err != nil {
		s.bus.Say(err.Error())
	}
}
