package studio

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/render"
)

// Play is a game on the current level. It never alters the draft.
//
// Its moves are the playback's track, and the game follows the playback's step. So undo, redo,
// scrubbing and watching the rest of the solution are all one thing.
type Play struct {
	studio   *Studio
	game     *model.Game // nil in Edit
	start    model.Puzzle
	position model.Puzzle
	pulling  bool // played backwards from the solved position
	revealed bool // the moves ahead are the solver's, and drawn
	pivot    model.MoveKind
	pressed  *model.Point
	outlook  outlook
	errand   *job
}

// Active reports whether the studio is in Play.
func (p *Play) Active() bool { return p.game != nil }

// Pulling reports whether the game runs backwards.
func (p *Play) Pulling() bool { return p.Active() && p.pulling }

// Toggle switches between Edit and Play.
func (p *Play) Toggle() {
	if p.Active() {
		p.Leave()
	} else {
		p.Enter()
	}
}

// Enter starts to play, taking over from wherever the playback stands.
func (p *Play) Enter() {
	s := p.studio
	if p.Active() {
		return
	}
	s.Editor.finish()
	var made model.Moves
	if s.Playback.track != nil {
		made = s.Playback.track.Moves()[:s.Playback.step]
	}
	game, err := model.NewGame(s.Puzzle())
	if err != nil {
		s.complain("The level cannot be played yet", err)
		return
	}
	// Taking over at the very end would leave nothing to play, and a route may since have been cut.
	if _, err := model.Replay(s.Puzzle(), made); !errors.Is(err, model.ErrUnfinished) {
		made = nil
	}
	p.begin(game, false, made)
}

// EnterPulling starts to play backwards, with every box on a target.
func (p *Play) EnterPulling() {
	keeper := model.Point{}
	if keepers := p.studio.Puzzle().Grid.Find(model.Player); len(keepers) > 0 {
		keeper = keepers[0]
	}
	p.pullFrom(keeper)
}

func (p *Play) pullFrom(keeper model.Point) {
	p.studio.Editor.finish()
	game, err := model.NewPullGame(p.studio.Puzzle(), keeper)
	if err != nil {
		p.studio.complain("The level cannot be played backwards yet", err)
		return
	}
	p.begin(game, true, nil)
}

func (p *Play) begin(game *model.Game, pulling bool, made model.Moves) {
	s := p.studio
	p.game, p.start, p.pulling, p.revealed, p.pivot = game, game.Position(), pulling, false, model.TurnA
	s.Solutions.watched, s.Editor.cursor = nil, nil
	s.Editor.setSelection(model.Rect{})
	s.Playback.load(render.NewTrack(p.start, made))
	s.Playback.Seek(len(made))
	p.positionChanged()
	s.Solving.ensure()
	s.announce(ToolsChanged)
}

// Leave goes back to Edit.
func (p *Play) Leave() {
	if p.Active() {
		p.leave()
		p.studio.Playback.load(p.studio.Solving.track)
		p.studio.Insight.refresh()
	}
}

func (p *Play) leave() {
	p.forgetOutlook()
	p.errand.drop()
	*p = Play{studio: p.studio}
	p.studio.announce(ToolsChanged | AnswerChanged)
}

// puzzleChanged starts the game again on the new puzzle, if that can be played.
func (p *Play) puzzleChanged() {
	if !p.Active() {
		return
	}
	p.leave()
	if game, err := model.NewGame(p.studio.Puzzle()); err == nil {
		p.begin(game, false, nil)
	}
}

func (p *Play) positionOr(draft model.Puzzle) model.Puzzle {
	if p.Active() {
		return p.position
	}
	return draft
}

// follow brings the game to the playback's step.
func (p *Play) follow() {
	step := p.studio.Playback.step
	if !p.Active() || len(p.game.Moves()) == step {
		return
	}
	for len(p.game.Moves()) > step {
		p.game.Undo()
	}
	for _, m := range p.studio.Playback.track.Moves()[len(p.game.Moves()):step] {
		if p.game.Play(m) != nil {
			break
		}
	}
	p.positionChanged()
}

func (p *Play) positionChanged() {
	p.position = p.game.Position()
	p.errand.drop()
	p.studio.Viewport.reveal(p.game.Player().A)
	p.studio.say("")
	p.studio.Insight.refresh()
	p.lookAhead(outlookBudget, nil)
}

// Move steps, slides or pushes. Played backwards, it pulls the box behind unless letGo is set.
func (p *Play) Move(d model.Direction, letGo bool) {
	m := model.Move{Dir: d}
	if p.pulling && !letGo {
		m.Kind = model.Pull
	}
	p.make(m)
}

// SwapPivot chooses the robot's other cell to turn about.
func (p *Play) SwapPivot() {
	p.pivot = model.TurnA + model.TurnB - p.pivot
	p.studio.announce(PointerChanged)
}

func (p *Play) pivotAndArm() (pivot, arm model.Point) {
	pose := p.game.Player()
	if p.pivot == model.TurnA {
		return pose.A, pose.B
	}
	return pose.B, pose.A
}

// Turn swings the robot a quarter about its pivot, which stays the pivot afterwards.
func (p *Play) Turn(clockwise bool) {
	pivot, arm := p.pivotAndArm()
	arm = arm.Sub(pivot)
	swung := model.Point{X: arm.Y, Y: -arm.X}
	if clockwise {
		swung = model.Point{X: -arm.Y, Y: arm.X}
	}
	for d := range model.Directions {
		if (model.Point{}).Step(d) == swung {
			p.make(model.Move{Dir: d, Kind: p.pivot})
		}
	}
	if p.pivot = model.TurnA; p.game.Player().A != pivot {
		p.pivot = model.TurnB
	}
}

// make plays moves as far as they are legal and the level is not yet won.
func (p *Play) make(moves ...model.Move) {
	playback, before := p.studio.Playback, len(p.game.Moves())
	var refusal error
	for _, m := range moves {
		if p.game.Won() {
			break
		}
		if refusal = p.game.Play(m); refusal != nil {
			break
		}
	}
	made := p.game.Moves()
	if len(made) > before {
		// Moves that follow the track keep the rest of it, to be redone.
		if ahead := playback.track.Moves(); len(made) > len(ahead) || !slices.Equal(made[before:], ahead[before:len(made)]) {
			p.setTrack(slices.Clone(made), false)
		}
		playback.glideTo(len(made))
		p.positionChanged()
	}
	if refusal != nil {
		p.studio.say(fmt.Sprintf("Not that way: %v.", errors.Unwrap(refusal)))
	}
}

func (p *Play) setTrack(moves model.Moves, revealed bool) {
	playback := p.studio.Playback
	playback.track, playback.time = render.NewTrack(p.start, moves), min(playback.time, float64(playback.step))
	p.revealed = revealed
	p.studio.announce(PlaybackChanged)
}

// MakeStart makes the position on the board the level's start, and goes back to Edit.
func (p *Play) MakeStart() {
	s := p.studio
	position := p.position
	if !p.Active() {
		if s.Playback.step == 0 {
			s.say("Play or step to another position first.")
			return
		}
		game, _ := model.Replay(s.Puzzle(), s.Playback.track.Moves()[:s.Playback.step])
		position = game.Position()
	}
	p.Leave()
	s.Editor.setPuzzle(position)
}

func (p *Play) decorate(scene *render.Scene) {
	scene.Cut = nil
	if !p.revealed {
		scene.Layers &^= render.Trail | render.Walk
	}
	if p.studio.Playback.Moving() {
		return
	}
	mark(scene, render.Trouble, p.outlook.stuck...)
	mark(scene, render.Hint, p.outlook.hint...)
	if p.pressed != nil {
		mark(scene, render.Cursor, *p.pressed)
	}
	if hover := p.studio.Editor.hover; hover != nil {
		mark(scene, render.Hover, *hover)
	}
	if FeaturesOf(p.start.Mode).Turns && !p.game.Won() {
		pivot, _ := p.pivotAndArm()
		mark(scene, render.Cursor, pivot)
		for _, turn := range p.legalTurns() {
			scene.Ghosts = append(scene.Ghosts, p.game.Player().After(turn))
		}
	}
}

func (p *Play) legalTurns() model.Moves {
	var turns model.Moves
	for d := range model.Directions {
		for _, kind := range []model.MoveKind{model.TurnA, model.TurnB} {
			if turn := (model.Move{Dir: d, Kind: kind}); p.game.Play(turn) == nil {
				p.game.Undo()
				turns = append(turns, turn)
			}
		}
	}
	return turns
}
