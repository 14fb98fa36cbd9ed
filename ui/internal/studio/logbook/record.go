package logbook

import (
	"encoding/json"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// record is an entry as the file holds it, in JSON. A change to it needs a new schema version,
// or an older program would drop what it does not know.
type record struct {
	Program string           `json:"program"` // the version that vouches for the proofs and difficulties
	Best    []solutionRecord `json:"best,omitempty"`
	Asked   bool             `json:"asked,omitempty"`
	Won     []solutionRecord `json:"won,omitempty"`
	Named   []solutionRecord `json:"named,omitempty"`
	Game    *gameRecord      `json:"game,omitempty"`
	Places  []placeRecord    `json:"places,omitempty"`

	CostBound  int           `json:"costBound,omitempty"`
	MovesBound int           `json:"movesBound,omitempty"`
	Unsolvable bool          `json:"unsolvable,omitempty"`
	Tried      []solver.Goal `json:"tried,omitempty"`
}

type solutionRecord struct {
	Moves      movesText `json:"moves"`
	Name       string    `json:"name,omitempty"`
	Difficulty float64   `json:"difficulty,omitempty"`
}

type gameRecord struct {
	Moves  movesText `json:"moves"`
	Made   int       `json:"made"`
	Joined []int     `json:"joined,omitempty"` // the steps that undo passes over
	Helped int       `json:"helped,omitempty"`
}

type placeRecord struct {
	Path   []byte `json:"path"` // which need not be UTF-8, as a string must
	Title  string `json:"title,omitempty"`
	Number int    `json:"number"`
}

type movesText model.Moves

func (m movesText) MarshalText() ([]byte, error) { return []byte(model.Moves(m).String()), nil }

func (m *movesText) UnmarshalText(text []byte) error {
	moves, err := model.ParseMoves(string(text))
	*m = movesText(moves)
	return err
}

func encode(e Entry, program string) ([]byte, error) {
	solutions := func(list []Solution) (records []solutionRecord) {
		for _, s := range list {
			records = append(records, solutionRecord{Moves: movesText(s.Moves), Name: s.Name, Difficulty: s.Difficulty})
		}
		return records
	}
	r := record{
		Program: program, Best: solutions(e.Best), Asked: e.Asked, Won: solutions(e.Won), Named: solutions(e.Named),
		CostBound: e.Proofs.CostBound, MovesBound: e.Proofs.MovesBound, Unsolvable: e.Proofs.Unsolvable,
	}
	for goal, tried := range e.Proofs.Tried {
		if tried {
			r.Tried = append(r.Tried, solver.Goal(goal))
		}
	}
	if g := e.Game; g != nil {
		r.Game = &gameRecord{Moves: movesText(g.Moves), Made: g.Made, Helped: g.Helped}
		for step, joined := range g.Joined {
			if joined {
				r.Game.Joined = append(r.Game.Joined, step)
			}
		}
	}
	for _, place := range e.Places {
		r.Places = append(r.Places, placeRecord{Path: []byte(place.Path), Title: place.Title, Number: place.Number})
	}
	return json.Marshal(r)
}

// decode returns an empty entry for anything but a record. The moves are not yet replayed.
func decode(data []byte, program string) Entry {
	var r record
	if json.Unmarshal(data, &r) != nil {
		return Entry{}
	}
	believed := r.Program == program
	solutions := func(records []solutionRecord) (list []Solution) {
		for _, record := range records {
			s := Solution{Moves: model.Moves(record.Moves), Name: record.Name}
			if believed {
				s.Difficulty = record.Difficulty
			}
			list = append(list, s)
		}
		return list
	}
	e := Entry{Best: solutions(r.Best), Asked: r.Asked, Won: solutions(r.Won), Named: solutions(r.Named), Game: r.Game.game()}
	if believed {
		e.Proofs = Proofs{CostBound: r.CostBound, MovesBound: r.MovesBound, Unsolvable: r.Unsolvable}
		for goal := range e.Proofs.Tried {
			e.Proofs.Tried[goal] = slices.Contains(r.Tried, solver.Goal(goal))
		}
	}
	for _, place := range r.Places {
		e.Places = append(e.Places, Place{Path: string(place.Path), Title: place.Title, Number: place.Number})
	}
	return e
}

func (r *gameRecord) game() *Game {
	if r == nil {
		return nil
	}
	g := &Game{Moves: model.Moves(r.Moves), Made: r.Made, Joined: make([]bool, len(r.Moves)+1), Helped: r.Helped}
	for _, step := range r.Joined {
		if step > 0 && step < len(g.Moves) {
			g.Joined[step] = true
		}
	}
	return g
}
