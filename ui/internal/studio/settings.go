package studio

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

// Settings are remembered from one run to the next.
type Settings struct {
	Live      bool             `json:"live"`
	Goal      solver.Goal      `json:"goal"`
	Overlays  map[Overlay]bool `json:"overlays"`
	RowColumn bool             `json:"rowColumn"` // name cells "row,col" instead of "x,y"
	Layout    Layout           `json:"layout"`
	Recent    []string         `json:"recent"`
	Folder    string           `json:"folder"` // where a file was last opened or saved
}

// Layout is how the window is arranged.
type Layout struct {
	Width       float32 `json:"width"`
	Height      float32 `json:"height"`
	HideLevels  bool    `json:"hideLevels"`
	HideDetails bool    `json:"hideDetails"`
	Theme       Theme   `json:"theme"`
}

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

type settingsFile struct {
	Settings
	path string
}

func loadSettings(folder string) *settingsFile {
	path := filepath.Join(folder, "settings.json")
	// A file that is missing or unreadable gives the defaults, like any other that makes no sense.
	data, _ := os.ReadFile(path)
	return &settingsFile{path: path, Settings: parseSettings(data)}
}

// parseSettings lays a file over the defaults, so that one from an older release, which lacks
// the newer keys, needs no migration.
func parseSettings(data []byte) Settings {
	s := defaultSettings()
	if json.Unmarshal(data, &s) != nil || s.Overlays == nil {
		return defaultSettings()
	}
	s.Layout.Width = max(smallestWindow, min(s.Layout.Width, largestWindow))
	s.Layout.Height = max(smallestWindow, min(s.Layout.Height, largestWindow))
	return s
}

func defaultSettings() Settings {
	return Settings{
		Live:     true,
		Overlays: map[Overlay]bool{Trail: true, Walk: true, Barrier: true, Upcoming: true},
		Layout:   Layout{Width: 1240, Height: 680, Theme: SystemTheme},
	}
}

func (f *settingsFile) save() error {
	data, err := json.MarshalIndent(f.Settings, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(f.path), 0o700)
	}
	if err == nil {
		err = levels.WriteFile(f.path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("the settings were not saved: %w", err)
	}
	return nil
}

// Settings returns the settings, to be read only.
func (s *Studio) Settings() Settings { return s.settings.Settings }

func (s *Studio) settingsChanged() { s.announce(ToolsChanged) }

// SetLive says whether each edit is solved as it is made.
func (s *Studio) SetLive(live bool) {
	s.settings.Live = live
	s.settingsChanged()
	if live {
		s.Solving.ensure()
	}
}

// SetGoal chooses what Storekeeper minimises.
func (s *Studio) SetGoal(goal solver.Goal) {
	if goal == s.settings.Goal {
		return
	}
	s.settings.Goal = goal
	s.settingsChanged()
	s.Catalogue.forgetResults()
	s.puzzleChanged(levelEdited)
}

// SetRowColumn chooses between "row,col" and "x,y".
func (s *Studio) SetRowColumn(on bool) {
	s.settings.RowColumn = on
	s.settingsChanged()
}

// SetLayout records how the window is arranged.
func (s *Studio) SetLayout(layout Layout) {
	s.settings.Layout = layout
	s.settingsChanged()
}

func (s *Studio) placeName(at model.Point) string {
	if s.settings.RowColumn {
		return fmt.Sprintf("row %d, col %d", at.Y, at.X)
	}
	return at.String()
}

// remember puts a file first among the recent ones. The settings are saved at once, so that
// the list outlives a crash.
func (s *Studio) remember(path string) {
	others := slices.DeleteFunc(slices.Clone(s.settings.Recent), func(other string) bool { return other == path })
	s.settings.Recent = append([]string{path}, others[:min(len(others), mostRecentFiles-1)]...)
	s.settings.Folder = filepath.Dir(path)
	s.settingsChanged()
	if err := s.settings.save(); err != nil {
		s.say(err.Error())
	}
}
