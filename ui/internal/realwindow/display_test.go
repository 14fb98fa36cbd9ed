//go:build realwindow

package realwindow

import (
	"strings"
	"testing"
)

func TestWithNoOpenGLItSaysSoAndExits(t *testing.T) {
	s := newScreenWith(t, []string{"-extension", "GLX"})
	process := s.command("timeout", "-s", "KILL", "120", program)
	output, _ := process.CombinedOutput()
	if process.ProcessState.ExitCode() != 2 || !strings.HasPrefix(string(output), "gridwright: the window needs OpenGL") {
		t.Errorf("%v: %s", process.ProcessState, output)
	}
}

func TestADisplayThatCannotBeOpenedCountsAsNone(t *testing.T) {
	s := newScreen(t)
	s.write("room.sok", corridor)
	s.env = append(s.env, "DISPLAY=nonsense")
	output, err := s.command(program, "room.sok").CombinedOutput()
	if text := string(output); err != nil || !strings.HasPrefix(text, "gridwright: there is no display") || !strings.Contains(text, "3 pushes") {
		t.Errorf("%v: %s", err, output)
	}
}

// X11's codes for some keys, which are the same on every layout.
const (
	codeOfX          = "53"
	codeOfControl    = "37"
	codeOfGermanPlus = "35"
	codeOfShift      = "50"
	codeOfAltGr      = "108"
	codeOf7          = "16"
	codeOf9          = "18"
)

func TestLetterKeysWorkOnARussianLayout(t *testing.T) {
	s := newScreen(t)
	must(t, s.command("setxkbmap", "ru").Run())
	s.write("room.sok", corridor)
	a := s.start("room.sok")
	a.keys(codeOfX) // flips the level
	a.waitForTitle("*room.sok")
}

func TestSlashAndBracketMoveTheTimelineOnAGermanLayout(t *testing.T) {
	s := newScreen(t)
	must(t, s.command("setxkbmap", "de").Run())
	s.write("bytes.txt", "1,0\n1,1\n1,2\n1,3\n1,4\n1,5\n3,6\n3,5\n3,4\n3,3\n3,2\n3,1\n5,0\n1,6\n")
	for _, keys := range []string{codeOfAltGr + "+" + codeOf9, codeOfShift + "+" + codeOf7} {
		a := s.start("bytes.txt")
		a.waitForMoves(24)
		before := a.waitToSettle(boardArea)
		a.keys(keys)
		a.waitFor("more bytes to fall", func() bool { return a.pixels(boardArea) != before })
		a.kill()
	}
}

func TestControlAndPlusZoomOnAGermanLayout(t *testing.T) {
	s := newScreen(t)
	must(t, s.command("setxkbmap", "de").Run())
	s.write("room.sok", corridor)
	a := s.start("room.sok")
	a.waitForMoves(3)
	before := a.waitToSettle(boardArea)
	a.keys(codeOfControl + "+" + codeOfGermanPlus)
	a.waitFor("the board to grow", func() bool { return a.pixels(boardArea) != before })
}
