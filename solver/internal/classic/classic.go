// Package classic holds the constraints of the three original problems: LeetCode 1263,
// Programmers 60063, and day 18 of Advent of Code 2024.
package classic

import (
	"errors"
	"fmt"

	"gridwright/model"
)

// The sides that the problems allow.
const (
	MaxStorekeeperSide = 20
	MinRobotSide       = 5
	MaxRobotSide       = 100
	ExampleBytesSide   = 7
	FullBytesSide      = 71
)

// Fallen returns how many bytes have fallen on a board of this size, if the problem allows the size.
func Fallen(size model.Size) (fallen int, allowed bool) {
	switch size {
	case model.Size{Width: ExampleBytesSide, Height: ExampleBytesSide}:
		return 12, true
	case model.Size{Width: FullBytesSide, Height: FullBytesSide}:
		return 1024, true
	}
	return 0, false
}

// CheckSize says why the mode's problem has no board of this size, or returns nil.
func CheckSize(mode model.Mode, size model.Size) error {
	switch mode {
	case model.Storekeeper:
		if max(size.Width, size.Height) > MaxStorekeeperSide {
			return fmt.Errorf("the board is %v, and may be at most %d×%[2]d", size, MaxStorekeeperSide)
		}
	case model.Robot:
		if size.Width != size.Height || size.Width < MinRobotSide || size.Width > MaxRobotSide {
			return fmt.Errorf("the board is %v, and must be a square of side %d to %d", size, MinRobotSide, MaxRobotSide)
		}
	case model.FallingBytes:
		if _, allowed := Fallen(size); !allowed {
			return fmt.Errorf("the board is %v, and must be %d×%[2]d or %d×%[3]d", size, ExampleBytesSide, FullBytesSide)
		}
	}
	return nil
}

// CheckLayout names the first constraint that a valid puzzle breaks, or returns nil. It leaves out
// those that take a search: the robot and the walker must have a way, and some byte must block it.
func CheckLayout(p model.Puzzle) error {
	if err := CheckSize(p.Mode, p.Size()); err != nil {
		return err
	}
	return [...]func(model.Puzzle) error{
		model.Storekeeper: checkStorekeeper, model.Robot: checkRobot, model.FallingBytes: checkBytes,
	}[p.Mode](p)
}

func checkStorekeeper(p model.Puzzle) error {
	if boxes := len(p.Grid.Find(model.Box)); boxes != 1 {
		return fmt.Errorf("there are %d boxes, and must be one", boxes)
	}
	targets := p.Grid.Find(model.Goal)
	if len(targets) != 1 {
		return fmt.Errorf("there are %d targets, and must be one", len(targets))
	}
	if p.Grid.At(targets[0]) != model.Goal {
		return errors.New("the target must have a cell to itself")
	}
	return nil
}

func checkRobot(p model.Puzzle) error {
	switch {
	case !p.Grid.At(model.Point{}).Has(model.Player) || !p.Grid.At(model.Point{X: 1}).Has(model.Player):
		return errors.New("the robot must start lying in the top left corner")
	case !p.Grid.At(lastCell(p)).Has(model.Goal):
		return errors.New("the goal must be in the bottom right corner")
	}
	return nil
}

func checkBytes(p model.Puzzle) error {
	switch fallen, _ := Fallen(p.Size()); {
	case !p.Grid.At(model.Point{}).Has(model.Player):
		return errors.New("the start must be in the top left corner")
	case !p.Grid.At(lastCell(p)).Has(model.Goal):
		return errors.New("the exit must be in the bottom right corner")
	case p.Grid.Find(model.Wall) != nil:
		return errors.New("there may be no fixed walls")
	case p.Rate != 0:
		return errors.New("there may be no race")
	case p.Fallen != fallen:
		return fmt.Errorf("the bytes fallen at the start are %d, and must be %d", p.Fallen, fallen)
	}
	return checkList(p)
}

// checkList asks what holds of every list that the puzzle hands out, since programs rely on it.
func checkList(p model.Puzzle) error {
	size, exit := p.Size(), lastCell(p)
	taken, reachesEdge := make([]bool, size.Area()), false
	for i, b := range p.Bytes {
		at := b.Point()
		switch {
		case at == model.Point{} || at == exit:
			return fmt.Errorf("byte %d lands on the start or the exit", i+1)
		case taken[size.Index(at)]:
			return fmt.Errorf("byte %d lands on an earlier one, at %v", i+1, at)
		}
		taken[size.Index(at)], reachesEdge = true, reachesEdge || at.X == exit.X || at.Y == exit.Y
	}
	if !reachesEdge {
		return errors.New("no byte lands on the last row or column, so the list would not give the board's size")
	}
	return nil
}

func lastCell(p model.Puzzle) model.Point { return p.Size().Point(p.Size().Area() - 1) }
