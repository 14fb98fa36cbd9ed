package design_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab/tabtest"
)

// twoWays can be solved by pushing the box into the room and back, or by walking round behind it.
const twoWays = "######### #####---# #.-@$---# ###-#---# ###-----# #########"

func ask(tab *tabtest.Tab, q design.Question) {
	tab.Design.Ask(q)
	tab.Settle()
}

func kindsOfSign(scene render.Scene) (kinds []render.SignKind) {
	for _, signs := range scene.Signs {
		if len(signs.Cells)+len(signs.Pushes) > 0 {
			kinds = append(kinds, signs.Kind)
		}
	}
	return slices.Compact(kinds)
}

func TestOneQuestionHasTheBoardAtATime(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, twoWays)
	tab.Settings.Show(settings.Dead, true)
	for _, test := range []struct {
		question design.Question
		signs    []render.SignKind
		quiet    bool
	}{
		{design.AskForced, []render.SignKind{render.Forced}, true},
		{design.AskSpare, []render.SignKind{render.Spare}, true},
		{design.AskWhatIf, nil, true},
		{design.AskShortest, nil, false},
		{design.AskDetour, nil, false},
		{design.NoQuestion, nil, false},
	} {
		ask(tab, test.question)
		scene, heading := tab.Scene(), tab.Design.Finding().Heading
		tabtest.Same(t, heading+": only its own signs", slices.Equal(kindsOfSign(scene), test.signs), true)
		tabtest.Same(t, heading+": the trail is quiet", scene.Layers&render.Quiet != 0, test.quiet)
		tabtest.Same(t, heading+": cells are coloured", scene.Effects != nil, test.question == design.AskWhatIf)
		tabtest.Same(t, heading+": dead squares show", scene.Dead != nil, test.question == design.NoQuestion)
	}
}

func TestAFindingSpeaksOnlyOfSignsThatAreThere(t *testing.T) {
	speaks := func(tab *tabtest.Tab, word string, kind render.SignKind, want bool) {
		t.Helper()
		tab.Settle()
		tabtest.Same(t, "the finding says "+word, strings.Contains(tab.Design.Finding().Detail, word), want)
		tabtest.Same(t, "the board has that sign", slices.Contains(kindsOfSign(tab.Scene()), kind), want)
	}
	roomy, tight := tabtest.Open(t, model.Storekeeper, twoWays), tabtest.Open(t, model.Storekeeper, "@$.")
	ask(roomy, design.AskSpare)
	speaks(roomy, "hatched", render.Spare, true)
	ask(tight, design.AskSpare)
	speaks(tight, "hatched", render.Spare, false)

	ask(roomy, design.AskIntended)
	roomy.Design.Intended.Take(modeltest.Moves("RRurrdLLLLL"))
	speaks(roomy, "Diamonds", render.Skippable, true)
	roomy.Design.Intended.StepShortcut(1)
	speaks(roomy, "Diamonds", render.Skippable, false)
}

func TestEveryQuestionHasAFindingForAnyLevel(t *testing.T) {
	for _, board := range []string{"@$.", "@.$", "@$-"} {
		tab := tabtest.Open(t, model.Storekeeper, board)
		for q := range design.Questions {
			ask(tab, q)
			if heading := tab.Design.Finding().Heading; heading == "" || strings.HasSuffix(heading, "…") {
				t.Errorf("on %s, question %d ends with the heading %q", board, q, heading)
			}
		}
	}
}

func TestChoicesAreOfferedOnlyWhereAMoveCanBeFatal(t *testing.T) {
	tab := tabtest.Open(t, model.FallingBytes, "@- -.")
	tabtest.Same(t, "offered while the bytes lie still", tab.Design.Offers(design.AskChoices), false)
	tab.Editor.SetRace(true)
	ask(tab, design.AskChoices)
	tabtest.Same(t, "the question in a race", tab.Design.Asked(), design.AskChoices)
	tab.Undo()
	tab.Settle()
	tabtest.Same(t, "the question once the race is off", tab.Design.Asked(), design.NoQuestion)
}

func TestEscapeDuringAPressLeavesNothingPicked(t *testing.T) {
	for _, q := range []design.Question{design.AskPlaces, design.AskDetour} {
		tab := tabtest.Open(t, model.Storekeeper, twoWays)
		ask(tab, q)
		box := model.Point{X: 4, Y: 2}
		tab.Press(box, false)
		tab.Design.Escape()
		tab.Release(box)
		tabtest.Same(t, "there is a step to avoid", tab.Design.Detour.Any(), false)
	}
}

func TestChoicesThatAreUnknownAreNotSaidToBeNone(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$-.")
	ask(tab, design.AskChoices)
	tabtest.Same(t, "at the start", tab.Design.Finding().Heading, "1 choice here")
	tab.Stage.Playback().Seek(2)
	tabtest.Same(t, "at the end", tab.Design.Finding().Heading, "No choice is left here")
	tab.Watch("Half a solution", modeltest.Moves("R"))
	tab.Settle()
	tab.Stage.Playback().Seek(0)
	tabtest.Same(t, "before a push that was not analysed", tab.Design.Finding().Heading, "The choices here are unknown")
}

func TestAStoppedCheckIsNotSaidToGoOn(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, twoWays)
	// The analysis waits behind an urgent job, and so is stopped before it has found anything.
	tab.Scope.Task("Waiting", nil).Start(jobs.Urgent, func(ctx context.Context, _ jobs.Share) func() {
		<-ctx.Done()
		return func() {}
	})
	tab.Design.Ask(design.AskIntended)
	tab.Design.Intended.Take(modeltest.Moves("RRurrdLLLLL"))
	tab.Drain()
	tabtest.Same(t, "meanwhile", tab.Design.Finding().Heading, "Checking your solution…")
	tab.Stop()
	tab.Settle()
	tabtest.Same(t, "afterwards", tab.Design.Finding().Heading, "Not checked")
}

func TestPastTheBlockerTheTimelineIsBlamedAndNotTheLevel(t *testing.T) {
	p := modeltest.Parse(model.FallingBytes, "@-.")
	p.Bytes = modeltest.Bytes("1,0")
	tab := tabtest.OpenLevels(t, model.Level{Puzzle: p})
	tab.Timeline.Seek(1)
	ask(tab, design.AskForced)
	tabtest.Same(t, "the reason", tab.Design.Finding().Detail, "No route is left with so many bytes fallen. Move the timeline back.")
}
