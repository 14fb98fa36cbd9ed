package model

// Pose is where the player is. For the robot, A is the left or top cell and B the other.
// For the keeper and the walker they are the same cell.
type Pose struct{ A, B Point }

// PoseOf returns the pose that covers two cells, given in either order.
func PoseOf(a, b Point) Pose {
	if b.X < a.X || b.Y < a.Y {
		a, b = b, a
	}
	return Pose{A: a, B: b}
}

// Covers reports whether p is one of the pose's cells.
func (pose Pose) Covers(p Point) bool { return pose.A == p || pose.B == p }

// After returns where m leads, without asking whether it is legal.
func (pose Pose) After(m Move) Pose {
	switch m.Kind {
	case TurnA:
		return PoseOf(pose.A, pose.A.Step(m.Dir))
	case TurnB:
		return PoseOf(pose.B, pose.B.Step(m.Dir))
	default:
		return Pose{A: pose.A.Step(m.Dir), B: pose.B.Step(m.Dir)}
	}
}

// movePlayer returns a grid whose player stands at pose.
func movePlayer(grid Grid, pose Pose) Grid {
	grid = grid.With(func(c Cell) Cell { return c &^ Player }, grid.Find(Player)...)
	grid.cells[grid.size.Index(pose.A)] |= Player
	grid.cells[grid.size.Index(pose.B)] |= Player
	return grid
}
