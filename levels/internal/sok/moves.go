package sok

import (
	"strings"
	"unicode"

	"gridwright/levels/internal/runlength"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// longestMoveWord is the length up to which moves may be a word instead, such as "Dull" or "Lulu".
const longestMoveWord = 8

func isMoveLine(line string) bool {
	letters := false
	for _, r := range line {
		switch r {
		case 'u', 'd', 'l', 'r', 'U', 'D', 'L', 'R':
			letters = true
		case '(', ')', '*', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		default:
			if !unicode.IsSpace(r) {
				return false
			}
		}
	}
	return letters
}

// ParseMoves reads moves that may be wrapped and run-length coded, and counts them in a budget.
func ParseMoves(text string, budget *source.Budget) (model.Moves, error) {
	if len(text) > source.MaxMoves && countLetters(text) > source.MaxMoves {
		return nil, source.ErrMoves
	}
	text = strings.Map(func(r rune) rune {
		if r == '*' || unicode.IsSpace(r) { // the star marks how far a saved game was played
			return -1
		}
		return r
	}, text)
	length, err := runlength.Length(text)
	if err == nil {
		err = budget.AddMoves(length)
	}
	if err != nil {
		return nil, err
	}
	if strings.ContainsAny(text, "0123456789(") {
		text = string(runlength.Expand(make([]byte, 0, length), text))
	}
	return model.ParseMoves(text)
}

// countLetters is a quick lower bound on the number of moves.
func countLetters(text string) (count int) {
	for _, letter := range "udlrUDLR" {
		count += strings.Count(text, string(letter))
	}
	return count
}

// solves reports whether a short line is a solution.
func solves(p model.Puzzle, line string) bool {
	moves, err := model.ParseMoves(line)
	if err == nil {
		_, err = model.Replay(p, moves)
	}
	return err == nil
}

// namesSolution reports whether a line is a heading such as "Best Solution 230/97" or "savegame".
func namesSolution(line string) bool {
	return strings.Contains(strings.ToLower(line[:min(len(line), 100)]), "solution") || NamesSavedGame(line)
}

// NamesSavedGame reports whether a heading is that of a game in progress, such as "SaveGame 30/13".
func NamesSavedGame(heading string) bool {
	heading = strings.ToLower(heading[:min(len(heading), 16)])
	return strings.HasPrefix(heading, "savegame") || strings.HasPrefix(heading, "saved game") || strings.HasPrefix(heading, "snapshot")
}

// inlineSolution splits a line such as "Solution: rrUl". The moves are empty if it is another line.
func inlineSolution(line string) (heading, moves string) {
	heading, moves, _ = strings.Cut(line, ":")
	if !isMoveLine(moves) || len(heading) > 100 || strings.HasPrefix(line, solutionHeading+" (") && strings.HasSuffix(line, ")") {
		return "", ""
	}
	key := strings.ToLower(bare(heading))
	if key == "moves" || key == "lurd" || namesSolution(key) && !strings.Contains(key, "name") && !strings.Contains(key, "comment") {
		return heading, moves
	}
	return "", ""
}

const solutionHeading = "Solution"

// nameIn is the inverse of headingFor.
func nameIn(heading string) string {
	heading = strings.TrimSuffix(bare(heading), ":")
	if inner, found := strings.CutPrefix(heading, solutionHeading+" ("); found && strings.HasSuffix(inner, ")") {
		return unescape(strings.TrimSuffix(inner, ")"))
	}
	if strings.EqualFold(heading, solutionHeading) {
		return ""
	}
	return strings.Clone(heading)
}

// headingFor returns a line that has the word "Solution", without which JSoko skips the moves.
func headingFor(name string) string {
	known := strings.HasPrefix(name, solutionHeading) || NamesSavedGame(name)
	switch {
	case name == "":
		return solutionHeading
	case known && nameIn(name) == name && !needsEscape(name) && !strings.ContainsAny(name, ":="):
		return name
	}
	return solutionHeading + " (" + escape(name) + ")"
}
