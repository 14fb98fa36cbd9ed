package studio

import (
	"context"
	"slices"
	"time"

	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// liveBudget is how long Live searches after an edit. Solve goes on until it is stopped.
const liveBudget = 2 * time.Second

// On a board of more than largeBoard cells, a search waits for a lull in the strokes, since
// merely setting one up takes longer than the next stroke takes to come.
const (
	largeBoard = 1 << 18
	lull       = 25 * time.Millisecond
)

// Solving keeps the answer to the puzzle on the board.
type Solving struct {
	studio *Studio
	cache  answerCache
	key    *cacheKey // of the puzzle on the board, once it has been needed
	job    *job
	asked  bool // the job was started by Solve, not by Live

	answer *answer // nil until something is known
	track  *render.Track
	cut    *render.Cut

	// The blocker does not depend on the timeline, so it outlives the answer while that moves.
	blocker      *solver.Blocker
	blockerKnown bool
}

// Searching reports whether a search that Stop would end is showing progress or was asked for.
func (s *Solving) Searching() bool { return s.job.active() && (s.asked || s.answer != nil) }

// Blocker returns the first blocking byte, if one is known.
func (s *Solving) Blocker() *solver.Blocker { return s.blocker }

// Solve searches until the answer is proved, or until Stop.
func (s *Solving) Solve() {
	if s.answer != nil && s.answer.final() {
		s.studio.say("This answer is already proved.")
		return
	}
	s.search(0)
}

func (s *Solving) stop() { s.job.interrupt() }

func (s *Solving) goal() solver.Goal { return s.studio.goalFor(s.studio.Mode()) }

func (s *Solving) forget(why cause) {
	s.job.drop()
	s.answer, s.track, s.cut, s.key = nil, nil, nil, nil
	if why == levelEdited {
		s.blocker, s.blockerKnown = nil, false
	}
	s.studio.announce(AnswerChanged)
}

// ensure gets an answer from the cache or from a short search, unless there is one already.
func (s *Solving) ensure() {
	s.recall()
	untraced := s.answer != nil && s.answer.Searched == nil && s.studio.Shows(Searched)
	if !s.job.active() && (s.answer == nil || !s.answer.final() || untraced) {
		s.search(liveBudget)
	}
}

func (s *Solving) currentKey() cacheKey {
	if s.key == nil {
		s.key = new(keyFor(s.studio.Puzzle(), s.goal()))
	}
	return *s.key
}

// recall takes up what the cache knows about the puzzle.
func (s *Solving) recall() {
	if len(s.cache.answers) == 0 || s.answer != nil && s.answer.final() {
		return
	}
	if cached, known := s.cache.answers[s.currentKey()]; known {
		s.accept(cached)
	}
}

func (s *Solving) search(limit time.Duration) {
	p, goal, trace := s.studio.Puzzle(), s.goal(), s.studio.Shows(Searched)
	blocker, blockerKnown := s.blocker, s.blockerKnown
	s.job.drop()
	s.asked = limit == 0
	s.job = s.studio.scheduler.submit(urgent, func(ctx context.Context, part share) func() {
		if p.Size().Area() > largeBoard {
			select {
			case <-ctx.Done():
				return func() { s.studio.announce(AnswerChanged) }
			case <-time.After(lull):
			}
		}
		options := part.options(goal, limit)
		options.Trace, options.SkipBlocker = trace, blockerKnown
		options.Progress = func(r solver.Result) {
			part.report(func() { s.accept(answer{Result: r}) })
		}
		found := findAnswer(ctx, p, options, blocker)
		whole := ctx.Err() == nil
		return func() {
			s.accept(found)
			if whole || !found.final() {
				s.cache.put(s.currentKey(), *s.answer)
			}
		}
	})
	s.studio.announce(AnswerChanged)
	s.job.await(instant)
}

func (s *Solving) accept(a answer) {
	p := s.studio.Puzzle()
	if s.answer != nil {
		a = a.merged(*s.answer, s.goal())
	}
	s.answer = &a
	if a.Status == solver.Solved && (s.track == nil || !slices.Equal(s.track.Moves(), a.Moves)) {
		s.setTrack(render.NewTrack(p, a.Moves))
	}
	if a.Blocker != nil || a.blockerSought {
		s.blocker, s.blockerKnown = a.Blocker, true
	}
	if b := a.Blocker; b != nil && b.Number <= p.Fallen {
		s.cut = render.NewCut(b.Number, b.At, b.Chain)
		s.cut.LastRoute = render.NewTrack(justBefore(p, b), a.lastRoute)
		s.setTrack(s.cut.LastRoute)
	}
	if s.studio.timeline == followLevel {
		s.studio.Catalogue.noteResult(s.studio.index, a.Result)
	}
	s.studio.Advice.refresh()
	s.studio.announce(AnswerChanged)
}

func (s *Solving) setTrack(track *render.Track) {
	s.track = track
	if !s.studio.Play.Active() && s.studio.Solutions.watched == nil {
		s.studio.Playback.offer(track)
	}
}
