package studio

import (
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/words"
)

func (d *desk) click(cell model.Point) { d.drag(cell, cell) }

func (d *desk) wantMoves(want string) {
	d.t.Helper()
	d.settle()
	same(d.t, "the moves made", d.Tab().Stage.Game().Moves().String(), want)
}

func TestClickingABoxShowsWhereItCanGoAndAClickTakesItThere(t *testing.T) {
	d := playing(t, storekeeper("---#. @$-$- ---#."))
	d.click(at(1, 1))
	d.wantMarked(render.Chosen, at(1, 1))
	d.wantMarked(render.Destination, at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(2, 1), at(0, 2), at(1, 2), at(2, 2))
	d.click(at(2, 0))
	d.wantBoard("--$#. --@$- ---#.")
	d.wantMarked(render.Destination)
	d.Tab().Undo()
	d.wantMarked(render.Chosen)
}

func TestAChosenBoxIsLetGoWithoutAMove(t *testing.T) {
	for name, letGo := range map[string]func(*desk){
		"a second click":      func(d *desk) { d.click(at(1, 0)) },
		"a wall":              func(d *desk) { d.click(at(1, 1)) },
		"a cell out of range": func(d *desk) { d.click(at(0, 1)) },
		"escape":              func(d *desk) { d.Tab().Escape() },
	} {
		t.Run(name, func(t *testing.T) {
			d := playing(t, storekeeper("@$-. -###"))
			d.click(at(1, 0))
			letGo(d)
			d.wantMarked(render.Chosen)
			d.wantMoves("")
		})
	}
}

func TestOneDragOrClickIsOneUndo(t *testing.T) {
	d := playing(t, storekeeper("@-$---. -------"))
	d.drag(at(2, 0), at(5, 0))
	d.click(at(2, 0))
	d.walk("d")
	for _, want := range []string{"rRRRll", "rRRR", "", ""} {
		d.Tab().Undo()
		d.wantMoves(want)
	}
	d.Tab().Redo()
	d.wantMoves("rRRR")

	// The same moves made again by keys are undone one by one.
	d.Tab().Undo()
	d.walk("rr")
	d.Tab().Undo()
	d.wantMoves("r")
}

func TestMidGameCopyTakesThePlayersMoves(t *testing.T) {
	d := playing(t, storekeeper("@$--. -----"))
	d.CopySolution()
	same(t, "the clipboard before any move", d.clipboard, "")
	d.walk("dur")
	d.CopySolution()
	same(t, "the clipboard", d.clipboard, "duR")
}

func TestASavedGameAndBookmarksSurviveTheFile(t *testing.T) {
	for _, name := range []string{"game.sok", "game.gridwright"} {
		t.Run(name, func(t *testing.T) {
			d := playing(t, storekeeper("####### #@$--.# #-----# #######"))
			d.walk("d")
			d.Tab().Bookmarks.Add()
			d.Tab().Bookmarks.Rename(0, "Below: the box")
			d.Tab().Solutions.Add()
			d.walk("urr")
			d.Tab().Undo()
			d.Tab().Solutions.Add()
			same(t, "games stored", len(d.Tab().Level().Solutions), 1)
			path := filepath.Join(t.TempDir(), name)
			d.Tab().File.SaveAs()
			d.choose(path)

			d = newDesk(t, storekeeper("@$."))
			d.Open(path)
			d.settle()
			same(t, "the row", d.firstStored().Detail(d.Tab().Mode()), "in progress, 3 moves")
			d.Tab().Play()
			d.wantMoves("duR")
			d.Tab().Redo()
			d.wantMoves("duRR")
			same(t, "the bookmark", d.Tab().Bookmarks.Rows()[0].Name, "Below: the box")
			d.Tab().Bookmarks.GoTo(0)
			d.wantMoves("d")
		})
	}
}

func TestStoringAGameReplacesOnlyTheOneThatItCameFrom(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Pack.Edit.Insert(model.Level{Puzzle: storekeeper("@$--. -----"), Solutions: []model.Solution{
		{Name: "Snapshot 1", Moves: modeltest.Moves("d")}, {Name: "Snapshot 2", Moves: modeltest.Moves("R")},
	}})
	d.settle()
	d.Tab().Solutions.Play(d.firstStored())
	d.walk("r")
	d.Tab().Solutions.Add()
	stored := d.Tab().Level().Solutions
	same(t, "the games", [...]string{stored[0].Name, stored[0].Moves.String(), stored[1].Moves.String()}, [...]string{"Snapshot 1", "dr", "R"})
}

func TestAJumpToABookmarkLosesNoMoves(t *testing.T) {
	d := playing(t, storekeeper("@$--. -----"))
	d.walk("dr")
	d.Tab().Bookmarks.Add()
	d.playback().Rewind()
	d.walk("rr")
	d.Tab().Bookmarks.GoTo(0)
	d.wantBoard("-$--. -@---")
	d.Tab().Stage.Game().JumpBack()
	d.wantBoard("--@$. -----")
}

func TestAnEditThatBreaksABookmarkOrASavedGameSaysSo(t *testing.T) {
	d := playing(t, storekeeper("@$--. -----"))
	d.walk("drr")
	d.Tab().Bookmarks.Add()
	d.Tab().Solutions.Add()
	d.Tab().Stage.Leave()
	d.stroke(at(2, 1))
	same(t, "the bookmark", d.Tab().Bookmarks.Rows()[0].Tone, words.Bad)
	same(t, "the game", d.firstStored().Tone, words.Bad)
	d.Tab().Play()
	d.wantMoves("")
	d.Tab().Bookmarks.GoTo(0)
	d.wantMoves("dr")
	same(t, "the notice", d.Bus.Notice(), "The level has changed, and move 3 is no longer possible.")
}

func TestPlayingBackwardsMarksTheStartAndEndsInASolution(t *testing.T) {
	d := newDesk(t, storekeeper(".-$-- ----@"))
	d.Tab().PlayBackwards()
	d.wantMarked(render.Home, at(2, 0))
	d.click(at(0, 0))
	d.wantMarked(render.Destination, at(1, 0), at(2, 0), at(3, 0))
	d.click(at(2, 0))
	same(t, "the heading", d.Tab().Verdict().Heading, "Solved backwards")
	d.CopySolution()
	if game, err := model.Replay(d.Tab().Puzzle(), modeltest.Moves(d.clipboard)); err != nil || game.Cost() != 2 {
		t.Errorf("copied %q: %v", d.clipboard, err)
	}
	d.Tab().Undo()
	d.settle()
	same(t, "solved after an undo", d.Tab().HasSolution(), false)
}

func TestBoxesOnTheirMarksAreNoSolutionIfTheKeeperIsShutOut(t *testing.T) {
	d := newDesk(t, storekeeper(".@$-"))
	d.Tab().PlayBackwards()
	d.drag(at(0, 0), at(2, 0))
	same(t, "solved", d.Tab().HasSolution(), false)
	d.wantMarked(render.Hint, at(1, 0))
}

func TestThePositionAlwaysFollowsFromTheMovesMade(t *testing.T) {
	p := storekeeper("------ -$-$-- --@-#- -.--.- ------")
	d := playing(t, p)
	rapid.Check(t, func(r *rapid.T) {
		game, cell := d.Tab().Stage.Game(), func() model.Point { return p.Size().Point(rapid.IntRange(0, 29).Draw(r, "cell")) }
		rapid.SampledFrom([]func(){
			d.Tab().Undo, d.Tab().Redo, d.Tab().Bookmarks.Add, d.Tab().Solutions.Add, game.JumpBack, game.ShowRest, d.playback().Rewind,
			func() { d.drag(cell(), cell()) }, func() { d.click(cell()) },
			func() { game.Move(model.Direction(rapid.IntRange(0, 3).Draw(r, "way")), false) },
			func() {
				if count := len(d.Tab().Level().Bookmarks); count > 0 {
					index := rapid.IntRange(0, count-1).Draw(r, "bookmark")
					d.Tab().Bookmarks.GoTo(index)
					if !slices.Equal(game.Moves(), d.Tab().Level().Bookmarks[index].Moves) {
						r.Fatalf("bookmark %d leads to %v", index, game.Moves())
					}
				}
			},
		}).Draw(r, "act")()
		d.settle()
		if replayed, _ := model.Replay(p, game.Moves()); !replayed.Position().Equal(game.Position().Puzzle) {
			r.Fatalf("after %v the board is %s", game.Moves(), modeltest.Draw(game.Position().Puzzle.Grid))
		}
	})
}

func TestABoxThatCannotMoveIsNotChosen(t *testing.T) {
	d := playing(t, storekeeper("$-@."))
	d.click(at(0, 0))
	same(t, "the notice", d.Bus.Notice(), "That box cannot be pushed from here.")
	d.click(at(1, 0))
	d.wantMoves("l")
}
