// Package window is the Fyne window: a small struct for each pane, which shows the studio and
// passes input to it. Panes never talk to each other.
package window

import (
	_ "embed" // for the icon
	"os"
	"path/filepath"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridwright/ui/internal/window/display"
	"gridwright/ui/internal/words"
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

// Run opens the window on some files, or else on the last run's tabs or the samples, and returns when it is closed.
func Run(identity Identity, files []string) error {
	// Nearly all that start-up allocates is kept, so collecting would only delay the first frame.
	resumeCollecting := holdCollector()
	folder, err := os.UserConfigDir()
	if err != nil {
		folder = os.TempDir()
	}
	application, mail := newApplication(identity), &mailbox{}
	w := newWindow(application, mail.post, filepath.Join(folder, "gridwright"))
	w.studio.Open(files...)
	if len(files) == 0 && w.settings.ReopenTabs {
		w.studio.ReopenTabs()
	}
	w.usKeys = display.USKeys()
	w.bus.Flush()
	application.Lifecycle().SetOnStarted(func() {
		resumeCollecting()
		mail.open()
		w.start()
		watchForMissingGlyphs(w.shell)
	})
	if err := display.Show(w.frame); err != nil {
		display.Alert(words.Sentence(err.Error()))
		return err
	}
	application.Run()
	mail.close()
	return w.close()
}

// newApplication gives Fyne the ID only once the app exists. With an ID from the start it would
// keep a preferences file, which we do not use, and which it can leave empty by writing it while
// the program exits.
func newApplication(identity Identity) fyne.App {
	metadata := fyne.AppMetadata{
		Name: identity.Name, Version: identity.Version, Build: identity.Build,
		Migrations: identity.Migrations, Icon: fyne.NewStaticResource("gridwright.png", icon),
	}
	app.SetMetadata(metadata)
	application := app.NewWithID("")
	metadata.ID = identity.ID
	app.SetMetadata(metadata)
	return application
}

// holdCollector puts off garbage collection until the heap is some tens of MiB, or resume is called.
func holdCollector() (resume func()) {
	usual := debug.SetGCPercent(1000)
	return func() { debug.SetGCPercent(usual) }
}

// buildName tells this program from others of its version, whose proofs the logbook must not believe.
func buildName(version string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return version + " " + info.Main.Version
	}
	return version
}
