package studio

import (
	"fmt"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
)

func (d *desk) pressAndRelease(from, to model.Point) {
	d.Tab().Press(from, false)
	d.Tab().Release(to)
	d.settle()
}

func TestEachCellShowsTheCostWithThePickedPieceThere(t *testing.T) {
	d := newDesk(t, storekeeper("@-$-.-"))
	d.Tab().Design.Ask(design.AskPlaces)
	same(t, "before a click", d.Tab().Design.Finding().Heading, "Pick a piece")
	d.pressAndRelease(at(2, 0), at(2, 0))
	scene := d.Tab().Scene()
	same(t, "costs", fmt.Sprint(scene.Costs), "[-1 3 2 1 0 -1]")
	same(t, "effects", [6]render.Effect(scene.Effects), [...]render.Effect{render.NoEffect, render.Longer, render.NoEffect, render.Shorter, render.Shorter, render.Blocks})
	d.Tab().Editor.Hover(new(at(1, 0)))
	same(t, "under the pointer", d.Tab().EffectAtPointer(), "here: 3 pushes")

	d.pressAndRelease(at(1, 0), at(1, 0))
	d.wantBoard("@$--.-")
	d.pressAndRelease(at(4, 0), at(5, 0))
	d.wantBoard("@$---.")
	same(t, "the target's costs", fmt.Sprint(d.Tab().Scene().Costs), "[-1 0 1 2 3 4]")
}

func TestASecondClickPicksTheTargetUnderABox(t *testing.T) {
	d := newDesk(t, storekeeper("@*-"))
	d.Tab().Design.Ask(design.AskPlaces)
	for _, want := range []string{"box", "target", "box"} {
		d.pressAndRelease(at(1, 0), at(1, 0))
		same(t, "picked", d.Tab().Design.Finding().Heading, "What if the "+want+" moved")
	}
}

func TestASpareTargetAsksWhereItsBoxCouldGo(t *testing.T) {
	d := newDesk(t, storekeeper(".--@$."))
	d.Tab().Design.Ask(design.AskPlaces)
	d.settle()
	same(t, "heading", d.Tab().Design.Finding().Heading, "Where a new box could go")
	same(t, "costs", fmt.Sprint(d.Tab().Scene().Costs), "[1 2 3 -1 -1 -1]")
	d.pressAndRelease(at(2, 0), at(2, 0))
	d.wantBoard(".-$@$.")
	d.wantHeadline("3 pushes")
}
