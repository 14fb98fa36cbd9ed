package tab

import (
	"fmt"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// kept is a version of a level that the designer has set aside, to compare later ones with.
type kept struct {
	level   model.Level
	subject answers.Subject
}

// Keep sets the current level aside as it stands, in the place of any version kept before.
func (t *Tab) Keep() {
	if !t.HasKept() {
		t.List.withKept = append(t.List.withKept, t.entry())
	}
	t.entry().kept = &kept{level: t.Level(), subject: t.List.subject(t.document.Current())}
	t.bus.Say("Kept this version until the tab is closed. Edit on, and compare the two.")
	t.bus.Announce(events.Tools)
}

// HasKept reports whether a version of the current level has been kept.
func (t *Tab) HasKept() bool { return t.entry().kept != nil }

// DiffersFromKept reports whether the current puzzle has changed since a version was kept.
func (t *Tab) DiffersFromKept() bool {
	return t.HasKept() && t.entry().kept.subject.Exact != t.List.subject(t.document.Current()).Exact
}

// RestoreKept puts the kept puzzle back, in one undo step. The one that it replaces is kept instead.
func (t *Tab) RestoreKept() {
	old, level := t.entry().kept.level, t.Level()
	t.Keep()
	level.Puzzle, level.Solutions, level.Locks, level.Bookmarks = old.Puzzle, old.Solutions, old.Locks, old.Bookmarks
	t.document.Replace(level)
	t.bus.Say("Went back to the kept version, and kept the other.")
}

// AddKept adds the kept version to the pack as a level of its own, which is saved with the rest.
func (t *Tab) AddKept() {
	level := t.entry().kept.level
	level.Info.Title = words.LevelName(level, t.document.Current()) + " (kept)"
	t.Insert(level)
}

// Comparison is the kept version of a level beside the present one. It has both solved and
// rated until it is closed.
type Comparison struct {
	store    *answers.Store
	scope    *jobs.Scope
	searches [2]answers.Search
}

// Version is one side of a [Comparison].
type Version struct {
	Scene    render.Scene // with its solution, and the cells that differ marked
	Tone     words.Tone
	Headline string
	Detail   string
}

// Compare begins a comparison with the kept version, which there must be.
func (t *Tab) Compare() *Comparison {
	t.stopSearch() // which the comparison would otherwise wait for
	c := &Comparison{store: t.store, scope: t.scope.Child()}
	kept, now := t.entry().kept, t.List.search(t.document.Current(), liveBudget)
	now.History = t.history()
	before := now
	before.Subject, before.Goal, before.Stored = kept.subject, t.services.Settings.GoalFor(kept.level.Puzzle.Mode), kept.level.Solutions
	c.searches = [2]answers.Search{before, now}
	for _, search := range c.searches {
		rate := func(int) {
			if c.store.Unrated(search.Subject.Key) {
				c.store.FindRatings(c.scope, jobs.Light, []answers.Subject{search.Subject})
			}
		}
		if rate(0); c.store.Needs(search) {
			c.store.SolveSome(c.scope, []answers.Search{search}, rate)
		}
	}
	return c
}

// Close ends the comparison's work.
func (c *Comparison) Close() { c.scope.End() }

// Versions returns the kept version and the present one, as far as they are worked out.
func (c *Comparison) Versions() (versions [2]Version) {
	for side, search := range c.searches {
		p, a, v := search.Subject.Puzzle, c.store.Answer(search.Subject.Key, search.Goal), &versions[side]
		v.Scene = render.Scene{Puzzle: p, Layers: render.Trail}
		v.Scene.Mark(render.Cursor, differingCells(p, c.searches[1-side].Subject.Puzzle)...)
		v.Headline, v.Tone = summarise(c.store, search.Subject, a)
		v.Detail = p.Size().String()
		if a.Solved() {
			v.Scene.Track = render.NewTrack(p, a.Moves)
			v.Detail += " · " + words.Score(p.Mode, a.Cost, len(a.Moves))
		}
		if score, rated := c.store.Rating(search.Subject.Key); rated {
			v.Detail += fmt.Sprintf(" · difficulty %.1f", score)
		}
	}
	return versions
}

// differingCells returns the cells of a puzzle that are not as in another. Boards of different
// sizes are laid over each other where they agree most.
func differingCells(p, other model.Puzzle) []model.Point {
	const mostArea = 128 * 128 // beyond which cells are too small to see a mark on
	if max(p.Size().Area(), other.Size().Area()) > mostArea {
		return nil
	}
	landings, otherLandings := p.Landings(), other.Landings()
	differing := func(shift model.Point) []model.Point {
		var cells []model.Point
		for index, cell := range p.Grid.Cells() {
			at := p.Size().Point(index)
			there, hasByte := model.Floor, false
			if to := at.Add(shift); other.Size().Contains(to) {
				there, hasByte = other.Grid.At(to), otherLandings[other.Size().Index(to)] > 0
			}
			if cell != there || landings[index] > 0 != hasByte {
				cells = append(cells, at)
			}
		}
		return cells
	}
	// A board grows or is cropped at its edges, so it is enough to try each corner, and the centre.
	spare := model.Point{X: other.Size().Width - p.Size().Width, Y: other.Size().Height - p.Size().Height}
	best := differing(model.Point{})
	for _, x := range [...]int{0, spare.X / 2, spare.X} {
		for _, y := range [...]int{0, spare.Y / 2, spare.Y} {
			if cells := differing(model.Point{X: x, Y: y}); len(cells) < len(best) {
				best = cells
			}
		}
	}
	return best
}
