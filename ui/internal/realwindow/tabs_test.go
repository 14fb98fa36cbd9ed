//go:build realwindow

package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
)

// rooms is a pack whose levels are titled A, B, C and so on, and each take a push more than the last.
func rooms(count int) string {
	var text strings.Builder
	for i := range count {
		wall := strings.Repeat("#", i+5)
		fmt.Fprintf(&text, "%s\n#@$%s.#\n%[1]s\nTitle: %[3]c\n\n", wall, strings.Repeat(" ", i), 'A'+i)
	}
	return text.String()
}

func titles(text string) string {
	file, _ := levels.Read("the pack", []byte(text), levels.ReadOptions{})
	var all string
	for _, level := range file.Collection.Levels {
		all += level.Info.Title
	}
	return all
}

func (s *screen) recoveryFolder() string {
	return filepath.Join(s.home, ".config", "gridwright", "recovery")
}

func (a *app) title() string {
	return strings.TrimSuffix(a.output("xdotool", "getwindowname", a.window), " — Gridwright")
}

// clickRow clicks a row of the levels pane, with a key held if one is named.
func (a *app) clickRow(row int, key string) {
	const firstRow, rowHeight = 180, 66
	if key != "" {
		a.xdotool("keydown " + key)
		defer a.xdotool("keyup " + key)
	}
	a.click(130, firstRow+row*rowHeight)
	// The key must still be down when the click is handled.
	a.waitToSettle("228x600+0+70")
}

func TestTabsHaveTheirOwnUndoAndAreReopened(t *testing.T) {
	s := newScreen(t)
	s.write("one.sok", corridor)
	s.write("two.sok", rooms(3))
	a := s.start("one.sok", "two.sok")
	a.waitForTitle("two.sok")
	a.keys("Next x")
	a.waitForTitle("*two.sok")
	a.keys("ctrl+Tab")
	a.waitForTitle("one.sok")
	a.keys("ctrl+z ctrl+shift+Tab")
	a.waitForTitle("*two.sok")
	a.keys("ctrl+z ctrl+t")
	a.waitForTitle("Untitled")
	a.keys("ctrl+w")
	a.waitForTitle("two.sok")
	a.quit()

	a = s.start()
	a.waitForTitle("two.sok")
	a.waitForMoves(2)
	a.click(45, 40)
	a.waitForTitle("one.sok")
}

func TestRecoverTwoTabsAfterAKillAndAFileOfTheFirstRelease(t *testing.T) {
	s := newScreen(t)
	s.write("one.sok", corridor)
	s.write("two.sok", rooms(1))
	a := s.start("one.sok", "two.sok")
	a.waitForTitle("two.sok")
	a.keys("x ctrl+Tab x")
	a.waitFor("both recovery files", func() bool {
		found, _ := filepath.Glob(filepath.Join(s.recoveryFolder(), "*.json"))
		return len(found) == 2
	})
	a.kill()
	released, err := os.ReadFile(filepath.Join("..", "studio", "rescue", "testdata", "version-1.json"))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(s.recoveryFolder(), "released.json"), released, 0o600))

	a = s.start()
	a.waitFor("the offer to be taken", func() bool {
		a.keys("Return")
		return strings.HasPrefix(a.title(), "*")
	})
	rows, seen := map[string]string{"*one.sok": "#.  $@#", "*two.sok": "#.$@#", "*rooms.sok": "#@$"}, []string{}
	for range rows {
		title := a.title()
		if _, wanted := rows[title]; !wanted || slices.Contains(seen, title) {
			t.Fatalf("after %v comes %q", seen, title)
		}
		a.waitToCopy("ctrl+c", "the level of "+title, func(text string) bool { return strings.Contains(text, rows[title]) })
		a.keys("ctrl+Tab")
		a.waitFor("the next tab", func() bool { return a.title() != title })
		seen = append(seen, title)
	}
}

func TestChooseSeveralLevelsAndActOnThem(t *testing.T) {
	s := newScreen(t)
	s.write("pack.sok", rooms(6))
	a := s.start("pack.sok")
	a.waitForTitle("pack.sok")
	a.clickRow(1, "")
	a.clickRow(3, "shift")
	a.clickRow(2, "ctrl")
	a.clickRow(5, "ctrl")
	a.waitToCopy("ctrl+c", "the chosen levels", func(text string) bool { return titles(text) == "BDF" })

	a.keys("ctrl+shift+Delete ctrl+s")
	a.waitFor("the rest to be saved", func() bool { return titles(s.read("pack.sok")) == "ACE" })
	a.keys("ctrl+z ctrl+s")
	a.waitFor("one undo to bring them back", func() bool { return titles(s.read("pack.sok")) == "ABCDEF" })

	a.keys("ctrl+t ctrl+v")
	a.waitForTitle("*Untitled")
	a.keys("ctrl+shift+a")
	a.waitToCopy("ctrl+c", "the new pack", func(text string) bool { return titles(text) == "BDF" })
}
