package render

import (
	"image/color"

	"gridwright/model"
)

// Search is a breadth-first search to watch. Each step of its playback adds a layer and then, once
// the goal is reached, traces the path back by one.
type Search struct {
	// Depths holds each state's layer or -1, row by row. A cell has one state in Falling bytes, two
	// for the robot (lying, then standing) and four for a box (the keeper's side, by direction).
	Depths []int32
	Last   int    // the last layer
	Path   *Track // nil if there is no solution
}

// Len returns the number of steps.
func (s *Search) Len() int {
	if s.Path == nil {
		return s.Last
	}
	return 2 * s.Last
}

// Stage returns the last layer found after so many steps, and how many layers are traced back.
func (s *Search) Stage(step int) (layer, traced int) {
	step = min(max(step, 0), s.Len())
	return min(step, s.Last), max(step-s.Last, 0)
}

// searchStyle is how a mode's search is drawn. A cell shows a state on each of its four sides.
type searchStyle struct {
	perCell int
	// sides are the places of those states in Depths, from the cell's first.
	sides func(width int) [model.Directions]int
	paint func(p pen, palette *Palette, reached, frontier sideSet)
	trace func(f *frame, path *Track, from int)
}

// sideSet has a bit for each direction.
type sideSet uint8

func (s sideSet) has(side model.Direction) bool { return s>>side&1 != 0 }

func searchStyleOf(mode model.Mode) searchStyle {
	return [...]searchStyle{
		model.Storekeeper: {
			perCell: 4, sides: func(int) [4]int { return [...]int{0, 1, 2, 3} },
			paint: paintBoxStates, trace: (*frame).traceBox,
		},
		model.Robot: {
			// A pose shows in both its cells, on the side of each that faces the other.
			perCell: 2, sides: func(width int) [4]int {
				return [...]int{model.Up: 1 - 2*width, model.Down: 1, model.Left: -2, model.Right: 0}
			},
			paint: paintPoseHalves, trace: (*frame).traceRobot,
		},
		model.FallingBytes: {
			perCell: 1, sides: func(int) [4]int { return [4]int{} },
			paint: paintWalkerState, trace: (*frame).traceRoute,
		},
	}[mode]
}

// withSearchChecked returns the scene without a search that was made for another board. A search
// leaves the pieces where they start, so the scene then has no track.
func (s Scene) withSearchChecked() Scene {
	if s.Search != nil && len(s.Search.Depths) != searchStyleOf(s.Puzzle.Mode).perCell*s.Puzzle.Size().Area() {
		s.Search = nil
	}
	if s.Search != nil {
		s.Track, s.Rival, s.Earlier = nil, nil, nil
	}
	return s
}

// stepsTaken returns how far a race has gone.
func (f *frame) stepsTaken() int {
	if f.scene.Search == nil {
		return f.step
	}
	layer, _ := f.scene.Search.Stage(int(f.scene.Time))
	return layer
}

func (f *frame) drawSearch() {
	search := f.scene.Search
	if search == nil {
		return
	}
	style := searchStyleOf(f.scene.Puzzle.Mode)
	layer, traced := search.Stage(int(f.scene.Time))
	sides, front := style.sides(f.size.Width), int32(layer)
	if traced > 0 {
		front = -1 // the path has the eye to itself
	}
	statesAt := func(index int) (reached, frontier sideSet) {
		for side, offset := range sides {
			if state := index*style.perCell + offset; state >= 0 {
				// As unsigned, the -1 of a state that is never found is past every layer.
				found := bit(uint32(search.Depths[state]) <= uint32(layer))
				reached |= sideSet(found) << side
				frontier |= sideSet(found&bit(search.Depths[state] == front)) << side
			}
		}
		return reached, frontier
	}
	if f.view.Cell < smallestTile {
		f.drawSearchFlat(statesAt)
	} else {
		f.drawSearchTiles(style, statesAt)
	}
	if style.perCell == 1 {
		f.drawDepths(search.Depths, layer, front)
	}
	if traced > 0 {
		style.trace(f, search.Path, layer-traced)
	}
	f.redrawPieces()
	for _, at := range f.summary.pieces {
		if f.largeCells() && f.scene.Puzzle.Grid.At(at).Has(model.Box) {
			reached, frontier := statesAt(f.size.Index(at))
			paintKeeperSides(f.penAt(f.view.middle(at)), f.palette, reached, frontier)
		}
	}
}

func (f *frame) drawSearchTiles(style searchStyle, statesAt func(int) (reached, frontier sideSet)) {
	var sprites [256]*sprite
	for index, at := range f.visibleCells() {
		reached, frontier := statesAt(index)
		if reached == 0 {
			continue
		}
		variant := uint8(frontier<<model.Directions | reached)
		if sprites[variant] == nil {
			key := spriteKey{figure: searchFigure, variant: variant, unit: int32(f.view.Cell), width: int32(style.perCell)}
			sprites[variant] = f.sprite(key, 1, func(p pen) { style.paint(p, f.palette, reached, frontier) })
		}
		sprites[variant].stamp(f.dst, f.view.middle(at))
	}
}

// drawSearchFlat tints each pixel by the cell under it.
func (f *frame) drawSearchFlat(statesAt func(int) (reached, frontier sideSet)) {
	shown := f.view.pixels(model.Rect{Size: f.size}).Intersect(f.dst.Rect)
	tint, bright := pixelOf(faded(f.palette.Searched, 0.4)), pixelOf(f.palette.Rival)
	columns := make([]int, shown.Dx())
	for i := range columns {
		columns[i] = min(max(f.view.cellAlong(f.view.X, float64(shown.Min.X+i)), 0), f.size.Width-1)
	}
	for line := shown.Min.Y; line < shown.Max.Y; line++ {
		y, row := min(max(f.view.cellAlong(f.view.Y, float64(line)), 0), f.size.Height-1), span(f.dst, shown, line)
		for i, x := range columns {
			target := row[i*pixelBytes:]
			if reached, frontier := statesAt(y*f.size.Width + x); frontier != 0 {
				bright.store(target)
			} else if reached != 0 {
				tint.over(load(target)).store(target)
			}
		}
	}
}

// drawDepths writes each cell's layer on it, if that can be read.
func (f *frame) drawDepths(depths []int32, layer int, front int32) {
	face := f.numberFace(f.scene.Search.Last, 0.4*f.view.Cell, 0.24*f.view.Cell)
	if face == nil {
		return
	}
	for index, at := range f.visibleCells() {
		if depth := depths[index]; depth >= 0 && int(depth) <= layer {
			ink := faded(f.palette.Ink, 0.7)
			if depth == front {
				ink = f.palette.Paper
			}
			face.writeNumber(f.dst, f.view.place(vecOf(at).plus(vec{-0.26, 0.29})), int(depth), ink)
		}
	}
}

func tintCell(p pen, c color.NRGBA) { blend(p.dst, p.dst.Rect, pixelOf(c)) }

func paintWalkerState(p pen, palette *Palette, _, frontier sideSet) {
	if frontier != 0 {
		tintCell(p, palette.Rival)
	} else {
		tintCell(p, faded(palette.Searched, 0.22))
	}
}

// paintPoseHalves draws each pose as a bar between the middles of its cells, in one colour for
// lying and another for standing. Those of the frontier are thick.
func paintPoseHalves(p pen, palette *Palette, reached, frontier sideSet) {
	for _, thick := range [...]bool{false, true} {
		for side := range model.Directions {
			if !reached.has(side) || frontier.has(side) != thick {
				continue
			}
			colour := palette.Rival
			if side.Vertical() {
				colour = palette.Trails[1]
			}
			// A gap at the middle keeps one pose from running into the next.
			width, from := p.atLeast(2, 0.15), 0.2
			if thick {
				width, from = p.atLeast(4, 0.34), 0.19
			} else {
				colour = mix(palette.Floor, colour, 0.42)
			}
			p.fill(stroke(width, heading(side).times(from), heading(side)), colour)
		}
	}
}

// paintBoxStates draws a small box, and a dot on each side where the keeper can be.
func paintBoxStates(p pen, palette *Palette, reached, frontier sideSet) {
	box := p
	if frontier != 0 {
		tintCell(p, faded(palette.Rival, 0.3))
		box.unit *= 0.56
		paintBox(box, palette, 0)
	} else {
		tintCell(p, faded(palette.Searched, 0.16))
		p.fill(roundedRect(0.15, 0.15, 0.04), faded(palette.Box, 0.6))
	}
	paintKeeperSides(p, palette, reached, frontier)
}

func paintKeeperSides(p pen, palette *Palette, reached, frontier sideSet) {
	for side := range model.Directions {
		if frontier.has(side) {
			p.fill(disc(0.13).at(heading(side).times(0.36)), palette.Player)
		} else if reached.has(side) {
			p.fill(disc(0.08).at(heading(side).times(0.3)), mix(palette.Floor, palette.Player, 0.55))
		}
	}
}

func (f *frame) traceRoute(path *Track, from int) {
	f.drawRoute(&path.player, legRange{from: from, to: path.Len()}, 0)
}

func (f *frame) traceRobot(path *Track, from int) {
	legs := legRange{from: from, to: path.Len()}
	if f.largeCells() {
		f.drawManoeuvres(path, legs, f.palette.Player, f.palette.Trails[0])
	} else {
		f.drawLine(&path.player, legs, line{colour: f.palette.Player, width: f.cells(0.5, 3)})
	}
	f.drawGhost(path.player.points[from], f.palette.Player)
}

func (f *frame) traceBox(path *Track, from int) {
	box, l := &path.boxes[0].path, line{colour: f.palette.Trails[0], width: f.cells(0.12, 2)}
	legs := legRange{from: from, to: box.legs()}
	f.drawLine(box, legs, l)
	if f.largeCells() {
		for leg := range box.legsNear(f.visible, legs) {
			f.drawArrow(box, leg, l)
		}
	}
}
