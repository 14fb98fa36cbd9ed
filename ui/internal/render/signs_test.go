package render_test

import (
	"testing"

	"gridwright/ui/internal/render"
)

// Shape alone must tell the signs apart, so they are compared with every colour the same.
func TestEverySignHasAShapeOfItsOwn(t *testing.T) {
	plain := render.Light()
	plain.Searched = plain.Ink
	plain.Muted, plain.Rival, plain.Trouble, plain.Player, plain.Wall = plain.Ink, plain.Ink, plain.Ink, plain.Ink, plain.Ink
	renderer, seen := render.New(plain), map[string]render.SignKind{}
	for kind := range render.Locked + 1 {
		picture := string(renderer.SignIcon(kind, false, 24).Pix)
		if other, found := seen[picture]; found {
			t.Errorf("kinds %d and %d look the same", other, kind)
		}
		seen[picture] = kind
	}
}
