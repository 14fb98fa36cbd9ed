package cli

import (
	"fmt"

	"gridwright/model"
)

// modeOutput is all that differs between modes in what the commands print.
type modeOutput struct {
	// freeMoves says that some moves cost nothing, so the moves are a measure of their own.
	freeMoves bool
	// blockable says that an answer names the first blocking byte, or that there is none.
	blockable bool
	// settings, if set, words what the grid does not show, for a level's heading.
	settings func(model.Puzzle) []string
	// fields, if set, adds the mode's own fields to a line of JSON.
	fields func(*record, model.Puzzle)
}

func outputOf(mode model.Mode) modeOutput {
	return [...]modeOutput{
		model.Storekeeper:  {freeMoves: true, fields: addBoxFields},
		model.Robot:        {},
		model.FallingBytes: {blockable: true, settings: describeFall, fields: addByteFields},
	}[mode]
}

func addBoxFields(r *record, p model.Puzzle) {
	r.Boxes = new(len(p.WithoutDecoration().Grid.Find(model.Box)))
}

func addByteFields(r *record, p model.Puzzle) {
	r.byteFields = &byteFields{Fallen: p.Fallen, Rate: p.Rate}
}

func describeFall(p model.Puzzle) []string {
	parts := []string{fmt.Sprintf("%d of %d fallen", p.Fallen, len(p.Bytes))}
	if p.Rate > 0 {
		parts = append(parts, fmt.Sprintf("%d more with each step", p.Rate))
	}
	return parts
}
