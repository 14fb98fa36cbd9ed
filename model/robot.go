package model

import (
	"errors"
	"slices"
)

var errTurnAlongItself = errors.New("the robot turns only towards one of its long sides")

// robotRules: a robot two cells long slides and turns until either cell is on the goal.
type robotRules struct{}

func (robotRules) terms() Terms {
	return Terms{ID: "robot", Name: "Robot", Player: "robot", Goal: "goal", Cost: "second", Costs: "seconds"}
}

func (robotRules) problems(p Puzzle) []Problem {
	var shape []Problem
	switch halves := p.Grid.Find(Player); {
	case len(halves) == 0:
		shape = needOne("robot", nil)
	case len(halves) != 2 || halves[1] != halves[0].Step(Right) && halves[1] != halves[0].Step(Down):
		shape = []Problem{{Text: "The robot must cover two neighbouring cells.", At: halves}}
	default:
		shape = forbid(p.Grid, halves, Wall, "The robot is on a wall.")
	}
	return slices.Concat(shape, needOne("goal", p.Grid.Find(Goal)))
}

func (robotRules) begin(p Puzzle) position {
	halves := p.Grid.Find(Player)
	return &robotPosition{grid: p.Grid, pose: PoseOf(halves[0], halves[1])}
}

type robotPosition struct {
	grid    Grid
	pose    Pose
	seconds int
}

func (r *robotPosition) play(m Move) (Move, error) {
	pose := r.player()
	if !m.IsTurn() {
		m.Kind = Step
	} else if lying := pose.A.Y == pose.B.Y; lying != m.Dir.Vertical() {
		return m, errTurnAlongItself
	}
	// A turn sweeps both cells along that side, so it needs the same room as a slide.
	if r.grid.At(pose.A.Step(m.Dir)).Has(Wall) || r.grid.At(pose.B.Step(m.Dir)).Has(Wall) {
		return m, errWall
	}
	r.pose = pose.After(m)
	r.seconds++
	return m, nil
}

func (r *robotPosition) undo(m Move) {
	r.seconds--
	if !m.IsTurn() {
		r.pose = r.pose.After(Move{Dir: m.Dir.Opposite()})
		return
	}
	// The free end now lies towards m.Dir of the pivot. Before, it lay after A, or before B.
	pivot, before := r.pose.A, Down
	if m.Dir == Up || m.Dir == Left {
		pivot = r.pose.B
	}
	if m.Dir.Vertical() {
		before = Right
	}
	if m.Kind == TurnB {
		before = before.Opposite()
	}
	r.pose = PoseOf(pivot, pivot.Step(before))
}

func (r *robotPosition) player() Pose { return r.pose }
func (r *robotPosition) cost() int    { return r.seconds }

func (r *robotPosition) won() bool {
	pose := r.player()
	return (r.grid.At(pose.A) | r.grid.At(pose.B)).Has(Goal)
}

func (r *robotPosition) snapshot() Puzzle {
	return Puzzle{Mode: Robot, Grid: movePlayer(r.grid, r.player())}
}
