package studio

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// Insight is what can be said about the level without solving it.
type Insight struct {
	studio *Studio
	job    *job
	findings
	spotlight []model.Point // the cells of the problem that was clicked
}

type findings struct {
	problems    []model.Problem
	stored      []StoredSolution
	reach, dead []bool
	distances   []int32
}

// Problems returns what is wrong with the draft.
func (i *Insight) Problems() []model.Problem { return i.problems }

// Spotlight marks the cells of one of the problems, and brings the first into view.
func (i *Insight) Spotlight(index int) {
	if index >= len(i.problems) {
		return
	}
	problem := i.problems[index]
	i.spotlight = problem.At
	if len(problem.At) > 0 {
		i.studio.Viewport.reveal(problem.At[0])
	} else {
		i.studio.say("That piece is missing, so it has no place to show.")
	}
	i.studio.announce(AnswerChanged)
}

func (i *Insight) refresh() {
	s := i.studio
	level, position := s.Level(), s.Play.positionOr(s.Puzzle())
	wanted := func(o Overlay) bool { return s.Shows(o) && slices.Contains(Overlays(s.Mode()), o) }
	reach, dead, distances := wanted(Reach), wanted(Dead), wanted(Distances)
	i.job.drop()
	i.findings, i.spotlight = findings{}, nil
	i.job = s.scheduler.submit(light, func(ctx context.Context, _ share) func() {
		found := findings{problems: level.Puzzle.Problems(), stored: replayStored(level)}
		if reach && ctx.Err() == nil {
			found.reach = solver.Reach(position)
		}
		if dead && ctx.Err() == nil {
			found.dead = solver.DeadSquares(position)
		}
		if distances && ctx.Err() == nil {
			found.distances = solver.Distances(position)
		}
		return func() {
			i.findings = found
			s.announce(AnswerChanged)
		}
	})
	s.announce(AnswerChanged)
	i.job.await(instant)
}
