// Package solving is the solver's work on the current level: the search for its answer, the
// problems of a draft, repairs, What if, Optimise and new levels.
package solving

import (
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// liveBudget is how long Live searches after an edit. Solve goes on until it is stopped.
const liveBudget = 2 * time.Second

// Search is the work towards the answer.
type Search struct {
	*focus.Focus

	slot             jobs.Slot[solver.Goal] // the fields below hold for its puzzle and goal
	running          *jobs.Scope            // nil until a search has begun
	asked, explained bool
	carried          jobs.Slot[struct{}]

	earlier earlierPath
}

// NewSearch returns a search that has not begun.
func NewSearch(f *focus.Focus) *Search { return &Search{Focus: f} }

// Busy reports whether a search is under way.
func (s *Search) Busy() bool { return s.running.Busy() }

// Stoppable reports whether a search is under way that was asked for, or is showing progress.
func (s *Search) Stoppable() bool { return s.Busy() && (s.asked || s.Answer().Known) }

// Solve searches until the answer is proved, or until [Search.Stop].
func (s *Search) Solve() {
	wasShown := s.Answer().Known
	s.Reveal()
	s.Store.Keep(s.Subject())
	switch request := s.Request(0); {
	case s.Store.Needs(request):
		s.start(request)
	case !wasShown:
		s.Bus.Announce(events.Answer)
	case s.Answer().Proved():
		s.Bus.Say("This answer is already proved.")
	default:
		s.Bus.Say("Any solution will do, and this is one. Optimise, or another goal, looks for shorter ones.")
	}
}

func (s *Search) scope() *jobs.Scope {
	scope, fresh := s.slot.Open(s.QuestionScope(), s.Goal())
	if fresh {
		s.running, s.asked, s.explained = nil, false, false
	}
	return scope
}

func (s *Search) start(request answers.Search) {
	scope := s.scope()
	s.end()
	s.running, s.asked = scope.Child(), request.Budget == 0
	s.Bus.Announce(events.Answer)
	s.Store.Solve(s.running, request).Await(jobs.Instant)
}

// replaceWith ends the search, and returns a task that stands for it: one that was asked for.
func (s *Search) replaceWith(label string, stopped func()) *jobs.Scope {
	scope := s.scope()
	s.end()
	s.running, s.asked = scope.Task(label, stopped), true
	s.Bus.Announce(events.Answer)
	return s.running
}

// Stop ends the search, and keeps what it has found.
func (s *Search) Stop() {
	s.end()
	s.Bus.Announce(events.Answer)
}

func (s *Search) end() {
	if s.Busy() {
		s.running.StopTasks() // so that Optimise reports its result
	}
	s.running.End()
}

// Sync starts the search if the answer is wanted, and has an unsolvable level explained.
func (s *Search) Sync() {
	s.carryOver()
	scope, request := s.scope(), s.Request(liveBudget)
	if s.WantsAnswer() {
		s.Reveal()
		if s.running == nil && !s.Recalling() && s.Store.Needs(request) {
			s.start(request)
		}
	}
	answer := s.Answer()
	if answer.Status == solver.Unsolvable && !s.explained && !s.Busy() {
		s.explained = true
		blocker, _ := s.Blocker()
		s.Store.FindExplanation(scope, request.Subject, blocker).Await(jobs.Instant)
	}
	if !s.Editor.TimelineMoved() {
		s.History().Show(answer)
	}
	s.syncEarlierPath()
}

// carryOver tries the last version's solution on this one, unless a search is sure to do as well.
func (s *Search) carryOver() {
	scope, fresh := s.carried.Open(s.ExactScope(), struct{}{})
	if !fresh {
		return
	}
	if last, found := s.History().LastSolved(s.Store, s.Goal()); found && (!s.WantsAnswer() || !last.Answer.Optimal) {
		s.Store.FindReplays(scope, s.LevelSubject(), []model.Moves{last.Answer.Moves}).Await(jobs.Instant)
	}
}

// Verdict returns the answer in words, with what the last edit did to it.
func (s *Search) Verdict() words.Verdict {
	a, state := s.Answer().Words(s.Mode()), words.NoSearch
	if s.Busy() && s.asked {
		state = words.AskedSearch
	} else if s.Busy() || s.Recalling() && s.WantsAnswer() {
		state = words.LiveSearch
	}
	// On a timeline the explanation is better, as a search that skipped the blocking byte could not name it.
	if why := s.Explanation().Text; why != "" && (a.Reason == "" || s.Features().Timeline) {
		a.Reason = why
	}
	v := a.Verdict(state)
	if a.Status == solver.Unsolvable && s.HasOriginalProblem() && !s.Features().Timeline {
		v.Aside = "-1"
	}
	switch before, found := s.History().LastCommitted(s.Store, a.Goal); {
	case !found || s.Editor.TimelineMoved():
	case before.Direct && before.Key == s.Subject().Key:
		v.Change = "The edit is outside the level"
	default:
		v.Change = words.Change(a, words.Earlier{Answer: before.Answer.Words(s.Mode()), Direct: before.Direct, Shown: before.Shown})
	}
	return v
}

// Decorate adds what the search has found besides a solution.
func (s *Search) Decorate(scene *render.Scene) {
	why := s.Explanation()
	if scene.Reach == nil {
		scene.Reach = why.Reach
	}
	if blocker, _ := s.Blocker(); blocker == nil || blocker.Number > s.Puzzle().Fallen {
		scene.Mark(render.Trouble, why.Culprits...)
	}
	if s.earlier.track != nil && scene.Track == nil {
		scene.Earlier = s.earlier.track
		scene.Mark(render.Trouble, s.earlier.broken...)
	}
}
