// Package examples holds the levels that come with Gridwright.
package examples

import (
	"strings"

	"gridwright/model"
)

// Samples returns a level to open on, then the worked examples of the three problems:
// LeetCode 1263, Programmers 60063 and day 18 of Advent of Code 2024.
func Samples() model.Collection {
	const leetCode = "From LeetCode 1263, Minimum Moves to Move a Box to Their Target Location."
	return model.Collection{
		Info: model.Info{Title: "Samples"},
		Levels: []model.Level{
			{
				Info: model.Info{
					Title: "The long way round", Author: "The Gridwright Authors",
					Notes: "Paint a wall across the path, and watch the answer change.",
				},
				Puzzle: drawn(model.Storekeeper, `
					###########
					#.S.###...#
					#..B......#
					#..##.##.##
					#.##T###..#
					#..#..#...#
					#.........#
					##.#...#..#
					###########`),
			},
			sample("Three pushes", leetCode, drawn(model.Storekeeper, `
				######
				#T####
				#..B.#
				#.##.#
				#...S#
				######`)),
			sample("No way round", leetCode, drawn(model.Storekeeper, `
				######
				#T####
				#..B.#
				####.#
				#...S#
				######`)),
			sample("Five pushes", leetCode, drawn(model.Storekeeper, `
				######
				#T..##
				#.#B.#
				#....#
				#...S#
				######`)),
			sample("Walled off", leetCode, drawn(model.Storekeeper, `
				#######
				#S#.BT#
				#######`)),
			sample("Seven seconds", "From Programmers 60063, Moving Blocks.", drawn(model.Robot, `
				SS.##
				...#.
				.#.##
				##..#
				....T`)),
			sample("Twelve bytes down", "From Advent of Code 2024, day 18, by Eric Wastl.", dayEighteen()),
		},
	}
}

func sample(title, source string, p model.Puzzle) model.Level {
	return model.Level{Info: model.Info{Title: title, Notes: source}, Puzzle: p}
}

func dayEighteen() model.Puzzle {
	p := drawn(model.FallingBytes, "S...... "+strings.Repeat("....... ", 5)+"......T")
	p.Fallen = 12
	for _, b := range [][2]uint16{
		{5, 4}, {4, 2}, {4, 5}, {3, 0}, {2, 1}, {6, 3}, {2, 4}, {1, 5}, {0, 6}, {3, 3}, {2, 6}, {5, 1}, {1, 2},
		{5, 5}, {2, 5}, {6, 5}, {1, 4}, {0, 4}, {6, 4}, {1, 1}, {6, 1}, {1, 0}, {0, 5}, {1, 6}, {2, 0},
	} {
		p.Bytes = append(p.Bytes, model.Byte{X: b[0], Y: b[1]})
	}
	return p
}

// drawn reads rows of equal length in LeetCode's letters, separated by white space.
func drawn(mode model.Mode, board string) model.Puzzle {
	letters := map[rune]model.Cell{'#': model.Wall, 'S': model.Player, 'B': model.Box, 'T': model.Goal}
	rows := strings.Fields(board)
	var cells []model.Cell
	for _, letter := range strings.Join(rows, "") {
		cells = append(cells, letters[letter])
	}
	return model.Puzzle{Mode: mode, Grid: model.NewGrid(model.Size{Width: len(rows[0]), Height: len(rows)}, cells)}
}
