package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
)

// repairCard offers the repair that is marked on the board, and steps through the others.
type repairCard struct {
	view, choice   *fyne.Container
	button         *parts.Button
	number, detail *parts.Text
}

func (s *shell) otherRepair(label string, step int) *action {
	return &action{label: label, run: func() { s.tab().Repairs.MarkNext(step) }, when: func() bool { return !s.playing() }}
}

func newRepairCard(sh *shell) *repairCard {
	c := &repairCard{
		button: sh.textButton("Repair", sh.actions.repair),
		number: parts.NewText("", parts.Strong), detail: parts.NewText("", parts.Muted|parts.Small|parts.Wrapped),
	}
	c.choice = parts.Across(0, 0, parts.Middle(c.number),
		sh.iconButton(parts.GlyphBack, sh.otherRepair("Show the Previous Repair", -1)),
		sh.iconButton(parts.GlyphForward, sh.otherRepair("Show the Next Repair", 1)))
	// The choice comes second, so that the button stays put when a second repair is found.
	c.view = parts.Column(4, c.button, c.choice, c.detail)
	return c
}

func (c *repairCard) show(offer solving.RepairOffer, visible bool) {
	c.button.Change(func(f *parts.Face) { f.Label = offer.Action })
	c.number.Set("Repair " + offer.Choice)
	c.detail.Set(offer.Detail)
	parts.ShowIf(c.button, offer.Action != "")
	parts.ShowIf(c.choice, offer.Choice != "")
	parts.ShowIf(c.view, offer.Detail != "" && visible)
}
