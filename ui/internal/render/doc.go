// Package render draws puzzles. One renderer serves the board, thumbnails, PNG and GIF.
//
// A frame costs what is visible, not what is on the board. Everything that a cell shows is
// packed into a small number, its look. Each look is drawn once, from vectors, as a tile of the
// current size, and the board is then rows copied from tiles; where cells are too small for
// that, a look is one colour. Paths are cut into chunks that are skipped when out of view.
// Moving pieces are drawn last, on top.
package render
