package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// notesHeight is the room for what is said about the answer. More than that scrolls.
const notesHeight = 72

// answerSection is the top of the details pane: the verdict, and what can be done about it. Its
// height depends only on the mode and on Play, so that nothing moves when a stroke changes the answer.
type answerSection struct {
	*shell
	view *fyne.Container

	heading         *tonedText
	headline, aside *parts.Text
	stopWatching    *parts.Button

	change, detail, repairDetail *parts.Text
	problems                     *fyne.Container
	listed                       []string

	// One of these three rows of buttons shows at a time.
	place                   *parts.Button
	solved, repair          *fyne.Container
	copy, optimise, newer   *parts.Button
	apply, nextFix, lastFix *parts.Button
}

func newAnswerSection(sh *shell) *answerSection {
	const note = parts.Small | parts.Wrapped
	a := sh.actions
	s := &answerSection{
		shell: sh, heading: newTonedText(parts.Strong | parts.Clipped), problems: parts.Column(0),
		headline: parts.NewText("", parts.Headline|parts.Clipped), aside: parts.NewText("", parts.Strong|parts.Muted),
		change: parts.NewText("", note|parts.Strong), detail: parts.NewText("", note|parts.Muted), repairDetail: parts.NewText("", note),
	}
	s.stopWatching = sh.iconButton(parts.GlyphCross, &action{label: "Back to the Answer", key: a.solve.stop.key, run: func() { sh.stage().StopWatching() }})
	headline := parts.Column(0, s.heading.view, parts.Across(0, parts.Stretch(s.headline), parts.Middle(s.aside), parts.Middle(s.stopWatching)))
	notes := newScroll(sh, parts.Inset(detailsMargin, 0, parts.Column(0, s.change, s.detail, s.problems, s.repairDetail)))

	s.copy, s.optimise = sh.textButton("Copy", a.edit.copySolution), sh.textButton("Optimise", a.solve.optimise)
	s.newer = sh.textButton("Shorter", &action{label: "Show the Shorter Solution That Has Been Found", key: a.transport.first.key, run: a.transport.first.run})
	s.newer.SetLook(parts.Primary)
	s.solved = sideBySide(s.copy, container.NewStack(s.optimise, s.newer))
	s.apply = sh.textButton("", a.solve.repair)
	s.lastFix, s.nextFix = sh.iconButton(parts.GlyphBack, a.solve.lastRepair), sh.iconButton(parts.GlyphForward, a.solve.nextRepair)
	s.repair = parts.Across(0, s.lastFix, parts.Stretch(s.apply), s.nextFix)
	s.place = sh.textButton("Place the boxes…", &action{label: "Generate a Start for These Walls and Targets", run: sh.placeBoxes})
	buttons := parts.Sized(detailsWidth-2*detailsMargin, 30, container.NewStack(s.solved, s.repair, s.place))

	s.view = parts.Sized(detailsWidth, 0, parts.Inset(0, 10, parts.Column(4,
		parts.Inset(detailsMargin, 0, headline), parts.Sized(detailsWidth, notesHeight, notes),
		parts.Inset(detailsMargin, 0, parts.Column(8, buttons, newBlockerSection(sh))))))
	sh.bus.On(events.Level|events.Answer|events.Tools, s.refresh)
	sh.bus.On(events.Level|events.Answer|events.Tools|events.Playback, s.refreshSecondButton)
	return s
}

func (s *answerSection) refresh() {
	t, playing := s.tab(), s.playing()
	v, watching := t.WatchedVerdict()
	if !watching {
		v = t.Verdict()
	}
	s.heading.set(v.Tone, v.Heading)
	s.headline.Set(v.Headline)
	s.aside.SetOrHide(v.Aside)
	s.change.SetOrHide(v.Change)
	s.detail.SetOrHide(v.Detail)
	parts.ShowIf(s.stopWatching, watching)
	s.listProblems(t.Diagnostics.Problems())

	var offer solving.RepairOffer
	if !playing && !watching {
		offer = t.Repairs.Offer()
	}
	s.repairDetail.SetOrHide(offer.Detail)
	s.apply.SetLabel(offer.Action)
	s.lastFix.SetEnabled(offer.Several)
	s.nextFix.SetEnabled(offer.Several)
	parts.ShowIf(s.repair, offer.Action != "")
	parts.ShowIf(s.solved, t.HasSolution())
	parts.ShowIf(s.place, len(s.listed) > 0 && t.Generator.LacksBoxes())
}

// refreshSecondButton offers a shorter solution that is waiting, or else to look for one.
func (s *answerSection) refreshSecondButton() {
	outdated := s.playback().Outdated()
	parts.ShowIf(s.newer, outdated)
	parts.ShowIf(s.optimise, !outdated && s.hasBoxes())
	s.optimise.SetEnabled(s.tab().Optimiser.Worthwhile())
}

func (s *answerSection) listProblems(problems []model.Problem) {
	parts.ShowIf(s.problems, len(problems) > 0)
	texts := make([]string, len(problems))
	for i, problem := range problems {
		texts[i] = problem.Text
	}
	if slices.Equal(texts, s.listed) {
		return
	}
	s.listed, s.problems.Objects = texts, nil
	for index, problem := range problems {
		line, tone := newTonedText(parts.Small|parts.Wrapped), words.Bad
		if problem.Warning {
			tone = words.Doubtful
		}
		line.set(tone, problem.Text)
		s.problems.Add(parts.NewTile(parts.Inset(0, 2, line.view), func() { s.do(func() { s.tab().Spotlight(index) }) }))
	}
	s.problems.Refresh()
}

// newBlockerSection has the second answer of Falling bytes.
func newBlockerSection(sh *shell) fyne.CanvasObject {
	headline, detail := parts.NewText("", parts.Headline|parts.Clipped), parts.NewText("", parts.Muted|parts.Small|parts.Clipped)
	show, copyIt := sh.textButton("Go to it", sh.actions.timeline.blocker), sh.iconButton(parts.GlyphCopy, sh.actions.edit.copyBlocker)
	show.Least.Width = 80
	view := parts.Column(0, parts.NewText("First blocking byte", parts.Strong|parts.Muted),
		parts.Across(2, parts.Stretch(headline), parts.Middle(show), parts.Middle(copyIt)), detail)
	sh.bus.On(events.Level|events.Answer|events.Tools, func() {
		parts.ShowIf(view, sh.hasTimeline() && sh.editing())
		v := sh.tab().Timeline.BlockerVerdict()
		headline.Set(v.Headline)
		detail.Set(v.Detail)
		blocker, _ := sh.tab().Blocker()
		show.SetEnabled(blocker != nil)
		copyIt.SetEnabled(blocker != nil)
		if blocker != nil && blocker.Number == sh.tab().Puzzle().Fallen && sh.tab().Editor.TimelineMoved() {
			show.SetLabel("Go back")
		} else {
			show.SetLabel("Go to it")
		}
	})
	return view
}
