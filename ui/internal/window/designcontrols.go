package window

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridwright/levels"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
)

// newFactsControls says which facts are not proved, and offers more time for them.
func newFactsControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	unproved := parts.NewText("", parts.Muted|parts.Small|parts.Wrapped)
	further := sh.textButton("Analyse further", sh.actions.design.further)
	return parts.Column(4, further, unproved), func(page *design.Page) {
		facts, known := page.Facts.Known()
		state := "Not proved: "
		if page.Facts.Busy() {
			state = "Still working on: "
		}
		unproved.Set(state + strings.NewReplacer("_", " ", "cost", "the optimum", "forced", "what is forced").Replace(facts.Unproved.String()) + ".")
		parts.ShowIf(unproved, known && facts.Unproved != 0)
		parts.ShowIf(further, page.Facts.Unfinished())
	}
}

// stepper is a button between two arrows, all of which step through a list.
type stepper struct {
	view *fyne.Container
	next *parts.Button
}

func (s *shell) newStepper(thing string, step func(by int)) *stepper {
	back, next := &action{label: "The previous " + thing, run: func() { step(-1) }}, &action{label: "The next " + thing, run: func() { step(1) }}
	st := &stepper{next: s.textButton("", next)}
	st.view = parts.Across(0, s.iconButton(parts.GlyphBack, back), parts.Stretch(st.next), s.iconButton(parts.GlyphForward, next))
	return st
}

func newShortestControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	st := sh.newStepper("solution", func(by int) { sh.tab().Design.Shortest.Step(by) })
	return parts.Column(0, st.view), func(page *design.Page) {
		shown, count := page.Shortest.Place()
		st.next.SetLabel(fmt.Sprintf("Solution %d of %d", shown, count))
		parts.ShowIf(st.view, count > 1)
	}
}

func newWhatIfLegend(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	const side = 20
	legend := container.NewGridWithColumns(2)
	sh.look.watch(func() {
		legend.Objects = nil
		for _, key := range []struct {
			effect render.Effect
			label  string
		}{
			{render.Longer, "longer"}, {render.Shorter, "shorter"}, {render.Blocks, "unsolvable"},
			{render.Unblocks, "solvable"}, {render.NoEffect, "no change"}, {render.Unknown, "unknown"},
		} {
			swatch := canvas.NewImageFromImage(sh.look.renderer.EffectIcon(key.effect, sh.look.pixels(side)))
			swatch.SetMinSize(fyne.NewSquareSize(side))
			legend.Add(parts.Row(6, swatch, parts.Middle(parts.NewText(key.label, parts.Small|parts.Muted))))
		}
		legend.Refresh()
	})
	return legend, func(*design.Page) {}
}

func newDetourControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	pick := sh.textButton("", &action{label: "Go between choosing what to avoid and drawing", run: func() {
		if page := sh.tab().Design; page.Picking() {
			page.StopPicking()
		} else {
			page.Ask(design.AskDetour)
		}
	}})
	forget := sh.textButton("Clear", &action{label: "Clear what is to be avoided", run: func() {
		sh.tab().Design.Detour.Clear()
		sh.tab().Design.Ask(design.AskDetour)
	}})
	return sideBySide(pick, forget), func(page *design.Page) {
		if page.Picking() {
			pick.SetLabel("Back to drawing")
		} else {
			pick.SetLabel("Choose more")
		}
		forget.SetEnabled(page.Detour.Any())
	}
}

func newIntendedControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	give := parts.NewDropdown(sh.hints, parts.Face{Label: "Give my solution"}, func() []*fyne.MenuItem { return sh.menuItems(intendedSources(sh.tab())) })
	st := sh.newStepper("shortcut", func(by int) { sh.tab().Design.Intended.StepShortcut(by) })
	return parts.Column(4, give, st.view), func(page *design.Page) {
		shown, count := page.Intended.Shortcuts()
		if shown > 0 {
			st.next.SetLabel(fmt.Sprintf("Shortcut %d of %d", shown, count))
		} else {
			st.next.SetLabel("Show a shortcut")
		}
		parts.ShowIf(st.view, count > 0)
	}
}

// intendedSources lists the ways to give the solution that the designer intends.
func intendedSources(t *tab.Tab) []*action {
	const mostStored = 12
	intended := t.Design.Intended
	list := []*action{{label: "Play It Now", run: intended.Play}, {label: "The Solution on Show", run: intended.TakeShown}}
	for index, solution := range t.Level().Solutions {
		if !solution.IsSavedGame() && index < mostStored {
			label := fmt.Sprintf("The File’s Solution %d %s", index+1, levels.Printable(solution.Name))
			list = append(list, &action{label: label, run: func() { intended.Take(solution.Moves) }})
		}
	}
	return list
}

func newPlayersControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	st := sh.newStepper("try", func(by int) { sh.tab().Design.Players.Step(by) })
	asPlayed := sh.textButton("Open it as played", &action{label: "Open the earlier version in a tab, with its tries", run: func() {
		sh.studio.OpenPlayed(sh.tab().Design.Players.Earlier())
	}})
	return parts.Column(4, st.view, asPlayed), func(page *design.Page) {
		shown, count := page.Players.Place()
		if shown > 0 {
			st.next.SetLabel(fmt.Sprintf("Try %d of %d", shown, count))
		} else {
			st.next.SetLabel("Watch a try")
		}
		parts.ShowIf(st.view, count > 0)
		parts.ShowIf(asPlayed, page.Players.Earlier() != nil)
	}
}

func newTidyControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	fill := sh.newCheck("Fill spare floor", toggling("", key{},
		func() bool { return sh.tab().Design.Tidy.FillsFloor() }, func(fill bool) { sh.tab().Design.Tidy.SetFillsFloor(fill) }))
	apply := sh.textButton("Apply", &action{label: "Apply", run: func() { sh.tab().Design.Tidy.Apply() }})
	apply.SetLook(parts.Primary)
	return parts.Across(0, parts.Stretch(parts.Inset(-6, 0, fill)), parts.Middle(apply)), func(page *design.Page) {
		fill.SetChecked(page.Tidy.FillsFloor())
		apply.SetEnabled(page.Tidy.Ready())
	}
}

func newLockControls(sh *shell) (fyne.CanvasObject, func(*design.Page)) {
	unlock := sh.textButton("Unlock all", sh.actions.design.unlockAll)
	return unlock, func(page *design.Page) { unlock.SetEnabled(len(page.Level().Locks) > 0) }
}
