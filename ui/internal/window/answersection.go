package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// verdictCard shows one verdict.
type verdictCard struct {
	view                            *fyne.Container
	heading                         *tonedText
	headline, aside, change, detail *parts.Text
}

// newVerdictCard returns a card with buttons beside its headline.
func newVerdictCard(buttons ...fyne.CanvasObject) *verdictCard {
	c := &verdictCard{
		heading:  newTonedText(parts.Strong | parts.Clipped),
		headline: parts.NewText("", parts.Headline|parts.Clipped), aside: parts.NewText("", parts.Strong|parts.Muted),
		change: parts.NewText("", parts.Strong|parts.Wrapped), detail: parts.NewText("", parts.Muted|parts.Wrapped),
	}
	c.view = parts.Column(0, c.heading.view, parts.Across(0, 0, c.headline, parts.Middle(c.aside), parts.Middle(parts.Row(0, buttons...))), c.change, c.detail)
	return c
}

func (c *verdictCard) show(v words.Verdict, visible bool) {
	if visible {
		c.heading.set(v.Tone, v.Heading)
		c.headline.Set(v.Headline)
		c.aside.SetOrHide(v.Aside)
		c.change.SetOrHide(v.Change)
		c.detail.SetOrHide(v.Detail)
	}
	parts.ShowIf(c.view, visible)
}

// answerSection is the top of the details pane: the verdicts, and what can be done about them.
type answerSection struct {
	*shell
	view *fyne.Container

	main, blocker, watched *verdictCard
	solved                 *fyne.Container
	copy, bookmark         *parts.Button
	optimise, newer        *parts.Button

	repair *repairCard

	game, forwards *fyne.Container
	controls       *parts.Text

	problems *fyne.Container
	listed   []string
}

func newAnswerSection(sh *shell) *answerSection {
	s, a := &answerSection{shell: sh, problems: parts.Column(2)}, sh.actions
	s.main = newVerdictCard()
	s.blocker = newVerdictCard(sh.iconButton(parts.GlyphCopy, &action{label: "Copy this answer", run: a.copyBlocker.run}))
	s.watched = newVerdictCard(sh.iconButton(parts.GlyphCross, &action{label: "Stop watching", key: a.stop.key, run: on(sh.stage, (*play.Stage).StopWatching)}))
	s.copy, s.bookmark = sh.textButton("Copy solution", a.copySolution), sh.iconButton(parts.GlyphBookmark, a.addBookmark())
	s.bookmark.SetLook(parts.Filled)
	s.solved = parts.Across(4, 0, s.copy, sh.textButton("Store", a.store), s.bookmark)
	s.optimise = sh.textButton("Optimise", a.optimise)
	s.newer = sh.textButton("Show the shorter solution", a.first)

	s.repair = newRepairCard(sh)

	s.controls = parts.NewText("", parts.Muted|parts.Small|parts.Wrapped)
	s.forwards = container.NewGridWithColumns(2, sh.textButton("Hint", a.hint), sh.textButton("Show the rest", a.rest))
	s.game = parts.Column(4, s.forwards,
		container.NewGridWithColumns(2, sh.textButton("Restart", a.restart), sh.textButton("Make it the start", a.makeStart)), s.controls)

	s.view = parts.Column(8, s.main.view, s.problems, s.watched.view, s.solved, s.optimise, s.newer, s.game, s.blocker.view, s.repair.view)
	sh.bus.On(events.Level|events.Answer|events.Tools, s.refresh)
	sh.bus.On(events.Playback, func() { parts.ShowIf(s.newer, sh.playback().Outdated()) })
	return s
}

func (s *answerSection) refresh() {
	st, playing := s.tab(), s.playing()
	s.main.show(st.Verdict(), true)
	if playing {
		s.controls.Set(st.Stage.Game().Controls())
		parts.ShowIf(s.forwards, !st.Stage.Game().Pulling())
	}
	parts.ShowIf(s.game, playing)
	s.watched.show(st.Stage.WatchedVerdict(s.settings.PlaceName))
	blocker, hasBlocker := st.Timeline.BlockerVerdict()
	s.blocker.show(blocker, hasBlocker && !playing)
	forwards := playing && !st.Stage.Game().Pulling()
	s.copy.Change(func(f *parts.Face) {
		if f.Label = "Copy moves"; st.HasSolution() {
			f.Label = "Copy solution"
		}
	})
	parts.ShowIf(s.bookmark, forwards)
	parts.ShowIf(s.solved, st.HasSolution() || forwards)
	parts.ShowIf(s.optimise, st.Optimiser.Worthwhile())

	s.repair.show(st.Repairs.Offer(), !playing)
	s.listProblems(st.Diagnostics.Problems())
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
		line, tone := newTonedText(parts.Wrapped), words.Bad
		if problem.Warning {
			tone = words.Doubtful
		}
		line.set(tone, problem.Text)
		spotlight := &action{run: func() { s.tab().Spotlight(index) }}
		s.problems.Add(parts.NewTile(parts.Inset(4, 4, line.view), func() { s.perform(spotlight) }))
	}
	s.problems.Refresh()
}
