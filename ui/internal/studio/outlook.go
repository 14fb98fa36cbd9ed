package studio

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
)

const (
	outlookBudget = time.Second      // after each move
	hintBudget    = 30 * time.Second // when the player asks
)

// outlook is what the solver makes of the position in Play.
type outlook struct {
	job   *job
	task  *Task
	rest  *solver.Result // nil until known
	stuck []model.Point
	hint  []model.Point
}

func (o *outlook) lost() bool {
	return len(o.stuck) > 0 || o.rest != nil && o.rest.Status == solver.Unsolvable
}

func (p *Play) forgetOutlook() {
	p.outlook.job.drop()
	p.studio.Tasks.end(p.outlook.task)
	p.outlook = outlook{}
}

// lookAhead solves the position, then calls then if it is set.
func (p *Play) lookAhead(budget time.Duration, then func()) {
	s, position := p.studio, p.position
	p.forgetOutlook()
	s.announce(AnswerChanged)
	if p.pulling || p.game.Won() {
		return
	}
	j := s.scheduler.submit(urgent, func(ctx context.Context, part share) func() {
		options := part.options(solver.LeastCost, min(budget, outlookBudget))
		options.SkipBlocker = true
		rest := solver.Solve(ctx, position, options)
		if rest.Status == solver.Limited && budget > outlookBudget {
			rest = solver.Solve(ctx, position, part.options(solver.AnySolution, budget))
		}
		var stuck []model.Point
		if rest.Status != solver.Solved && FeaturesOf(position.Mode).Boxes {
			stuck = solver.Stuck(position)
		}
		if rest.Status == solver.Unsolvable && stuck == nil {
			stuck = solver.Explain(ctx, position).Culprits
		}
		return func() {
			s.Tasks.end(p.outlook.task)
			p.outlook.rest, p.outlook.stuck = &rest, stuck
			s.announce(AnswerChanged)
			if then != nil {
				then()
			}
		}
	})
	p.outlook.job = j
	if then != nil {
		p.outlook.task = s.Tasks.begin("Looking for the way on", 0, j.drop)
	}
	j.await(instant)
}

// withRest calls use with moves that win from here, searching for them if need be.
func (p *Play) withRest(use func(model.Moves)) {
	deliver := func() {
		switch {
		case p.outlook.lost():
			p.studio.say("There is no way to win from here.")
		case p.outlook.rest.Status == solver.Solved:
			use(p.outlook.rest.Moves)
		default:
			p.studio.say("The solver found no way on in time.")
		}
	}
	switch rest := p.outlook.rest; {
	case p.pulling || p.game.Won():
		p.studio.say("There is nothing left to solve.")
	case p.outlook.lost() || rest != nil && rest.Status == solver.Solved:
		deliver()
	default:
		p.lookAhead(hintBudget, deliver)
	}
}

// Hint marks where the next move leads or, with boxes, the next box to push and where it goes.
func (p *Play) Hint() {
	p.withRest(func(rest model.Moves) {
		pose, last := p.game.Player(), 0
		if FeaturesOf(p.start.Mode).Boxes {
			last = slices.IndexFunc(rest, func(m model.Move) bool { return m.Kind == model.Push })
		}
		for _, m := range rest[:last+1] {
			pose = pose.After(m)
		}
		verb, cells := "go", []model.Point{pose.A, pose.B}
		if next := rest[last]; next.Kind == model.Push {
			verb, cells[1] = "push the marked box", pose.A.Step(next.Dir)
		} else if next.IsTurn() {
			verb = "turn"
		}
		p.outlook.hint = slices.Compact(cells)
		p.studio.say(fmt.Sprintf("Hint: %s %s.", verb, wayName(rest[last].Dir)))
		p.studio.announce(AnswerChanged)
	})
}

// ShowRest draws the rest of the solution and plays it. Any move takes over again.
func (p *Play) ShowRest() {
	p.withRest(func(rest model.Moves) {
		p.setTrack(slices.Concat(p.game.Moves(), rest), true)
		p.studio.Playback.playing = true
	})
}

// Verdict returns how the game stands.
func (p *Play) Verdict() Verdict {
	mode, cost := p.start.Mode, p.game.Cost()
	v := Verdict{Heading: "Playing", Headline: mode.FormatCost(cost)}
	if FeaturesOf(mode).Boxes {
		v.Detail = countMoves(len(p.game.Moves())) + ". "
	}
	switch best := p.studio.Solving.answer; {
	case p.pulling:
		v.Heading, v.Headline = "Playing backwards", english.Plural(cost, "pull", "")
		v.Detail += "Every position that you reach can be solved."
	case p.game.Won():
		v.Tone, v.Heading = Good, "You won"
		v.Detail += p.studio.Solving.compare(cost)
	case best != nil && best.Status == solver.Unsolvable:
		v.Tone, v.Heading = Bad, "This level cannot be won"
		v.Detail += "Go back to Edit to see why."
	case p.outlook.lost():
		v.Tone, v.Heading = Bad, "This can no longer be won"
		v.Detail += "Undo, or restart."
	case best != nil && best.Optimal && p.studio.Solving.goal() != solver.FewestMoves:
		v.Detail += "The optimum is " + mode.FormatCost(best.Cost) + "."
	case best != nil && best.Status == solver.Solved:
		v.Detail += p.studio.Solving.compare(cost)
	}
	return v
}

// Controls says how to play.
func (p *Play) Controls() string {
	if p.pulling {
		return "Arrows move and pull the box behind; Shift lets go. Drag a box in a line to pull it. " +
			"Before the first pull, a click puts the keeper anywhere."
	}
	return traitsOf(p.start.Mode).controls
}
