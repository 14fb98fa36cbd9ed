//go:build realwindow

package realwindow

import (
	"strings"
	"testing"
)

// waitForGame waits until Copy gives just these moves.
func (a *app) waitForGame(moves string) {
	a.t.Helper()
	a.waitToCopy("ctrl+shift+c", "a game of the moves "+moves, func(text string) bool { return text == moves })
}

func TestAGameSurvivesAChangeOfLevelAndEdit(t *testing.T) {
	s := newScreen(t)
	s.write("two.sok", corridor+"\n"+strings.Replace(corridor, "#@$  .#", "# . $@#", 1))
	a := s.start("two.sok")
	a.waitForMoves(3)
	a.keys("F6 Up Down Right")
	a.waitForGame("udR")
	a.keys("Next Down")
	a.waitForGame("d")
	a.keys("Prior")
	a.waitForGame("udR")
	a.keys("F6")
	a.waitForGame("RRR")
	a.keys("F6")
	a.waitForGame("udR")
}

func TestClickABoxThenACellAndUndoItAtOnce(t *testing.T) {
	s := newScreen(t)
	s.write("room.sok", strings.Replace(corridor, "#@$  .#", "#@ $ .#", 1))
	a := s.start("room.sok")
	a.waitForMoves(3)
	a.keys("F6 Up Down")
	a.waitForGame("ud")
	const cell = 72 // the largest that a fitted board has
	a.click(middleX, middleY)
	a.click(middleX+cell, middleY)
	a.waitForGame("udrR")
	a.keys("ctrl+z")
	a.waitForGame("ud")
}
