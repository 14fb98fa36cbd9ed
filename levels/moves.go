package levels

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gridwright/levels/internal/bytelist"
	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// ReadMoves reads moves for a puzzle as people paste them: wrapped, run-length coded, in any
// letter case, under a heading, or as the list of the cells that the player goes through. Those
// are x,y, or row, column if rowFirst is set. It does not check that the moves are legal:
// [model.Replay] does.
//
// With or without an error, otherWay says that the text is a path which is legal only in the other order.
func ReadMoves(text string, p model.Puzzle, rowFirst bool) (moves model.Moves, otherWay bool, err error) {
	legal := func(moves model.Moves, err error) bool {
		if err == nil {
			_, err = model.Replay(p, moves)
		}
		return err == nil || errors.Is(err, model.ErrUnfinished)
	}
	moves, err = readMoves(text, p, rowFirst)
	return moves, !legal(moves, err) && legal(readMoves(text, p, !rowFirst)), err
}

func readMoves(text string, p model.Puzzle, rowFirst bool) (model.Moves, error) {
	decoded, err := source.Decode(text, "")
	if err != nil {
		return nil, err
	}
	text, _ = source.Unquote(decoded.Body)
	text = withoutHeading(source.Plain(source.Unfence(text, nil)))
	if strings.ContainsAny(text, "0123456789") && !strings.ContainsAny(columnNames.ReplaceAllString(text, ""), "udlrUDLR") {
		return movesAlong(text, p, rowFirst)
	}
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`,;"'[]`+"`", r) {
			return -1
		}
		return r
	}, turnsInCapitals(text))
	return sok.ParseMoves(text, &source.Budget{})
}

// columnNames matches the header of a list of cells, whose letters are no moves.
var columnNames = regexp.MustCompile(`(?i)\A\W*(row\W+col(umn)?|col(umn)?\W+row)`)

// titleAboveHeading matches a few lines of words, with no board among them, and then a heading.
var titleAboveHeading = regexp.MustCompile(`(?i)\A((?:[\pL\d;][^#@$\n]*\n+){1,3}?)solution`)

// label matches a comment or a key, such as a solution file starts with.
var label = regexp.MustCompile(`(?i)\A(;.*[^udlrab\d\s;(),]|::|(level|puzzle|title|author|collection)\b)`)

var headingWord = regexp.MustCompile(`(?i)solution|moves|path`)

func withoutLabels(text string) string {
	for {
		text = strings.TrimSpace(text)
		first, rest, wrapped := strings.Cut(text, "\n")
		if !wrapped || !label.MatchString(first) || headingWord.MatchString(first) {
			return text
		}
		text = rest
	}
}

// withoutHeading drops such as "Solution 12/3" on a line of its own, with any title above it, or
// "Moves:" before the moves.
func withoutHeading(text string) string {
	text = withoutLabels(text)
	if title := titleAboveHeading.FindStringSubmatch(text); title != nil && strings.Trim(title[1], "udlrUDLRab0123456789() \n") != "" {
		text = text[len(title[1]):]
	}
	first, rest, wrapped := strings.Cut(text, "\n")
	if !headingWord.MatchString(first) {
		return text
	}
	if _, after, found := strings.Cut(first, ":"); found && (!wrapped || strings.Trim(after, "udlrUDLRab0123456789(), ") == "") {
		return after + "\n" + rest
	}
	if wrapped {
		return rest
	}
	return text
}

// turnsInCapitals writes each turn as the model does, whatever case it was typed in.
func turnsInCapitals(text string) string {
	letters := []byte(text)
	for i := 1; i < len(letters); i++ {
		if pivot := letters[i] | 0x20; (pivot == 'a' || pivot == 'b') && strings.IndexByte("udlrUDLR", letters[i-1]) >= 0 {
			letters[i-1], letters[i] = letters[i-1]&^0x20, pivot
		}
	}
	return string(letters)
}

// movesAlong turns a list of cells into moves. The robot takes two cells a pose. The list may
// start where the player does, or one move on.
func movesAlong(text string, p model.Puzzle, rowFirst bool) (model.Moves, error) {
	game, err := model.NewGame(p)
	if err != nil {
		return nil, err
	}
	list, err := bytelist.Parse(strings.NewReplacer("->", "\n", "→", "\n").Replace(text), model.Size{}, rowFirst)
	if placed, ok := errors.AsType[*source.Error](err); ok {
		return nil, parseError("", 0, placed)
	} else if err != nil {
		return nil, errors.New("these are neither moves nor a list of cells x,y")
	}
	pose, cells := game.Player(), 1
	if pose.A != pose.B {
		cells = 2
	}
	var moves model.Moves
	for i := 0; i < len(list.Bytes); i += cells {
		next := model.PoseOf(list.Bytes[i].Point(), list.Bytes[min(i+cells, len(list.Bytes))-1].Point())
		if i == 0 && next == pose {
			continue
		}
		if !p.Size().Contains(next.A) || !p.Size().Contains(next.B) {
			return nil, fmt.Errorf("move %d: it ends outside the %v board", len(moves)+1, p.Size())
		}
		move, found := moveBetween(pose, next)
		if !found {
			from, to := pose.A, next.A
			if rowFirst {
				from, to = model.Point{X: from.Y, Y: from.X}, model.Point{X: to.Y, Y: to.X}
			}
			return nil, fmt.Errorf("move %d: no one move leads from %v to %v", len(moves)+1, from, to)
		}
		moves, pose = append(moves, move), next
	}
	return moves, nil
}

func moveBetween(from, to model.Pose) (model.Move, bool) {
	for _, kind := range []model.MoveKind{model.Step, model.TurnA, model.TurnB} {
		for d := range model.Directions {
			if move := (model.Move{Dir: d, Kind: kind}); from.After(move) == to {
				return move, true
			}
		}
	}
	return model.Move{}, false
}
