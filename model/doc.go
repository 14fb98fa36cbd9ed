// Package model says what a puzzle is and how it is played. It does no I/O.
//
// A [Puzzle] is a [Grid] under the rules of a [Mode]. A [Game] plays one, and is the only
// place where the rules are written down. A [Level] is a puzzle with its title and stored
// solutions, and a [Document] is a list of levels that can be edited and undone.
//
// Grids, puzzles and levels are values whose slices are shared and never written to. A copy
// is therefore a snapshot that costs nothing and is safe to hand to another goroutine.
package model
