package positions

import (
	"context"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// Choice sorts the pushes that are possible at one point of a solution by what is proved of them.
type Choice struct {
	Winnable       int
	Fatal, Unknown []board.Push
}

// Legal returns the choices before each push of a solution, with only that push known to be winnable.
func Legal(b *board.Board, solution []board.Push) []Choice {
	at := start(b)
	choices := make([]Choice, len(solution))
	for i, made := range solution {
		legal := b.Forward().AppendMoves(nil, at, at.Boxes, b.Floor)
		choices[i] = Choice{Winnable: 1, Unknown: slices.DeleteFunc(legal, func(p board.Push) bool { return p == made })}
		b.Forward().Play(at, made)
	}
	return choices
}

func start(b *board.Board) *board.Position {
	at := b.NewPosition()
	copy(at.Boxes, b.Boxes)
	b.Place(at, b.Keeper)
	return at
}

// Verdict says what is proved of a push.
type Verdict uint8

// The verdicts.
const (
	Unknown Verdict = iota
	Winnable
	Fatal
)

// Decide asks judge about each unknown push, and files it by the verdict.
func (c *Choice) Decide(judge func(board.Push) Verdict) {
	for _, push := range slices.Clone(c.Unknown) {
		switch judge(push) {
		case Unknown:
			continue
		case Winnable:
			c.Winnable++
		case Fatal:
			c.Fatal = append(c.Fatal, push)
		}
		c.Unknown = slices.DeleteFunc(c.Unknown, func(p board.Push) bool { return p == push })
	}
}

// Choices returns the choices before each push of a solution. The graph must be whole.
func (g *Graph) Choices(solution []board.Push) []Choice {
	choices, n := Legal(g.board, solution), int32(0)
	for i, made := range solution {
		choices[i].Decide(func(push board.Push) Verdict {
			if _, found := g.follow(n, push); found {
				return Winnable
			}
			return Fatal
		})
		n, _ = g.follow(n, made)
	}
	return choices
}

func (g *Graph) follow(from int32, push board.Push) (to int32, found bool) {
	for e := range g.edgesOf(from) {
		if e.push == push {
			return e.to, true
		}
	}
	return 0, false
}

// QuickChoices is [Graph.Choices] for a level whose graph is too large. A push is fatal if a
// deadlock test says so, and winnable if its box can be taken back to the solution's track, at
// once or after more of the solution. The rest stay unknown.
func QuickChoices(ctx context.Context, b *board.Board, solution []board.Push, limits Limits) []Choice {
	choices := Legal(b, solution)
	run(ctx, b, limits, func(w *race.Worker) {
		j := newQuickJudge(w, solution)
		if j == nil {
			return
		}
		at := start(b)
		for i, made := range solution {
			choices[i].Decide(func(push board.Push) Verdict { return j.judge(at, push, solution[i:]) })
			b.Forward().Play(at, made)
		}
	})
	return choices
}

type quickJudge struct {
	worker    *race.Worker
	board     *board.Board
	estimator *bound.Estimator
	freeze    *deadlock.FreezeDetector
	corrals   *deadlock.Corrals
	carrier   *board.Carrier
	track     *store.Table[struct{}] // the positions of the solution
	everBox   board.Set              // the cells that hold a box in any of them

	at, next *board.Position
	others   board.Set
}

// newQuickJudge returns nil if the worker has to stop.
func newQuickJudge(w *race.Worker, solution []board.Push) *quickJudge {
	const corralEffort = 200
	b := w.Board
	estimator := bound.NewEstimator(w, b.Forward())
	if estimator == nil {
		return nil
	}
	live := estimator.Open.Live
	j := &quickJudge{
		worker: w, board: b, estimator: estimator,
		freeze: deadlock.NewFreezeDetector(b, live), corrals: deadlock.NewCorrals(w, live, corralEffort),
		carrier: b.Forward().NewCarrier(), track: store.NewTable[struct{}](w), everBox: slices.Clone(b.Boxes),
		at: start(b), next: b.NewPosition(), others: b.NewSet(),
	}
	j.track.Add(j.at.Boxes, j.at.Reach.First())
	for _, push := range solution {
		b.Forward().Play(j.at, push)
		j.everBox.Add(b.To(push))
		j.track.Add(j.at.Boxes, j.at.Reach.First())
		if !w.Spend(0) {
			return nil
		}
	}
	return j
}

// judge tests a push from a position of the solution, of which rest is still to be played.
func (j *quickJudge) judge(from *board.Position, push board.Push, rest []board.Push) Verdict {
	if !j.worker.Spend(0) {
		return Unknown
	}
	copy(j.at.Boxes, from.Boxes)
	j.board.Forward().Play(j.at, push)
	switch dead := j.dead(j.board.To(push)); {
	case !j.worker.Spend(0): // a test that was cut short proves nothing
	case dead:
		return Fatal
	case j.rejoins(j.board.To(push), rest):
		return Winnable
	}
	return Unknown
}

// dead runs the deadlock tests on j.at, in which a box has just come to a cell.
func (j *quickJudge) dead(box int) bool {
	frozen := j.freeze.Frozen(j.at.Boxes)
	if !j.estimator.Open.Live.Has(box) || !frozen.Within(j.board.Goals) {
		return true
	}
	_, alive := j.estimator.Estimate(j.at.Boxes, frozen, j.at.Keeper)
	return !alive || j.corrals.Dead(j.at, box)
}

// rejoins reports whether a stray box can be carried back to the track from j.at, now or once the
// rest of the solution has been played as far as it can be.
func (j *quickJudge) rejoins(stray int, rest []board.Push) bool {
	if j.carriesBack(stray) {
		return true
	}
	b, played := j.board, 0
	for _, push := range rest {
		from := int(push.From)
		if !j.at.Boxes.Has(from) || !j.at.Open.Has(b.To(push)) || !j.at.Reach.Has(from-b.Steps[push.Dir]) {
			break
		}
		b.Forward().Play(j.at, push)
		if from == stray {
			stray = b.To(push)
		}
		played++
	}
	return played > 0 && j.carriesBack(stray)
}

func (j *quickJudge) carriesBack(box int) bool {
	b := j.board
	copy(j.others, j.at.Boxes)
	j.others.Remove(box)
	for i, stop := range j.carrier.Carry(j.others, j.at.Reach, j.estimator.Open.Live, box) {
		if !j.everBox.Has(stop.Cell) {
			continue
		}
		keeper := j.at.Keeper
		if i > 0 {
			keeper = stop.Cell + b.Steps[stop.Side]
		}
		copy(j.next.Boxes, j.others)
		j.next.Boxes.Add(stop.Cell)
		b.Place(j.next, keeper)
		if _, onTrack := j.track.Find(j.next.Boxes, j.next.Reach.First()); onTrack {
			return true
		}
	}
	return false
}
