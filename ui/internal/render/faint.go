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
		walk = line{colour: grey, width: f.cells(0.04, 2), lane: walkLane}
	}
	f.drawDotted(&former.player, former.player.readable(0), walk)
	for _, box := range former.boxes {
		f.drawLine(&box.path, box.readable(0), line{colour: grey, width: f.cells(0.06, 1.5)})
	}
	f.redrawPieces()
}
