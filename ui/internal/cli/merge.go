package cli

import (
	"slices"

	"gridwright/levels"
	"gridwright/model"
)

// merged is what solve --save writes, before any solution is added.
type merged struct {
	model.Collection
	places map[*model.Level]int // of each chosen level, in the collection
}

// afresh is a file of just the chosen levels.
func afresh(chosen []entry) merged {
	m := merged{Collection: collectionOf(chosen), places: map[*model.Level]int{}}
	for i, e := range chosen {
		m.places[e.Level] = i
	}
	return m
}

// merge adds to a file the chosen levels that it lacks, each before the first of the file's own
// that was read after it. It fails if the file has a board that is not among those read.
//
// Written returns a level's board as an earlier save would have put it in the file.
func merge(file *levels.File, read, chosen []entry, written func(model.Level) model.Puzzle) (_ merged, ok bool) {
	own := file.Collection.Levels
	order := make(map[*model.Level]int, len(read))
	for i, e := range read {
		order[e.Level] = i
	}
	boards := newBoardIndex(own)
	twins := boards.twinsOf(read, func(l model.Level) model.Puzzle { return l.Puzzle })
	if !boards.allFound() {
		for level, twin := range boards.twinsOf(read, written) {
			if _, known := twins[level]; !known {
				twins[level] = twin
			}
		}
	}
	if !boards.allFound() {
		return merged{}, false
	}
	ranks := make([]int, len(own)) // where each of the file's levels was read
	for _, e := range slices.Backward(read) {
		if twin, found := twins[e.Level]; found {
			ranks[twin] = order[e.Level]
		}
	}
	for i := range own {
		if rank, wasRead := order[&own[i]]; wasRead {
			twins[&own[i]], ranks[i] = i, rank
		}
	}
	lacking := slices.DeleteFunc(slices.Clone(chosen), func(e entry) bool { _, found := twins[e.Level]; return found })

	m := merged{Collection: model.Collection{Info: file.Collection.Info}, places: map[*model.Level]int{}}
	credited := creditedInto(m.Info, lacking)
	addLacking := func(before int) {
		for ; len(lacking) > 0 && order[lacking[0].Level] < before; lacking = lacking[1:] {
			m.places[lacking[0].Level] = len(m.Levels)
			m.Levels = append(m.Levels, credited[0])
			credited = credited[1:]
		}
	}
	moved := make([]int, len(own))
	for i, level := range own {
		addLacking(ranks[i])
		moved[i], m.Levels = len(m.Levels), append(m.Levels, level)
	}
	addLacking(len(read))
	for _, e := range chosen {
		if twin, found := twins[e.Level]; found {
			m.places[e.Level] = moved[twin]
		}
	}
	return m, true
}

// creditedInto returns levels as they join a pack, each with the credit of its own file.
func creditedInto(pack model.Info, entries []entry) (credited []model.Level) {
	for len(entries) > 0 {
		from := entries[0].from
		var group []model.Level
		for ; len(entries) > 0 && entries[0].from == from; entries = entries[1:] {
			group = append(group, *entries[0].Level)
		}
		path := from.name
		if path == standardStream {
			path = ""
		}
		credited = append(credited, levels.CreditedFrom(path, group, from.Collection.Info, pack)...)
	}
	return credited
}

// boardIndex finds a file's levels by their boards, cell for cell.
type boardIndex struct {
	places map[boardKey][]int // under the board alone, and under the board with its title
	unseen map[boardKey]bool  // the boards that no level has been matched to
}

type boardKey struct {
	board model.Fingerprint
	title string
}

func newBoardIndex(all []model.Level) boardIndex {
	b := boardIndex{places: map[boardKey][]int{}, unseen: map[boardKey]bool{}}
	for i, level := range all {
		bare := boardKey{board: level.Puzzle.Digest()}
		b.places[bare], b.unseen[bare] = append(b.places[bare], i), true
		if titled := (boardKey{bare.board, level.Info.Title}); titled != bare {
			b.places[titled] = append(b.places[titled], i)
		}
	}
	return b
}

func (b boardIndex) allFound() bool { return len(b.unseen) == 0 }

// twinsOf returns the place of each entry's board, if the file has it. Where a board is repeated,
// the title decides, and then the order. A pack's second level on one board is a level of its own.
func (b boardIndex) twinsOf(entries []entry, boardOf func(model.Level) model.Puzzle) map[*model.Level]int {
	twins, used := map[*model.Level]int{}, map[boardKey]int{}
	boards := make([]boardKey, len(entries))
	type claim struct {
		by    *input
		place int
	}
	claimed := map[claim]bool{}
	for i, e := range entries {
		boards[i] = boardKey{board: boardOf(*e.Level).Digest()}
		delete(b.unseen, boards[i])
		titled := boardKey{boards[i].board, e.Info.Title}
		if places := b.places[titled]; len(places) > 0 {
			twins[e.Level] = places[min(used[titled], len(places)-1)]
			claimed[claim{e.from, twins[e.Level]}] = true
			used[titled]++
		}
	}
	for i, e := range entries {
		if _, found := twins[e.Level]; found {
			continue
		}
		places := b.places[boards[i]]
		if free := slices.IndexFunc(places, func(place int) bool { return !claimed[claim{e.from, place}] }); free >= 0 {
			twins[e.Level], claimed[claim{e.from, places[free]}] = places[free], true
		}
	}
	return twins
}
