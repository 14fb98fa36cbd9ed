// Package play moves the pieces: it plays solutions back, and lets the user play the level.
package play

import (
	"errors"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// Stage alone chooses which track is on show: the game in Play, or else the moves being
// watched, or else the search, or else the answer.
type Stage struct {
	bus     *events.Bus
	store   *answers.Store
	scope   *jobs.Scope // in which a game may start work
	speed   float64
	choices *settings.Play
	draft   answers.Key // the last puzzle that could not be played

	subject  answers.Subject
	stored   []model.Solution // the level's, among which may be a saved game
	route    answers.MovesKey // of the solution's track
	solution *render.Track
	watched  *Watched
	viewing  Playback // of those two
	search   Playback // in their place, while it has a search

	game  *Game                 // nil in Edit
	games map[answers.Key]*Game // those begun, by their puzzle, so that leaving one loses nothing
}

// NewStage returns a stage with nothing on it. Stages that share their choices go in and out of Play together.
func NewStage(bus *events.Bus, store *answers.Store, scope *jobs.Scope, choices *settings.Play) *Stage {
	return &Stage{bus: bus, store: store, scope: scope, speed: 1, choices: choices, viewing: Playback{bus: bus}, games: map[answers.Key]*Game{}}
}

// Show puts a puzzle on the stage, with the moves stored in its level. In Play, its own game takes
// the last one's place.
func (s *Stage) Show(subject answers.Subject, stored []model.Solution) {
	s.stored = stored
	if subject.Exact == s.subject.Exact {
		return
	}
	if subject.Key != s.subject.Key {
		s.route, s.solution, s.watched = answers.MovesKey{}, nil, nil
		s.viewing = Playback{bus: s.bus, mode: subject.Puzzle.Mode}
	}
	s.subject = subject
	s.putGameAway()
	s.followChoice()
	s.bus.Announce(events.Playback)
}

// followChoice goes into Play or out of it, as the user last chose. A draft stays in Edit, where its
// problems are listed.
func (s *Stage) followChoice() {
	switch {
	case !s.choices.On:
		s.putGameAway()
	case s.game == nil && s.draft != s.subject.Exact && s.resume() != nil:
		s.draft = s.subject.Exact
	}
}

// Subject returns the puzzle on the stage.
func (s *Stage) Subject() answers.Subject { return s.subject }

// Start returns the puzzle that the track on show starts from.
func (s *Stage) Start() model.Puzzle {
	if s.game != nil {
		return s.game.start.Puzzle
	}
	return s.subject.Puzzle
}

// ShowSolution sets the answer's moves, and the puzzle that they are made on. Someone who is
// watching a longer solution is offered the new one, and not disturbed.
func (s *Stage) ShowSolution(p model.Puzzle, moves model.Moves) {
	route := s.subject.Key.With(moves)
	if route == s.route {
		return
	}
	s.route, s.solution = route, render.NewTrack(p, moves)
	if s.watched == nil {
		s.viewing.offer(s.solution)
	}
}

// ShowSearch has the playback step through a search, or with nil through the moves again.
func (s *Stage) ShowSearch(search *render.Search) {
	if search != s.search.search {
		s.search = Playback{bus: s.bus, search: search}
		s.viewing.Seek(0)
	}
}

// Solution returns the answer's track, or nil.
func (s *Stage) Solution() *render.Track { return s.solution }

// Playback returns the position on the track that is on show.
func (s *Stage) Playback() *Playback {
	if s.game != nil {
		return &s.game.playback
	}
	if s.search.search != nil {
		return &s.search
	}
	return &s.viewing
}

// Speed returns the playback's speed, as a multiple of the normal one.
func (s *Stage) Speed() float64 { return s.speed }

// SetSpeed sets the playback's speed.
func (s *Stage) SetSpeed(speed float64) {
	s.speed = speed
	s.bus.Announce(events.Playback | events.Tools)
}

// Tick moves the pieces on by the time that has passed.
func (s *Stage) Tick(elapsed time.Duration) { s.Playback().tick(elapsed, s.speed) }

// Pause stops all that moves or searches, for a stage that goes out of sight.
func (s *Stage) Pause() {
	s.search.playing = false
	s.viewing.Seek(s.viewing.step)
	if s.game != nil {
		s.game.pause()
	}
}

// Game returns the game being played, or nil in Edit.
func (s *Stage) Game() *Game { return s.game }

// Playing reports whether the stage is in Play.
func (s *Stage) Playing() bool { return s.game != nil }

// Enter starts to play. It takes over from a playback that is under way, and otherwise goes on
// with the puzzle's last game, from this run or an earlier one, or with the one saved in its level.
func (s *Stage) Enter() error {
	if s.game != nil {
		return nil
	}
	// Taking over at the very end would leave nothing to play, and a route may since have been cut.
	if made := s.viewing.Made(); len(made) > 0 && errors.Is(answers.Replayed(s.subject.Puzzle, made).Err, model.ErrUnfinished) {
		return s.takeOver(made)
	}
	return s.resume()
}

// takeOver plays on after some moves of the program's. The logbook keeps the player's own game
// until they make a move.
func (s *Stage) takeOver(made model.Moves) error {
	if err := s.JumpTo(Line{Moves: made, Made: len(made), Helped: 1}); err != nil {
		return err
	}
	g := s.game
	g.loggedAt = g.now()
	if own := g.beforeJump; own != nil && own.Made > 0 && g.logged != nil && g.logged.Made > 0 {
		s.bus.Say("Playing on from the playback. Press 0 for your own game of " + words.Moves(own.Made) + ".")
	}
	return nil
}

func (s *Stage) resume() error {
	rules, err := model.NewGame(s.subject.Puzzle)
	if err != nil {
		return err
	}
	if kept := s.games[s.subject.Key]; kept != nil {
		// What lies outside the level may have changed since, so the moves are made again.
		kept.start, kept.position, kept.played = s.subject, s.subject, rules
		s.setGame(kept)
	} else {
		s.setGame(s.newGame(rules, false))
		s.resumeSaved()
		s.game.loggedAt = s.game.now()
	}
	s.resumeLogged()
	return nil
}

// EnterPulling starts to play backwards, with every box on a target.
func (s *Stage) EnterPulling() error {
	keeper := model.Point{}
	if keepers := s.subject.Puzzle.Grid.Find(model.Player); len(keepers) > 0 {
		keeper = keepers[0]
	}
	return s.pullFrom(keeper)
}

func (s *Stage) pullFrom(keeper model.Point) error {
	rules, err := model.NewPullGame(s.subject.Puzzle, keeper)
	if err == nil {
		s.setGame(s.newGame(rules, true))
	}
	return err
}

func (s *Stage) setGame(game *Game) {
	s.putGameAway()
	s.game, s.watched, s.choices.On = game, nil, true
	s.viewing.load(s.solution)
	s.bus.Announce(events.Tools | events.Answer | events.List)
}

// Leave goes back to Edit. A game that was played forwards is kept for the next time.
func (s *Stage) Leave() {
	if s.choices.On {
		s.choices.On = false
		s.bus.Announce(events.Tools | events.List)
	}
	s.putGameAway()
}

func (s *Stage) putGameAway() {
	g := s.game
	if g == nil {
		return
	}
	g.pause()
	if !g.pulling && g.playback.Len() > 0 {
		s.games[g.start.Key] = g
	}
	s.game = nil
	s.bus.Announce(events.Tools | events.Answer | events.Playback)
}

// Position returns the puzzle as it stands in Play, and otherwise as it starts.
func (s *Stage) Position() answers.Subject {
	if s.game != nil {
		return s.game.Position()
	}
	return s.subject
}

// Decorate adds the track on show to a scene, and in Play what the player needs to see.
func (s *Stage) Decorate(scene *render.Scene) {
	scene.Track, scene.Time = s.Playback().track, s.Playback().time
	switch {
	case s.game != nil:
		s.game.decorate(scene, s.choices.Spoilers)
	case s.search.search != nil:
		scene.Search, scene.Time = s.search.search, float64(s.search.step)
	case s.viewing.retrace != nil:
		scene.Track, scene.Time = s.viewing.retrace.at(s.viewing.time)
	case s.watched != nil:
		scene.Mark(render.Trouble, s.watched.culprits(s.viewing.step, s.subject.Puzzle.Size())...)
	}
}
