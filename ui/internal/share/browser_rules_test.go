//go:build browser

package share

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
)

func TestMain(m *testing.M) {
	// Set before parsing, so that -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// drawPuzzle returns a small valid puzzle, which may have decoration, repeated bytes or a race.
func drawPuzzle(t *rapid.T, mode model.Mode) model.Puzzle {
	size := model.Size{Width: rapid.IntRange(2, 5).Draw(t, "width"), Height: rapid.IntRange(3, 5).Draw(t, "height")}
	cells, index := make([]model.Cell, size.Area()), rapid.IntRange(0, size.Area()-1)
	distinct := func(n int, label string) []int { return rapid.SliceOfNDistinct(index, n, n, rapid.ID).Draw(t, label) }
	for _, wall := range distinct(rapid.IntRange(0, size.Area()/3).Draw(t, "walls"), "wall") {
		cells[wall] = model.Wall
	}
	p, boxes := model.Puzzle{Mode: mode}, 0
	if mode == model.Storekeeper {
		boxes = rapid.IntRange(1, 3).Draw(t, "boxes")
	}
	pieces := distinct(boxes+1, "pieces")
	for _, box := range pieces[1:] {
		cells[box] = model.Box
	}
	cells[pieces[0]] = model.Player
	if mode == model.Robot {
		other := size.Point(pieces[0]).Step(rapid.SampledFrom([]model.Direction{model.Right, model.Down}).Draw(t, "lie"))
		if !size.Contains(other) {
			t.Skip()
		}
		cells[size.Index(other)] = model.Player
	}
	for _, goal := range distinct(max(boxes, 1), "goals") {
		cells[goal] |= model.Goal
	}
	if mode == model.FallingBytes {
		for _, cell := range rapid.SliceOfN(index, 0, 12).Draw(t, "bytes") {
			p.Bytes = append(p.Bytes, model.ByteAt(size.Point(cell)))
		}
		p.Fallen, p.Rate = rapid.IntRange(0, 4).Draw(t, "fallen"), rapid.IntRange(0, 2).Draw(t, "rate")
	}
	if mode == model.Storekeeper && rapid.Bool().Draw(t, "decorated") {
		cells = slices.Concat(cells, slices.Repeat([]model.Cell{model.Wall}, size.Width), []model.Cell{model.Box}, make([]model.Cell, size.Width-1))
		size.Height += 2
	}
	p.Grid = model.NewGrid(size, cells)
	if p.Validate() != nil {
		t.Skip()
	}
	return p
}

// trace describes the game after each act, as traceInPage does.
func trace(p model.Puzzle, acts Acts) (lines []string) {
	game, _ := model.NewGame(p)
	for _, act := range acts {
		if act.Undo {
			game.Undo()
		} else {
			_ = game.Play(act.Move) // an illegal move changes nothing
		}
		var boxes []int
		for _, box := range game.Position().Grid.Find(model.Box) {
			boxes = append(boxes, p.Size().Index(box))
		}
		pose := game.Player()
		lines = append(lines, fmt.Sprintf("%v %v %v %v %d %t", game.Moves(), pose.A, pose.B, boxes, game.Cost(), game.Won()))
	}
	return lines
}

const traceInPage = `
globalThis.trace = (level, acts) => {
	const game = new Game(level);
	return acts.map((act) => {
		if (act === "<") game.undo(); else game.play(act);
		const { a, b } = game.pose, boxes = [...game.cells.keys()].filter((i) => game.cells[i] & BOX);
		return [game.made.map((m) => m.move).join(""), a.x + "," + a.y, b.x + "," + b.y, "[" + boxes.join(" ") + "]", game.cost, game.won].join(" ");
	});
}; true`

func TestThePagesRulesAreTheModelsInBrowser(t *testing.T) {
	b := newBrowser(t)
	evaluate[bool](b, strings.ReplaceAll(source("rules.js"), "\nexport ", "\n")+traceInPage)
	notation := rapid.SampledFrom(strings.Fields("u d l r u d l r U D L R < < Ua Ub Da Db La Lb Ra Rb"))
	for _, mode := range model.Modes() {
		t.Run(mode.String(), rapid.MakeCheck(func(t *rapid.T) {
			p, written := drawPuzzle(t, mode), rapid.SliceOfN(notation, 80, 80).Draw(t, "acts")
			acts, _ := ParseActs(strings.Join(written, ""))
			levelJSON, _ := json.Marshal(pageLevelOf(model.Level{Puzzle: p}, 1, model.Info{}))
			actsJSON, _ := json.Marshal(written)
			got := evaluate[[]string](b, fmt.Sprintf("trace(%s, %s)", levelJSON, actsJSON))
			for i, want := range trace(p, acts) {
				if got[i] != want {
					t.Fatalf("after act %d the page has %q, and the model %q", i+1, got[i], want)
				}
			}
		}))
	}
}
