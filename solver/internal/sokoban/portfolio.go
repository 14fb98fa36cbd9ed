package sokoban

import (
	"cmp"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/converge"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/fewestmoves"
	"gridwright/solver/internal/sokoban/fewestpushes"
	"gridwright/solver/internal/sokoban/greedy"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
)

// Phase says during which part of a race an engine runs.
type Phase uint8

// The phases.
const (
	Throughout  Phase = iota
	UntilSolved       // until any engine has found a solution
	OnceSolved        // from then on
)

// Engine is a row of the portfolio.
type Engine struct {
	Run   func(*race.Worker)
	Phase Phase
	// Share is the length of its turns, against those of the other engines in the same phase.
	// The ones that look for a first solution have 30 to 60 between them.
	Share int
	// CoresEach, if not 0, enters a copy for every so many cores, with the share of all of them. Each
	// has its own [race.Worker.Seed].
	CoresEach int

	endless   bool // see [race.Worker.Detach]
	patience  int  // milliseconds of work; see [race.Worker.Patience]
	firstTurn int  // work; 0 for [race.FirstTurn]
}

const turnPerShare = race.Millisecond / 2

// finders lists the engines that look for a first solution, with FESS first.
func finders(b *board.Board, memory int64) []Engine {
	// With little floor, boxes seldom move far and plans seldom hold, but single pushes can try nearly everything.
	floor := b.Floor.Count()
	fessShare, greedyShare := min(max((floor-44)/2, 3), 24), min(max((110-floor)/3, 3), 18)
	convergeShare := max(fessShare/5, 1)
	if isScattered(b) {
		fessShare, convergeShare = fessShare*3/5, fessShare*9/10
	}
	greedyCores := 1
	if greedyShare >= 10 {
		greedyCores = 2 // a second pair would try the same positions, so the first runs side by side
	}
	engines := []Engine{
		{Run: fess.Find, Phase: UntilSolved, Share: fessShare, CoresEach: 1, firstTurn: 16 * race.Millisecond},
		{Run: greedy.Pull, Phase: UntilSolved, Share: greedyShare * 4 / 3, CoresEach: greedyCores},
		{Run: greedy.Push, Phase: UntilSolved, Share: greedyShare * 2 / 3, CoresEach: greedyCores},
		{Run: refute, Phase: UntilSolved, Share: 2},
	}
	if converge.Affordable(floor, memory) {
		engines = append(engines, Engine{Run: converge.Find, Phase: UntilSolved, Share: convergeShare, CoresEach: 1, endless: true})
	}
	return engines
}

// pushEngines lists the engines that are only for the fewest pushes.
func pushEngines(b *board.Board) []Engine {
	engines := []Engine{
		{Run: fess.Improve, Phase: OnceSolved, Share: 2},
		{Run: clearAndFollow(clearing.Prove), Share: 5},
	}
	switch {
	case isSmall(b):
		engines = append(engines, Engine{Run: fewestpushes.Prove, Share: 24})
	case !isScattered(b):
		engines = append(engines,
			Engine{Run: clearing.Tighten, Phase: OnceSolved, Share: 8},
			Engine{Run: clearAndFollow(clearing.Sketch), Phase: OnceSolved, Share: 5},
		)
	case layouts(b) < manyLayouts:
		engines = append(engines, Engine{Run: fewestpushes.Prove, Share: 8})
	}
	return engines
}

// portfolio lists the engines that join the optimal search after its first turn. For goOn, see [shortener].
func portfolio(b *board.Board, config race.Config, goOn func(*race.Worker) bool) []Engine {
	engines := append(finders(b, config.Memory), Engine{Run: shortener(goOn), Phase: OnceSolved, Share: 12, CoresEach: 1})
	switch {
	case config.Aim == race.FewestPushes:
		engines = append(engines, pushEngines(b)...)
	case config.Aim == race.FewestMoves && isSmall(b):
		engines = append(engines, Engine{Run: fewestmoves.Prove, Share: 24})
	case config.Aim == race.FewestMoves:
		// There is seldom a proof, and the time does more good in shortening.
		engines = append(engines, Engine{Run: fewestmoves.Prove, Phase: OnceSolved, Share: 1})
	}
	if isSmall(b) {
		// The optimal search may be about to finish, so the long shots must not keep it waiting.
		for i, engine := range engines {
			engines[i].firstTurn = min(engine.Share*turnPerShare, race.FirstTurn)
		}
	}
	return engines
}

// clearAndFollow returns the engine that runs a clearing search, and looks for a solution like the one
// that it ends with.
func clearAndFollow(search func(*race.Worker) clearing.Outline) func(*race.Worker) {
	return func(w *race.Worker) {
		if outline := search(w); outline != nil {
			w.ReleaseTo(0)
			fess.Follow(w, outline)
		}
	}
}

// optimalSearch returns the engine that starts alone. It has a large share only where it has a
// fair chance, or where nothing else has.
func optimalSearch(b *board.Board, aim race.Aim) Engine {
	if aim == race.FewestMoves && !isSmall(b) {
		engine := optimalSearch(b, race.FirstSolution)
		engine.Run = findThenProve
		return engine
	}
	engine := Engine{Run: func(w *race.Worker) { optimal.Prove(w, optimal.Usual()) }, Share: 1}
	switch {
	case isVast(b):
		engine.Share = 24
	case isSmall(b) && aim == race.FirstSolution:
		engine.Share, engine.patience = 24, 250 // after which the greedy searches have the better chance
	case isSmall(b) && aim == race.FewestPushes:
		engine.Share, engine.patience, engine.firstTurn = 48, 60, 32*race.Millisecond // it is the quicker on the easiest
	case isSmall(b):
		engine.Share = 3 // the search from both ends has the better chance
	case aim == race.FirstSolution:
		engine.patience = 100
	}
	return engine
}

// findThenProve is the optimal search for the fewest moves on a large level. Until there is a solution
// the race goes just as one for any solution would, so the aim never costs one.
func findThenProve(w *race.Worker) {
	optimal.Find(w, optimal.Usual())
	if w.Cost() != race.Unreachable && !w.Over() {
		w.ReleaseTo(0)
		w.Patience = 0
		optimal.Prove(w, optimal.Usual())
	}
}

// An exhaustive search has a fair chance below the first of these, and almost none above the second.
const (
	fewLayouts  = 1e13
	manyLayouts = 1e18
)

// layouts returns the ways in which the boxes can stand on the floor.
func layouts(b *board.Board) float64 {
	ways, floor := 1.0, b.Floor.Count()
	for i := range b.Count {
		ways *= float64(floor-i) / float64(i+1)
	}
	return ways
}

// isSmall reports whether an exhaustive search has a fair chance. On a larger puzzle it seldom
// succeeds before the others do.
func isSmall(b *board.Board) bool { return layouts(b) < fewLayouts }

// isScattered reports whether the targets lie among the boxes, and not in a room of their own.
func isScattered(b *board.Board) bool {
	const steps = 2
	return 4*b.Boxes.Shared(b.Around(b.Goals, steps)) >= 3*b.Count
}

// isVast reports whether listing the whole-box moves of one position takes so long that only the
// optimal search, with its single pushes, will get anywhere.
func isVast(b *board.Board) bool { return b.Count*b.Floor.Count() > 200_000 }

// copies returns how many times the engine is entered.
func (e Engine) copies(cores int) int {
	const most = 16
	if e.CoresEach == 0 {
		return 1
	}
	return (min(max(cores, 1), most)-1)/e.CoresEach + 1
}

// enter adds the engine's copies to a race.
func (e Engine) enter(r *race.Race) {
	for seed := range e.copies(r.Cores) {
		e.enterCopy(r, seed)
	}
}

func (e Engine) enterCopy(r *race.Race, seed int) {
	run := func(w *race.Worker) { e.runOn(w, seed) }
	if e.Phase == OnceSolved {
		r.GoOnceSolved(run)
	} else {
		r.Go(run)
	}
}

func (e Engine) runOn(w *race.Worker, seed int) {
	share := e.Share * max(min(e.CoresEach, w.CoresInUse()), 1)
	w.Turn, w.Seed, w.UntilSolved = share*turnPerShare, uint64(seed), e.Phase == UntilSolved
	w.EndTurnAfter(cmp.Or(e.firstTurn, race.FirstTurn))
	w.Patience = int64(e.patience) * race.Millisecond
	if e.endless {
		w.Detach()
	}
	if w.Spend(0) {
		e.Run(w)
	}
}
