package studio

import (
	"context"
	"image"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

const (
	wantedRows       = 32  // more than fit on a screen
	keptThumbnails   = 256 // a long list would otherwise fill the memory with pictures
	rowBudget        = 500 * time.Millisecond
	fingerprintCells = 1 << 20 // in one job, which bounds how long quitting waits for it
)

// survey is the background work behind the levels pane. Thumbnails and verdicts are made only
// for rows that have been in sight. Fingerprints are made for all, as any two may match.
type survey struct {
	wanted   []*entry // the latest in sight comes last
	pictured []*entry // the oldest thumbnail comes first
	planned  bool

	renderer *render.Renderer // used by one job at a time
	side     int

	drawing, solving, printing *job
}

// claim is an entry as it was when work on it began.
type claim struct {
	*entry
	puzzle  model.Puzzle
	version int
}

func (e *entry) claim() claim { return claim{entry: e, puzzle: e.level.Puzzle, version: e.version} }

func (c claim) fresh() bool { return c.version == c.entry.version }

// SetThumbnails says how thumbnails are to be drawn, with their side in pixels.
func (c *Catalogue) SetThumbnails(palette render.Palette, side int) {
	c.survey.drawing.drop()
	c.survey.renderer, c.survey.side = render.New(palette), side
	for _, e := range c.survey.pictured {
		e.pictured = false
	}
	c.surveyLater()
}

func (c *Catalogue) want(e *entry) {
	s := &c.survey
	if slices.Contains(s.wanted, e) {
		return
	}
	s.wanted = append(s.wanted[max(0, len(s.wanted)-wantedRows+1):], e)
	c.surveyLater()
}

// surveyLater waits for the end of this turn, by when the current level has had its chance.
func (c *Catalogue) surveyLater() {
	if c.survey.planned {
		return
	}
	c.survey.planned = true
	c.studio.host.Post(func() {
		c.survey.planned = false
		c.drawThumbnails()
		c.solveRow()
		c.takeFingerprints()
	})
}

func (c *Catalogue) drawThumbnails() {
	s := &c.survey
	var claims []claim
	for _, e := range s.wanted {
		if !e.pictured {
			claims = append(claims, e.claim())
		}
	}
	if s.drawing.active() || s.renderer == nil || claims == nil {
		return
	}
	renderer, side := s.renderer, s.side
	s.drawing = c.studio.scheduler.submit(light, func(ctx context.Context, _ share) func() {
		pictures := make([]*image.RGBA, len(claims))
		for i := 0; i < len(claims) && ctx.Err() == nil; i++ {
			pictures[i] = renderer.Thumbnail(claims[i].puzzle, side)
		}
		return func() {
			for i, claim := range claims {
				s.keep(claim, pictures[i])
			}
			c.studio.announce(ListChanged)
			c.surveyLater()
		}
	})
}

func (s *survey) keep(claim claim, picture *image.RGBA) {
	claim.thumbnail, claim.pictured = picture, claim.fresh()
	s.pictured = append(slices.DeleteFunc(s.pictured, func(e *entry) bool { return e == claim.entry }), claim.entry)
	if len(s.pictured) > keptThumbnails {
		s.pictured[0].thumbnail, s.pictured[0].pictured = nil, false
		s.pictured = s.pictured[1:]
	}
}

func (c *Catalogue) solveRow() {
	s := &c.survey
	unknown := slices.DeleteFunc(slices.Clone(s.wanted), func(e *entry) bool { return e.result != nil || e == c.entries[c.Current()] })
	if len(unknown) > 0 && !s.solving.active() {
		s.solving = c.solve(unknown, rowBudget, func([]*entry) { c.surveyLater() })
	}
}

// solve works out verdicts when the machine is idle. It begins no new entry after a short while,
// and gives done those that it has left.
func (c *Catalogue) solve(entries []*entry, budget time.Duration, done func(left []*entry)) *job {
	const while = 100 * time.Millisecond
	claims, goals := make([]claim, len(entries)), make([]solver.Goal, len(entries))
	for i, e := range entries {
		claims[i], goals[i] = e.claim(), c.studio.goalFor(e.level.Puzzle.Mode)
	}
	return c.studio.scheduler.submit(idle, func(ctx context.Context, part share) func() {
		var found []answer
		var keys []cacheKey
		for i, began := 0, time.Now(); i < len(claims) && time.Since(began) < while; i++ {
			found = append(found, findAnswer(ctx, claims[i].puzzle, part.options(goals[i], budget), nil))
			keys = append(keys, keyFor(claims[i].puzzle, goals[i]))
		}
		return func() {
			for i, a := range found {
				c.studio.Solving.cache.put(keys[i], a)
				claims[i].learn(a, goals[i])
			}
			c.filterSoon()
			done(entries[len(found):])
		}
	})
}

func (c claim) learn(a answer, goal solver.Goal) {
	if !c.fresh() {
		return
	}
	if c.result != nil {
		a = a.merged(answer{Result: *c.result}, goal)
	}
	c.note(a.Result)
}

func (c *Catalogue) takeFingerprints() {
	s := &c.survey
	if s.printing.active() || len(c.entries) == 1 {
		return
	}
	var claims []claim
	for index, cells := 0, 0; index < len(c.entries) && cells < fingerprintCells; index++ {
		if e := c.entries[index]; e.fingerprint == nil {
			claims, cells = append(claims, e.claim()), cells+e.level.Puzzle.Size().Area()
		}
	}
	if claims == nil {
		return
	}
	s.printing = c.studio.scheduler.submit(idle, func(ctx context.Context, _ share) func() {
		prints := make([]model.Fingerprint, len(claims))
		for i := 0; i < len(claims) && ctx.Err() == nil; i++ {
			prints[i] = claims[i].puzzle.Fingerprint()
		}
		return func() {
			for i, claim := range claims {
				if claim.fresh() {
					claim.fingerprint = &prints[i]
				}
			}
			c.findRepeats()
			c.applyFilter()
			c.surveyLater()
		}
	})
}

func (c *Catalogue) findRepeats() {
	first := make(map[model.Fingerprint]int, len(c.entries))
	for index, e := range c.entries {
		if e.fingerprint == nil {
			continue
		}
		if e.repeats = first[*e.fingerprint]; e.repeats == 0 {
			first[*e.fingerprint] = index + 1
		}
	}
}

// settled reports whether an entry's verdict is proved.
func (e *entry) settled() bool { return e.result != nil && answer{Result: *e.result}.final() }

func (e *entry) solved() bool { return e.result != nil && e.result.Status == solver.Solved }
