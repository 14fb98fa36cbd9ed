package edit

import "gridwright/model"

// RobotPose returns where the robot is, if the puzzle has a whole one.
func RobotPose(p model.Puzzle) (model.Pose, bool) {
	if p.Mode != model.Robot {
		return model.Pose{}, false
	}
	halves := p.Grid.Find(model.Player)
	if len(halves) != 2 || !neighbours(halves[0], halves[1]) {
		return model.Pose{}, false
	}
	return model.PoseOf(halves[0], halves[1]), true
}

func neighbours(a, b model.Point) bool {
	gap := a.Sub(b)
	return gap.X*gap.X+gap.Y*gap.Y == 1
}

// robotFootprint lays the robot along the end of a stroke. For a click it keeps the way that
// the robot lies if there is floor for that.
func robotFootprint(p model.Puzzle, stroke []model.Point) []model.Point {
	last := stroke[len(stroke)-1]
	if len(stroke) > 1 && neighbours(stroke[len(stroke)-2], last) {
		return stroke[len(stroke)-2:]
	}
	ways := []model.Direction{model.Right, model.Left, model.Down, model.Up}
	if pose, whole := RobotPose(p); whole && pose.A.X == pose.B.X {
		ways = []model.Direction{model.Down, model.Up, model.Right, model.Left}
	}
	for _, needFloor := range []bool{true, false} {
		for _, way := range ways {
			if other := last.Step(way); p.Size().Contains(other) && (!needFloor || !p.Grid.At(other).Has(model.Wall)) {
				return []model.Point{last, other}
			}
		}
	}
	return []model.Point{last}
}

// TurnRobot stands a lying robot up or lays a standing one down, if there is floor for it.
func TurnRobot(p model.Puzzle) (model.Puzzle, bool) {
	pose, whole := RobotPose(p)
	if !whole {
		return p, false
	}
	ways := []model.Direction{model.Down, model.Up}
	if pose.A.X == pose.B.X {
		ways = []model.Direction{model.Right, model.Left}
	}
	for _, pivot := range []model.Point{pose.A, pose.B} {
		for _, way := range ways {
			if !p.Grid.At(pivot.Step(way)).Has(model.Wall) {
				return Paint(p, Player, 0, pivot, pivot.Step(way)), true
			}
		}
	}
	return p, false
}
