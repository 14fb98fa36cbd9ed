package window

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

const toolSide = 36

// toolStrip is the column of pieces and tools.
type toolStrip struct {
	*shell
	view *parts.Panel

	mode    model.Mode
	palette *fyne.Container
	pieces  []*parts.Button
	tools   []*parts.Button
	mirror  *parts.Button
}

func newToolStrip(sh *shell) *toolStrip {
	t := &toolStrip{shell: sh, palette: parts.Column(3)}
	tools := parts.Column(3)
	for tool, a := range sh.actions.edit.tools {
		t.tools = append(t.tools, t.newButton(parts.Face{Glyph: toolFaces()[tool].glyph}, a))
		tools.Add(t.tools[tool])
	}
	mirror := sh.actions.edit.mirror
	t.mirror = parts.NewDropdown(sh.hints, parts.Face{Hint: mirror.hint()}, func() []*fyne.MenuItem { return sh.menuItems(mirror.children()) })
	t.mirror.Change(func(f *parts.Face) { f.Glyph = parts.GlyphMirror })
	t.mirror.Least = fyne.NewSquareSize(toolSide)
	fit := sh.iconButton(parts.GlyphFit, sh.actions.view.fit)
	column := parts.Column(6, t.palette, widget.NewSeparator(), tools, widget.NewSeparator(), t.mirror, layout.NewSpacer(), fit)
	t.view = parts.NewPanel(parts.ColorBar, 0, parts.Inset(6, 8, column))
	sh.look.watch(t.fillPalette)
	sh.bus.On(events.Tools, t.refresh)
	return t
}

func (t *toolStrip) newButton(face parts.Face, a *action) *parts.Button {
	face.Hint = a.hint()
	button := parts.NewButton(t.hints, face, func() { t.perform(a) })
	button.Least = fyne.NewSquareSize(toolSide)
	return button
}

func (t *toolStrip) fillPalette() {
	t.mode, t.pieces, t.palette.Objects = t.tab().Mode(), nil, nil
	side, actions := t.look.pixels(toolSide-10), t.actions.edit.pieces[t.mode]
	for i, piece := range edit.Pieces(t.mode) {
		var picture *image.RGBA
		switch piece {
		case edit.Byte:
			picture = t.look.renderer.ByteIcon(side)
		case edit.LateByte:
			picture = t.look.renderer.LateByteIcon(side)
		default:
			picture = t.look.renderer.Icon(t.mode, piece.Cell(), side)
		}
		t.pieces = append(t.pieces, t.newButton(parts.Face{Picture: picture}, actions[i]))
		t.palette.Add(t.pieces[i])
	}
	t.refresh()
	t.palette.Refresh()
}

func (t *toolStrip) refresh() {
	if t.mode != t.tab().Mode() {
		t.fillPalette()
		return
	}
	current := t.tab().Editor
	for i, piece := range edit.Pieces(t.mode) {
		t.pieces[i].SetLook(lookIf(piece == current.Piece(), parts.Chosen))
	}
	t.mirror.SetLook(lookIf(current.Mirror() != edit.NoMirror, parts.Chosen))
	for tool, button := range t.tools {
		button.SetLook(lookIf(editor.Tool(tool) == current.Tool(), parts.Chosen))
	}
}
