package studio

import (
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
)

// Meaning is what a symbol of a file can stand for.
type Meaning struct {
	Name string
	Cell model.Cell
}

// Meanings returns them all, in the order in which they are offered.
func Meanings() []Meaning {
	return []Meaning{
		{"Wall", model.Wall}, {"Floor", model.Floor}, {"Keeper", model.Player}, {"Box", model.Box}, {"Target", model.Goal},
		{"Box on a target", model.Box | model.Goal}, {"Keeper on a target", model.Player | model.Goal},
	}
}

// LegendRequest asks the user what the symbols of a file mean.
type LegendRequest struct {
	Name    string // of the file
	Fault   error  // why it could not be read as it is
	Rows    []string
	Symbols []rune
	Cells   map[rune]model.Cell // what each is taken for; the dialog changes it
	// Done is called once, with whether the user chose to read the file so.
	Done func(confirmed bool)
}

// newLegendRequest starts from the likeliest meanings, so that there is usually little to change.
func newLegendRequest(name string, fault error, unknown *levels.SymbolsError) *LegendRequest {
	const mostSymbols = 10
	r := &LegendRequest{Name: name, Fault: fault, Rows: unknown.Rows, Symbols: unknown.Symbols[:min(len(unknown.Symbols), mostSymbols)], Cells: map[rune]model.Cell{}}
	board := strings.Join(r.Rows, "")
	count := func(symbol rune) int { return strings.Count(board, string(symbol)) }
	left := slices.Clone(r.Symbols)
	assign := func(cell model.Cell, fits func(rune) bool) {
		if i := slices.IndexFunc(left, fits); i >= 0 {
			r.Cells[left[i]] = cell
			left = slices.Delete(left, i, i+1)
		}
	}
	among := func(symbols string) func(rune) bool {
		return func(symbol rune) bool { return strings.ContainsRune(symbols, symbol) }
	}
	has := func(cell model.Cell) bool {
		return slices.ContainsFunc(r.Symbols, func(symbol rune) bool { return r.Cells[symbol] == cell })
	}
	top := []rune(strings.TrimSpace(r.Rows[0]) + "#")
	assign(model.Wall, among("#"))
	if !has(model.Wall) {
		assign(model.Wall, among(string(top[(len(top)-1)/2])))
	}
	assign(model.Floor, func(symbol rune) bool { return symbol == ' ' || symbol == '-' || !slices.Contains(r.Symbols, ' ') })
	for _, piece := range [...]struct {
		cell  model.Cell
		usual string
		fits  func(rune) bool
	}{
		{model.Player, "@", func(symbol rune) bool { return count(symbol) == 1 }},
		{model.Box, "$bB", func(symbol rune) bool { return !among(".TtXxGg")(symbol) }},
		{model.Goal, ".Tt", func(rune) bool { return true }},
	} {
		assign(piece.cell, func(symbol rune) bool {
			return among(piece.usual)(symbol) && (piece.cell != model.Player || count(symbol) == 1)
		})
		if !has(piece.cell) {
			assign(piece.cell, piece.fits)
		}
	}
	if !strings.ContainsAny(board, "$bB.TtXxGg") {
		r.swapIfBoxesHugTheWalls()
	}
	assign(model.Box|model.Goal, among("*"))
	assign(model.Player|model.Goal, among("+"))
	return r
}

// swapIfBoxesHugTheWalls tells boxes from targets where the symbols give no hint. A box against
// a wall can hardly move, so designers put more targets there.
func (r *LegendRequest) swapIfBoxesHugTheWalls() {
	grid := r.Preview().Grid
	wallsBeside := func(things model.Cell) (walls int) {
		for _, at := range grid.Find(things) {
			for d := range model.Directions {
				if grid.At(at.Step(d)).Has(model.Wall) {
					walls++
				}
			}
		}
		return walls
	}
	if wallsBeside(model.Box) <= wallsBeside(model.Goal) {
		return
	}
	for symbol, cell := range r.Cells {
		if cell == model.Box || cell == model.Goal {
			r.Cells[symbol] = cell ^ (model.Box | model.Goal)
		}
	}
}

// Preview returns the first board with the meanings as they stand.
func (r *LegendRequest) Preview() model.Puzzle {
	size := model.Size{Height: min(len(r.Rows), model.MaxSide)}
	for _, row := range r.Rows {
		size.Width = min(max(size.Width, len([]rune(row))), model.MaxSide)
	}
	cells := make([]model.Cell, size.Area())
	for y, row := range r.Rows[:size.Height] {
		for x, symbol := range []rune(row) {
			if x < size.Width {
				cells[y*size.Width+x] = r.Cells[symbol]
			}
		}
	}
	return model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(size, cells)}
}

func (r *LegendRequest) legend() (l levels.Legend) {
	fields := map[model.Cell]*string{
		model.Wall: &l.Wall, model.Floor: &l.Floor, model.Player: &l.Keeper, model.Box: &l.Box, model.Goal: &l.Target,
		model.Box | model.Goal: &l.BoxOnTarget, model.Player | model.Goal: &l.KeeperOnTarget,
	}
	for _, symbol := range r.Symbols {
		*fields[r.Cells[symbol]] += string(symbol)
	}
	return l
}
