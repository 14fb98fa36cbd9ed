package logbook

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/share"
)

// Playtest is one player's tries at a board on a shared page. It is kept until it is forgotten.
type Playtest struct {
	Player, Name string // as in [share.Results]
	share.Played
}

// RecordPlaytests adds results to their boards. A try that comes again counts once, as its
// longest copy.
func (b *Book) RecordPlaytests(results share.Results) {
	for _, played := range results.Levels {
		b.post(change{board: BoardOf(played.Puzzle), playtests: []Playtest{{Player: results.Player, Name: results.Name, Played: played}}})
	}
}

// Playtests returns those of each board, one for each player. The tries are turned to fit that
// board, and have been replayed on it. If ctx ends, the rest of the lists are empty.
func (b *Book) Playtests(ctx context.Context, boards ...*Board) [][]Playtest {
	lists := make([][]Playtest, 0, len(boards))
	for batch := range slices.Chunk(boards, batchSize) {
		if ctx.Err() != nil {
			break
		}
		condition, keys := among(batch)
		found := b.findPlaytests(condition, keys...)
		for _, board := range batch {
			var list []Playtest
			for _, p := range found[board.Fingerprint()] {
				list = append(list, p.turnedTo(board))
			}
			lists = append(lists, list)
		}
	}
	return lists[:len(boards)]
}

// KnownTries returns how many of some results' tries the logbook has, as far as they go there.
func (b *Book) KnownTries(ctx context.Context, results share.Results) (known int) {
	boards := make([]*Board, len(results.Levels))
	for i, played := range results.Levels {
		boards[i] = BoardOf(played.Puzzle)
	}
	for i, list := range b.Playtests(ctx, boards...) {
		index := slices.IndexFunc(list, func(p Playtest) bool { return p.Player == results.Player })
		if index < 0 {
			continue
		}
		lengths := map[string]int{}
		for _, try := range list[index].Tries {
			lengths[try.ID] = len(try.Acts)
		}
		for _, try := range results.Levels[i].Tries {
			if length, met := lengths[try.ID]; met && length >= len(try.Acts) {
				known++
			}
		}
	}
	return known
}

// PlaytestsTitled returns those of the levels that had some titles, by title, each on its board as
// it was played. It finds the results for a level that has since been edited.
func (b *Book) PlaytestsTitled(ctx context.Context, titles ...string) map[string][]Playtest {
	found := map[string][]Playtest{}
	for batch := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(titles))), batchSize) {
		if ctx.Err() != nil {
			break
		}
		args := make([]any, len(batch))
		for i, title := range batch {
			args[i] = title
		}
		for _, list := range b.findPlaytests("title IN "+placeholders(len(args)), args...) {
			for _, p := range list {
				if slices.Contains(batch, p.Title) {
					found[p.Title] = append(found[p.Title], p)
				}
			}
		}
	}
	for _, list := range found {
		slices.SortFunc(list, func(a, b Playtest) int { return a.Tries[0].Began.Compare(b.Tries[0].Began) })
	}
	return found
}

// findPlaytests returns the file's playtests that meet a condition, and all that are pending.
func (b *Book) findPlaytests(condition string, args ...any) map[model.Fingerprint][]Playtest {
	defer b.lock()()
	found := map[model.Fingerprint][]Playtest{}
	if !b.erasing {
		b.report(b.file.read(func(tx *sql.Tx) error { return readPlaytests(tx, found, condition, args...) }))
	}
	for key, c := range b.pending {
		if c.forget {
			delete(found, key)
		}
		if c.playtests != nil {
			found[key] = mergedPlaytests(found[key], c.playtests)
		}
	}
	return found
}

// mergedPlaytests joins playtests of one board. A player's latest name, title and layout count.
func mergedPlaytests(old, news []Playtest) []Playtest {
	list := slices.Clone(old)
	for _, p := range news {
		if index := slices.IndexFunc(list, func(other Playtest) bool { return other.Player == p.Player }); index >= 0 {
			p.Tries = mergedTries(list[index].turnedTo(BoardOf(p.Puzzle)).Tries, p.Tries)
			list[index] = p
		} else if len(p.Tries) > 0 {
			list = append(list, p)
		}
	}
	return list
}

func mergedTries(old, news []share.Try) []share.Try {
	list, places := slices.Clone(old), map[string]int{}
	for i, try := range list {
		places[try.ID] = i
	}
	for _, try := range news {
		i, met := places[try.ID]
		switch {
		case !met:
			places[try.ID], list = len(list), append(list, try)
		case len(try.Acts) > len(list[i].Acts) || len(try.Acts) == len(list[i].Acts) && (try.Spent > list[i].Spent || try.Restarted):
			list[i] = try
		}
	}
	return list
}

// turnedTo returns the playtest as it goes on another layout of its board.
func (p Playtest) turnedTo(board *Board) Playtest {
	_, from := p.Puzzle.Canonical()
	_, to := board.canonical()
	p.Puzzle, p.Tries = board.Puzzle, slices.Clone(p.Tries)
	for i, try := range p.Tries {
		p.Tries[i].Acts = slices.Clone(try.Acts)
		for j, act := range try.Acts {
			if !act.Undo {
				p.Tries[i].Acts[j].Move = model.Moves{act.Move}.Transformed(from).Transformed(to.Inverse())[0]
			}
		}
	}
	return p
}

// playtestRecord is a playtest as the file holds it, in JSON.
type playtestRecord struct {
	Name  string          `json:"name,omitempty"`
	Board json.RawMessage `json:"board"` // as it was played, in the Gridwright format
	Tries []tryRecord     `json:"tries"`
}

type tryRecord struct {
	ID        string `json:"id"`
	Began     int64  `json:"began"` // in milliseconds from 1970
	Spent     int64  `json:"spent"` // in milliseconds
	Acts      string `json:"acts"`
	Restarted bool   `json:"restarted,omitempty"`
}

func encodePlaytest(p Playtest) ([]byte, error) {
	board, err := levels.Encode(model.Collection{Levels: []model.Level{{Puzzle: p.Puzzle}}}, levels.Gridwright, levels.WriteOptions{})
	if err != nil {
		return nil, err
	}
	r := playtestRecord{Name: p.Name, Board: board}
	for _, try := range p.Tries {
		r.Tries = append(r.Tries, tryRecord{
			ID: try.ID, Began: try.Began.UnixMilli(), Spent: try.Spent.Milliseconds(), Acts: try.Acts.String(), Restarted: try.Restarted,
		})
	}
	return json.Marshal(r)
}

// decodePlaytest keeps only the tries that replay, so it returns none for anything but a record.
func decodePlaytest(data []byte) Playtest {
	var r playtestRecord
	if json.Unmarshal(data, &r) != nil {
		return Playtest{}
	}
	file, err := levels.Read("a playtest", r.Board, levels.ReadOptions{})
	if err != nil {
		return Playtest{}
	}
	p := Playtest{Name: r.Name, Played: share.Played{Puzzle: file.Collection.Levels[0].Puzzle}}
	game, err := model.NewGame(p.Puzzle)
	if err != nil {
		return Playtest{}
	}
	for _, try := range r.Tries {
		acts, err := share.ParseActs(try.Acts)
		if err == nil {
			_, err = acts.Replay(game)
		}
		if err == nil {
			p.Tries = append(p.Tries, share.Try{
				ID: try.ID, Began: time.UnixMilli(try.Began), Spent: time.Duration(try.Spent) * time.Millisecond, Acts: acts, Restarted: try.Restarted,
			})
		}
	}
	return p
}

// readPlaytests adds to found the sound playtests that meet a condition.
func readPlaytests(tx *sql.Tx, found map[model.Fingerprint][]Playtest, condition string, args ...any) error {
	result, err := tx.Query(`SELECT player, title, record FROM playtests WHERE `+condition+` ORDER BY rowid`, args...)
	if err != nil {
		return err
	}
	defer result.Close()
	for result.Next() {
		var player, title string
		var record []byte
		if err := result.Scan(&player, &title, &record); err != nil {
			return err
		}
		if p := decodePlaytest(record); p.Tries != nil {
			key := p.Puzzle.Fingerprint()
			p.Player, p.Title = player, title
			found[key] = append(found[key], p)
		}
	}
	return result.Err()
}

// writePlaytests applies a change to its board's playtests.
func writePlaytests(tx *sql.Tx, c change) error {
	key, found := c.board.Fingerprint(), map[model.Fingerprint][]Playtest{}
	if !c.forget {
		if err := readPlaytests(tx, found, "fingerprint = ?", key[:]); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(`DELETE FROM playtests WHERE fingerprint = ?`, key[:]); err != nil {
		return err
	}
	for _, p := range mergedPlaytests(found[key], c.playtests) {
		record, err := encodePlaytest(p)
		if err == nil {
			_, err = tx.Exec(`INSERT INTO playtests (fingerprint, player, title, record) VALUES (?, ?, ?, ?)`, key[:], p.Player, p.Title, string(record))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
