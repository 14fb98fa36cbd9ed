package model_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gridwright/model"
)

func TestFirstByteOffTheBoardIsNamedWhereverItIsInTheList(t *testing.T) {
	p := falling("@-- --.", "0,1", 0, 0)
	inside := slices.Repeat([]model.Byte{{X: 2, Y: 1}}, 27)
	p.Bytes = inside
	if err := p.Validate(); err != nil {
		t.Fatal(err)
	}
	for _, outside := range []model.Byte{{X: 3}, {Y: 2}, {X: 1 << 15}, {X: math.MaxUint16}, {Y: math.MaxUint16}} {
		for i := range inside {
			p.Bytes = append(slices.Clone(inside), model.Byte{X: 9, Y: 9})
			p.Bytes[i] = outside
			want := fmt.Sprintf("Byte %d, at %v, is outside the 3×2 board.", i+1, outside.Point())
			if err := p.Validate(); err == nil || err.Error() != want {
				t.Fatalf("got %v, want %q", err, want)
			}
		}
	}
}
