package cli

import (
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver"
)

// filmstrip draws a small board after each push or second, side by side, as arrows alone do not
// show how a robot turns or a box doubles back. It is empty where that would be long or needless.
func filmstrip(p model.Puzzle, moves model.Moves) string {
	const lineWidth, largestSide, mostFrames = 80, 10, 30
	game, err := model.NewGame(p)
	if size := p.Size(); err != nil || outputOf(p.Mode).blockable || max(size.Width, size.Height) > largestSide {
		return ""
	}
	var frames [][]string
	for _, move := range moves {
		if game.Play(move) == nil && game.Cost() > len(frames) {
			now := game.Position()
			frames = append(frames, append([]string{fmt.Sprintf("%d %v", game.Cost(), move)}, framedRows(now)...))
		}
	}
	if len(frames) > mostFrames {
		return ""
	}
	var text strings.Builder
	width := max(p.Size().Width+3, len("10 Ua "))
	for row := range slices.Chunk(frames, lineWidth/width) {
		text.WriteByte('\n')
		for y := range row[0] {
			var line strings.Builder
			for _, frame := range row {
				fmt.Fprintf(&line, "%-*s", width, frame[y])
			}
			text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
		}
	}
	return text.String()
}

// framedRows is the sketch of a position, which has the same height for every position of a level.
func framedRows(p model.Puzzle) []string {
	return strings.Split(strings.TrimSuffix(sketch(p, solver.Result{}), "\n"), "\n")
}
