package render

// drawEarlier draws the path of an earlier version of the level under the pieces.
func (f *frame) drawEarlier() {
	former := f.scene.Earlier
	if former == nil {
		return
	}
	walk := f.faintLine()
	if len(former.boxes) > 0 {
		walk.width, walk.lane = f.cells(0.04, 2), walkLane
	}
	f.drawDotted(&former.player, former.player.readable(0), walk)
	f.drawFaintTrails(former)
	f.redrawPieces()
}

// drawQuietTrail takes the place of the Trail and Walk layers in a [Quiet] scene.
func (f *frame) drawQuietTrail() {
	if !f.shows(Quiet) {
		return
	}
	if track := f.scene.Track; track != nil && f.shows(Trail) {
		if len(track.boxes) == 0 {
			f.drawLine(&track.player, track.player.readable(f.step), f.faintLine())
		}
		f.drawFaintTrails(track)
	}
	f.scene.Layers &^= Trail | Walk
}

func (f *frame) drawFaintTrails(track *Track) {
	for _, box := range track.boxes {
		f.drawLine(&box.path, box.readable(0), f.faintLine())
	}
}

func (f *frame) faintLine() line {
	return line{colour: mix(f.palette.Floor, f.palette.Muted, 0.45), width: f.cells(0.06, 2)}
}
