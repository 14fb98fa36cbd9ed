package play

import (
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// finishedByPlayer reports whether the game is won, with no move of the solver's.
func (g *Game) finishedByPlayer() bool {
	line := g.Line()
	return g.Won() && (line.Helped == 0 || line.Helped > line.Made)
}

// Win returns what to say of a game that is over, and whether the one in Play is, with its pieces at rest.
func (s *Stage) Win() (words.Verdict, bool) {
	g := s.game
	if g == nil || g.pulling || !g.Won() {
		return words.Verdict{}, false
	}
	best := s.best()
	v := words.Verdict{Heading: "The solver finished it", Headline: words.Score(best.Mode, g.Cost(), len(g.Moves())), Detail: "Restart to win it yourself."}
	if g.finishedByPlayer() {
		v.Tone, v.Heading, v.Detail = words.Good, "You won", s.compare(g.Cost(), len(g.Moves()))
	}
	return v, !g.playback.Moving()
}

// seekFewestMoves gives a win something to be compared with in moves.
func (g *Game) seekFewestMoves(scope *jobs.Scope) {
	search := answers.Search{Subject: g.start, Goal: solver.FewestMoves, Budget: lookaheadBudget}
	if l := &g.lookahead; l.search == nil && g.features().Boxes && g.store.Needs(search) {
		l.search = scope.Child()
		g.store.Solve(l.search, search).Await(jobs.Instant)
	}
}

// compare says how a solution stands against the best that are known, in cost and in moves.
func (s *Stage) compare(cost, moves int) string {
	best := s.best()
	if !modes.Of(best.Mode).Boxes {
		return best.Compare(cost)
	}
	return words.Lines(best.Compare(cost), s.store.Answer(s.subject.Key, solver.FewestMoves).Words(best.Mode).CompareMoves(moves))
}
