package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// generatorForm has the Generate dialog's choices. Each change restarts the search.
type generatorForm struct {
	*shell
	generator *solving.Generator
	complain  func(error)
	view      *fyne.Container
	updates   []func(settings.Generator, solving.Offers) // one for each control
}

// generatorFlag finds one of the choices that are on or off.
type generatorFlag func(*settings.Generator) *bool

func newGeneratorForm(sh *shell, generator *solving.Generator, complain func(error)) *generatorForm {
	type choices = settings.Generator
	type offers = solving.Offers
	f, terms := &generatorForm{shell: sh, generator: generator, complain: complain}, sh.tab().Mode().Terms()
	pieces, targets, walls := words.Capital(terms.Player), words.Capital(terms.Goal), "Walls"
	if sh.hasBoxes() {
		pieces, targets = "Boxes and keeper", "Targets"
	} else if sh.hasTimeline() {
		walls = "Bytes and walls"
	}
	held := parts.NewText("", parts.Muted|parts.Small|parts.Wrapped)
	held.SetOrHide(generator.Held())
	mayChange := parts.Labelled("What may change", parts.Column(0, parts.Column(-6,
		f.newCheck(pieces, func(c *choices) *bool { return &c.ChangeBoxes }),
		f.newCheck(targets, func(c *choices) *bool { return &c.ChangeTargets }),
		f.newCheck(walls, func(c *choices) *bool { return &c.ChangeWalls })), held))
	width := f.newNumber("Width", func() int { return generator.Choices().Width }, func(n int) { generator.Choose(func(c *choices) { c.Width = n }) })
	height := f.newNumber("Height", func() int { return generator.Choices().Height }, func(n int) { generator.Choose(func(c *choices) { c.Height = n }) })
	boxes := f.newNumber("Boxes", func() int { n, _ := generator.Boxes(); return n }, generator.SetBoxes)
	numbers := sideBySide(width, height, boxes)
	f.updates = append(f.updates, func(c choices, _ offers) {
		_, anyBoxes := generator.Boxes()
		parts.ShowIf(mayChange, !c.EmptyRoom)
		parts.ShowIf(width, c.EmptyRoom)
		parts.ShowIf(height, c.EmptyRoom)
		parts.ShowIf(boxes, anyBoxes)
		parts.ShowIf(numbers, c.EmptyRoom || anyBoxes)
	})
	f.view = parts.Column(10,
		f.newSwitch("Start from", "The drawing", "Empty room", func(c *choices) *bool { return &c.EmptyRoom }),
		f.newSwitch("Aim at", "Length", "Difficulty", func(c *choices) *bool { return &c.Difficulty }),
		mayChange, numbers, f.offered(f.newSymmetryMenu(), func(o offers) bool { return o.Symmetry }),
		parts.Labelled("Limits", parts.Column(-6,
			f.offered(f.newCheck("Keep the symmetry", func(c *choices) *bool { return &c.KeepSymmetry }), func(o offers) bool { return o.KeepSymmetry }),
			f.offered(f.newCheck("Only a few cells", func(c *choices) *bool { return &c.FewCells }), func(o offers) bool { return o.FewCells }),
			f.newCheck("One solution", func(c *choices) *bool { return &c.SingleSolution }),
			f.offered(f.newCheck("Tidy", func(c *choices) *bool { return &c.Tidy }), func(o offers) bool { return o.Tidy }),
			f.offered(f.newCheck("Keep the targets joined", func(c *choices) *bool { return &c.JoinedTargets }), func(o offers) bool { return o.JoinedTargets }),
			f.offered(f.newCheck("Original problem's limits", func(c *choices) *bool { return &c.StayClassic }), func(o offers) bool { return o.StayClassic }),
			f.offered(f.newCheck("Original problem's limits", func(c *choices) *bool { return &c.Classic }), func(o offers) bool { return o.Classic }))))
	return f
}

func (f *generatorForm) refresh() {
	choices, offers := f.generator.Choices(), f.generator.Offers()
	for _, update := range f.updates {
		update(choices, offers)
	}
}

// offered shows a control only while its choice can apply.
func (f *generatorForm) offered(control fyne.CanvasObject, applies func(solving.Offers) bool) fyne.CanvasObject {
	f.updates = append(f.updates, func(_ settings.Generator, offers solving.Offers) { parts.ShowIf(control, applies(offers)) })
	return control
}

func (f *generatorForm) set(flag generatorFlag, on bool) {
	f.generator.Choose(func(c *settings.Generator) { *flag(c) = on })
}

func (f *generatorForm) newCheck(label string, flag generatorFlag) fyne.CanvasObject {
	check := parts.NewCheck(label, func(on bool) { f.set(flag, on) })
	f.updates = append(f.updates, func(c settings.Generator, _ solving.Offers) { check.SetChecked(*flag(&c)) })
	return check
}

// newSwitch returns two buttons, for a flag that is off and on.
func (f *generatorForm) newSwitch(caption, off, on string, flag generatorFlag) fyne.CanvasObject {
	offButton := parts.NewButton(nil, parts.Face{Label: off}, func() { f.set(flag, false) })
	onButton := parts.NewButton(nil, parts.Face{Label: on}, func() { f.set(flag, true) })
	f.updates = append(f.updates, func(c settings.Generator, _ solving.Offers) {
		offButton.SetLook(lookIf(!*flag(&c), parts.Raised))
		onButton.SetLook(lookIf(*flag(&c), parts.Raised))
	})
	return parts.Labelled(caption, parts.Row(0, parts.Segments(offButton, onButton)))
}

// newNumber returns a field that takes effect as it is typed in. Enter hands the keys back to the dialog.
func (f *generatorForm) newNumber(caption string, get func() int, set func(int)) fyne.CanvasObject {
	field := parts.NewField()
	field.OnTyped = func(text string) {
		if n, err := field.Number(); err == nil {
			set(n)
		} else if text != "" {
			f.complain(err)
		}
	}
	field.OnKey = func(e *fyne.KeyEvent) bool {
		if parts.IsEnter(e) {
			f.canvas.Unfocus()
			return true
		}
		return f.sheets.Key(e)
	}
	field.OnDone = f.refresh
	f.updates = append(f.updates, func(settings.Generator, solving.Offers) {
		if f.canvas.Focused() != field {
			field.MirrorNumber(get())
		}
	})
	return parts.Labelled(caption, field)
}

func (f *generatorForm) newSymmetryMenu() fyne.CanvasObject {
	kinds := []model.Symmetry{0, model.FlipHorizontal, model.FlipVertical, model.RotateClockwise ^ model.FlipHorizontal, model.FlipHorizontal | model.FlipVertical, model.RotateClockwise}
	label := func(kind model.Symmetry) string {
		return [...]string{"None", "Left and right", "Top and bottom", "Diagonal", "Half turn", "Quarter turn"}[max(slices.Index(kinds, kind), 0)]
	}
	menu := parts.NewDropdown(nil, parts.Face{}, func() (items []*fyne.MenuItem) {
		for _, kind := range kinds {
			items = append(items, &fyne.MenuItem{Label: label(kind), Checked: kind == f.generator.Choices().Symmetry, Action: func() {
				f.generator.Choose(func(c *settings.Generator) { c.Symmetry = kind })
			}})
		}
		return items
	})
	f.updates = append(f.updates, func(c settings.Generator, _ solving.Offers) { menu.SetLabel(label(c.Symmetry)) })
	return parts.Labelled("Symmetry of the walls", menu)
}
