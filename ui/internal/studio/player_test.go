package studio

import (
	"testing"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

func (d *desk) allowSpoilers() {
	d.Settings.Change(func(v *settings.Values) { v.Play.Spoilers = true })
	d.settle()
}

func (d *desk) wantRow(index int, want string) {
	d.t.Helper()
	d.settle()
	same(d.t, "the row", d.Tab().Pack.ShowRow(index).Summary, want)
}

func TestPlayGivesNothingAwayUntilAsked(t *testing.T) {
	d := playing(t, court())
	d.walk("rruL")
	same(t, "the verdict", d.Tab().Verdict(), words.Verdict{Heading: "Playing", Headline: "1 push", Detail: "4 moves."})
	same(t, "the overlays", d.Tab().Scene().Layers&render.Trail, 0)
	d.wantMarked(render.Trouble)
	d.Tab().Stage.Game().Hint()
	d.wantMarked(render.Trouble, at(0, 2))
	same(t, "the heading", d.Tab().Verdict().Heading, "This can no longer be won")
	d.Tab().Undo()
	d.allowSpoilers()
	same(t, "the detail", d.Tab().Verdict().Detail, "3 moves. The optimum is 2 pushes.")
}

func TestAWinIsComparedInPushesAndInMoves(t *testing.T) {
	d := playing(t, court())
	d.walk("ud" + "uRdrU")
	win, over := d.Tab().Stage.Win()
	same(t, "over", over, true)
	same(t, "the win", win, words.Verdict{
		Tone: words.Good, Heading: "You won", Headline: "2 pushes, 7 moves", Detail: "That is the fewest pushes.\n2 moves over the fewest, 5.",
	})
}

func TestPlayStaysOnAndTicksOnlyThePlayersOwnWins(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	path := d.openPack("pack", court(), storekeeper("@$-."), storekeeper("@$--."))
	d.Tab().Play()
	d.walk("uRdrU")
	d.Tab().Pack.Chosen.Select(1)
	d.settle()
	d.Tab().Stage.Game().ShowRest()
	d.settle()
	same(t, "the heading", d.Tab().Verdict().Heading, "The solver finished it")
	d.Tab().Pack.Chosen.Select(2)
	d.walk("r")

	d = d.restart()
	d.Open(path)
	d.settle()
	same(t, "playing", d.Tab().Stage.Playing(), true)
	d.wantRow(0, "2 pushes, 5 moves")
	d.wantRow(1, "not won yet")
	d.wantRow(2, "begun")
	d.Tab().Stage.Leave()
	d.wantRow(1, "2 pushes")
}

func TestPlayStartsTheLevelWhereverTheTimelineStands(t *testing.T) {
	d := newDesk(t, dayEighteen())
	d.allowSpoilers()
	d.Tab().SetTimeline(21)
	d.wantUnsolvable()
	d.Tab().Play()
	d.settle()
	same(t, "the verdict", d.Tab().Verdict(), words.Verdict{Heading: "Playing", Headline: "0 steps", Detail: "The optimum is 22 steps."})
}

func TestPlayOutlastsACrash(t *testing.T) {
	d := newDesk(t, yard())
	d.playMoves("d")
	d.settle()
	same(t, "Play is on in the file", settings.Load(d.folder, d.Bus).Play.On, true)
}
