package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/words"
)

type verifyCommand struct {
	File      string  `arg:"" help:"A file of levels."`
	Moves     *string `xor:"moves" placeholder:"TEXT" help:"Moves to replay, or the x,y cells of a path; - reads them from standard input."`
	MovesFile *string `xor:"moves" placeholder:"PATH" help:"Read the moves from this file, such as a .sol."`
	RowCol    bool    `help:"The cells of a path are row, column."`
	JSON      bool    `help:"Print one JSON object for each solution."`
	readFlags
}

func (v *verifyCommand) Run(ctx context.Context, c *console) error {
	typed := v.Moves
	if err := v.readMoves(ctx, c); err != nil {
		return err
	}
	entries := v.readAll(ctx, c, v.File)
	if typed != nil && len(entries) > 0 && looksLikePath(*typed, entries[0].Puzzle) {
		return fmt.Errorf("--moves takes the moves themselves: to read them from %s, use --moves-file", *typed)
	}
	list := newTable(c, entries, "solution")
	untried := 0
	for _, e := range entries {
		records := v.attempts(e)
		if len(records) == 0 {
			untried++
		}
		for _, r := range records {
			c.judge(r.Status != statusInvalid)
			if v.JSON {
				c.printJSON(r)
			} else {
				list.row(e, r.Status, describeAttempt(r))
			}
		}
	}
	switch {
	case len(entries) == 0:
	case untried == len(entries):
		c.judge(false)
		c.note(v.File + ": there is no stored solution to replay; give one with --moves or --moves-file")
	case untried > 0:
		c.warn(v.File, counted(untried, "level has", "levels have")+" no stored solution.")
	}
	if !v.JSON && untried < len(entries) {
		c.printf("\n%s.\n", list.total("solution", "solutions"))
	}
	return nil
}

// readMoves fills in Moves from a file or from standard input, if that is where they are.
func (v *verifyCommand) readMoves(ctx context.Context, c *console) error {
	path := v.MovesFile
	if v.Moves != nil && *v.Moves == standardStream {
		path = v.Moves
	}
	if path == nil {
		return nil
	}
	name, stream := "standard input", c.env.Stdin
	if *path != standardStream {
		file, err := os.Open(*path)
		if err != nil {
			return fmt.Errorf("cannot read the moves: %w", err)
		}
		defer file.Close()
		name, stream = *path, file
	} else if v.File == standardStream {
		return fmt.Errorf("the file and the moves cannot both be %q", standardStream)
	}
	text, err := interruptibly(ctx, func() ([]byte, error) { return io.ReadAll(io.LimitReader(stream, levels.MaxFileSize+1)) })
	if len(text) > levels.MaxFileSize {
		err = fmt.Errorf("%w of %d MiB", levels.ErrLimit, levels.MaxFileSize>>20)
	}
	if err == nil && v.MovesFile != nil && len(bytes.TrimSpace(text)) == 0 {
		return fmt.Errorf("there are no moves in %s", name)
	}
	if err != nil {
		return fmt.Errorf("the moves in %s: %w", name, err)
	}
	v.Moves = new(string(text))
	return nil
}

// pathLike matches one line with a folder's separator, or an extension at its end.
var pathLike = regexp.MustCompile(`\A(.*[/\\].*|.*\.\pL\w*)\z`)

// looksLikePath reports whether a text is the name of a file, and no moves for a puzzle.
func looksLikePath(text string, p model.Puzzle) bool {
	if _, err := os.Stat(text); err != nil && !pathLike.MatchString(text) {
		return false
	}
	_, _, err := levels.ReadMoves(text, p, false)
	return err != nil && text != standardStream
}

// attempts replays the given moves, or else each stored solution.
func (v *verifyCommand) attempts(e entry) []record {
	level := recordOf(e, statusInvalid, "")
	if v.Moves != nil {
		moves, otherWay, err := levels.ReadMoves(*v.Moves, e.Puzzle, v.RowCol)
		if err == nil {
			level = replayed(level, e.Puzzle, moves)
		} else {
			level.Reason = sentence(err)
			level.setMoves(-1, nil)
		}
		if otherWay && v.RowCol {
			level.Reason += " The path is legal if its cells are read as x,y: leave out --row-col."
		} else if otherWay {
			level.Reason += " The path is legal if its cells are read as row, column: add --row-col."
		}
		return []record{level}
	}
	var records []record
	for i, stored := range e.Solutions {
		if stored.IsSavedGame() {
			continue
		}
		level.storedFields = &storedFields{Solution: i + 1, Name: stored.Name}
		records = append(records, replayed(level, e.Puzzle, stored.Moves))
	}
	return records
}

func replayed(r record, p model.Puzzle, moves model.Moves) record {
	game, err := model.Replay(p, moves)
	if err != nil {
		r.Reason = sentence(err)
		r.setMoves(-1, moves)
		return r
	}
	r.Status = solver.Solved.String()
	r.setMoves(game.Cost(), game.Moves())
	return r
}

func describeAttempt(r record) string {
	text := r.Reason
	if r.Status != statusInvalid {
		text = words.Score(r.Mode, r.Cost, r.Steps)
	}
	switch {
	case r.storedFields == nil:
		return text
	case r.Name == "":
		return fmt.Sprintf("%d: %s", r.Solution, text)
	}
	return fmt.Sprintf("%d, %s: %s", r.Solution, shorten(r.Name, 2*widestTitle), text)
}

func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".")
	first, width := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[width:] + "."
}
