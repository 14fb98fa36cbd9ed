// Package watch turns the solver's searches and falls into things to watch, for the window and the
// render command alike.
package watch

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// Show is what an animation plays.
type Show uint8

// The shows.
const (
	Route   Show = iota // the solution
	Search              // the search, a layer at a time
	Falling             // the bytes, as they bend the route and cut it
)

func showNames() []string { return []string{Route: "route", Search: "search", Falling: "falling"} }

// String returns "route", "search" or "falling".
func (s Show) String() string { return showNames()[s] }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Show) UnmarshalText(text []byte) error {
	index := slices.Index(showNames(), strings.ToLower(string(text)))
	if index < 0 {
		return fmt.Errorf("%q cannot be shown: choose one of %s", text, strings.Join(showNames(), ", "))
	}
	*s = Show(index)
	return nil
}

// Animation returns a show of a scene's puzzle. For [Route] the scene must have its track already.
func Animation(ctx context.Context, show Show, scene render.Scene) (render.Animation, error) {
	switch show {
	case Search:
		layers, err := NewLayers(ctx, scene.Puzzle)
		if err != nil {
			return render.Animation{}, err
		}
		return layers.animation(scene), nil
	case Falling:
		return fallAnimation(ctx, scene)
	default:
		return render.Playback(scene), nil
	}
}

// A step of a show takes its pace, unless the whole would then take too long.
const (
	layerPace, longestSearch = 400 * time.Millisecond, 16 * time.Second
	bytePace, longestFall    = 300 * time.Millisecond, 14 * time.Second
)

// LayersPerSecond returns the usual speed of a search of so many steps.
func LayersPerSecond(steps int) float64 {
	return max(1/layerPace.Seconds(), float64(steps)/longestSearch.Seconds())
}

// BytesPerSecond returns the usual speed of a fall of so many bytes.
func BytesPerSecond(bytes int) float64 {
	return max(1/bytePace.Seconds(), float64(bytes)/longestFall.Seconds())
}

// HasLayers reports whether a puzzle, which may be a draft, is of a kind whose search can be shown.
func HasLayers(p model.Puzzle) bool {
	if p.Mode != model.Storekeeper || len(p.Grid.Find(model.Box)) <= 1 {
		return true
	}
	return len(p.WithoutDecoration().Grid.Find(model.Box)) <= 1
}

// Layers is a search, ready to be drawn and described.
type Layers struct {
	render.Search
	mode  model.Mode
	sizes []int
}

// NewLayers searches a puzzle. It fails as [solver.SearchLayers] does.
func NewLayers(ctx context.Context, p model.Puzzle) (*Layers, error) {
	found, err := solver.SearchLayers(ctx, p)
	if err != nil {
		return nil, err
	}
	layers := &Layers{Search: render.Search{Depths: found.Depths, Last: len(found.Sizes) - 1}, mode: p.Mode, sizes: found.Sizes}
	if found.Result.Status == solver.Solved {
		layers.Path = render.NewTrack(p, found.Result.Moves)
	}
	return layers, nil
}

// Describe says where the search stands after so many steps.
func (l *Layers) Describe(step int) string {
	layer, traced := l.Stage(step)
	switch {
	case l.Path != nil && traced == l.Last:
		return "The path: " + l.mode.FormatCost(l.Last)
	case traced > 0:
		return fmt.Sprintf("Tracing back: %d of %s", traced, l.mode.FormatCost(l.Last))
	}
	reached := 0
	for _, size := range l.sizes[:layer+1] {
		reached += size
	}
	if l.Path == nil && layer == l.Last {
		return fmt.Sprintf("No way on: %s reached", comma(reached))
	}
	return fmt.Sprintf("%s: %s new, %s reached", l.mode.FormatCost(layer), comma(l.sizes[layer]), comma(reached))
}

func comma(n int) string { return humanize.Comma(int64(n)) }

func (l *Layers) animation(scene render.Scene) render.Animation {
	return render.Animation{
		Steps: l.Len(), Pace: layerPace, Longest: longestSearch,
		At: func(steps float64) (render.Scene, string) {
			now := render.Scene{Puzzle: scene.Puzzle, Layers: scene.Layers, Search: &l.Search, Time: steps}
			return now, l.Describe(int(steps))
		},
	}
}
