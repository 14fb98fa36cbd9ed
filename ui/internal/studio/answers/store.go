// Package answers is the one store of all that is known about any puzzle, and the jobs that fill it.
//
// Everything is keyed by the puzzle's content and the question. Views only read, and only the
// user tells it to forget: a stale result cannot show, because its key is another. The store belongs
// to the UI thread, and is shared by all tabs. What is to last goes on to the logbook beneath it.
package answers

import (
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/logbook"
)

// Store has a table for each kind of question. A new one is made in [NewStore], and filled by a Find method.
type Store struct {
	knowledge *Table[Key, knowledge]
	ratings   *Table[MovesKey, float64]
	logs      *Table[Key, logged]

	Blockers     *Table[Key, *solver.Blocker] // by [Subject.Timeless]; nil where no byte blocks
	Explanations *Table[Key, Explanation]
	Problems     *Table[Key, []model.Problem] // by [Subject.Exact]
	Reach, Dead  *Table[Key, []bool]
	Distances    *Table[Key, []int32]
	Replays      *Table[MovesKey, Replay]
	Mended       *Table[MovesKey, solver.Result] // broken moves, after an attempt to repair them
	Repairs      *Table[RepairKey, Repair]
	Layers       *Table[Key, Layers]
	Falls        *Table[Key, solver.Fall] // by [Subject.FallKey]
	WhatIf       *Table[WhatIfKey, WhatIf]
	Designs      *Table[Key, Design]
	Choices      *Table[MovesKey, []solver.Choice]
	Detours      *Table[ListKey, Detour]
	Tidyings     *Table[ListKey, Tidying]
	Playtests    *Table[Key, Playtests]
	Losses       *Table[ListKey, Losses]

	revision         int
	playtestRevision int

	book            *logbook.Book
	logbookRevision int
	forgotten       int // the revision at which the user last had something forgotten
}

// The budgets of the tables, in bytes. The first holds about 100,000 usual levels.
const (
	knowledgeBudget = 96 << 20
	tableBudget     = 4 << 20

	moveWeight  = 2
	pointWeight = 16
)

// NewStore returns an empty store above a logbook, which calls changed whenever it learns something.
func NewStore(book *logbook.Book, changed func()) *Store {
	s := &Store{book: book}
	learned := func() {
		s.revision++
		changed()
	}
	s.knowledge = NewTable[Key](knowledgeBudget, knowledge.weight, learned)
	s.logs = NewTable[Key](knowledgeBudget, logged.weight, learned)
	s.ratings = NewTable[MovesKey](knowledgeBudget/3, func(float64) int { return 0 }, learned)
	s.Blockers = NewTable[Key](4*tableBudget, blockerWeight, learned)
	s.Explanations = NewTable[Key](tableBudget, Explanation.weight, learned)
	s.Problems = NewTable[Key](tableBudget, problemsWeight, learned)
	s.Reach = NewTable[Key](tableBudget, maskWeight, learned)
	s.Dead = NewTable[Key](tableBudget, maskWeight, learned)
	s.Distances = NewTable[Key](tableBudget, func(distances []int32) int { return 4 * len(distances) }, learned)
	s.Replays = NewTable[MovesKey](4*tableBudget, Replay.weight, learned)
	s.Mended = NewTable[MovesKey](tableBudget, func(r solver.Result) int { return 2 * moveWeight * len(r.Moves) }, learned)
	s.Repairs = NewTable[RepairKey](tableBudget, Repair.weight, learned)
	s.Layers = NewTable[Key](tableBudget, Layers.weight, learned)
	s.Falls = NewTable[Key](tableBudget, fallWeight, learned)
	s.WhatIf = NewTable[WhatIfKey](tableBudget, WhatIf.weight, learned)
	s.Designs = NewTable[Key](4*tableBudget, Design.weight, learned)
	s.Choices = NewTable[MovesKey](tableBudget, choicesWeight, learned)
	s.Detours = NewTable[ListKey](tableBudget, Detour.weight, learned)
	s.Tidyings = NewTable[ListKey](tableBudget, Tidying.weight, learned)
	s.Playtests = NewTable[Key](16*tableBudget, Playtests.weight, learned)
	s.Losses = NewTable[ListKey](tableBudget, Losses.weight, learned)
	return s
}

// Revision returns a number that grows whenever the store learns something.
func (s *Store) Revision() int { return s.revision }

func maskWeight(mask []bool) int { return len(mask) }

func blockerWeight(b *solver.Blocker) int {
	if b == nil {
		return 0
	}
	return pointWeight * len(b.Chain)
}

func problemsWeight(problems []model.Problem) int {
	weight := 0
	for _, problem := range problems {
		weight += len(problem.Text) + pointWeight*len(problem.At)
	}
	return weight
}
