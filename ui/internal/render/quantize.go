package render

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// colourCensus counts the pixels of each colour.
type colourCensus map[pixel]int

func (c colourCensus) count(img *image.RGBA) {
	for rest := img.Pix; len(rest) > 0; {
		p, length := load(rest), 0
		for ; len(rest) > 0 && load(rest) == p; rest = rest[pixelBytes:] {
			length++
		}
		c[p] += length
	}
}

// choose picks a GIF's colours, each time taking the one whose absence does most harm: its
// count times its squared distance from those chosen. So flat areas are exact, with no dithering
// to spoil compression, and what is left over goes to the edges of shapes.
func (c colourCensus) choose() *colourTable {
	const most, furthest = 256, 3 * 256 * 256
	table := &colourTable{palette: color.Palette{color.RGBA{}}, found: map[pixel]uint8{}}
	candidates := slices.Sorted(maps.Keys(c))
	harm := make([]float64, len(candidates))
	counts := make([]float64, len(candidates))
	for i, p := range candidates {
		counts[i] = float64(c[p])
		harm[i] = counts[i] * furthest
	}
	for len(table.palette) < most && slices.Max(harm) > 0 {
		chosen := candidates[slices.Index(harm, slices.Max(harm))]
		table.chosen = append(table.chosen, chosen)
		table.palette = append(table.palette, color.RGBA{R: uint8(chosen), G: uint8(chosen >> 8), B: uint8(chosen >> 16), A: 0xff})
		for i, p := range candidates {
			harm[i] = min(harm[i], counts[i]*float64(p.squaredDistance(chosen)))
		}
	}
	return table
}

// colourTable is a GIF's palette. Index 0 is clear, and the chosen colours follow.
type colourTable struct {
	palette color.Palette
	chosen  []pixel
	found   map[pixel]uint8
}

// nearest returns the index of the opaque colour that is most like p.
func (t *colourTable) nearest(p pixel) uint8 {
	index, found := t.found[p]
	if !found {
		least := math.MaxInt
		for i, candidate := range t.chosen {
			if distance := p.squaredDistance(candidate); distance < least {
				least, index = distance, uint8(i+1)
			}
		}
		t.found[p] = index
	}
	return index
}

func (p pixel) squaredDistance(q pixel) int {
	sum := 0
	for shift := 0; shift < 24; shift += 8 {
		gap := int(p>>shift&0xff) - int(q>>shift&0xff)
		sum += gap * gap
	}
	return sum
}
