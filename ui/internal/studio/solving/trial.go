package solving

import (
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// Trial is a game on a level that is not in the document. It has a stage of its own, and nothing of it is kept.
type Trial struct {
	*play.Stage
	bus   *events.Bus
	scope *jobs.Scope
	cost  string // of the generator's solution
}

// Try begins a game on the chosen candidate, which then stays on show. The search goes on.
func (g *Generator) Try() (*Trial, error) {
	if err := g.Ready(); err != nil {
		return nil, err
	}
	g.Pick(g.chosen)
	candidate, scope := g.candidates[g.chosen], g.Scope.Child()
	t := &Trial{Stage: play.NewStage(g.Bus, g.Store, scope, &settings.Play{}), bus: g.Bus, scope: scope}
	t.cost, _ = Caption(candidate)
	g.Bus.Say("")
	t.Show(answers.SubjectOf(candidate.Puzzle), nil)
	return t, t.Enter()
}

// Scene returns the game as it stands.
func (t *Trial) Scene() render.Scene {
	scene := render.Scene{Puzzle: t.Start(), Layers: render.Upcoming}
	t.Decorate(&scene)
	return scene
}

// Status gives the player's counts and the game's latest remark, as the dialog covers the status bar.
func (t *Trial) Status() (words.Tone, string) {
	game := t.Game()
	score := words.Score(t.Start().Mode, game.Cost(), len(game.Moves()))
	if game.Won() {
		return words.Good, "You won in " + score + ". The level takes " + t.cost + "."
	}
	if notice := t.bus.Notice(); notice != "" {
		score += ". " + notice
	}
	return words.Neutral, score
}

// Close ends the trial's work, and takes back its remark.
func (t *Trial) Close() {
	t.scope.End()
	t.bus.Say("")
}
