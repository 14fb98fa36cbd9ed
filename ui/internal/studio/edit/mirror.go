package edit

import (
	"slices"

	"gridwright/model"
)

// Mirror says where else a stroke is drawn: at its images about the middle of the board.
type Mirror uint8

// The mirrors. There are [Mirrors] of them.
const (
	NoMirror Mirror = iota
	LeftAndRight
	TopAndBottom
	BothWays
	HalfTurn
	QuarterTurn // only on a square board; on another it is a half turn
	Mirrors
)

// ways returns the turns and reflections that give a cell's images.
func (m Mirror) ways(size model.Size) []model.Symmetry {
	const halfTurn = model.FlipHorizontal | model.FlipVertical
	if size.Width != size.Height {
		m = min(m, HalfTurn)
	}
	return [Mirrors][]model.Symmetry{
		LeftAndRight: {model.FlipHorizontal},
		TopAndBottom: {model.FlipVertical},
		BothWays:     {model.FlipHorizontal, model.FlipVertical, halfTurn},
		HalfTurn:     {halfTurn},
		QuarterTurn:  {model.RotateClockwise, halfTurn, model.RotateAnticlockwise},
	}[m]
}

// images returns those of some cells, which may be off the board.
func (m Mirror) images(size model.Size, cells []model.Point) (images []model.Point) {
	for _, way := range m.ways(size) {
		for _, at := range cells {
			images = append(images, way.Point(at, size))
		}
	}
	return images
}

// Painted returns a stroke with its images. A piece that a level has only one of gets none.
func (m Mirror) Painted(p model.Puzzle, piece Piece, stroke []model.Point) []model.Point {
	if toolsFor(p.Mode).single.Has(piece.Cell()) {
		return stroke
	}
	return append(slices.Clip(stroke), m.images(p.Size(), stroke)...)
}

// Erased returns an eraser's stroke with its images. A piece that a level has only one of is erased
// alone, and never as the image of something else.
func (m Mirror) Erased(p model.Puzzle, stroke []model.Point) []model.Point {
	isSingle := func(at model.Point) bool { return p.Grid.At(at).Has(toolsFor(p.Mode).single) }
	images := m.images(p.Size(), slices.DeleteFunc(slices.Clone(stroke), isSingle))
	return append(slices.Clip(stroke), slices.DeleteFunc(images, isSingle)...)
}

// Move is the function [Move], and also carries each like piece that stands on an image of the first.
func (m Mirror) Move(p model.Puzzle, piece Piece, from, to model.Point) (model.Puzzle, bool) {
	moved, fits := Move(p, piece, from, to)
	taken := []model.Point{from}
	for _, way := range m.ways(p.Size()) {
		image := way.Point(from, p.Size())
		if fits && !toolsFor(p.Mode).single.Has(piece.Cell()) && p.Grid.At(image).Has(piece.Cell()) && !slices.Contains(taken, image) {
			moved, fits = Move(moved, piece, image, way.Point(to, p.Size()))
			taken = append(taken, image)
		}
	}
	return moved, fits
}
