// Package design is the Design page: the questions that a designer asks of a level, their findings,
// and their signs on the board.
//
// One question has the board at a time. To add one:
//
//  1. Write an [answerer] in a file of its own. forced.go is the smallest, and reads only the [Facts].
//     One that searches keeps its results in a table of [answers.Store], as tidy.go does.
//  2. In questions.go, give it a [Question] and a row in [Page.makeQuestions].
//  3. In the window, give it a row in designViews, which makes its button and its action.
package design

import (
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

	questions [Questions]question
	asked     Question
	slot      jobs.Slot[Question]
	staged    answers.MovesKey // the illustration that was last put on the stage

	picker  picker       // the question, while it takes the presses on the board
	pressed *model.Point // where such a press began, until it is released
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
	p.makeQuestions()
	if p.current().aboutOneLevel {
		p.asked = NoQuestion
	}
	p.setPicker(nil)
}

func (p *Page) current() question { return p.questions[p.asked] }

// InView reports whether the page is in view. It works only then.
func (p *Page) InView() bool { return p.Settings.Layout.Designing() }

// Offers reports whether a question makes sense for the level.
func (p *Page) Offers(q Question) bool {
	offered := p.questions[q].offered
	return offered == nil || offered(p.Focus)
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
	p.asked, p.staged = q, answers.MovesKey{}
	picker, _ := p.current().answerer.(picker)
	p.setPicker(picker)
	p.Bus.Announce(events.Answer | events.Tools)
}

// AvoidNextStep asks for a solution without the next push, or cell, of the playback.
func (p *Page) AvoidNextStep() {
	if playback := p.Stage.Playback(); playback.Track() != nil && !p.Stage.Game().Pulling() {
		for made, step := range solver.Steps(p.Puzzle(), playback.Track().Moves()) {
			if made > playback.Step() {
				p.Ask(AskDetour)
				p.setPicker(nil)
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
	case p.Picking():
		p.StopPicking()
	default:
		p.Ask(NoQuestion)
	}
	return true
}

// Finding returns the answer to the question that has the board.
func (p *Page) Finding() words.Finding { return p.current().Finding() }

// At returns what the question has to say about one cell, if anything.
func (p *Page) At(at model.Point) string {
	if question, describes := p.current().answerer.(cellDescriber); describes {
		return question.At(at)
	}
	return ""
}

// Sync starts the work for the facts and the question, and puts the solution that it is about on the stage.
func (p *Page) Sync() {
	if p.asked != NoQuestion && (!p.InView() || !p.Offers(p.asked)) {
		p.asked = NoQuestion
		p.setPicker(nil)
		p.Bus.Announce(events.Answer | events.Tools)
	}
	p.Facts.sync(p.InView() && !p.Stage.Playing() && !p.current().skipsFacts)
	scope, _ := p.slot.Open(p.QuestionScope(), p.asked)
	p.current().Sync(scope)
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
	if question, illustrates := p.current().answerer.(illustrator); illustrates {
		moves = question.illustration()
	}
	if key := p.Subject().Key.With(moves); key != p.staged {
		p.staged = key
		p.Stage.Illustrate(moves)
	}
}

// Decorate adds the locks, and gives the board to the question: the overlays go, and the trail is quiet.
func (p *Page) Decorate(scene *render.Scene) {
	if !p.current().sharesBoard {
		scene.Reach, scene.Dead, scene.Distances = nil, nil, nil
		scene.Layers |= render.Quiet
	}
	p.current().Decorate(scene)
	scene.Sign(render.Signs{Kind: render.Locked, Cells: p.Level().Locks})
}
