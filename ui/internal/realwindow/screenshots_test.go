//go:build realwindow

package realwindow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// openPack opens one of the packs under File > Examples, and pages down to a level.
func (a *app) openPack(name string, level int) {
	a.find("examples: " + name)
	a.waitFor("the pack", func() bool { return !strings.HasPrefix(a.output("xdotool", "getwindowname", a.window), "Samples") })
	a.keys("Home" + strings.Repeat(" Next", level-1))
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("needs -screenshots=FOLDER")
	}
	must(t, os.MkdirAll(*screenshots, 0o777))
	pictures := []struct {
		name, theme string
		arrange     func(*app)
	}{
		{"storekeeper", "light", func(*app) {}},
		{"bytes", "dark", func(a *app) {
			a.openPack("falling", 12)
			a.waitToCopy("ctrl+shift+c", "the route", func(string) bool { return true })
		}},
		{"robot", "light", func(a *app) { a.openPack("robot", 11) }},
		{"what-if", "dark", func(a *app) {
			a.waitToSettle(boardArea)
			a.find("what if")
		}},
		{"sokoban", "light", func(a *app) {
			a.setClipboard(halls)
			a.keys("ctrl+v")
			a.waitForTitle("*Samples")
			a.waitToCopy("ctrl+shift+c", "a first solution", func(string) bool { return true })
			a.keys("Prior Next")
		}},
		{"table", "light", func(a *app) {
			a.openPack("storekeeper", 8)
			a.keys("F3")
		}},
		{"design", "light", func(a *app) {
			a.openPack("storekeeper", 6)
			a.find("forced steps")
		}},
		{"play", "light", func(a *app) {
			a.openPack("storekeeper", 10)
			a.keys("F6 h")
		}},
	}
	for _, picture := range pictures {
		t.Run(picture.name, func(t *testing.T) {
			a := newScreen(t, "FYNE_THEME="+picture.theme).start()
			picture.arrange(a)
			a.xdotool("mousemove 640 12")
			a.waitToSettle(wholeScreen)
			must(t, a.command("import", "-silent", "-window", "root", "-strip", filepath.Join(*screenshots, picture.name+".png")).Run())
		})
	}
}
