package play

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/logbook"
)

// Game is the user playing a puzzle. It never alters the level.
//
// Its moves are its playback's track, and its position follows the playback's step. So undo,
// redo, scrubbing and watching the rest of the solution are all one thing.
type Game struct {
	// SavedAs is the moves of the saved game that this one was resumed from, or last saved as.
	SavedAs model.Moves

	bus   *events.Bus
	store *answers.Store
	scope *jobs.Scope

	start     answers.Subject
	pulling   bool // played backwards from the solved position
	playback  Playback
	revealed  bool // the moves ahead are the solver's, and drawn
	helped    int  // as in [Line], for the track
	pivot     model.MoveKind
	backwards backwards // set when pulling

	pressed    *press
	box        *chosenBox // read it through chosen
	joined     []bool     // for each step, whether it lies inside the moves of one click or drag
	beforeJump *Line

	played   *model.Game     // read it through state
	position answers.Subject // likewise

	begun    bool          // the player has done something in it
	logged   *logbook.Game // as it was last put into the logbook, or taken from it
	loggedAt moment

	slot      jobs.Slot[answers.Key]
	lookahead lookahead
}

func (s *Stage) newGame(rules *model.Game, pulling bool) *Game {
	start, aim := s.subject, backwards{}
	if pulling {
		start, aim = answers.SubjectOf(rules.Position()), backwardsTo(s.subject)
	}
	return &Game{
		bus: s.bus, store: s.store, scope: s.scope, start: start, pulling: pulling, pivot: model.TurnA, played: rules, position: start,
		playback: Playback{bus: s.bus, mode: start.Puzzle.Mode, track: render.NewTrack(start.Puzzle, nil)}, backwards: aim,
	}
}

func (g *Game) features() modes.Features { return modes.Of(g.start.Puzzle.Mode) }

// state returns the model's game, brought to the playback's step.
func (g *Game) state() *model.Game {
	step := g.playback.step
	if len(g.played.Moves()) == step {
		return g.played
	}
	for len(g.played.Moves()) > step {
		g.played.Undo()
	}
	for _, m := range g.playback.track.Moves()[len(g.played.Moves()):step] {
		_ = g.played.Play(m) // a track holds only legal moves
	}
	g.position = answers.SubjectOf(g.played.Position())
	return g.played
}

// Position returns the puzzle that starts where the game stands.
func (g *Game) Position() answers.Subject {
	g.state()
	return g.position
}

// Moves returns the moves made so far. The slice is shared.
func (g *Game) Moves() model.Moves { return g.playback.Made() }

// Cost returns the pushes, pulls, seconds or steps spent so far.
func (g *Game) Cost() int { return g.state().Cost() }

// Won reports whether the puzzle is solved as things stand.
func (g *Game) Won() bool { return g.state().Won() }

// Player returns where the keeper, robot or walker is.
func (g *Game) Player() model.Pose { return g.state().Player() }

// Pulling reports whether the game runs backwards. There may be no game.
func (g *Game) Pulling() bool { return g != nil && g.pulling }

// pause stops all that moves or searches, for a game that is being left.
func (g *Game) pause() {
	g.playback.Seek(g.playback.step)
	g.log()
	g.slot.Close()
	g.pressed, g.box = nil, nil
}

// Move steps, slides or pushes. Played backwards, it pulls the box behind unless letGo is set.
func (g *Game) Move(d model.Direction, letGo bool) {
	m := model.Move{Dir: d}
	if g.pulling && !letGo {
		m.Kind = model.Pull
	}
	g.make(m)
}

// make plays moves as far as they are legal and the level is not yet won.
func (g *Game) make(moves ...model.Move) {
	played := g.state()
	before := len(played.Moves())
	var refusal error
	for i := 0; i < len(moves) && refusal == nil && !played.Won(); i++ {
		refusal = played.Play(moves[i])
	}
	if made := played.Moves(); len(made) > before {
		// Moves that follow the track keep the rest of it, to be redone.
		if ahead := g.playback.track.Moves(); len(made) > len(ahead) || !slices.Equal(made[before:], ahead[before:len(made)]) {
			g.joined = g.joined[:min(before, len(g.joined))]
			g.setTrack(made, false)
		}
		if g.helped > before {
			g.helped = max(g.helped, len(made)+1) // these moves are the player's, whoever made them first
		}
		if g.helped > g.playback.Len() {
			g.helped = 0
		}
		g.group(before, len(made))
		g.box = nil
		g.playback.glideTo(len(made))
		g.position = answers.SubjectOf(played.Position())
		g.bus.Say("")
	}
	if refusal != nil {
		g.bus.Say(fmt.Sprintf("Not that way: %v.", errors.Unwrap(refusal)))
	}
}

// setTrack changes the moves ahead of the playback's step.
func (g *Game) setTrack(moves model.Moves, revealed bool) {
	g.playback.track, g.playback.time = render.NewTrack(g.start.Puzzle, moves), min(g.playback.time, float64(g.playback.step))
	g.revealed = revealed
	g.bus.Announce(events.Playback)
}

func (g *Game) decorate(scene *render.Scene, spoilers bool) {
	if !g.revealed {
		scene.Layers &^= render.Trail | render.Walk
	}
	if g.start.Puzzle.Rate == 0 {
		scene.Layers &^= render.Upcoming // no more will fall
	}
	scene.Mark(render.Home, g.backwards.homes...)
	if g.playback.Moving() {
		return
	}
	if g.knownLost(spoilers) {
		scene.Mark(render.Trouble, g.stuck()...)
	}
	scene.Mark(render.Hint, g.hinted()...)
	if box := g.chosen(); box != nil {
		scene.Mark(render.Destination, box.destinations...)
		scene.Mark(render.Chosen, box.at)
	}
	if _, solved := g.Solution(); g.pulling && !solved && g.BoxesAway() == 0 {
		scene.Mark(render.Hint, g.backwards.keeper)
	}
	if scene.Pointer != nil {
		scene.Mark(render.Hover, *scene.Pointer)
	}
	if g.features().Turns && !g.Won() {
		pivot, _ := g.pivotAndArm()
		scene.Mark(render.Cursor, pivot)
		scene.Ghosts = g.ghosts()
	}
}
