package render

import (
	"image"
	"testing"

	"gridwright/model"
)

// Shape alone must tell the signs apart, so they are compared with every colour the same.
func TestEverySignHasAShapeOfItsOwn(t *testing.T) {
	plain := Light()
	plain.Searched = plain.Ink
	plain.Muted, plain.Rival, plain.Trouble, plain.Player, plain.Wall = plain.Ink, plain.Ink, plain.Ink, plain.Ink, plain.Ink
	renderer, seen := New(plain), map[string]SignKind{}
	for kind := range Locked + 1 {
		scene := Scene{Puzzle: model.Puzzle{Grid: model.NewGrid(model.Size{Width: 1, Height: 1}, nil)}}
		scene.Sign(Signs{Kind: kind, Cells: []model.Point{{}}})
		cell := image.NewRGBA(image.Rect(0, 0, testCell, testCell))
		renderer.Draw(cell, View{Cell: testCell, Scale: 1}, scene)
		picture := string(cell.Pix)
		if other, found := seen[picture]; found {
			t.Errorf("kinds %d and %d look the same", other, kind)
		}
		seen[picture] = kind
	}
}
