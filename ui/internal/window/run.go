// Package window is the Fyne window: a small struct for each pane, which shows the studio and
// passes input to it. Panes never talk to each other.
package window

import (
	_ "embed" // for the icon
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridwright/levels/examples"
)

// icon is packaging/icon.svg at 128 pixels. Fyne would take as long to draw the SVG as to open the window.
//
//go:embed icon.png
var icon []byte

// Identity is what FyneApp.toml says about the program.
type Identity struct {
	ID, Name, Version string
	Build             int
	Migrations        map[string]bool
}

// Run opens the window on some files, or on the samples, and returns when it is closed.
func Run(identity Identity, files []string) error {
	folder, err := os.UserConfigDir()
	if err != nil {
		folder = os.TempDir()
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: identity.ID, Name: identity.Name, Version: identity.Version, Build: identity.Build,
		Migrations: identity.Migrations, Icon: fyne.NewStaticResource("gridwright.png", icon),
	})
	application, mail := app.NewWithID(identity.ID), &mailbox{}
	w := newWindow(application, mail.post, filepath.Join(folder, "gridwright"), examples.Samples())
	w.studio.Files.Open(files...)
	w.studio.Flush()
	application.Lifecycle().SetOnStarted(func() {
		mail.open()
		w.start()
	})
	w.frame.ShowAndRun()
	mail.close()
	return w.close()
}
