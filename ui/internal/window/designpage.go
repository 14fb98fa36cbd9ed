package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// designView is how the window offers one of the Design page's questions.
type designView struct {
	button, action string
	// controls, if set, makes what goes under the finding, and the function that brings that up to date.
	controls func(*shell) (fyne.CanvasObject, func(*design.Page))
}

func designViews() [design.Questions]designView {
	return [...]designView{
		design.NoQuestion:  {"Difficulty", "Difficulty", newFactsControls},
		design.AskForced:   {"Forced steps", "Forced Steps", newFactsControls},
		design.AskSpare:    {"Spare floor", "Spare Floor", newFactsControls},
		design.AskShortest: {"Shortest ways", "Shortest Solutions", newShortestControls},
		design.AskChoices:  {"Fatal choices", "Fatal Choices", nil},
		design.AskWhatIf:   {"What if: wall", "What If a Wall Changed", newWhatIfLegend},
		design.AskPlaces:   {"What if: piece", "What If a Piece Moved", newWhatIfLegend},
		design.AskDetour:   {"Solve without", "Solve Without Some Steps", newDetourControls},
		design.AskIntended: {"Shortcuts", "Find Shortcuts Past My Solution", newIntendedControls},
		design.AskPlayers:  {"Players", "How Players Fared", newPlayersControls},
		design.AskTidy:     {"Tidy", "Tidy the Level", newTidyControls},
		design.AskLocks:    {"Lock cells", "Lock Cells", newLockControls},
	}
}

// designSection is the Design page of the details pane: a button for each question, and under those
// the finding of the one that has the board.
type designSection struct {
	*shell
	view    *fyne.Container
	buttons [design.Questions]*parts.Button
	heading *tonedText
	detail  *parts.Text

	controls [design.Questions]fyne.CanvasObject // made when first wanted
	updates  [design.Questions]func(*design.Page)
	holder   *fyne.Container
}

func newDesignPage(sh *shell) fyne.CanvasObject {
	p := &designSection{shell: sh, heading: newTonedText(parts.Strong | parts.Wrapped), detail: parts.NewText("", parts.Small|parts.Wrapped), holder: parts.Column(0)}
	grid, ask := container.NewGridWithColumns(2), sh.actions.design.ask
	for q, view := range designViews() {
		p.buttons[q] = sh.textButton(view.button, ask[q])
		p.buttons[q].Least.Height = 26
		grid.Add(p.buttons[q])
	}
	// The controls come before the detail, whose length varies, so that they stay under the pointer.
	p.view = parts.Column(10, grid, parts.Column(6, p.heading.view, p.holder, p.detail))
	sh.bus.On(events.Level|events.Answer|events.Tools|events.Status|events.Playback, p.refresh)
	return p.view
}

func (p *designSection) refresh() {
	page := p.tab().Design
	if !page.InView() {
		return
	}
	asked, finding := page.Asked(), page.Finding()
	for q := range design.Questions {
		p.buttons[q].SetLook(chosenIf(q == asked))
		parts.ShowIf(p.buttons[q], p.actions.design.ask[q].isOffered())
		if p.controls[q] != nil {
			parts.ShowIf(p.controls[q], q == asked)
		}
	}
	p.heading.set(finding.Tone, finding.Heading)
	p.detail.SetOrHide(finding.Detail)
	if build := designViews()[asked].controls; build != nil {
		if p.controls[asked] == nil {
			p.controls[asked], p.updates[asked] = build(p.shell)
			p.holder.Add(p.controls[asked])
		}
		p.updates[asked](page)
	}
	parts.Settle(p.view)
}
