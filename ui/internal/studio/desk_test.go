package studio

import (
	"flag"
	"log"
	"slices"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs/jobstest"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/watch"
)

func TestMain(m *testing.M) {
	// Set before parsing, so that -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// desk is a studio with a stand-in for the window. The test's goroutine is its UI thread.
type desk struct {
	*Studio
	*jobstest.Loop
	t      testing.TB
	folder string

	questions []dialog.Question
	request   *dialog.FileRequest
	legend    *LegendRequest
	clipboard string
}

func newDesk(tb testing.TB, puzzles ...model.Puzzle) *desk {
	tb.Helper()
	return newDeskIn(tb, tb.TempDir(), puzzles...)
}

func newDeskIn(tb testing.TB, folder string, puzzles ...model.Puzzle) *desk {
	tb.Helper()
	var c model.Collection
	for _, p := range puzzles {
		c.Levels = append(c.Levels, model.Level{Puzzle: p})
	}
	d := &desk{t: tb, folder: folder, Loop: jobstest.NewLoop(tb)}
	d.Studio = New(d, folder, "test")
	d.OpenCollection(c, files.Origin{Name: "Test"})
	tb.Cleanup(func() {
		d.Scope.Close()
		_ = d.Logbook.Close()
	})
	d.settle()
	return d
}

func (d *desk) Ask(q dialog.Question)           { d.questions = append(d.questions, q) }
func (d *desk) ChooseFile(r dialog.FileRequest) { d.request = &r }
func (d *desk) AskLegend(r *LegendRequest)      { d.legend = r }
func (d *desk) Clipboard() string               { return d.clipboard }
func (d *desk) SetClipboard(text string)        { d.clipboard = text }

// settle runs the event loop until no work is left, and lets the pieces come to rest.
func (d *desk) settle() {
	d.t.Helper()
	d.Until(func() bool {
		for d.playback().Moving() {
			d.Tab().Stage.Tick(time.Second)
			d.Drain()
		}
		return !d.Scope.Busy()
	})
}

// answer gives one of the choices of the latest question.
func (d *desk) answer(label string) {
	d.t.Helper()
	d.settle()
	if len(d.questions) == 0 {
		d.t.Fatalf("nothing was asked, so %q cannot be chosen", label)
	}
	question := d.questions[len(d.questions)-1]
	d.questions = d.questions[:len(d.questions)-1]
	index := slices.IndexFunc(question.Choices, func(c dialog.Choice) bool { return c.Label == label })
	if index < 0 {
		d.t.Fatalf("%q (%s) does not offer %q", question.Title, question.Text, label)
	}
	question.Choices[index].Do()
	d.settle()
}

// choose types a path into the file dialog.
func (d *desk) choose(path string) {
	request := *d.request
	d.request = nil
	request.Chosen(request.Settle(path))
	d.settle()
}

func (d *desk) stroke(cells ...model.Point) {
	d.Tab().Editor.Press(cells[0], false)
	for _, cell := range cells[1:] {
		d.Tab().Editor.Drag(cell)
	}
	d.Tab().Editor.Release()
	d.settle()
}

func (d *desk) walk(moves string) {
	for _, m := range modeltest.Moves(moves) {
		d.Tab().Stage.Game().Move(m.Dir, false)
	}
	d.settle()
}

func (d *desk) wantBoard(want string) {
	d.t.Helper()
	same(d.t, "the board", modeltest.Draw(d.Tab().Stage.Position().Puzzle.Grid), want)
}

func (d *desk) wantHeadline(want string) {
	d.t.Helper()
	d.settle()
	same(d.t, "the answer", d.Tab().Verdict().Headline, want)
}

func (d *desk) wantUnsolvable() {
	d.t.Helper()
	d.settle()
	same(d.t, "the answer", d.Tab().Verdict().Heading, "No solution exists")
}

// firstStored returns the first of the list's items that are in the file.
func (d *desk) firstStored() stored.Item {
	return slices.DeleteFunc(d.Tab().Solutions.List(), func(it stored.Item) bool { return it.Home != stored.InFile })[0]
}

func (d *desk) playback() *play.Playback { return d.Tab().Stage.Playback() }

func (d *desk) setGoal(goal solver.Goal) {
	d.Settings.Change(func(v *settings.Values) { v.Goal = goal })
}

func (d *desk) collection() model.Collection {
	list := d.Tab().Pack
	c := model.Collection{Info: list.Info()}
	for index := range list.Count() {
		c.Levels = append(c.Levels, list.Level(index))
	}
	return c
}

func same[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func at(x, y int) model.Point { return model.Point{X: x, Y: y} }

func storekeeper(board string) model.Puzzle { return modeltest.Parse(model.Storekeeper, board) }
func robot(board string) model.Puzzle       { return modeltest.Parse(model.Robot, board) }

// dayEighteen is the example of Advent of Code 2024, day 18.
func dayEighteen() model.Puzzle {
	p := modeltest.Parse(model.FallingBytes, "@------ ------- ------- ------- ------- ------- ------.")
	p.Bytes = modeltest.Bytes("5,4 4,2 4,5 3,0 2,1 6,3 2,4 1,5 0,6 3,3 2,6 5,1 1,2 5,5 2,5 6,5 1,4 0,4 6,4 1,1 6,1 1,0 0,5 1,6 2,0")
	p.Fallen = 12
	return p
}

// crowded is a level whose optimum no search proves while a test waits.
func crowded() model.Puzzle {
	return storekeeper(`
		####################
		#@-----#-----#-----#
		#-$-$$-#-$$$-#-$-$-#
		#--$---$--$--$--$--#
		#-$-$$-#-$-$-#-$$$-#
		#------#-----#-----#
		###-######-######-##
		#------#-----#-----#
		#-....-#-...-#-...-#
		#--..----....----..#
		#-..---#-----#-.---#
		#------#-----#-----#
		####################`)
}

func (d *desk) exportAnimation(show watch.Show, options render.GIFOptions) {
	d.t.Helper()
	scene, has := d.Tab().Animation(show)
	same(d.t, "there is something to animate", has, true)
	d.Tab().Export.Animation(scene, show, render.Light(), options)
}
