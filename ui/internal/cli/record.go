package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

// record is a line of --json. A field that applies is always present, so the fields that may
// not apply come in groups that are left out whole.
type record struct {
	File   string     `json:"file"`
	Level  int        `json:"level"`
	Title  string     `json:"title"`
	Mode   model.Mode `json:"mode"`
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Status string     `json:"status"`
	Reason string     `json:"reason,omitempty"`
	*storedFields
	*moveFields
	*searchFields
	Stored *storedBest `json:"stored,omitempty"`
	Boxes  *int        `json:"boxes,omitempty"`
	*byteFields
	*blockerField
	*analysisFields
	Assumed  []string `json:"assumed,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

type storedFields struct {
	Solution int    `json:"solution"`
	Name     string `json:"name"`
}

type moveFields struct {
	Cost  int    `json:"cost"`
	Steps int    `json:"steps"`
	Moves string `json:"moves"`
}

type searchFields struct {
	Optimal      bool  `json:"optimal"`
	LowerBound   int   `json:"lower_bound"`
	Explored     int64 `json:"explored"`
	Microseconds int64 `json:"solve_us"`
}

type byteFields struct {
	Fallen int `json:"fallen"`
	Rate   int `json:"rate"`
}

type blockerField struct {
	Blocker *blocker `json:"blocker"`
}

type blocker struct {
	Number int `json:"number"`
	X      int `json:"x"`
	Y      int `json:"y"`
}

func recordOf(e entry, status, reason string) record {
	p := e.Puzzle
	r := record{
		File: e.from.name, Level: e.number, Title: e.Info.Title, Mode: p.Mode, Width: p.Size().Width, Height: p.Size().Height,
		Status: status, Reason: reason, Assumed: e.from.Assumed.Sentences(), Warnings: warningsOf(p),
	}
	if addFields := outputOf(p.Mode).fields; addFields != nil {
		addFields(&r, p)
	}
	return r
}

func (r *record) setMoves(cost int, moves model.Moves) {
	r.moveFields = &moveFields{Cost: cost, Steps: len(moves), Moves: moves.String()}
}

func (r *record) setBlocker(b *solver.Blocker) {
	if !outputOf(r.Mode).blockable {
		return
	}
	r.blockerField = new(blockerField)
	if b != nil {
		r.Blocker = &blocker{Number: b.Number, X: b.At.X, Y: b.At.Y}
	}
}

// printJSON writes one line. It also escapes the control characters that JSON allows raw.
func (c *console) printJSON(object any) {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		c.fail(fmt.Errorf("cannot write the output: %w", err))
		return
	}
	for _, char := range line.String() {
		if char >= utf8.RuneSelf-1 && levels.Printable(string(char)) != string(char) {
			c.printf(`\u%04x`, char)
		} else {
			_, _ = c.out.WriteRune(char)
		}
	}
}
