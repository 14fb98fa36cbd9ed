package window

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// newStatusBar returns the line along the bottom: the cell under the pointer, the latest notice,
// the task under way, and the file.
func newStatusBar(sh *shell) fyne.CanvasObject {
	pointing, file := parts.NewText("", parts.Muted|parts.Small), parts.NewText("", parts.Muted|parts.Small)
	notice := parts.NewText("", parts.Small|parts.Clipped)
	label, progress := parts.NewText("", parts.Small), parts.NewScrubber(nil)
	stop := sh.textButton("Stop", &action{label: "Stop", key: sh.actions.solve.stop.key, run: func() { sh.tab().Stop() }})
	stop.Least = fyne.NewSize(0, 20)
	verdict := newTonedText(parts.Strong | parts.Small)
	task := parts.Row(6, parts.Middle(label), progress, stop)
	bar := parts.Across(24, parts.Middle(pointing), parts.Stretch(parts.Middle(notice)), task, parts.Middle(verdict.view), parts.Middle(file))

	sh.bus.On(events.Everything, func() { pointing.Set(sh.tab().Pointing()) })
	sh.bus.On(events.Answer|events.Tools, func() {
		// The answer stays on the screen even when its pane is folded away.
		folded, v := sh.settings.Layout.HideDetails, sh.tab().Verdict()
		parts.ShowIf(verdict.view, folded)
		if folded {
			verdict.set(v.Tone, v.Heading+": "+v.Headline)
		}
	})
	sh.bus.On(events.File, func() { file.Set(shortened(sh.tab().File.Name(), 40) + " · " + sh.tab().File.State()) })
	sh.bus.On(events.Status, func() {
		notice.Set(sh.bus.Notice())
		latest, busy := sh.studio.Scope.LatestTask()
		text := shortened(latest.Label, 30) + "…"
		if latest.Total > 0 {
			text += fmt.Sprintf(" %d / %d", latest.Done, latest.Total)
		}
		label.Set(text)
		progress.Set(latest.Done, latest.Total, 0)
		parts.ShowIf(progress, latest.Total > 0)
		parts.ShowIf(task, busy)
		parts.Rearrange(bar)
	})
	// Its texts must not make the window wider.
	return parts.Inset(12, 3, parts.Sized(600, 20, bar))
}

// shortened keeps a user's text from forcing the window wider.
func shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2:])
	}
	return text
}

// newRemarksBar returns the strip over the board that says what the reader assumed.
func newRemarksBar(sh *shell) fyne.CanvasObject {
	const most = 3
	text := parts.NewText("", parts.Wrapped|parts.Small)
	dismiss := sh.iconButton(parts.GlyphCross, &action{label: "Dismiss", run: func() { sh.tab().File.SetRemarks(nil) }})
	dismiss.Least = fyne.NewSquareSize(24)
	reopen := parts.Middle(newReopenButton(sh))
	bar := parts.NewPanel(parts.ColorSelected, 0, parts.Inset(12, 4, parts.Across(8, parts.Stretch(parts.Middle(text)), reopen, parts.Middle(dismiss))))
	sh.bus.On(events.File, func() {
		remarks := sh.tab().File.Remarks()
		if len(remarks) > most {
			remarks = append(remarks[:most:most], fmt.Sprintf("And %d more.", len(remarks)-most))
		}
		text.Set(strings.Join(remarks, " "))
		parts.ShowIf(reopen, sh.tab().File.EncodingAssumed() || sh.tab().File.Origin().Options.Encoding != "")
		parts.ShowIf(bar, len(remarks) > 0)
	})
	return bar
}
