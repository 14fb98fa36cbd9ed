package stored

import (
	"cmp"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// Home is where a solution or a game is kept.
type Home uint8

// The homes.
const (
	InLogbook Home = iota // only on this computer
	InFile
	Nowhere // it is being watched, and is not among the best
)

// String says where that is.
func (h Home) String() string {
	return [...]string{InLogbook: "Only on this computer", InFile: "In the file", Nowhere: "Not kept until you name it"}[h]
}

// Item is a solution or a game in the level's list.
type Item struct {
	Name   string // as it was given, if it was
	Merits string // such as "Fewest pushes, your best"
	Home   Home
	Moves  model.Moves

	Solves bool
	Cost   int
	// State says how it stands if it is no solution.
	State string
	Tone  words.Tone

	Game     bool // it is resumed, not watched
	Playable bool // it is not another program's reverse game
	Mendable bool // an edit broke it, and [Solutions.Mend] has a repair ready

	index int // among the level's own, if it is in the file
	rank  rank
}

// rank orders the list.
type rank uint8

const (
	leastCost rank = iota
	fewestMoves
	ownBest
	ownGame
	unranked
)

// Title returns an item's name or else its first merit, and the rest of its merits.
func (it Item) Title() (title, caption string) {
	name, merits := levels.Printable(it.Name), words.Capital(it.Merits)
	if it.Game && it.Name == model.SavedGameName {
		name = "Saved game"
	}
	if name == "" {
		name, merits, _ = strings.Cut(merits, ", ")
	}
	return cmp.Or(name, "Solution"), words.Capital(merits)
}

// Detail returns a solution's score, or else how the item stands.
func (it Item) Detail(mode model.Mode) string {
	if it.Solves {
		return words.Score(mode, it.Cost, len(it.Moves))
	}
	return it.State
}

// Same reports whether two items would look and act alike.
func (it Item) Same(other Item) bool {
	return it.Name == other.Name && it.Merits == other.Merits && it.Home == other.Home && it.State == other.State &&
		it.Mendable == other.Mendable && it.index == other.index && slices.Equal(it.Moves, other.Moves)
}

// list is items in the making. The same moves are listed once, with all their merits.
type list []Item

// add gives a merit to the first solution that fits, or else adds fresh with it.
func (l *list) add(fresh Item, merit string, r rank, fits func(Item) bool) {
	index := slices.IndexFunc(*l, func(it Item) bool { return it.Solves && fits(it) })
	if index < 0 {
		fresh.Solves, fresh.Playable, fresh.rank = true, true, unranked
		index, *l = len(*l), append(*l, fresh)
	}
	it := &(*l)[index]
	it.Name = cmp.Or(it.Name, fresh.Name)
	it.Merits, it.rank = strings.Trim(merit+", "+it.Merits, ", "), min(it.rank, r)
}

func (l *list) addMoves(fresh Item, merit string, r rank) {
	l.add(fresh, merit, r, func(it Item) bool { return slices.Equal(it.Moves, fresh.Moves) })
}

// addBest lets any solution that is as short stand for the solver's.
func (l *list) addBest(a answers.Answer, merit string, proved bool, r rank) {
	if !proved {
		merit += " known"
	}
	l.add(Item{Moves: a.Moves, Cost: a.Cost}, merit, r, func(it Item) bool { return it.Cost == a.Cost && len(it.Moves) == len(a.Moves) })
}

// List returns the level's solutions and games, from its file and from the logbook, the best first.
func (s *Solutions) List() []Item {
	key := s.LevelSubject().Key
	items, entry := s.inFile(), s.Store.Entry(key)
	for _, named := range entry.Named {
		items.addMoves(Item{Name: named.Name, Moves: named.Moves, Cost: named.Cost}, "", unranked)
	}
	for i, won := range entry.Won {
		merit := "your best"
		if len(entry.Won) > 1 {
			merit = [...]string{"your best in pushes", "your best in moves"}[i]
		}
		items.addMoves(Item{Moves: won.Moves, Cost: won.Cost}, merit, ownBest)
	}
	switch byCost, byMoves := s.Store.Answer(key, solver.LeastCost), s.Store.Answer(key, solver.FewestMoves); {
	case !byCost.Solved():
	case !s.Features().Boxes:
		items.addBest(byCost, "fewest "+s.Mode().Terms().Costs, byCost.Optimal, leastCost)
	case len(byCost.Moves) == len(byMoves.Moves) && byCost.Optimal == byMoves.Optimal:
		items.addBest(byCost, "fewest pushes and moves", byCost.Optimal, leastCost)
	default:
		items.addBest(byMoves, "fewest moves", byMoves.Optimal, fewestMoves)
		items.addBest(byCost, "fewest pushes", byCost.Optimal, leastCost)
	}
	if w := s.Stage.Watched(); w != nil && w.Err == nil && !w.Illustration && !s.Editor.TimelineMoved() {
		items.addMoves(Item{Merits: w.Name, Home: Nowhere, Moves: w.Moves, Cost: w.Cost}, "", unranked)
	}
	if g := entry.Game; g != nil && g.Made > 0 {
		items = append(items, Item{
			Merits: "your game", Moves: g.Moves[:g.Made], State: "in progress, " + words.Moves(g.Made), Game: true, Playable: true, rank: ownGame,
		})
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.rank, b.rank) })
	return items
}

// inFile returns the level's own solutions and saved games, as they fare on it now.
func (s *Solutions) inFile() list {
	level := s.Level()
	items := make(list, len(level.Solutions))
	for i, solution := range level.Solutions {
		key := s.LevelSubject().Key.With(solution.Moves)
		replay, known := s.Store.Replays.Get(key)
		mended, _ := s.Store.Mended.Get(key)
		line, resumable := play.LineOf(solution, replay)
		it := Item{
			Name: solution.Name, Home: InFile, Moves: solution.Moves, Game: solution.IsSavedGame(), Playable: solution.Reverse == "", index: i, rank: unranked,
		}
		switch {
		case solution.Reverse != "":
			it.State = "a game played backwards"
		case !known:
			it.State = "…"
		case it.Game && resumable && (replay.Err != nil || solution.Undone > 0):
			it.State = "in progress, " + words.Moves(line.Made)
		case replay.Err == nil:
			it.Solves, it.Moves, it.Cost = true, replay.Moves, replay.Cost
		case mended.Status == solver.Solved:
			it.State, it.Tone, it.Mendable = "repairable: "+level.Puzzle.Mode.FormatCost(mended.Cost), words.Doubtful, true
		default:
			it.State, it.Tone = "no longer works", words.Bad
		}
		items[i] = it
	}
	return items
}
