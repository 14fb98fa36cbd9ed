//go:build realwindow

package realwindow

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/logbook/logbooktest"
)

// waitForEntry waits until the logbook's file has something on a board.
func (s *screen) waitForEntry(board, what string, has func(logbook.Entry) bool) {
	s.t.Helper()
	file, err := levels.Read("a board", []byte(board), levels.ReadOptions{})
	must(s.t, err)
	book := logbooktest.Open(s.t, filepath.Join(s.home, ".config", "gridwright"))
	defer book.Close()
	s.waitFor(what+" in the logbook", func() bool {
		return has(book.Recall(s.t.Context(), logbook.BoardOf(file.Collection.Levels[0].Puzzle))[0])
	})
}

// waitForListed uses Copy in the menu of a row of the Solutions page, until that gives some moves.
// Playing the row would start a search.
func (a *app) waitForListed(row int, moves string) {
	a.t.Helper()
	const tabX, tabY, firstRowY, rowHeight, copyBelow = 1105, 277, 355, 70, 150
	a.click(tabX, tabY)
	a.setClipboard("(nothing copied)")
	a.waitFor("the list to have "+moves, func() bool {
		y := firstRowY + row*rowHeight
		a.xdotool(fmt.Sprintf("mousemove %d %d click 3 mousemove %d %d click 1", tabX, y, tabX+20, y+copyBelow))
		return a.clipboard() == moves
	})
}

func mirrored(board string) string {
	rows := strings.Split(board, "\n")
	for i, row := range rows {
		cells := []byte(row)
		slices.Reverse(cells)
		rows[i] = string(cells)
	}
	return strings.Join(rows, "\n")
}

func TestAWinAGameAndAnOptimisedSolutionLast(t *testing.T) {
	second := strings.Replace(corridor, "#@$  .#", "#@ $ .#", 1)
	for _, end := range []string{"quit", "kill"} {
		t.Run(end, func(t *testing.T) {
			s := newScreen(t)
			s.write("pack.sok", corridor+"\n"+second+halls)
			a := s.start("pack.sok")
			a.waitForMoves(3)
			a.keys("F6 Up Down Right Right Right")
			a.waitForGame("udRRR")
			a.keys("Next Down Right Right ctrl+z")
			a.waitForGame("dr")

			a.keys("F6 Next F5")
			a.waitToCopy("ctrl+shift+c", "a first solution", func(string) bool { return true })
			a.keys("Escape")
			a.waitToCopy("ctrl+shift+c", "the solution", func(string) bool { return true })
			// A detour gives the optimiser something that it is sure to find.
			long := "rl" + a.clipboard()
			a.setClipboard(long)
			a.keys("ctrl+v")
			a.waitForGame(long)
			a.keys("F8")
			a.waitToCopy("ctrl+shift+c", "a shorter solution", func(moves string) bool { return moves != long })
			a.keys("Escape")
			a.waitToSettle(wholeScreen)
			a.keys("Escape Home")
			a.waitToCopy("ctrl+shift+c", "the best solution", func(string) bool { return true })
			best := a.clipboard()

			if end == "quit" {
				a.quit()
			} else {
				s.waitForEntry(halls, "the optimised solution", func(e logbook.Entry) bool { return e.Best != nil && e.Best[0].Moves.String() == best })
				a.kill()
			}

			// With Live off, nothing is searched for again.
			s.write(".config/gridwright/settings.json", `{"live": false}`)
			s.write("other.sok", halls+"\n"+mirrored(corridor)+"\n"+second)
			a = s.start("other.sok")
			a.waitForListed(0, best)
			a.keys("Next")
			a.waitForListed(1, "udLLL")
			a.keys("Next F6")
			a.waitForGame("dr")
			a.keys("ctrl+y")
			a.waitForGame("drr")
		})
	}
}

func TestTwoWindowsShareTheLogbook(t *testing.T) {
	one, two := newScreen(t), newScreen(t)
	two.home, two.env = one.home, append(two.env, "HOME="+one.home)
	one.write("room.sok", corridor)
	one.write("mirrored.sok", mirrored(corridor))
	a, b := one.start("room.sok"), two.start("mirrored.sok")
	a.waitForMoves(3)
	b.waitForMoves(3)

	a.keys("F6 Up Down Right Right Right")
	a.waitForGame("udRRR")
	b.waitForListed(1, "udLLL")
	b.keys("F6 Home Down Left")
	b.waitForGame("dl")
	b.quit()
	a.quit()

	a = one.start("room.sok") // in Play, as it was left
	a.waitForGame("dr")
	a.keys("F6")
	a.waitForListed(1, "udRRR")
}
