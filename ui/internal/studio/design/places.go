package design

import (
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Places shows what the level would cost with one piece on each cell.
type Places struct {
	*focus.Focus
	picked  solver.Piece
	slot    jobs.Slot[answers.WhatIfKey]
	lacking memo[answers.Key, model.Cell]
}

// offBoard is where a new piece is, until it is put down.
var offBoard = model.Point{X: -1, Y: -1}

// piece returns the box or target that the level lacks, or else the piece that was picked, if it is still there.
func (p *Places) piece() (piece solver.Piece, chosen bool) {
	grid := p.Puzzle().Grid
	lacking := p.lacking.of(p.Subject().Exact, func() model.Cell {
		inPlay := p.Puzzle().WithoutDecoration().Grid
		return map[int]model.Cell{1: model.Box, -1: model.Goal}[len(inPlay.Find(model.Goal))-len(inPlay.Find(model.Box))]
	})
	if lacking != 0 {
		return solver.Piece{Kind: lacking, At: offBoard}, true
	}
	return p.picked, grid.At(p.picked.At).Has(p.picked.Kind)
}

// press picks the piece on a cell: the target under it if it is picked already. On bare floor, or with a
// new piece in hand, it puts the piece down.
func (p *Places) press(at model.Point, _ bool) {
	piece, _ := p.piece()
	cell := p.Puzzle().Grid.At(at)
	switch top := cell & (model.Box | model.Player); {
	case piece.At == offBoard || !cell.Has(model.Box|model.Player|model.Goal):
		p.putAt(at)
	case top == 0 || cell.Has(model.Goal) && piece == solver.Piece{Kind: top, At: at}:
		p.picked = solver.Piece{Kind: model.Goal, At: at}
	default:
		p.picked = solver.Piece{Kind: top, At: at}
	}
	p.Bus.Announce(events.Answer)
}

// release puts down a piece that was dragged.
func (p *Places) release(from, to model.Point) {
	if to != from {
		p.putAt(to)
	}
}

func (*Places) outlastsPicking() bool { return false }

// putAt moves the piece in one undo step, if the cell can take it.
func (p *Places) putAt(at model.Point) {
	piece, chosen := p.piece()
	if chosen && at != piece.At && slices.Contains(piece.Places(p.Puzzle()), at) {
		p.picked = solver.Piece{Kind: piece.Kind, At: at}
		p.Editor.SetPuzzle(piece.PutAt(p.Puzzle(), at))
	}
}

// Sync starts the work.
func (p *Places) Sync(scope *jobs.Scope) {
	piece, chosen := p.piece()
	if !chosen {
		p.slot.Close()
	} else if scope, fresh := p.slot.Open(scope, p.Store.WhatIfKeyFor(p.Subject(), piece)); fresh {
		p.Store.FindWhatIf(scope, p.Subject(), piece)
	}
}

func (p *Places) known() (known answers.WhatIf) {
	if piece, chosen := p.piece(); chosen {
		known, _ = p.Store.WhatIf.Get(p.Store.WhatIfKeyFor(p.Subject(), piece))
	}
	return known
}

// Decorate marks the piece, and gives each of its places a colour and a cost.
func (p *Places) Decorate(scene *render.Scene) {
	known := p.known()
	scene.Effects, scene.Costs = known.Effects, known.Costs
	if piece, chosen := p.piece(); chosen && piece.At != offBoard {
		scene.Mark(render.Chosen, piece.At)
	}
}

// Finding names the piece, and the place where it costs most.
func (p *Places) Finding() words.Finding {
	piece, chosen := p.piece()
	if !chosen {
		return words.Finding{Heading: "Pick a piece", Detail: "Click a box, a target or the keeper. To place a new box, draw a spare target first."}
	}
	name := map[model.Cell]string{model.Box: "box", model.Goal: "target", model.Player: "keeper"}[piece.Kind]
	finding := words.Finding{Heading: "What if the " + name + " moved"}
	if piece.At == offBoard {
		finding.Heading = "Where a new " + name + " could go"
	}
	known, best := p.known(), -1
	for i, cost := range known.Costs {
		if known.Proved[i] && (best < 0 || cost > known.Costs[best]) {
			best = i
		}
	}
	switch {
	case best >= 0:
		finding.Detail = fmt.Sprintf("Each cell shows the pushes with it there. The most that is proved is %d, at %s. Click a cell to put it there.",
			known.Costs[best], p.Settings.PlaceName(p.Puzzle().Size().Point(best)))
	case !known.Whole:
		finding.Detail = "Trying each cell…"
	case slices.Contains(known.Effects, render.Unknown) || slices.Max(known.Costs) >= 0:
		finding.Detail = "No optimum was proved in the time. Each number is the best solution found."
	case slices.Contains(known.Effects, render.Blocks):
		finding.Tone, finding.Detail = words.Bad, "The level is unsolvable wherever it stands."
	default:
		finding.Detail = "This needs a puzzle that is whole, or lacks only one box or one target."
	}
	return finding
}

// At says what the level would cost with the piece on a cell, if that is known.
func (p *Places) At(at model.Point) string {
	known, index := p.known(), p.Puzzle().Size().Index(at)
	switch {
	case known.Effects == nil:
		return ""
	case known.Costs[index] >= 0:
		return "here: " + words.Cost(p.Mode(), int(known.Costs[index]), known.Proved[index])
	}
	return map[render.Effect]string{render.Blocks: "here: unsolvable", render.Unknown: "here: unknown"}[known.Effects[index]]
}
