package window

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// designPage is the Design tab of the details pane: the tools, the answers to what was asked with
// them, and then the facts.
type designPage struct {
	*shell
	view               *fyne.Container
	pickStep, pickLock *parts.Button
	lockHelp           *parts.Text
	intended, detour   *findingCard
	shortcuts          *fyne.Container
	shortcut           *parts.Button
	tidy               *tidyCard
	facts              *factsSection
}

func newDesignPage(sh *shell) fyne.CanvasObject {
	a := sh.actions.design()
	p := &designPage{shell: sh, tidy: newTidyCard(sh), facts: newFactsSection(sh)}
	p.pickStep, p.pickLock = sh.textButton("Solve without…", a.pickStep), sh.textButton("Lock cells", a.pickLocks)
	check := parts.NewDropdown(sh.hints, parts.Face{Label: "Check mine", Look: parts.Filled, Hint: "Find the shortcuts past the solution that you intend"},
		func() []*fyne.MenuItem { return sh.menuItems(sh.actions.intendedChoices()) })
	tools := container.NewGridWithColumns(2, check, p.pickStep, sh.textButton("Tidy…", a.tidy), p.pickLock)
	p.lockHelp = parts.NewText("Click or drag to lock and unlock. Repair, Tidy and Make It Harder leave locked cells alone.", parts.Muted|parts.Small|parts.Wrapped)

	p.shortcut = sh.textButton("", a.nextShortcut)
	p.shortcuts = parts.Across(0, 1, sh.iconButton(parts.GlyphBack, a.lastShortcut), p.shortcut, sh.iconButton(parts.GlyphForward, a.nextShortcut))
	p.intended, p.detour = newFindingCard(sh, a.forget, p.shortcuts), newFindingCard(sh, a.avoidNothing)

	p.view = parts.Column(8, tools, p.lockHelp, p.tidy.view, p.intended.view, p.detour.view, p.facts.view)
	sh.bus.On(events.Level|events.Answer|events.Tools|events.Status, p.refresh)
	return p.view
}

func (p *designPage) refresh() {
	t := p.tab()
	if !t.Designing() {
		return
	}
	p.pickStep.SetLook(chosenIf(t.Picking() == tab.PickStep))
	p.pickLock.SetLook(chosenIf(t.Picking() == tab.PickLocks))
	parts.ShowIf(p.lockHelp, t.Picking() == tab.PickLocks)
	p.tidy.show(t.TidyOffer())
	p.intended.show(t.IntendedFinding())
	p.detour.show(t.DetourFinding())
	shown, count := t.Shortcuts()
	parts.ShowIf(p.shortcuts, count > 0)
	p.shortcut.Change(func(f *parts.Face) {
		if f.Label = "Show a shortcut"; shown > 0 {
			f.Label = fmt.Sprintf("Shortcut %d of %d", shown, count)
		}
	})
	p.facts.refresh()
	parts.Settle(p.view)
}

func newCard(content ...fyne.CanvasObject) fyne.CanvasObject {
	return parts.NewPanel(parts.ColorBar, 8, parts.Inset(8, 6, parts.Column(2, content...)))
}

// findingCard shows the answer to a question, with a button that drops the question.
type findingCard struct {
	view    fyne.CanvasObject
	heading *tonedText
	detail  *parts.Text
}

func newFindingCard(sh *shell, dismiss *action, more ...fyne.CanvasObject) *findingCard {
	c := &findingCard{heading: newTonedText(parts.Strong | parts.Clipped), detail: parts.NewText("", parts.Small|parts.Wrapped)}
	closer := sh.iconButton(parts.GlyphCross, dismiss)
	closer.Least = fyne.NewSquareSize(22)
	c.view = newCard(append([]fyne.CanvasObject{parts.Across(0, 0, parts.Middle(c.heading.view), closer), c.detail}, more...)...)
	return c
}

func (c *findingCard) show(f tab.Finding) {
	c.heading.set(f.Tone, f.Heading)
	c.detail.SetOrHide(strings.TrimSpace(f.Detail))
	parts.ShowIf(c.view, f.Heading != "")
}

// tidyCard says what Tidy would do, and lets the designer accept it.
type tidyCard struct {
	view  fyne.CanvasObject
	text  *parts.Text
	fill  *widget.Check
	apply *parts.Button
}

func newTidyCard(sh *shell) *tidyCard {
	c := &tidyCard{text: parts.NewText("", parts.Small|parts.Wrapped)}
	c.fill = sh.newCheck(toggling("Fill the spare floor", key{},
		func() bool { return !sh.tab().TidyOffer().KeepFloor }, func(fill bool) { sh.tab().SetKeepFloor(!fill) }))
	c.apply = sh.textButton("Tidy", &action{label: "Tidy", run: on(sh.tab, (*tab.Tab).ApplyTidy)})
	c.apply.SetLook(parts.Primary)
	cancel := sh.textButton("Cancel", &action{label: "Cancel", run: func() { sh.tab().PreviewTidy(false) }})
	c.view = newCard(c.text, parts.Inset(-6, 0, c.fill), container.NewGridWithColumns(2, cancel, c.apply))
	return c
}

func (c *tidyCard) show(offer tab.TidyOffer) {
	if parts.ShowIf(c.view, offer.Open); offer.Open {
		c.text.Set(offer.Text)
		c.fill.SetChecked(!offer.KeepFloor)
		c.apply.SetEnabled(offer.Ready)
	}
}

// factsSection shows the facts that need no asking.
type factsSection struct {
	*shell
	view, known *fyne.Container
	none        *parts.Text

	score, causes, metrics *parts.Text
	gauge                  *parts.Scrubber
	solutions, shown       *parts.Text
	steppers               *fyne.Container
	forced, spare          *signRow
	unproved               *parts.Text
	further                *parts.Button
}

func newFactsSection(sh *shell) *factsSection {
	const note = parts.Muted | parts.Small | parts.Wrapped
	a := sh.actions.design()
	s := &factsSection{
		shell: sh, none: parts.NewText("", parts.Muted|parts.Wrapped), score: parts.NewText("", parts.Strong), gauge: parts.NewScrubber(nil),
		causes: parts.NewText("", parts.Small|parts.Wrapped), metrics: parts.NewText("", note), solutions: parts.NewText("", parts.Clipped),
		shown: parts.NewText("", note), unproved: parts.NewText("", note),
		further: sh.textButton("Analyse further", a.further),
		forced:  newSignRow(sh, render.Forced, func(l *settings.Layout) *bool { return &l.HideForced }),
		spare:   newSignRow(sh, render.Spare, func(l *settings.Layout) *bool { return &l.HideSpare }),
	}
	s.steppers = parts.Row(0)
	for _, button := range []*parts.Button{sh.iconButton(parts.GlyphBack, a.lastShortest), sh.iconButton(parts.GlyphForward, a.nextShortest)} {
		button.Least = fyne.NewSquareSize(24)
		s.steppers.Add(button)
	}
	difficulty := parts.Column(0, parts.Across(0, 0, parts.NewText("Computed difficulty", parts.Strong), s.score), parts.Inset(-8, 0, s.gauge), s.causes, s.metrics)
	counts := parts.Column(0, parts.Across(0, 0, parts.Middle(s.solutions), s.steppers), s.shown, s.forced.view, s.spare.view)
	s.known = parts.Column(6, counts, difficulty)
	s.view = parts.Column(6, s.none, s.known, s.unproved, s.further)
	return s
}

func (s *factsSection) refresh() {
	t := s.tab()
	design, known := t.Design()
	parts.ShowIf(s.known, known)
	parts.ShowIf(s.none, !known)
	unfinished := known && design.Unproved != 0
	parts.ShowIf(s.unproved, unfinished)
	parts.ShowIf(s.further, !t.Analysing() && (unfinished || !known && t.Answer().Solved()))
	if !known {
		s.none.Set(t.NoDesign())
		return
	}
	facts, boxes := words.Facts{Mode: t.Mode(), Analysis: design.Analysis}, t.Features().Boxes
	s.score.Set(fmt.Sprintf("%.1f of 10", design.Difficulty.Score))
	s.gauge.Set(int(math.Round(10*design.Difficulty.Score)), 100, 0)
	causes := make([]string, len(design.Difficulty.Causes))
	for i, cause := range design.Difficulty.Causes {
		causes[i] = parts.Sentence(cause)
	}
	s.causes.SetOrHide(strings.Join(causes, "\n"))
	s.metrics.Set(facts.BoxMetrics())
	parts.ShowIf(s.metrics, boxes)
	s.solutions.Set(parts.Capital(facts.CountSolutions()))
	parts.ShowIf(s.steppers, len(design.Shortest) > 1)
	s.shown.SetOrHide(t.ShortestShown())
	s.forced.show(facts.CountForced())
	spare := facts.CountSpare()
	if boxes && (len(design.IdleBoxes) > 0 || design.Unproved.Has(solver.FactIdleBoxes)) {
		spare += ", " + facts.CountIdle()
	}
	s.spare.show(spare)
	state := "Not proved: "
	if t.Analysing() {
		state = "Still working on: "
	}
	s.unproved.Set(state + strings.NewReplacer("_", " ", "cost", "the optimum", "forced", "what is forced").Replace(design.Unproved.String()) + ".")
}

// signRow is a count, beside the sign that marks it on the board. A click hides or shows the signs.
type signRow struct {
	*shell
	view   fyne.CanvasObject
	kind   render.SignKind
	hidden func(*settings.Layout) *bool
	icon   *canvas.Image
	text   *parts.Text
	mode   model.Mode
}

const signSide = 20

func newSignRow(sh *shell, kind render.SignKind, hidden func(*settings.Layout) *bool) *signRow {
	r := &signRow{shell: sh, kind: kind, hidden: hidden, icon: &canvas.Image{FillMode: canvas.ImageFillContain}, text: parts.NewText("", parts.Wrapped)}
	r.icon.SetMinSize(fyne.NewSquareSize(signSide))
	toggle := &action{run: func() { sh.settings.Change(func(v *settings.Values) { *hidden(&v.Layout) = !*hidden(&v.Layout) }) }}
	r.view = parts.Inset(-4, 0, parts.NewTile(parts.Inset(4, 2, parts.Across(6, 0, parts.Middle(r.text), r.icon)), func() { sh.perform(toggle) }))
	sh.look.watch(r.drawIcon)
	return r
}

func (r *signRow) drawIcon() {
	r.mode = r.tab().Mode()
	r.icon.Image = r.look.renderer.SignIcon(r.kind, r.tab().Features().Boxes, r.look.pixels(signSide))
	r.icon.Refresh()
}

func (r *signRow) show(count string) {
	r.text.Set(parts.Capital(count))
	translucency := 0.0
	if *r.hidden(&r.settings.Layout) {
		translucency = 0.8
	}
	if r.mode != r.tab().Mode() || r.icon.Translucency != translucency {
		r.icon.Translucency = translucency
		r.drawIcon()
	}
}

// followDesignSetting keeps the chosen page and the setting in step, whichever of them changes.
func followDesignSetting(sh *shell, pages *container.AppTabs, design *container.TabItem, selected func()) {
	pages.OnSelected = func(page *container.TabItem) {
		selected()
		if shown := page == design; shown != sh.settings.Layout.Design {
			sh.settings.Change(func(v *settings.Values) { v.Layout.Design = shown })
		}
	}
	sh.bus.On(events.Tools, func() {
		if shown := pages.Selected() == design; sh.settings.Layout.Design && !shown {
			pages.Select(design)
		} else if !sh.settings.Layout.Design && shown {
			pages.SelectIndex(0)
		}
	})
}
