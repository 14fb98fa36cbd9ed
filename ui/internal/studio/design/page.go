// Package design is the Design page: the questions that a designer asks of a level, their findings,
// and their signs on the board.
//
// One question has the board at a time. To add one, write an [answerer] in a file of its own, and
// give it a [Question] and its place in [Page.reset]. The window's designViews then needs its button.
package design

import (
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/words"
)

// Question is something to ask of a level.
type Question uint8

// The questions. There are [Questions] of them.
const (
	NoQuestion Question = iota
	AskForced
	AskSpare
	AskShortest
	AskChoices
	AskWhatIf
	AskPlaces
	AskDetour
	AskIntended
	AskPlayers
	AskTidy
	AskLocks
	Questions
)

// picks reports whether the question begins by taking the presses on the board.
func (q Question) picks() bool { return q == AskPlaces || q == AskDetour || q == AskLocks }

// questionBudget is the time for the search behind one question.
const questionBudget = 6 * time.Second

// answerer answers a question, while that has the board.
type answerer interface {
	// Sync starts the work that the store still lacks. The scope ends with the question, and with
	// any edit that changes how the puzzle plays.
	Sync(scope *jobs.Scope)
	Finding() words.Finding
	Decorate(*render.Scene)
}

// illustrator is an answerer that may want another solution on show than the answer.
type illustrator interface{ illustration() model.Moves }

// Page is the questions about the current level. A question outlasts an edit, so that its finding
// shows whether the edit has closed a shortcut.
type Page struct {
	*focus.Focus
	Facts    *Facts
	Shortest *Shortest
	Choices  *Choices
	WhatIf   *solving.WhatIf
	Places   *Places
	Detour   *Detour
	Intended *Intended
	Players  *Players
	Tidy     *Tidy

	answerers [Questions]answerer
	asked     Question
	slot      jobs.Slot[Question]
	staged    answers.MovesKey // the illustration that was last put on the stage

	picking bool         // a press on the board is for the question, and draws nothing
	pressed *model.Point // where a press that picks a step began
}

// New returns a page on which nothing has been asked.
func New(f *focus.Focus, search *solving.Search, whatIf *solving.WhatIf) *Page {
	p := &Page{Focus: f, Facts: &Facts{Focus: f, search: search}, WhatIf: whatIf}
	p.reset()
	f.Document.OnEvent(func(event model.Event) {
		if event.Switched {
			p.reset()
		}
	})
	return p
}

// reset forgets what was chosen for the questions, such as the steps to avoid. A question that
// needs nothing chosen stays, so that a pack can be leafed through with it.
func (p *Page) reset() {
	facts := p.Facts
	p.Shortest, p.Choices, p.Detour = &Shortest{facts: facts}, &Choices{facts: facts}, &Detour{Focus: p.Focus}
	p.Intended, p.Tidy = &Intended{facts: facts, shortcut: Detour{Focus: p.Focus}}, &Tidy{Focus: p.Focus}
	p.Places, p.Players = &Places{Focus: p.Focus}, &Players{Focus: p.Focus, intended: p.Intended}
	p.answerers = [Questions]answerer{
		NoQuestion: summary{facts}, AskForced: forced{facts}, AskSpare: spare{facts}, AskShortest: p.Shortest, AskChoices: p.Choices,
		AskWhatIf: p.WhatIf, AskPlaces: p.Places, AskDetour: p.Detour, AskIntended: p.Intended, AskPlayers: p.Players,
		AskTidy: p.Tidy, AskLocks: locks{},
	}
	if p.asked.picks() || p.asked == AskIntended {
		p.asked = NoQuestion
	}
	p.picking, p.pressed = false, nil
}

// InView reports whether the page is in view. It works only then.
func (p *Page) InView() bool { return p.Settings.Layout.Designing() }

// Offers reports whether a question makes sense for the level. No move is fatal but a push, or a step in a race.
func (p *Page) Offers(q Question) bool {
	return p.Features().Boxes || q != AskPlaces && (q != AskChoices || p.Puzzle().Rate > 0)
}

// Asked returns the question that has the board.
func (p *Page) Asked() Question { return p.asked }

// Ask brings the page into view, and gives the board to a question.
func (p *Page) Ask(q Question) {
	if !p.InView() {
		p.Settings.Change(func(v *settings.Values) { v.Layout.Design, v.Layout.HideDetails = true, false })
	}
	p.Editor.Release()
	p.Stage.Leave()
	p.asked, p.picking, p.staged = q, q.picks(), answers.MovesKey{}
	p.Bus.Announce(events.Answer | events.Tools)
}

// AvoidNextStep asks for a solution without the next push, or cell, of the playback.
func (p *Page) AvoidNextStep() {
	if playback := p.Stage.Playback(); playback.Track() != nil && !p.Stage.Game().Pulling() {
		for made, step := range solver.Steps(p.Puzzle(), playback.Track().Moves()) {
			if made > playback.Step() {
				p.Ask(AskDetour)
				p.picking = false
				p.Detour.Toggle(step)
				return
			}
		}
	}
	p.Bus.Say("Step the playback to just before what is to be avoided.")
}

// Escape goes back to drawing, or else drops the question. It reports whether there was one.
func (p *Page) Escape() bool {
	switch {
	case p.asked == NoQuestion || p.Stage.Playing():
		return false
	case p.picking:
		p.StopPicking()
	default:
		p.Ask(NoQuestion)
	}
	return true
}

// Finding returns the answer to the question that has the board.
func (p *Page) Finding() words.Finding { return p.answerers[p.asked].Finding() }

// Sync starts the work for the facts and the question, and puts the solution that it is about on the stage.
func (p *Page) Sync() {
	if p.asked != NoQuestion && (!p.InView() || !p.Offers(p.asked)) {
		p.asked, p.picking = NoQuestion, false
		p.Bus.Announce(events.Answer | events.Tools)
	}
	// These need no facts, and on one core would have to wait for them.
	needsNone := p.asked == AskWhatIf || p.asked == AskPlaces || p.asked == AskPlayers
	p.Facts.sync(p.InView() && !p.Stage.Playing() && !needsNone)
	scope, _ := p.slot.Open(p.QuestionScope(), p.asked)
	p.answerers[p.asked].Sync(scope)
	p.stageIllustration()
}

// stageIllustration changes the track on show only when the question wants another, and so leaves
// alone whatever else the user has since chosen to watch.
func (p *Page) stageIllustration() {
	if p.Stage.Playing() {
		p.staged = answers.MovesKey{}
		return
	}
	var moves model.Moves
	if question, illustrates := p.answerers[p.asked].(illustrator); illustrates {
		moves = question.illustration()
	}
	if key := p.Subject().Key.With(moves); key != p.staged {
		p.staged = key
		p.Stage.Illustrate(moves)
	}
}

// Decorate adds the locks, and gives the board to the question: the overlays go, and the trail is quiet.
func (p *Page) Decorate(scene *render.Scene) {
	if p.asked != NoQuestion && p.asked != AskLocks {
		scene.Reach, scene.Dead, scene.Distances = nil, nil, nil
		scene.Layers |= render.Quiet
	}
	p.answerers[p.asked].Decorate(scene)
	scene.Sign(render.Signs{Kind: render.Locked, Cells: p.Level().Locks})
}

// memo holds a value that is derived from the store, for as long as its key stays the same.
type memo[K comparable, V any] struct {
	key   K
	value V
	known bool
}

func (m *memo[K, V]) of(key K, derive func() V) V {
	if !m.known || m.key != key {
		m.key, m.value, m.known = key, derive(), true
	}
	return m.value
}

func signsOf(kind render.SignKind, steps []solver.Step) render.Signs {
	signs := render.Signs{Kind: kind}
	for _, step := range steps {
		if step.Push {
			signs.Pushes = append(signs.Pushes, render.PushSign{From: step.At, Dir: step.Dir})
		} else {
			signs.Cells = append(signs.Cells, step.At)
		}
	}
	return signs
}
