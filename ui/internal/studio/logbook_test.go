package studio

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/stored"
)

func yard() model.Puzzle { return storekeeper("@$-. ---- ----").WalledIn() }

// restart quits, and starts again on the same folder.
func (d *desk) restart() *desk {
	d.t.Helper()
	d.settle()
	if err := d.Close(); err != nil {
		d.t.Fatal(err)
	}
	return newDeskIn(d.t, d.folder, storekeeper("@$."))
}

// openPack writes levels to a file, titled A, B and so on, and opens it.
func (d *desk) openPack(name string, puzzles ...model.Puzzle) string {
	d.t.Helper()
	var c model.Collection
	for i, p := range puzzles {
		c.Levels = append(c.Levels, model.Level{Info: model.Info{Title: string(rune('A' + i))}, Puzzle: p})
	}
	path := filepath.Join(d.folder, name+".gridwright")
	if _, err := levels.Save(path, c, levels.Gridwright, levels.WriteOptions{}); err != nil {
		d.t.Fatal(err)
	}
	d.Open(path)
	d.settle()
	return path
}

func (d *desk) playMoves(moves string) {
	d.t.Helper()
	if err := d.Tab().Stage.Enter(); err != nil {
		d.t.Fatal(err)
	}
	d.walk(moves)
}

func (d *desk) switchLiveOff() { d.Settings.Change(func(v *settings.Values) { v.Live = false }) }

func (d *desk) wantSolutions(want ...string) {
	d.t.Helper()
	d.settle()
	var got []string
	for _, it := range d.Tab().Solutions.List() {
		title, merits := it.Title()
		got = append(got, fmt.Sprintf("%s (%v) %v", strings.TrimSpace(title+" "+merits), it.Home, it.Moves))
	}
	same(d.t, "the list", "\n"+strings.Join(got, "\n"), "\n"+strings.Join(want, "\n"))
}

func (d *desk) logbookSize() logbook.Size {
	d.t.Helper()
	d.settle()
	size, err := d.Logbook.Size(d.t.Context())
	if err != nil {
		d.t.Fatal(err)
	}
	return size
}

const (
	bestOfYard = "Fewest pushes and moves (Only on this computer) RR"
	wonInYard  = "Your best (Only on this computer) duRR"
)

func TestAReopenedPackHasItsTableWithNoSearch(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	path := d.openPack("pack", yard(), robot("@@- --."), storekeeper("@.$"), dayEighteen())
	d.Tab().Pack.Table.SetOpen(true)
	d.settle()
	var before [][pack.Columns]string
	for index := range 4 {
		before = append(before, d.Tab().Pack.Table.Cells(index))
	}
	same(t, "the first verdict", before[0][pack.VerdictColumn], "optimal")
	d.switchLiveOff()

	d = d.restart()
	d.Open(path)
	d.settle()
	for index, want := range before {
		same(t, "a row", d.Tab().Pack.Table.Cells(index), want)
		same(t, "the states searched", d.Store.Answer(d.Tab().Pack.Subject(index).Key, solver.LeastCost).Explored, 0)
	}
}

func TestLiveWaitsForTheLogbookAndASearchStartsFromIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.switchLiveOff()
	path := d.openPack("pack", yard(), crowded())
	d.Tab().Search.Solve()
	d.Store.Learn(d.Tab().Pack.Subject(1).Key, solver.LeastCost, solver.Result{LowerBound: 9999})
	d.Settings.Change(func(v *settings.Values) { v.Live = true })

	d = d.restart()
	d.Open(path)
	d.settle()
	same(t, "proved", d.Tab().Answer().Optimal, true)
	same(t, "searched again", d.Tab().Answer().Elapsed, 0)
	d.switchLiveOff()
	d.Tab().Pack.Chosen.Select(1)
	same(t, "the bound that a search starts from", d.Store.Earlier(d.Tab().Request(0))[0].LowerBound, 9999)
}

func TestAWinAndANameFollowTheirBoardIntoAnotherFile(t *testing.T) {
	d := newDesk(t, yard())
	d.playMoves("durr")
	d.clipboard = "dduuRR"
	d.Paste()
	d.wantSolutions(bestOfYard, wonInYard, "Pasted moves (Not kept until you name it) dduuRR")
	d.Tab().Solutions.Rename(d.Tab().Solutions.List()[2], "Scenic")

	d = d.restart()
	d.openPack("turned", storekeeper("######*- #.-$@#-- #----#$- #----#-- ######--"))
	d.wantSolutions("Fewest pushes and moves (Only on this computer) LL", "Your best (Only on this computer) duLL", "Scenic (Only on this computer) dduuLL")
	d.Tab().Solutions.PutInFile(d.Tab().Solutions.List()[2])
	d.settle()
	same(t, "the name in the file", d.Tab().Level().Solutions[0].Name, "Scenic")
	same(t, "its home", d.Tab().Solutions.List()[2].Home, stored.InFile)
	same(t, "the items", len(d.Tab().Solutions.List()), 3)
}

func TestTheFewestPushesAndTheFewestMovesStandSideBySide(t *testing.T) {
	const fewestPushes, fewestMoves = "dduuddrrlluuRR", "RdrruLdlluRR"
	d := newDesk(t, storekeeper("@$."))
	d.switchLiveOff()
	d.OpenCollection(model.Collection{Levels: []model.Level{{Puzzle: yard(), Solutions: []model.Solution{
		{Name: "Old", Moves: modeltest.Moves("uu")}, {Moves: modeltest.Moves(fewestMoves)},
	}}}}, files.Origin{})
	d.Store.Win(d.Tab().Subject(), modeltest.Moves(fewestPushes))
	d.wantSolutions(
		"Fewest pushes known Your best (Only on this computer) "+fewestPushes, "Fewest moves known (In the file) "+fewestMoves, "Old (In the file) uu")
}

func TestAGameComesBackWithItsUndo(t *testing.T) {
	d := newDesk(t, yard())
	d.playMoves("d")
	d.Tab().Press(at(4, 2), false)
	d.Tab().Release(at(4, 2))
	d.walk("d")
	d.Tab().Stage.Game().Undo()

	d = d.restart()
	d.openPack("pack", yard())
	d.playMoves("")
	game := d.Tab().Stage.Game()
	same(t, "the game", game.Moves().String(), "drrr")
	game.Redo()
	same(t, "after a redo", game.Moves().String(), "drrrd")
	game.Undo()
	game.Undo()
	same(t, "after undoing the click", game.Moves().String(), "d")

	d.walk("urr")
	d = d.restart()
	d.openPack("again", yard())
	d.wantSolutions(bestOfYard, wonInYard)
}

func TestAGameOnAMirroredLevelDoesNotReplaceOneThatIsUnderWay(t *testing.T) {
	d := newDesk(t, yard(), yard().Transformed(model.FlipHorizontal))
	d.playMoves("d")
	d.settle()
	d.Tab().Pack.Chosen.Select(1)
	d.settle()
	d.walk("l")
	d.settle()
	same(t, "the mirrored game", d.Tab().Stage.Game().Moves().String(), "dl")

	d.Tab().Pack.Chosen.Select(0)
	d.settle()
	d.Tab().Stage.Leave()
	d.playMoves("")
	same(t, "the first game", d.Tab().Stage.Game().Moves().String(), "d")
	d.Tab().Solutions.Play(d.Tab().Solutions.List()[1])
	same(t, "the game in the list", d.Tab().Stage.Game().Moves().String(), "dr")
}

func TestPlayingOnFromAPlaybackDropsNoGameUnasked(t *testing.T) {
	d := newDesk(t, yard())
	d.playMoves("ddrr")
	d.Tab().Stage.Leave()
	d.playback().Seek(1)
	d.playMoves("")
	same(t, "the game", d.Tab().Stage.Game().Moves().String(), "R")
	same(t, "the notice", d.Bus.Notice(), "Playing on from the playback. Press 0 for your own game of 4 moves.")

	d = d.restart()
	d.openPack("pack", yard())
	same(t, "the game that was kept", d.Tab().Stage.Game().Moves().String(), "ddrr")
}

func TestYourGameIsStillYoursAfterALookAtAPlaybackThatBeginsLikeIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$--. -----"))
	d.playMoves("Rdu")
	d.Tab().Stage.Leave()
	d.playback().Seek(2)
	d.playMoves("")
	d.Tab().Stage.Game().JumpBack()
	d.playMoves("RR")
	win, _ := d.Tab().Stage.Win()
	same(t, "the moves", d.Tab().Stage.Game().Moves().String(), "RduRR")
	same(t, "the verdict", win.Heading, "You won")
}

func TestAGameThatTheProgramFinishedIsNotYourBest(t *testing.T) {
	d := newDesk(t, yard())
	d.playMoves("du")
	d.Tab().Stage.Game().ShowRest()
	d.wantSolutions(bestOfYard)
	d.Tab().Stage.Game().Undo()
	d.Tab().Stage.Leave()

	d = d.restart()
	d.openPack("pack", yard())
	d.playMoves("r")
	same(t, "won", d.Tab().Stage.Game().Won(), true)
	d.wantSolutions(bestOfYard)
	d.playback().Seek(2)
	d.walk("rr")
	d.wantSolutions(bestOfYard, wonInYard)
}

func TestStrokesDoNotFillTheLogbookButASaveEnters(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.openPack("pack", yard())
	before := d.logbookSize().Boards
	for x := range 4 {
		d.stroke(at(1+x, 3))
	}
	same(t, "the boards after strokes", d.logbookSize().Boards, before)
	d.Tab().File.Save()
	same(t, "the boards after a save", d.logbookSize().Boards, before+1)
}

func TestAnEditThatMeetsAKnownBoardSaysWhereAndOpensIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	known := storekeeper("@$-. ---- #---").WalledIn().Transformed(model.RotateClockwise)
	path := d.openPack("old", storekeeper("@-$."), known)
	same(t, "the places besides its own file", len(d.Places()), 0)

	d = d.restart()
	d.openPack("new", yard())
	d.stroke(at(1, 3))
	same(t, "the places", fmt.Sprint(d.Places()), fmt.Sprint([]logbook.Place{{Path: path, Title: "B", Number: 2}}))
	mine, place := d.Tab(), d.Places()[0]

	d.openPack("old", storekeeper("@-$."), storekeeper("@--$."), known) // it has moved since
	d.CloseTab(d.Tab())
	d.Show(mine)
	d.OpenPlace(place)
	d.settle()
	same(t, "the file", d.Tab().File.Origin().Path, path)
	same(t, "the level", d.Tab().Pack.Current(), 2)

	d.openPack("old", storekeeper("@-$."))
	d.Show(mine)
	d.OpenPlace(place)
	d.settle()
	same(t, "the notice", d.Bus.Notice(), "old.gridwright no longer has that board.")
}

func TestPastingKnownLevelsOffersJustTheirSolutions(t *testing.T) {
	d := newDesk(t, storekeeper("@-$."), yard())
	d.clipboard = "######\n#.-$@#\n#----#\n#----#\n######\nSolution\nduLL\nSolution\nuu\n\n#######\n#@$--.#\n#######\n"
	d.Paste()
	d.answer("Take just the solutions")
	same(t, "the notice", d.Bus.Notice(), "Took 1 new solution for 1 level. Added 1 level from the clipboard.")
	same(t, "the levels", d.Tab().Pack.Count(), 3)
	same(t, "the solutions", fmt.Sprint(d.Tab().Pack.Level(2).Solutions[0].Moves, len(d.Tab().Pack.Level(2).Solutions)), "duRR 1")

	d.Paste()
	d.answer("Add duplicates")
	same(t, "the levels with duplicates", d.Tab().Pack.Count(), 5)

	d.clipboard = "#######\n#@$--.#\n#######\n\n########\n#@$---.#\n########\n"
	d.Paste()
	d.answer("Add just the others")
	same(t, "the levels with one more", d.Tab().Pack.Count(), 6)
}

func TestOpeningAFileLeavesTheSamplesWithAGameInThem(t *testing.T) {
	d := newDesk(t, yard())
	d.OpenSamples()
	d.playMoves("udlr")
	d.Tab().Stage.Leave()
	d.openPack("pack", yard())
	same(t, "the first tab", d.Tabs()[0].File.Name(), samplesName)
}

func TestForgettingALevelAndEverything(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.openPack("pack", yard(), yard().Transformed(model.FlipHorizontal), storekeeper("@-$."))
	d.playMoves("durr")
	for index, moves := range []string{"d", "r"} {
		d.Tab().Pack.Chosen.Select(index + 1)
		d.walk(moves)
	}
	d.Tab().Pack.Chosen.Select(0)
	same(t, "the boards with own work", d.logbookSize().Lasting, 2)

	d.ShowLogbook()
	d.answer("Forget this level…")
	d.answer("Forget")
	d.wantSolutions(bestOfYard)
	d.Tab().Pack.Chosen.Select(1)
	same(t, "the game on the mirrored copy", d.playback().Len(), 0)
	same(t, "the boards left with own work", d.logbookSize().Lasting, 1)

	d.ShowLogbook()
	d.answer("Forget everything…")
	d.answer("Forget")
	d.settle()
	same(t, "the notice", d.Bus.Notice(), "The logbook has forgotten everything.")
	d.Tab().Pack.Chosen.Select(2)
	same(t, "the other game", d.playback().Len(), 0)
	same(t, "the boards left", d.logbookSize().Boards, 0)
}

func TestTwoWindowsSeeEachOthersWork(t *testing.T) {
	one := newDesk(t, yard())
	two := newDeskIn(t, one.folder, yard())
	one.playMoves("durr")
	two.Tab().Solutions.Rename(two.Tab().Solutions.List()[0], "Direct")
	two.settle()
	for _, d := range []*desk{one, two} {
		d.Until(func() bool { return len(d.Store.Entry(d.Tab().Subject().Key).Named)+len(d.Tab().Solutions.List()) == 3 })
		d.wantSolutions("Direct "+bestOfYard, wonInYard)
	}
}

func TestThisRunsWorkOutlastsALogbookThatIsDamagedMeanwhile(t *testing.T) {
	d := newDesk(t, yard())
	d.playMoves("durr")
	d.logbookSize()
	if err := os.WriteFile(d.Logbook.Path(), []byte("Not a database at all."), 0o600); err != nil {
		t.Fatal(err)
	}
	d.logbookSize()
	d.Until(func() bool { return len(d.questions) > 0 })
	same(t, "the warning", d.questions[0].Title, "The logbook was damaged")

	d = d.restart()
	d.openPack("pack", yard())
	d.wantSolutions(bestOfYard, wonInYard)
}

func TestWorkThatCannotBeKeptIsAskedAboutAtQuit(t *testing.T) {
	folder, quit := t.TempDir(), false
	if err := os.Mkdir(filepath.Join(folder, "logbook.db"), 0o700); err != nil {
		t.Fatal(err)
	}
	d := newDeskIn(t, folder, yard(), storekeeper("@-$."))
	d.wantHeadline("2 pushes")
	d.Quit(func() { quit = true })
	d.settle()
	same(t, "quit with nothing to lose", quit, true)

	quit = false
	d.playMoves("durr")
	d.Tab().Stage.Game().Undo()
	d.Quit(func() { quit = true })
	d.answer("Put them in a file")
	same(t, "quit before the save", quit, false)
	path := filepath.Join(folder, "kept.gridwright")
	d.choose(path)
	same(t, "quit after it", quit, true)
	file, err := levels.ReadFile(path, levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	same(t, "the file", fmt.Sprint(file.Collection.Levels[0].Solutions), "[{ duRR  0 } { RR  0 } {SaveGame duRR  1 }]")
	same(t, "the warnings", len(d.questions), 1)
	same(t, "the warning", d.questions[0].Title, "The logbook cannot be used")
}

func TestALogbookThatCannotBeWrittenDoesNotClaimToHaveForgotten(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "logbook.db"), 0o700); err != nil {
		t.Fatal(err)
	}
	d := newDeskIn(t, folder, yard())
	d.Until(func() bool { return len(d.questions) > 0 })
	d.ShowLogbook()
	d.answer("Forget everything…")
	d.answer("Forget")
	d.settle()
	same(t, "the complaint", d.questions[len(d.questions)-1].Title, "The logbook could not forget everything")
	same(t, "the notice", d.Bus.Notice(), "")
}
