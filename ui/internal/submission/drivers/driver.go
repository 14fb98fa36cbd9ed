//go:build ignore

// The driver for Go. It shares the program's package, so its names are ones that no program has.
package main

import (
	gridwrightOS "os"
	gridwrightStrconv "strconv"
)

// gridwrightCall calls a judge's function on the grid in input.txt, and writes returned.txt.
func gridwrightCall[Cell byte | int](function func([][]Cell) int) {
	var grid [][]Cell
	for _, char := range gridwrightRead("input.txt")[1:] {
		switch char {
		case '[':
			grid = append(grid, nil)
		case '0', '1':
			grid[len(grid)-1] = append(grid[len(grid)-1], Cell(char-'0'))
		case '#', '.', 'S', 'B', 'T':
			grid[len(grid)-1] = append(grid[len(grid)-1], Cell(char))
		}
	}
	result := gridwrightStrconv.Itoa(function(grid))
	if err := gridwrightOS.WriteFile("returned.txt", []byte(result), 0o600); err != nil {
		panic(err)
	}
}

func gridwrightRead(name string) []byte {
	data, err := gridwrightOS.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}
