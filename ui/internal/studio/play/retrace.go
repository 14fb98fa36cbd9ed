package play

import (
	"math"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/share"
)

// retrace shows somebody's try as they played it, undos and all. The moves make a tree, and each
// act is shown on the track of one of its branches.
type retrace struct {
	start model.Puzzle
	acts  share.Acts
	nodes []node // the first is the start
	after []int  // the node reached after so many acts
	tips  []int  // for each act, the end of the branch on which it is shown

	tip   int // of the track that was last built
	track *render.Track
}

type node struct {
	move          model.Move
	parent, depth int
}

// newRetrace takes acts that have been replayed.
func newRetrace(start model.Puzzle, acts share.Acts) *retrace {
	r := &retrace{start: start, acts: acts, nodes: []node{{}}, after: []int{0}, tips: make([]int, len(acts))}
	at := 0
	for _, act := range acts {
		if act.Undo {
			at = r.nodes[at].parent
		} else {
			r.nodes = append(r.nodes, node{move: act.Move, parent: at, depth: r.nodes[at].depth + 1})
			at = len(r.nodes) - 1
		}
		r.after = append(r.after, at)
	}
	// A move is shown on the branch that it leads into, and an undo on the one that it backs out of.
	for i := range slices.Backward(acts) {
		r.tips[i] = r.after[i+1]
		if i+1 < len(acts) && !acts[i].Undo && !acts[i+1].Undo {
			r.tips[i] = r.tips[i+1]
		}
	}
	for i, act := range acts {
		if act.Undo {
			r.tips[i] = r.tips[i-1]
		}
	}
	return r
}

func (r *retrace) movesTo(at int) model.Moves {
	moves := make(model.Moves, r.nodes[at].depth)
	for ; at > 0; at = r.nodes[at].parent {
		moves[r.nodes[at].depth-1] = r.nodes[at].move
	}
	return moves
}

// at returns the track, and the time on it, after so many acts.
func (r *retrace) at(acts float64) (*render.Track, float64) {
	act := min(int(math.Floor(acts)), len(r.acts)-1)
	if r.track == nil || r.tip != r.tips[act] {
		r.tip, r.track = r.tips[act], render.NewTrack(r.start, r.movesTo(r.tips[act]))
	}
	from, to := float64(r.nodes[r.after[act]].depth), float64(r.nodes[r.after[act+1]].depth)
	return r.track, from + (to-from)*(acts-float64(act))
}

// Retrace is [Stage.Illustrate] for a try, which ends after some moves. It starts to play at once.
func (s *Stage) Retrace(acts share.Acts, moves model.Moves) {
	s.Illustrate(append(model.Moves{}, moves...))
	if len(acts) > 0 {
		s.viewing.load(s.viewing.track)
		s.viewing.retrace, s.viewing.playing = newRetrace(s.subject.Puzzle, acts), true
	}
}
