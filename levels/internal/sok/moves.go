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

// isMoveLine also takes the brackets of a reverse game's jumps.
func isMoveLine(line string) bool {
	letters := strings.HasPrefix(line, "[]")
	for _, r := range line {
		switch r {
		case 'u', 'd', 'l', 'r', 'U', 'D', 'L', 'R':
			letters = true
		case '(', ')', '[', ']', '*', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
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
	text = strings.Map(func(r rune) rune {
		if r == '*' || unicode.IsSpace(r) { // the star marks how far a saved game was played
			return -1
		}
		return r
	}, text)
	text, err := runlength.Expand(text, budget.AddMoves)
	if err != nil {
		return nil, err
	}
	return model.ParseMoves(text)
}

// parseStored reads the moves below a heading: a game forwards, in which a star marks how far it
// was played, or one backwards, which starts with a jump.
func parseStored(text string, budget *source.Budget) (model.Solution, error) {
	if jump := strings.TrimLeft(text, " \t*"); strings.HasPrefix(jump, "[") {
		reverse := strings.Join(strings.Fields(text), "")
		return model.Solution{Reverse: reverse}, budget.AddMoves(len(reverse))
	}
	moves, err := ParseMoves(text, budget)
	stored := model.Solution{Moves: moves}
	if _, after, marked := strings.Cut(text, "*"); marked && err == nil {
		undone, _ := ParseMoves(after, &source.Budget{}) // a star inside a group marks no one place
		stored.Undone = min(len(undone), len(moves))
	}
	return stored, err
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
	return strings.Contains(strings.ToLower(line[:min(len(line), 100)]), "solution") || namesSavedGame(line)
}

func namesSavedGame(heading string) bool { return model.Solution{Name: heading}.IsSavedGame() }

// isScore reports whether a heading only counts moves, as "Solution/Moves 230/97" does.
func isScore(heading string) bool {
	return isOneOf(strings.TrimRight(heading, "0123456789/ "), "", solutionHeading, "Solution/Moves", "Solution/Pushes")
}

// inlineSolution splits a line such as "Solution: rrUl". The moves are empty if it is another line.
func inlineSolution(line string) (heading, moves string) {
	heading, moves, _ = strings.Cut(line, ":")
	if !isMoveLine(moves) || len(heading) > 100 || strings.HasPrefix(line, solutionHeading+" (") && strings.HasSuffix(bare(line), ")") {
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
	return heading
}

// headingFor returns a line that has the word "Solution", without which JSoko skips the moves.
func headingFor(name string) string {
	known := strings.HasPrefix(name, solutionHeading) || namesSavedGame(name)
	switch {
	case name == "":
		return solutionHeading
	case known && nameIn(name) == name && !needsEscape(name) && !strings.ContainsAny(name, ":=") && isPlainNote(name):
		return name
	}
	return solutionHeading + " (" + escape(name) + ")"
}
