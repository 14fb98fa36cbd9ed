package tab

import (
	"time"

	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
)

// liveBudget is how long Live searches after an edit. Solve goes on until it is stopped.
const liveBudget = 2 * time.Second

// search is the work towards the answer, for one puzzle and one goal.
type search struct {
	slot    jobs.Slot[solver.Goal]
	running *jobs.Scope // nil until a search has begun

	asked, traced, explained bool
}

// Answer returns the best that is known about the puzzle on the board.
func (t *Tab) Answer() answers.Answer { return t.store.Answer(t.Subject().Key, t.goal()) }

// Searching reports whether a search that Stop would end is showing progress or was asked for.
func (t *Tab) Searching() bool {
	return t.search.running.Busy() && (t.search.asked || t.Answer().Known)
}

// Solve searches until the answer is proved, or until Stop.
func (t *Tab) Solve() {
	request := t.request(0)
	switch {
	case t.store.Needs(request):
		t.startSearch(request)
	case t.Answer().Proved():
		t.bus.Say("This answer is already proved.")
	default:
		t.bus.Say("Any solution will do, and this is one. Optimise, or another goal, looks for shorter ones.")
	}
}

// request asks for the puzzle on the board to be solved, from all that is known of its level.
func (t *Tab) request(budget time.Duration) answers.Search {
	return answers.Search{
		Subject: t.Subject(), Goal: t.goal(), Budget: budget, Trace: t.shows(settings.Searched),
		History: t.history(), Stored: t.Level().Solutions,
	}
}

func (t *Tab) searchScope() *jobs.Scope {
	scope, fresh := t.search.slot.Open(t.questionScope(), t.goal())
	if fresh {
		t.search = search{slot: t.search.slot}
	}
	return scope
}

func (t *Tab) startSearch(request answers.Search) {
	scope := t.searchScope()
	t.search.running.End()
	t.search.running, t.search.asked, t.search.traced = scope.Child(), request.Budget == 0, request.Trace
	t.bus.Announce(events.Answer)
	t.store.Solve(t.search.running, request).Await(jobs.Instant)
}

func (t *Tab) stopSearch() {
	t.search.running.End()
	t.bus.Announce(events.Answer)
}

// wantsAnswer reports whether to search unasked: with Live on, or for something that is useless
// without the answer.
func (t *Tab) wantsAnswer() bool {
	return t.services.Settings.Live || t.Editor.TimelineMoved() || t.Stage.Playing() || t.Stage.Watched() != nil ||
		t.shows(settings.Searched) || t.shows(settings.WhatIf) || t.Designing()
}

func (t *Tab) syncSearch() {
	scope, s := t.searchScope(), &t.search
	request := t.request(liveBudget)
	untried := s.running == nil || request.Trace && !s.traced && !s.running.Busy()
	if untried && t.wantsAnswer() && t.store.Needs(request) {
		t.startSearch(request)
	}
	if t.Answer().Status == solver.Unsolvable && !s.explained && !s.running.Busy() {
		s.explained = true
		t.store.FindExplanation(scope, request.Subject, t.Blocker()).Await(jobs.Instant)
	}
}
