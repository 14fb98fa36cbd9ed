package cli

import (
	"fmt"
	"strconv"
	"strings"

	"gridwright/model"
	"gridwright/solver"
)

// avoidedStep is a value of --avoid: a cell as X,Y or a push as X,Y,WAY.
type avoidedStep solver.Step

func (s *avoidedStep) UnmarshalText(text []byte) error {
	wrong := fmt.Errorf("%q is not a cell such as 3,4 or a push such as 3,4,u (the ways are u, d, l and r)", text)
	parts := strings.Split(strings.ReplaceAll(string(text), " ", ""), ",")
	if len(parts) != 2 && len(parts) != 3 {
		return wrong
	}
	x, badX := strconv.Atoi(parts[0])
	y, badY := strconv.Atoi(parts[1])
	if badX != nil || badY != nil || min(x, y) < 0 {
		return wrong
	}
	*s = avoidedStep{At: model.Point{X: x, Y: y}, Push: len(parts) == 3}
	if s.Push {
		way, err := model.ParseMoves(parts[2])
		if err != nil || len(way) != 1 || way[0].IsTurn() {
			return wrong
		}
		s.Dir = way[0].Dir
	}
	return nil
}

// avoidedSteps is all the values of --avoid.
type avoidedSteps []avoidedStep

func (list avoidedSteps) steps() (steps []solver.Step) {
	for _, step := range list {
		steps = append(steps, solver.Step(step))
	}
	return steps
}

// warnings names the steps that no solution of a puzzle could take, which are probably mistyped.
func (list avoidedSteps) warnings(p model.Puzzle) (warnings []string) {
	for _, step := range list.steps() {
		switch {
		case step.Push && p.Mode != model.Storekeeper:
			warnings = append(warnings, fmt.Sprintf("--avoid %v changes nothing: %s has no pushes.", step, p.Mode.Terms().Name))
		case p.Grid.At(step.At).Has(model.Wall):
			warnings = append(warnings, fmt.Sprintf("--avoid %v changes nothing: column %d of row %d, from 0, is not floor.", step, step.At.X, step.At.Y))
		}
	}
	return warnings
}
