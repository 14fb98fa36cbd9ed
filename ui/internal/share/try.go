package share

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"gridwright/model"
)

// Try is one go at a level, from its start to a win, a restart, or wherever the player left it.
type Try struct {
	// ID is the same in later results, in which the try may have gone further.
	ID        string
	Began     time.Time
	Spent     time.Duration
	Acts      Acts
	Restarted bool
}

// Act is a move, or the taking back of the last one.
type Act struct {
	Move model.Move
	Undo bool
}

// Acts is all that a player did in a try. It is written as [model.Moves] are, with "<" for an undo.
type Acts []Act

const undoSign = "<"

// ParseActs reads the notation of [Acts].
func ParseActs(text string) (Acts, error) {
	var acts Acts
	for part := range strings.SplitSeq(text, undoSign) {
		moves, err := model.ParseMoves(part)
		if err != nil {
			return nil, fmt.Errorf("after %d acts, %w", len(acts), err)
		}
		for _, move := range moves {
			acts = append(acts, Act{Move: move})
		}
		acts = append(acts, Act{Undo: true})
	}
	return acts[:len(acts)-1], nil
}

func (acts Acts) String() string {
	var text strings.Builder
	for _, act := range acts {
		if act.Undo {
			text.WriteString(undoSign)
		} else {
			text.WriteString(act.Move.String())
		}
	}
	return text.String()
}

// Lines yields each line of play from the start: one wherever the player turned back, and the
// last as they left it. A slice is valid until the next is yielded.
func (acts Acts) Lines() iter.Seq[model.Moves] {
	return func(yield func(model.Moves) bool) {
		var line model.Moves
		for i, act := range acts {
			if !act.Undo {
				line = append(line, act.Move)
				continue
			}
			if i > 0 && !acts[i-1].Undo && !yield(line) {
				return
			}
			line = line[:max(len(line)-1, 0)]
		}
		yield(line)
	}
}

// Outcome is where a try ended.
type Outcome struct {
	Moves model.Moves // those that were not taken back
	Cost  int
	Won   bool
}

// Replay plays the acts on a game that is at its start, and leaves it there again.
func (acts Acts) Replay(game *model.Game) (Outcome, error) {
	defer func() {
		for len(game.Moves()) > 0 {
			game.Undo()
		}
	}()
	for i, act := range acts {
		switch {
		case game.Won():
			return Outcome{}, fmt.Errorf("act %d comes after the win", i+1)
		case !act.Undo:
			if err := game.Play(act.Move); err != nil {
				return Outcome{}, err
			}
		case !game.Undo():
			return Outcome{}, fmt.Errorf("act %d takes back a move that was never made", i+1)
		}
	}
	return Outcome{Moves: slices.Clone(game.Moves()), Cost: game.Cost(), Won: game.Won()}, nil
}
