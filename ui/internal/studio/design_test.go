package studio

import (
	"fmt"
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/settings"
)

// outAndBack is meant to be solved by pushing the box into the room, and then all the way back.
// The gap at 3,3 lets the keeper get behind it instead.
const (
	outAndBack = `
		#########
		#####---#
		#.-@$---#
		###-#---#
		###-----#
		#########`
	outAndBackTrick = "RRurrdLLLLL"
)

func newDesignDesk(t *testing.T, puzzles ...model.Puzzle) *desk {
	t.Helper()
	d := newDesk(t, puzzles...)
	d.Settings.Change(func(v *settings.Values) { v.Layout.Design = true })
	d.settle()
	return d
}

// signs returns where the board shows a kind of sign, in order.
func (d *desk) signs(kind render.SignKind) string {
	var places []string
	for _, signs := range d.Tab().Scene().Signs {
		if signs.Kind != kind {
			continue
		}
		for _, cell := range signs.Cells {
			places = append(places, cell.String())
		}
		for _, push := range signs.Pushes {
			places = append(places, solver.Step{At: push.From, Dir: push.Dir, Push: true}.String())
		}
	}
	slices.Sort(places)
	return fmt.Sprint(places)
}

func (d *desk) pick(from, to model.Point) {
	d.Tab().Press(from, false)
	d.Tab().Editor.Drag(to)
	d.Tab().Release(to)
	d.settle()
}

func TestAShortcutIsFoundClosedAndTidied(t *testing.T) {
	d := newDesignDesk(t, storekeeper(outAndBack))
	d.Tab().Design.Ask(design.AskIntended)
	d.Tab().Design.Intended.Play()
	d.walk(outAndBackTrick)
	same(t, "the finding", d.Tab().Design.Finding().Heading, "4 pushes can be skipped")
	same(t, "the skippable pushes", d.signs(render.Skippable), "[4,2,r 5,2,l 5,2,r 6,2,l]")

	d.Tab().Design.Intended.StepShortcut(1)
	d.settle()
	same(t, "the shortcut", d.Tab().Design.Finding().Heading, "Another way takes 3 pushes")
	same(t, "its moves", d.playback().Track().Moves().String(), "ddrruuLLL")
	same(t, "what it leaves out", d.signs(render.OnlyThere), "[4,2,r 5,2,l 5,2,r 6,2,l]")
	d.playback().Seek(7)
	same(t, "the intended box, after as many pushes", d.signs(render.OtherBox), "[5,2]")

	d.stroke(at(3, 3))
	same(t, "the shortcut, once it is walled", d.Tab().Design.Finding().Heading, "Forced")

	d.Tab().Design.Ask(design.AskTidy)
	d.settle()
	d.wantBoard("######### #####---# #.-@$---# #####---# ###-----# #########")
	same(t, "the preview", modeltest.Draw(d.Tab().Scene().Puzzle.Grid), "--------- ######### #.-@$---# #####---# ----##### ---------")
	d.Tab().Design.Tidy.Apply()
	d.wantHeadline("7 pushes")
	d.wantBoard("######### #.-@$---# #####---# ----#####")
	d.Tab().Undo()
	d.wantBoard("######### #####---# #.-@$---# #####---# ###-----# #########")
}

func TestTheIntendedSolutionSurvivesANewWalkButNotABlockedPush(t *testing.T) {
	d := newDesignDesk(t, storekeeper(outAndBack))
	d.Tab().Design.Ask(design.AskIntended)
	d.Tab().Design.Intended.Take(modeltest.Moves(outAndBackTrick))
	d.stroke(at(6, 1))
	same(t, "with a wall on the walk", d.Tab().Design.Finding().Heading, "4 pushes can be skipped")
	d.stroke(at(6, 2))
	same(t, "with a wall on the box's way", d.Tab().Design.Finding().Heading, "Your solution is broken")
	d.Tab().Undo()
	d.settle()
	same(t, "after undo", d.Tab().Design.Finding().Heading, "4 pushes can be skipped")
}

func TestPickingAvoidsCellsAndPushesAndDrawsNothing(t *testing.T) {
	d := newDesignDesk(t, storekeeper(outAndBack), storekeeper("@$."))
	d.Tab().Design.Ask(design.AskDetour)
	d.pick(at(3, 2), at(1, 2))
	same(t, "a forced push", d.Tab().Design.Finding().Detail, "There is no solution without the push left from 3,2.")
	d.pick(at(5, 2), at(5, 2))
	same(t, "that push and a cell", d.Tab().Design.Finding().Heading, "At least one is needed")
	d.pick(at(3, 2), at(2, 2))
	same(t, "the signs", d.signs(render.Avoided), "[5,2]")
	same(t, "a cell that is not needed", d.Tab().Design.Finding().Heading, "Another way takes 3 pushes")
	same(t, "something to undo", d.Tab().CanUndo(), false)

	d.Tab().BeginEdit().SetTool(editor.Brush)
	same(t, "the pick, once a tool is chosen", d.Tab().Design.Picking(), false)
	d.Tab().Pack.Chosen.Select(1)
	d.settle()
	same(t, "the question, on another level", d.Tab().Design.Asked(), design.NoQuestion)
}

func TestFactsFollowEachEditOnlyWhileThePageIsInView(t *testing.T) {
	d := newDesk(t, robot("@@--- --#-- ----."))
	if _, known := d.Tab().Design.Facts.Known(); known {
		t.Error("analysed a level with the page out of view")
	}
	d.Settings.Change(func(v *settings.Values) { v.Live = false })
	d.Tab().Design.Ask(design.AskForced)
	d.settle()
	same(t, "the forced cells", d.signs(render.Forced), "[0,0 1,0 4,2]")
	d.stroke(at(2, 0))
	same(t, "those after an edit", d.signs(render.Forced), "[0,0 0,2 1,0 1,2 2,2 3,2 4,2]")
}

func TestShortestSolutionsAreSteppedThroughWithTheirDifferences(t *testing.T) {
	d := newDesignDesk(t, storekeeper("@---- -$--- --.-- -----"))
	d.Tab().Design.Ask(design.AskShortest)
	first := d.playback().Track().Moves().String()
	d.Tab().Design.Shortest.Step(1)
	d.settle()
	differences := []string{d.signs(render.OnlyHere), d.signs(render.OnlyThere)}
	slices.Sort(differences)
	same(t, "the differences", fmt.Sprint(differences), "[[1,1,d 1,2,r] [1,1,r 2,1,d]]")
	d.Tab().Design.Shortest.Step(1)
	d.settle()
	same(t, "the solution after the last", d.playback().Track().Moves().String(), first)
}

func TestTheStripMarksTheFatalChoices(t *testing.T) {
	d := newDesignDesk(t, storekeeper("@---- -$-.- -----"))
	d.Tab().Design.Ask(design.AskChoices)
	d.playback().Seek(1)
	same(t, "the choices", d.Tab().Design.Finding().Heading, "4 choices here, 3 fatal")
	same(t, "the signs", d.signs(render.Fatal), "[1,1,d 1,1,l 1,1,u]")
}

func TestLocksFollowTheLevelAndHoldAgainstTidy(t *testing.T) {
	d := newDesignDesk(t, storekeeper("------- ------- --@$.-- -------"))
	d.Tab().Design.Ask(design.AskLocks)
	d.pick(at(3, 1), at(5, 1))
	d.pick(at(5, 1), at(5, 1))
	same(t, "the locks", d.signs(render.Locked), "[3,1 4,1]")
	d.Tab().Undo()
	d.Tab().Undo()
	same(t, "the locks after two undos", d.signs(render.Locked), "[]")
	d.Tab().Editor.SetSelection(model.Bounds(at(4, 1)))
	d.Tab().Editor.ToggleLocks()

	d.Tab().BeginEdit().PutAway()
	d.Tab().Editor.Transform(model.FlipHorizontal)
	same(t, "the lock, flipped", d.signs(render.Locked), "[2,1]")
	d.Tab().Editor.Transform(model.RotateClockwise)
	same(t, "the lock, rotated", d.signs(render.Locked), "[2,2]")
	if err := d.Tab().Editor.Resize(model.Rect{Origin: at(-2, 0), Size: model.Size{Width: 6, Height: 7}}); err != nil {
		t.Fatal(err)
	}
	same(t, "the lock, resized", d.signs(render.Locked), "[4,2]")

	d.Tab().Design.Ask(design.AskTidy)
	d.settle()
	d.Tab().Design.Tidy.Apply()
	d.wantBoard("#### #.-# #$## #@#- ###-")
	same(t, "the lock, tidied", d.signs(render.Locked), "[2,1]")
}
