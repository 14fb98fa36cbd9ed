package window

import (
	"slices"
	"testing"

	"gridwright/ui/internal/studio/pack"
)

func TestANarrowTableGivesUpColumnsBeforeItsTitles(t *testing.T) {
	var all []pack.Column
	for c := range pack.Columns {
		all = append(all, c)
	}
	for width, want := range map[float32][]pack.Column{
		848: nil,
		800: {pack.SizeColumn},
		660: {pack.SizeColumn, pack.BoxesColumn, pack.MovesColumn},
	} {
		shown := fitting(all, width)
		gone := slices.DeleteFunc(slices.Clone(all), func(c pack.Column) bool { return slices.Contains(shown, c) })
		if !slices.Equal(gone, want) {
			t.Errorf("at %v it gives up %v, want %v", width, gone, want)
		}
	}
}
