package play

import (
	"fmt"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

const (
	lookaheadBudget = time.Second      // after each move
	hintBudget      = 30 * time.Second // when the player asks
)

// lookahead is the work on one position of a game. Its results are in the store.
type lookahead struct {
	key       answers.Key
	search    *jobs.Scope
	explained bool
	asked     bool                   // the player has asked for help here
	wanted    func(rest model.Moves) // what the player has asked to be done with the way on
	hint      []model.Point
	forwards  model.Moves // the solution that a game played backwards has become

	// lastSolved is the latest position that had a way on. The next one starts from that.
	lastSolved answers.Subject
}

// Sync starts the work that the game's position needs, and answers a request that was waiting for it.
func (s *Stage) Sync() {
	s.followChoice()
	g := s.game
	if g == nil {
		return
	}
	g.log()
	if !g.pulling && !g.begun && g.logged == nil {
		s.resumeLogged() // which may have been recalled only now
	}
	g.sync()
}

func (g *Game) sync() {
	scope, l := g.positionScope(), &g.lookahead
	if g.pulling {
		g.syncBackwards(scope)
		return
	}
	if g.Won() {
		g.seekFewestMoves(scope)
		return
	}
	if l.search == nil {
		l.search = scope.Child()
		g.search(solver.LeastCost, lookaheadBudget)
	}
	rest := g.rest()
	if rest.Solved() {
		l.lastSolved = g.position
	}
	if rest.Status == solver.Unsolvable && !l.explained {
		l.explained = true
		g.store.FindExplanation(scope, g.position, nil).Await(jobs.Instant)
	}
	if l.wanted != nil && (rest.Solved() || rest.Proved() || !l.search.Busy()) {
		g.deliver(rest)
	}
}

// positionScope returns the scope for work on the position as it stands.
func (g *Game) positionScope() *jobs.Scope {
	key := g.Position().Key
	scope, fresh := g.slot.Open(g.scope, key)
	if fresh {
		g.lookahead = lookahead{key: key, lastSolved: g.lookahead.lastSolved}
		if g.Won() {
			g.store.Offer(g.start, g.Moves())
		}
		g.bus.Announce(events.Answer)
	}
	return scope
}

func (g *Game) rest() answers.Answer { return g.store.Answer(g.Position().Key, solver.LeastCost) }

// search solves the position, starting from the level's own solution and the last position's.
func (g *Game) search(goal solver.Goal, budget time.Duration) {
	search := answers.Search{Subject: g.position, Goal: goal, Budget: budget, SkipBlocker: true}
	if !g.store.Needs(search) {
		return
	}
	for _, from := range [...]answers.Subject{g.start, g.lookahead.lastSolved} {
		if known := g.store.Answer(from.Key, solver.LeastCost); known.Solved() && g.features().Boxes {
			search.Earlier = append(search.Earlier, remainder(from.Puzzle, known.Moves, g.position.Puzzle))
		}
	}
	g.store.Solve(g.lookahead.search, search).Await(jobs.Instant)
}

// remainder finds the moment of a solution at which its boxes stand most nearly as they do in a
// position. It returns the puzzle at that moment, with the moves that are left.
func remainder(start model.Puzzle, solution model.Moves, position model.Puzzle) solver.Earlier {
	astray := func(box model.Point) int {
		if position.Grid.At(box).Has(model.Box) {
			return 0
		}
		return 1
	}
	keeper, apart, least, moment := start.Grid.Find(model.Player)[0], 0, 0, 0
	for i, m := range solution {
		keeper = keeper.Step(m.Dir)
		if m.Kind == model.Push {
			if apart += astray(keeper.Step(m.Dir)) - astray(keeper); apart < least {
				least, moment = apart, i+1
			}
		}
	}
	then, _ := model.Replay(start, solution[:moment])
	return solver.Earlier{Puzzle: then.Position(), Moves: solution[moment:]}
}

// Lost reports whether it is proved that the game can no longer be won.
func (g *Game) Lost() bool { return !g.pulling && g.rest().Status == solver.Unsolvable }

// knownLost reports whether the game is lost, and the player has asked to know.
func (g *Game) knownLost(spoilers bool) bool {
	return g.Lost() && (spoilers || g.lookahead.asked && g.lookahead.key == g.Position().Key)
}

// stuck returns the cells that show why the game is lost.
func (g *Game) stuck() []model.Point {
	why, _ := g.store.Explanations.Get(g.position.Key)
	if why.Stuck != nil {
		return why.Stuck
	}
	return why.Culprits
}

func (g *Game) hinted() []model.Point {
	if g.lookahead.key != g.Position().Key {
		return nil
	}
	return g.lookahead.hint
}

// withRest calls use with moves that win from here, searching for them if need be.
func (g *Game) withRest(use func(model.Moves)) {
	if g.pulling || g.Won() {
		g.bus.Say("There is nothing left to solve.")
		return
	}
	g.sync()
	l := &g.lookahead
	l.asked = true
	g.bus.Announce(events.Answer)
	l.wanted = use
	if !g.rest().Solved() && !g.Lost() {
		l.search.End()
		l.search = g.positionScope().Task("Looking for the way on", func() { l.wanted = nil })
		g.search(solver.AnySolution, hintBudget)
	}
	g.sync()
}

func (g *Game) deliver(rest answers.Answer) {
	use := g.lookahead.wanted
	g.lookahead.wanted = nil
	switch {
	case rest.Solved():
		use(rest.Moves)
	case g.Lost():
		g.bus.Say("There is no way to win from here.")
	default:
		g.bus.Say("The solver found no way on in time.")
	}
}

// Hint marks where the next move leads or, with boxes, the next box to push and where it goes.
func (g *Game) Hint() {
	g.withRest(func(rest model.Moves) {
		pose, last := g.Player(), 0
		if g.features().Boxes {
			last = slices.IndexFunc(rest, func(m model.Move) bool { return m.Kind == model.Push })
		}
		for _, m := range rest[:last+1] {
			pose = pose.After(m)
		}
		verb, cells := "go", []model.Point{pose.A, pose.B}
		if next := rest[last]; next.Kind == model.Push {
			verb, cells[1] = "push the marked box", pose.A.Step(next.Dir)
		} else if next.IsTurn() {
			verb = "turn"
		}
		g.lookahead.hint = slices.Compact(cells)
		g.bus.Say(fmt.Sprintf("Hint: %s %s.", verb, words.Way(rest[last].Dir)))
		g.bus.Announce(events.Answer)
	})
}

// ShowRest draws the rest of the solution and plays it. Any move takes over again.
func (g *Game) ShowRest() {
	g.withRest(func(rest model.Moves) {
		g.joined = g.joined[:min(g.playback.step, len(g.joined))]
		g.setTrack(slices.Concat(g.Moves(), rest), true)
		if g.helped == 0 || g.helped > g.playback.step {
			g.helped = g.playback.step + 1
		}
		g.playback.playing = true
	})
}
