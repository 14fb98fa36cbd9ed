package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

type editActions struct {
	undo, redo, copySolution, copyBlocker *action
	pieces                                map[model.Mode][]*action
	tools                                 [editor.Tools]*action
	mirror                                *action
}

func (a *actions) editGroup() group {
	s, e := a.studio, &a.edit
	e.undo = &action{label: "Undo", key: ctrl(fyne.KeyZ), run: func() { a.tab().Undo() }, when: func() bool { return a.tab().CanUndo() }}
	e.redo = &action{
		label: "Redo", key: ctrl(fyne.KeyY), also: []key{ctrlShift(fyne.KeyZ)},
		run: func() { a.tab().Redo() }, when: func() bool { return a.tab().CanRedo() },
	}
	e.copySolution = &action{label: "Copy Solution or Moves", key: ctrlShift(fyne.KeyC), run: s.CopySolution}
	e.copyBlocker = &action{label: "Copy the Blocking Byte", run: s.CopyBlocker, offered: a.hasTimeline}
	transform := func(label string, name fyne.KeyName, symmetry model.Symmetry) *action {
		return &action{label: label, key: bare(name), when: a.editing, run: func() { a.beginEdit().Transform(symmetry) }}
	}
	return group{title: "Edit", menu: grouped([]*action{e.undo, e.redo}, []*action{
		{label: "Cut", key: ctrl(fyne.KeyX), run: s.Cut},
		{label: "Copy", key: ctrl(fyne.KeyC), run: s.Copy},
		submenu("Copy As",
			&action{label: "JSON Literal", run: s.CopyLiteral},
			&action{label: "Run-Length Line", run: s.CopyRunLength, offered: a.hasBoxes},
			&action{label: "Path as Coordinates", run: s.CopyPath}),
		{label: "Paste", key: ctrl(fyne.KeyV), run: s.Paste},
		{label: "Select All", key: ctrl(fyne.KeyA), run: func() { a.beginEdit().SelectAll() }},
	}, []*action{
		transform("Flip Left to Right", fyne.KeyX, model.FlipHorizontal),
		transform("Flip Top to Bottom", fyne.KeyY, model.FlipVertical),
		transform("Rotate Clockwise", fyne.KeyZ, model.RotateClockwise),
		{label: "Turn the Robot", key: bare(fyne.KeyT), run: func() { a.beginEdit().TurnRobot() }, offered: a.hasTurns, when: a.editing},
	}), others: []*action{
		e.copySolution, e.copyBlocker, transform("Rotate Anticlockwise", "", model.RotateAnticlockwise),
		{label: "Delete the Selection", key: bare(fyne.KeyDelete), run: func() { a.beginEdit().Delete() }, when: a.editing},
	}}
}

type toolFace struct {
	label string
	key   fyne.KeyName
	glyph parts.Glyph
}

func toolFaces() [editor.Tools]toolFace {
	return [...]toolFace{
		editor.Brush: {"Brush", fyne.KeyB, parts.GlyphBrush}, editor.Eraser: {"Eraser", fyne.KeyE, parts.GlyphEraser},
		editor.Line: {"Line", fyne.KeyL, parts.GlyphLine}, editor.Rectangle: {"Rectangle", fyne.KeyR, parts.GlyphRectangle},
		editor.Fill: {"Fill", fyne.KeyF, parts.GlyphFill}, editor.Select: {"Select", fyne.KeyM, parts.GlyphSelect},
	}
}

func (a *actions) drawGroup() group {
	e, g := &a.edit, group{title: "Draw"}
	e.pieces = map[model.Mode][]*action{}
	for _, mode := range model.Modes() {
		for index, piece := range edit.Pieces(mode) {
			e.pieces[mode] = append(e.pieces[mode], &action{
				label: words.Capital(piece.Name(mode)), key: bare(digit(index)), run: func() { a.beginEdit().SetPiece(piece) },
				offered: func() bool { return a.tab().Mode() == mode }, when: a.editing,
			})
		}
		g.others = append(g.others, e.pieces[mode]...)
	}
	for tool := range editor.Tools {
		face := toolFaces()[tool]
		e.tools[tool] = &action{label: face.label, key: bare(face.key), when: a.editing, run: func() { a.beginEdit().SetTool(tool) }}
	}
	e.mirror = submenu("Mirror Drawing", choices(
		[]edit.Mirror{edit.NoMirror, edit.LeftAndRight, edit.TopAndBottom, edit.BothWays, edit.HalfTurn, edit.QuarterTurn},
		func(m edit.Mirror) string {
			return [edit.Mirrors]string{"Off", "Left and Right", "Top and Bottom", "Both Ways", "Half Turn", "Quarter Turn"}[m]
		},
		func() edit.Mirror { return a.tab().Editor.Mirror() }, func(m edit.Mirror) { a.beginEdit().SetMirror(m) })...)
	hasCursor := func() bool { return a.tab().Editor.HasCursor() }
	g.others = slices.Concat(g.others, e.tools[:], []*action{
		e.mirror,
		{label: "Cell Cursor", key: bare(fyne.KeyK), run: func() { a.beginEdit().ToggleCursor() }, when: a.editing, checked: hasCursor},
		{label: "Use the Tool at the Cursor", key: bare(fyne.KeyReturn), run: func() { a.beginEdit().UseTool() }, when: hasCursor},
	}, arrows("Cursor", hasCursor, func(d model.Direction) { a.beginEdit().MoveCursor(d) }))
	return g
}
