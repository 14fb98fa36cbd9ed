package levels_test

import (
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
)

func TestMovesAreReadAsPeoplePasteThem(t *testing.T) {
	keeper, robot := level(model.Storekeeper, "@-$-. -----"), level(model.Robot, "@@- --.")
	for _, test := range []struct {
		level      model.Level
		text, want string
	}{
		{keeper, " rR\r\nR\n", "rRR"},
		{keeper, "2(du)3r", "dudurrr"},
		{keeper, "Solution 3/2\nrRR", "rRR"},
		{keeper, "Moves: rRR", "rRR"},
		{keeper, "; level 1\nrRR", "rRR"},
		{keeper, "Level 1\nTitle: Dull\n\nrR\nR", "rRR"},
		{keeper, "Level 1 solution: rR\nR", "rRR"},
		{keeper, "Level 1\nAuthor: Ann\n\nSolution (2 pushes)\nrRR", "rRR"},
		{keeper, `["r", "R", "R"]`, "rRR"},
		{keeper, "> ```\n> rR\n> R\n> ```", "rRR"},
		{keeper, "0,0\n1,0\n1,1\n", "rd"},
		{keeper, "(1,0) -> (1,1)", "rd"},
		{keeper, "", ""},
		{robot, "r dB 2u", "rDbuu"},
		{robot, "0,0 1,0\n1,0 2,0\n2,0 2,1", "rDb"},
	} {
		if got, _, err := levels.ReadMoves(test.text, test.level.Puzzle, false); err != nil || got.String() != test.want {
			t.Errorf("%q gives %q, %v; want %q", test.text, got, err, test.want)
		}
	}
	for text, want := range map[string]string{
		"rxr":               "move 2: 'x' is not a move",
		"rR\nSolution\nR":   "'S' is not a move",
		"r3":                "nothing to repeat",
		"0,0 2,0":           "no one move leads from 0,0 to 2,0",
		"0,0 9,0":           "move 1: it ends outside the 5×2 board",
		"0,0 -> 0,1 -> 0,2": "move 2: it ends outside the 5×2 board",
		"9999(9999r)":       "32 million moves",
	} {
		if _, _, err := levels.ReadMoves(text, keeper.Puzzle, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
