package render

// drawFormer draws the path of an earlier version of the level in grey: the boxes' trails as
// lines, and the player's own path as dots.
func (f *frame) drawFormer() {
	former := f.scene.Former
	if former == nil {
		return
	}
	grey := mix(f.palette.Floor, f.palette.Muted, 0.45)
	walk := line{colour: grey, width: f.cells(0.06, 2)}
	if len(former.boxes) > 0 {
		walk = line{colour: grey, width: f.cells(0.04, 2), lane: 0.29}
	}
	f.drawDotted(&former.player, former.player.readable(0), walk)
	for _, box := range former.boxes {
		f.drawLine(&box.path, box.readable(0), line{colour: grey, width: f.cells(0.06, 1.5)})
	}
	f.redrawPieces()
}

// redrawPieces draws the targets, and the boxes that the track never moves, over any lines that
// cross their cells.
func (f *frame) redrawPieces() {
	if !f.largeCells() {
		return
	}
	side, cells := int(f.view.Cell), f.scene.Puzzle.Grid.Cells()
	for index, at := range f.visibleCells() {
		if !look(cells[index]).has(boxLook | goalLook) {
			continue
		}
		switch l := f.lookAt(at); {
		case l.has(decorationLook | wallLook | fallenLook):
		case l.has(boxLook) && !f.scene.Track.movesBoxAt(at):
			f.boxSprite(side, l).stamp(f.dst, f.view.middle(at))
		case l.has(goalLook):
			f.redrawWithout(at, boxLook)
		}
	}
}
