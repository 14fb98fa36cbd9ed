package model

import (
	"fmt"
	"strings"
)

// Problem is something wrong with a draft.
type Problem struct {
	Text    string  // a short sentence, such as "3 boxes, 2 targets."
	At      []Point // the cells concerned, if any
	Warning bool    // the puzzle can be played all the same
}

// Problems lists what is wrong with the puzzle.
func (p Puzzle) Problems() []Problem {
	if !p.Mode.known() {
		return []Problem{{Text: fmt.Sprintf("There is no mode %d.", uint8(p.Mode))}}
	}
	return p.Mode.rules().problems(p)
}

// InvalidError says why a draft is not a whole puzzle.
type InvalidError struct{ Problems []Problem }

func (e *InvalidError) Error() string {
	texts := make([]string, len(e.Problems))
	for i, problem := range e.Problems {
		texts[i] = problem.Text
	}
	return strings.Join(texts, " ")
}

// Validate returns an [*InvalidError] if the puzzle has a problem that is more than a warning.
func (p Puzzle) Validate() error {
	var fatal []Problem
	for _, problem := range p.Problems() {
		if !problem.Warning {
			fatal = append(fatal, problem)
		}
	}
	if fatal != nil {
		return &InvalidError{Problems: fatal}
	}
	return nil
}

// needOne reports a piece that is missing or stands more than once.
func needOne(name string, found []Point) []Problem {
	switch len(found) {
	case 0:
		return []Problem{{Text: fmt.Sprintf("There is no %s.", name)}}
	case 1:
		return nil
	}
	return []Problem{{Text: fmt.Sprintf("There are %d %ss; a level needs one.", len(found), name), At: found}}
}

// forbid reports those of points whose cell holds any of things.
func forbid(grid Grid, points []Point, things Cell, text string) []Problem {
	var at []Point
	for _, p := range points {
		if grid.At(p).Has(things) {
			at = append(at, p)
		}
	}
	if at == nil {
		return nil
	}
	return []Problem{{Text: text, At: at}}
}
