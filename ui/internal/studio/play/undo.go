package play

import (
	"slices"

	"gridwright/model"
)

// Line is a sequence of moves with a position on it. The moves after that can be redone.
type Line struct {
	Moves model.Moves
	Made  int
	// Helped is the number of the first move that the program made, or 0. A win after it is not the player's.
	Helped int
}

// Line returns the player's own moves, without any that the solver has put ahead of them.
func (g *Game) Line() Line {
	line := Line{Moves: g.playback.track.Moves(), Made: g.playback.step}
	if g.revealed {
		line.Moves = g.Moves()
	}
	if g.helped <= len(line.Moves) {
		line.Helped = g.helped
	}
	return line
}

// group records that the moves from one step up to another were made by one key, click or drag.
func (g *Game) group(from, to int) {
	g.joined = append(g.joined, make([]bool, max(to+1-len(g.joined), 0))...)
	for step := from; step <= to; step++ {
		g.joined[step] = from < step && step < to
	}
}

// Undo takes back all the moves of the last key, click or drag.
func (g *Game) Undo() { g.leap(-1) }

// Redo repeats what [Game.Undo] took back.
func (g *Game) Redo() { g.leap(1) }

func (g *Game) leap(way int) {
	step := g.playback.step + way
	for step > 0 && step < len(g.joined) && g.joined[step] {
		step += way
	}
	g.playback.glideTo(step)
}

// jumpTo goes to a position on a line of legal moves. If the track passes through it, the rest of
// the track is kept. [Game.JumpBack] undoes it.
func (g *Game) jumpTo(line Line) {
	here, track := g.Line(), g.playback.track.Moves()
	shared := 0
	for shared < min(len(track), len(line.Moves)) && track[shared] == line.Moves[shared] {
		shared++
	}
	if shared == len(line.Moves) && line.Made == here.Made {
		return
	}
	g.beforeJump = &here
	if shared < len(line.Moves) {
		// The model's game has to be wound back along the old track before that is replaced.
		g.playback.Seek(min(shared, g.playback.step))
		g.state()
		g.joined = slices.Clip(g.joined[:min(shared, len(g.joined))])
		g.setTrack(line.Moves, false)
		if g.helped == 0 || g.helped > shared {
			g.helped = line.Helped
			if line.Helped > 0 {
				g.helped = max(line.Helped, shared+1) // the player has made the shared moves too
			}
		}
	}
	g.playback.Seek(line.Made)
}

// JumpBack returns to where the game stood before the last jump to a bookmark or a saved game.
func (g *Game) JumpBack() {
	if g.beforeJump == nil {
		g.bus.Say("There has been no jump to go back from.")
		return
	}
	g.jumpTo(*g.beforeJump)
}
