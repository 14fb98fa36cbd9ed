package design

import (
	"time"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Question is something to ask of a level.
type Question uint8

// The questions, in the order of their buttons. There are [Questions] of them.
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

// questionBudget is the time for the search behind one question.
const questionBudget = 6 * time.Second

// question is all that the page knows about a [Question].
type question struct {
	answerer
	offered       func(*focus.Focus) bool // nil if it makes sense for any level
	skipsFacts    bool                    // it needs none, and on one core would have to wait for them
	aboutOneLevel bool                    // it rests on what the user chose there, so another level drops it
	sharesBoard   bool                    // the overlays and the trail stay as they are
}

// makeQuestions gives each question a new answerer, for which nothing has been chosen.
func (p *Page) makeQuestions() {
	f, facts := p.Focus, p.Facts
	p.Shortest, p.Choices, p.Places = &Shortest{facts: facts}, &Choices{facts: facts}, &Places{Focus: f}
	p.Detour, p.Intended = &Detour{Focus: f}, &Intended{facts: facts, shortcut: Detour{Focus: f}}
	p.Players, p.Tidy = &Players{Focus: f, intended: p.Intended}, &Tidy{Focus: f}
	p.questions = [Questions]question{
		NoQuestion:  {answerer: summary{facts}, sharesBoard: true},
		AskForced:   {answerer: forced{facts}},
		AskSpare:    {answerer: spare{facts}},
		AskShortest: {answerer: p.Shortest},
		AskChoices:  {answerer: p.Choices, offered: canBeLost},
		AskWhatIf:   {answerer: p.WhatIf, skipsFacts: true},
		AskPlaces:   {answerer: p.Places, offered: hasBoxes, skipsFacts: true, aboutOneLevel: true},
		AskDetour:   {answerer: p.Detour, aboutOneLevel: true},
		AskIntended: {answerer: p.Intended, aboutOneLevel: true},
		AskPlayers:  {answerer: p.Players, skipsFacts: true},
		AskTidy:     {answerer: p.Tidy},
		AskLocks:    {answerer: locks{f.Editor}, aboutOneLevel: true, sharesBoard: true},
	}
}

func hasBoxes(f *focus.Focus) bool { return f.Features().Boxes }

// canBeLost reports whether a move can be fatal. Only a push can, or a step in a race.
func canBeLost(f *focus.Focus) bool { return hasBoxes(f) || f.Puzzle().Rate > 0 }

// answerer answers a question, while that has the board. It may also be an [illustrator], a [picker]
// or a [cellDescriber].
type answerer interface {
	// Sync starts the work that the store still lacks. It is called before each redraw. The scope
	// ends with the question, and with any edit that changes how the puzzle plays.
	Sync(scope *jobs.Scope)
	Finding() words.Finding
	Decorate(*render.Scene)
}

// illustrator may want another solution on show than the answer.
type illustrator interface{ illustration() model.Moves }

// cellDescriber has something to say about the cell under the pointer.
type cellDescriber interface{ At(model.Point) string }

// picker takes the presses on the board, from when it is asked until the user goes back to drawing.
type picker interface {
	press(at model.Point, secondary bool)
	release(from, to model.Point)
	// outlastsPicking reports whether the question is to stay while the user draws.
	outlastsPicking() bool
}
