// Package render draws puzzles. One renderer serves the board, thumbnails, PNG and GIF.
//
// A frame costs what is visible, not what is on the board. All that a cell shows is boiled
// down to a small number, its look. Each look is drawn once, from vectors, as a tile of the
// current size, and the board is then rows copied from tiles; where cells are too small for
// that, a look is one colour. Paths are cut into stretches that are skipped when out of view.
// What moves is drawn last, over the top.
package render
