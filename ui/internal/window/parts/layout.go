package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Column stacks objects with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Row lines objects up with a gap between them.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

// Inset leaves a margin round an object.
func Inset(horizontal, vertical float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// Across lines objects up, and gives all the spare width to the one that is marked by [Stretch].
func Across(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return flex{gap: gap}.around(objects)
}

// Down stacks objects, and gives all the spare height to the one that is marked by [Stretch].
func Down(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return flex{gap: gap, vertical: true}.around(objects)
}

// Stretch marks an argument of [Across] or [Down].
func Stretch(object fyne.CanvasObject) fyne.CanvasObject { return stretched{object} }

type stretched struct{ fyne.CanvasObject }

// flex is Fyne's border layout in one dimension, with a gap that can be zero.
type flex struct {
	gap      float32
	stretch  fyne.CanvasObject
	vertical bool
}

func (f flex) around(objects []fyne.CanvasObject) *fyne.Container {
	for i, object := range objects {
		if marked, ok := object.(stretched); ok {
			f.stretch, objects[i] = marked.CanvasObject, marked.CanvasObject
		}
	}
	return container.New(f, objects...)
}

// along swaps width and height in a vertical layout, so that Width is always the main axis.
func (f flex) along(size fyne.Size) fyne.Size {
	if f.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

func (f flex) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total := fyne.NewSize(-f.gap, 0)
	for _, object := range objects {
		if object.Visible() {
			size := f.along(object.MinSize())
			total = fyne.NewSize(total.Width+f.gap+size.Width, max(total.Height, size.Height))
		}
	}
	return f.along(total.Max(fyne.Size{}))
}

func (f flex) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	space = f.along(space)
	spare, offset := space.Width-f.along(f.MinSize(objects)).Width, float32(0)
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		length := f.along(object.MinSize()).Width
		if object == f.stretch {
			length = max(0, length+spare)
		}
		at, size := f.along(fyne.NewSize(offset, 0)), f.along(fyne.NewSize(length, space.Height))
		Place(object, at.Width, at.Height, size.Width, size.Height)
		offset += length + f.gap
	}
}

// Sized gives an object a width, and a height unless that is 0. Wrapped text inside it is
// measured at that width.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(fixedSize{Width: width, Height: height}, object)
}

type fixedSize fyne.Size

func (f fixedSize) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if f.Height > 0 {
		return fyne.Size(f)
	}
	if object := objects[0]; object.Size().Width < f.Width {
		object.Resize(fyne.NewSize(f.Width, object.MinSize().Height))
	}
	return fyne.NewSize(f.Width, objects[0].MinSize().Height)
}

func (fixedSize) Layout(objects []fyne.CanvasObject, space fyne.Size) { objects[0].Resize(space) }

// Middle keeps an object at its own height, halfway down its space.
func Middle(object fyne.CanvasObject) *fyne.Container { return container.New(middle{}, object) }

type middle struct{}

func (middle) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (middle) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	height := objects[0].MinSize().Height
	Place(objects[0], 0, (space.Height-height)/2, space.Width, height)
}

// ShowIf shows or hides an object, and does nothing if it is so already.
func ShowIf(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		// A container that was never drawn has no canvas yet, so Show alone would cause no redraw.
		object.Refresh()
	default:
		object.Hide()
	}
}

// Rearrange lays a container out again. Refreshing it would also redraw all that is inside.
func Rearrange(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

// Settle lays out all that is inside an object. Wrapped text knows its height only once it has
// its width, and Fyne would leave things overlapping until it next happened to draw a frame.
func Settle(object fyne.CanvasObject) {
	if object.Size().IsZero() {
		return
	}
	switch object := object.(type) {
	case *Panel:
		Settle(object.content)
	case *container.Scroll:
		Settle(object.Content)
		object.Content.Resize(object.Content.MinSize().Max(object.Size()))
		Settle(object.Content)
	case *fyne.Container:
		Rearrange(object)
		for _, child := range object.Objects {
			if child.Visible() {
				Settle(child)
			}
		}
		Rearrange(object)
	}
}
