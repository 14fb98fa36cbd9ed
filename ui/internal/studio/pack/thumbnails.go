package pack

import (
	"context"
	"image"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

const thumbnailBudget = 8 << 20

// Thumbnails draws a picture of each level that comes into sight.
type Thumbnails struct {
	list *List

	palette  render.Palette
	side     int
	renderer *render.Renderer
	pictures *answers.Table[answers.Key, *image.RGBA]
	drawing  *jobs.Job

	// last stands in for the current level's thumbnail while that is redrawn after an edit.
	last   *image.RGBA
	lastOf *entry
}

// SetLook says how thumbnails are to be drawn, with their side in pixels.
func (t *Thumbnails) SetLook(palette render.Palette, side int) {
	if t.renderer != nil && t.side == side && t.palette.Floor == palette.Floor {
		return
	}
	t.palette, t.side, t.renderer = palette, side, render.New(palette)
	t.pictures = answers.NewTable[answers.Key](max(thumbnailBudget, 4*usualRows*4*side*side),
		func(picture *image.RGBA) int { return len(picture.Pix) }, func() { t.list.bus.Announce(events.List) })
	t.list.bus.Announce(events.List)
}

// show returns a level's thumbnail, or nil until it is drawn.
func (t *Thumbnails) show(index int) *image.RGBA {
	e := t.list.entries[index]
	if t.pictures == nil {
		return nil
	}
	picture, drawn := t.pictures.Get(t.list.Subject(index).Exact)
	switch {
	case drawn && index == t.list.Current():
		t.last, t.lastOf = picture, e
	case !drawn && e == t.lastOf:
		return t.last
	}
	return picture
}

// draw starts on the thumbnails that some levels lack.
func (t *Thumbnails) draw(scope *jobs.Scope, indexes []int) {
	if t.drawing.Active() || t.renderer == nil {
		return
	}
	var missing []answers.Subject
	for _, index := range indexes {
		if subject := t.list.Subject(index); !t.pictures.Has(subject.Exact) {
			missing = append(missing, subject)
		}
	}
	if missing == nil {
		return
	}
	renderer, side, thumbnails := t.renderer, t.side, t.pictures
	t.drawing = scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		pictures := make([]*image.RGBA, len(missing))
		for i := 0; i < len(missing) && ctx.Err() == nil; i++ {
			pictures[i] = renderer.Thumbnail(missing[i].Puzzle, side)
		}
		return func() {
			for i, subject := range missing {
				thumbnails.Put(subject.Exact, pictures[i])
			}
		}
	})
}
