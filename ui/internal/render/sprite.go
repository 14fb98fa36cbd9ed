package render

import (
	"image"
	"image/color"
)

// cache holds up to a budget of bytes, and starts afresh when it is full. Anything in it is
// quickly made again, and a frame needs far less than the budget.
type cache[K comparable, V any] struct {
	entries map[K]V
	bytes   int
}

const cacheBudget = 12 << 20

func (c *cache[K, V]) put(key K, value V, bytes int) {
	const overhead = 128
	if c.entries == nil || c.bytes > cacheBudget {
		c.entries, c.bytes = map[K]V{}, 0
	}
	c.entries[key] = value
	c.bytes += bytes + overhead
}

// figure names a drawing that is stamped many times.
type figure uint8

const (
	dotFigure figure = iota
	arrowFigure
	boxFigure
	goalFigure
	targetFigure
	outlineFigure
	solidFigure
	ghostFigure
	bendFigure
	swingFigure
	markFigure
	signFigure
	searchFigure
)

// spriteKey is all that a sprite's pixels depend on.
type spriteKey struct {
	figure  figure
	variant uint8
	unit    int32 // pixels
	width   int32 // of its line, in pixels, if that does not follow from the unit
	colour  color.NRGBA
}

// sprite is a picture kept as its runs of visible pixels, since most are thin outlines.
type sprite struct {
	side   int
	runs   []run
	pixels []pixel
}

// run is a stretch of one row.
type run struct{ x, y, length int32 }

func newSprite(img *image.RGBA) *sprite {
	s := &sprite{side: img.Rect.Dx()}
	for y := range s.side {
		row, inRun := span(img, img.Rect, y), false
		for x := range s.side {
			p := load(row[x*pixelBytes:])
			if p != 0 {
				if !inRun {
					s.runs = append(s.runs, run{x: int32(x), y: int32(y)})
				}
				s.runs[len(s.runs)-1].length++
				s.pixels = append(s.pixels, p)
			}
			inRun = p != 0
		}
	}
	return s
}

// sprite returns the sprite for a key, painting it if need be on a square so many units wide.
func (c *canvas) sprite(key spriteKey, units int, paint func(pen)) *sprite {
	s, found := c.sprites.entries[key]
	if !found {
		p := c.scratch.squarePen(units * int(key.unit))
		p.unit = float64(key.unit)
		paint(p)
		s = newSprite(p.dst)
		c.sprites.put(key, s, (len(s.pixels)+3*len(s.runs))*pixelBytes)
	}
	return s
}

// dot returns a disc of this diameter.
func (c *canvas) dot(diameter int, colour color.NRGBA) *sprite {
	key := spriteKey{figure: dotFigure, unit: int32(diameter), colour: colour}
	return c.sprite(key, 1, func(p pen) { p.fill(disc(0.5), colour) })
}

// centred returns the square of whole pixels whose middle is nearest to a position.
func centred(at vec, side int) image.Rectangle {
	x, y := round(at.x-float64(side)/2), round(at.y-float64(side)/2)
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+side, y+side)}
}

// stamp draws the sprite with its middle at a position.
func (s *sprite) stamp(dst *image.RGBA, at vec) {
	area := centred(at, s.side)
	if !area.Overlaps(dst.Rect) {
		return
	}
	pixels := s.pixels
	for _, r := range s.runs {
		x, y := area.Min.X+int(r.x), area.Min.Y+int(r.y)
		from, to := max(x, dst.Rect.Min.X), min(x+int(r.length), dst.Rect.Max.X)
		if from < to && y >= dst.Rect.Min.Y && y < dst.Rect.Max.Y {
			row := dst.Pix[dst.PixOffset(from, y):]
			for _, p := range pixels[from-x : to-x] {
				if p.alpha() != 0xff {
					p = p.over(load(row))
				}
				p.store(row)
				row = row[pixelBytes:]
			}
		}
		pixels = pixels[r.length:]
	}
}
