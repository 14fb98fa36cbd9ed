//go:build realwindow

package realwindow

import (
	"path/filepath"
	"strings"
	"testing"
)

// The middle of the board of a file of one level, where the middle cell of a small level is, and an area round it.
const (
	middleX, middleY = 527, 349
	wholeScreen      = "100%"
	boardArea        = "640x480+210+110"
)

const corridor = "#######\n#     #\n#     #\n#@$  .#\n#     #\n#     #\n#######\n"

// halls is quick to solve, but its optimum takes long to prove.
const halls = `
####################
#@     #     #     #
# $ $$ # $$$ # $ $ #
#  $   $  $  $  $  #
# $ $$ # $ $ # $$$ #
#      #     #     #
### ###### ###### ##
#      #     #     #
# .... # ... # ... #
#  ..    ....    ..#
# ..   #     # .   #
#      #     #     #
####################
`

func TestOpenEditSolveStepSaveAndReopen(t *testing.T) {
	tests := []struct {
		file, text    string
		before, after int // moves in the solution, as the middle cell is painted
	}{
		{"room.sok", corridor, 3, 11},
		{"robot.json", "[[0,0,0,0,0],[1,0,0,0,0],[0,0,0,1,0],[0,0,0,0,1],[0,1,0,0,0]]", 7, 9},
		{"bytes.txt", "1,3\n2,3\n4,3\n5,3\n6,3\n1,4\n1,5\n3,6\n", 12, 14},
	}
	for _, test := range tests {
		t.Run(test.file, func(t *testing.T) {
			s := newScreen(t)
			s.write(test.file, test.text)
			a := s.start()
			a.keys("ctrl+o")
			a.enter(test.file)
			a.waitForTitle(test.file)
			a.waitForMoves(test.before)

			a.click(middleX, middleY+10)
			a.xdotool("mousemove 640 12")
			a.waitForTitle("*" + test.file)
			a.waitForMoves(test.after)

			atStart := a.waitToSettle(boardArea)
			a.keys("Right")
			a.waitFor("the pieces to move", func() bool { return a.pixels(boardArea) != atStart })
			a.keys("Home")
			a.waitFor("the pieces to go back", func() bool { return a.pixels(boardArea) == atStart })

			a.keys("ctrl+s")
			a.waitForTitle(test.file)
			a.quit()
			if left, _ := filepath.Glob(filepath.Join(s.home, ".config", "*", "*", "*.json")); len(left) > 0 {
				t.Errorf("quitting left %v", left)
			}
			s.start(test.file).waitForMoves(test.after)
		})
	}
}

func TestRenumberAByteByKeys(t *testing.T) {
	s := newScreen(t)
	s.write("bytes.txt", "3,3\n6,1\n1,6\n")
	a := s.start("bytes.txt")
	a.click(middleX, middleY+10)
	before := a.waitToSettle(wholeScreen)
	a.keys("n")
	a.waitFor("the field to take the keys", func() bool { return a.pixels(wholeScreen) != before })
	a.enter("2")
	a.keys("ctrl+s")
	a.waitFor("the new order", func() bool { return s.read("bytes.txt") == "6,1\n3,3\n1,6\n" })
}

func TestKeysWorkAfterTabAndFromAField(t *testing.T) {
	s := newScreen(t)
	s.write("room.sok", corridor)
	a := s.start("room.sok")
	a.keys("Tab Tab x")
	a.waitForTitle("*room.sok")
	a.keys("F2 Tab ctrl+n")
	a.waitForTitle("Untitled")
}

func TestThePaletteRunsAnActionByName(t *testing.T) {
	s := newScreen(t)
	s.write("room.sok", corridor)
	a := s.start("room.sok")
	a.find("flip left")
	a.waitToCopy("ctrl+c", "the flipped level", func(text string) bool { return strings.Contains(text, "#.  $@#") })
}

func TestPasteALevel(t *testing.T) {
	a := newScreen(t).start()
	a.setClipboard(`Input: grid = [["#","#","#","#","#","#"],["#","S","B",".","T","#"],["#","#","#","#","#","#"]]`)
	a.keys("ctrl+v")
	a.waitForTitle("*Samples")
	a.waitForMoves(2)
}

func TestOptimiseAPastedSolution(t *testing.T) {
	s := newScreen(t)
	s.write("two.sok", "#######\n#     #\n#@$ . #\n# $ . #\n#     #\n#######\n")
	a := s.start("two.sok")
	a.waitForMoves(7)
	a.setClipboard("udRRlldudRR")
	a.keys("ctrl+v")
	a.waitForMoves(11)
	a.keys("F8")
	a.waitForMoves(7)
}

func TestSolveFindsASolutionToAHardLevelAndStops(t *testing.T) {
	s := newScreen(t)
	s.write("halls.sok", halls)
	a := s.start("halls.sok")
	a.keys("F5")
	a.waitToCopy("ctrl+shift+c", "a first solution", func(string) bool { return true })
	a.keys("Escape")
	a.waitToSettle(wholeScreen)
	a.waitToCopy("ctrl+shift+c", "the best solution", func(moves string) bool {
		return s.command(program, "verify", "halls.sok", "--moves", moves).Run() == nil
	})
}

func TestRecoverAfterAKill(t *testing.T) {
	s := newScreen(t)
	s.write("room.sok", corridor)
	a := s.start("room.sok")
	a.click(middleX, middleY)
	a.waitFor("the recovery file", func() bool {
		found, _ := filepath.Glob(filepath.Join(s.home, ".config", "gridwright", "recovery", "*.json"))
		return len(found) == 1
	})
	a.kill()

	a = s.start()
	a.waitFor("the offer to be taken", func() bool {
		a.keys("Return")
		return strings.HasPrefix(a.output("xdotool", "getwindowname", a.window), "*room.sok")
	})
	a.waitToCopy("ctrl+c", "the edited level", func(text string) bool { return strings.Contains(text, "#@$# .#") })
	if s.read("room.sok") != corridor {
		t.Error("the user's own file was touched")
	}
}

func TestCommandsKeepStandardErrorClearInTheCLocale(t *testing.T) {
	output, err := newScreen(t, "LC_ALL=C.UTF-8").command(program, "--version").CombinedOutput()
	if err != nil || strings.Count(string(output), "\n") != 1 {
		t.Errorf("%v: %s", err, output)
	}
}
