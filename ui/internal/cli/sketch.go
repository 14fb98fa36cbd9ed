package cli

import (
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver"
)

// largestSketch is the side past which a board is no use in a terminal.
const largestSketch = 200

// sketch draws a board in Sokoban's letters, with arrows along the path and a dot where a
// keeper only walks. Landed bytes are walls, and the blocking byte is an X.
func sketch(p model.Puzzle, r solver.Result) string {
	size := p.Size()
	if max(size.Width, size.Height) > largestSketch {
		return "The board is too large to draw here; the render command makes a picture of it.\n"
	}
	canvas := slices.Repeat([]rune{' '}, size.Area())
	for _, b := range p.Bytes[:max(min(p.Fallen, len(p.Bytes)), 0)] {
		if size.Contains(b.Point()) {
			canvas[size.Index(b.Point())] = '#'
		}
	}
	trace(canvas, p, r.Moves)
	letters := []rune(" #$#.#*#@#@#+#+#") // by cell
	for index, cell := range p.Grid.Cells() {
		if cell != model.Floor {
			canvas[index] = letters[cell]
		}
	}
	if r.Blocker != nil {
		canvas[size.Index(r.Blocker.At)] = 'X'
	}
	var text strings.Builder
	if p.Enclosed() {
		for row := range slices.Chunk(canvas, size.Width) {
			text.WriteString(strings.TrimRight(string(row), " ") + "\n")
		}
		return text.String()
	}
	rule := strings.Repeat("─", size.Width)
	text.WriteString("┌" + rule + "┐\n")
	for row := range slices.Chunk(canvas, size.Width) {
		text.WriteString("│" + string(row) + "│\n")
	}
	return text.String() + "└" + rule + "┘\n"
}

// trace puts an arrow on each cell that a box, the robot or the walker leaves, pointing the way it went.
func trace(canvas []rune, p model.Puzzle, moves model.Moves) {
	game, err := model.NewGame(p)
	if err != nil {
		return
	}
	arrows := [...]rune{model.Up: '↑', model.Down: '↓', model.Left: '←', model.Right: '→'}
	at := func(point model.Point) *rune { return &canvas[p.Size().Index(point)] }
	for _, move := range moves {
		from, cost := game.Player(), game.Cost()
		if game.Play(move) != nil {
			return
		}
		switch to := game.Player(); {
		case move.Kind == model.Push:
			*at(to.A) = arrows[move.Dir]
		case game.Cost() > cost:
			for _, cell := range []model.Point{from.A, from.B, to.A, to.B} {
				*at(cell) = arrows[move.Dir]
			}
		case *at(to.A) == ' ':
			*at(to.A) = '·'
		}
	}
}
