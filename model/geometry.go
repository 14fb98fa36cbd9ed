package model

import "fmt"

// MaxSide is the greatest width or height of a board.
const MaxSide = 2048

// Point names a cell: X is the column and Y the row, from 0 at the top left.
type Point struct{ X, Y int }

// Add returns p moved by offset.
func (p Point) Add(offset Point) Point { return Point{X: p.X + offset.X, Y: p.Y + offset.Y} }

// Sub returns the offset that leads from origin to p.
func (p Point) Sub(origin Point) Point { return Point{X: p.X - origin.X, Y: p.Y - origin.Y} }

// Step returns the neighbour of p in direction d.
func (p Point) Step(d Direction) Point {
	if d >= Directions {
		return p
	}
	return p.Add(stepOffsets[d])
}

// stepOffsets is a table because the processor cannot predict a switch on a route's directions.
var stepOffsets = [Directions]Point{Up: {Y: -1}, Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}}

// String returns "x,y".
func (p Point) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// Size is the extent of a board, in cells.
type Size struct{ Width, Height int }

// Area returns the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Contains reports whether p is on the board.
func (s Size) Contains(p Point) bool {
	return p.X >= 0 && p.X < s.Width && p.Y >= 0 && p.Y < s.Height
}

// Index returns the place of p in a slice that holds the board row by row.
func (s Size) Index(p Point) int { return p.Y*s.Width + p.X }

// Point is the inverse of [Size.Index].
func (s Size) Point(index int) Point { return Point{X: index % s.Width, Y: index / s.Width} }

// String returns "width×height".
func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Width, s.Height) }

// Rect is a block of cells, given by its top left cell and its size.
type Rect struct {
	Origin Point
	Size   Size
}

// Bounds returns the smallest block that holds all the points, which is empty if there are none.
func Bounds(points ...Point) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low = Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return Rect{Origin: low, Size: Size{Width: high.X - low.X + 1, Height: high.Y - low.Y + 1}}
}

// Contains reports whether p is in the block.
func (r Rect) Contains(p Point) bool { return r.Size.Contains(p.Sub(r.Origin)) }

// Empty reports whether the block has no cells.
func (r Rect) Empty() bool { return r.Size.Width <= 0 || r.Size.Height <= 0 }

// Direction is one of the four ways to move.
type Direction uint8

// The directions. There are [Directions] of them, so "for d := range Directions" visits each.
const (
	Up Direction = iota
	Down
	Left
	Right
	Directions
)

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Vertical reports whether d is [Up] or [Down].
func (d Direction) Vertical() bool { return d <= Down }
