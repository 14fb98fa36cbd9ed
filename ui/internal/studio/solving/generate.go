package solving

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// MostCandidates is how many levels the generator shows at a time.
const MostCandidates = 4

// Generator is the state of the Generate dialog. It searches from the drawing or from an empty room
// until it is stopped, and begins again whenever a choice changes. Its candidates are not in the
// document until one is used or added.
type Generator struct {
	*focus.Focus
	search *Search
	pack   *pack.Edits

	choices settings.Generator
	boxes   int // for the drawing, if its targets may change
	changed func()
	added   []model.Puzzle // to the pack, since the dialog opened

	task       *jobs.Scope
	drawn      *solver.Candidate // the drawing, if it has a solution, rated as the Design page rates it
	candidates []solver.Candidate
	chosen     int
	pinned     bool  // the user has picked the chosen one, so it keeps its place whatever is found
	ended      bool  // the search ended by itself
	complete   bool  // and had tried every start
	err        error // why there are no candidates
}

// NewGenerator returns the generator of a tab.
func NewGenerator(f *focus.Focus, search *Search, edits *pack.Edits) *Generator {
	return &Generator{Focus: f, search: search, pack: edits}
}

// Open begins a search with the remembered choices. Until [Generator.Close], it calls changed whenever
// there is something new to show.
func (g *Generator) Open(changed func()) {
	g.Stage.Leave()
	g.Editor.Release()
	g.ResetTimeline()
	g.search.Stop()
	g.choices, g.changed, g.added = g.Settings.GeneratorFor(g.Mode()), changed, nil
	if g.boxes = g.drawnBoxes(); g.boxes == 0 {
		g.boxes = g.choices.Boxes
	}
	g.startAfresh()
}

// Close ends the search.
func (g *Generator) Close() { g.task.End() }

// Running reports whether better candidates may come.
func (g *Generator) Running() bool { return g.task.Busy() }

// Stop ends the search, and keeps the candidates so far.
func (g *Generator) Stop() { g.task.StopTasks() }

// startAfresh drops all the candidates, which were made for other choices, and searches.
func (g *Generator) startAfresh() {
	g.pinned = false
	g.Restart()
}

// Restart searches again. Of the candidates, only one that the user has picked stays.
func (g *Generator) Restart() {
	var kept []solver.Candidate
	if g.pinned {
		kept = append(kept, g.candidates[g.chosen])
	}
	g.task.End()
	g.task = g.ExactScope().Task("Generating", g.changed)
	g.drawn, g.candidates, g.chosen, g.ended, g.complete, g.err = nil, kept, 0, false, false, nil
	if boxes, free := g.Boxes(); free && boxes < 1 {
		g.err = errors.New("a level needs at least one box")
		g.changed()
		return
	}
	recipe, answer := g.recipe(), g.Cheapest()
	recipe.Count, recipe.Seed = MostCandidates, rand.Uint64()
	g.task.Start(jobs.Urgent, func(ctx context.Context, share jobs.Share) func() {
		if from := recipe.From; from != nil && answer.Solved() {
			drawn := solver.Candidate{Result: answer.Result, Difficulty: solver.EstimateDifficulty(ctx, from.Puzzle, answer.Moves)}
			share.Report(func() {
				g.drawn = &drawn
				g.changed()
			})
		}
		recipe.Threads, recipe.Memory = share.Threads, share.Memory
		complete, err := solver.Explore(ctx, recipe, func(best []solver.Candidate) { share.Report(func() { g.show(best) }) })
		return func() {
			g.ended, g.complete, g.err = true, complete, err
			g.changed()
		}
	})
	g.changed()
}

// show puts the best so far in the place of the candidates, but for one that is pinned.
func (g *Generator) show(best []solver.Candidate) {
	if g.drawn != nil && g.wantsHarder() {
		// The search may know another solution of the drawing, and so rate it lower than the user is told.
		best = slices.DeleteFunc(best, func(c solver.Candidate) bool { return c.Difficulty.Score < g.drawn.Difficulty.Score })
	}
	if g.Puzzle().Validate() != nil {
		for i := range best {
			best[i].Changed = nil // in an unfinished drawing that would mark every piece
		}
	}
	if g.pinned {
		kept := g.candidates[g.chosen]
		best = slices.DeleteFunc(best, func(c solver.Candidate) bool { return c.Puzzle.Equal(kept.Puzzle) })
		g.chosen = min(g.chosen, len(best))
		best = slices.Insert(best, g.chosen, kept)
	}
	g.candidates = best[:min(len(best), MostCandidates)]
	g.changed()
}

// Candidates returns the levels on show, and which of them is chosen.
func (g *Generator) Candidates() (shown []solver.Candidate, chosen int) {
	return g.candidates, g.chosen
}

// Pick chooses a candidate, which then stays on show.
func (g *Generator) Pick(index int) {
	if index < len(g.candidates) {
		g.chosen, g.pinned = index, true
		g.changed()
	}
}

// Ready says why no candidate can be taken, if there is none.
func (g *Generator) Ready() error {
	if len(g.candidates) == 0 {
		return errors.New("there is no level to take yet")
	}
	return nil
}

// Use puts the chosen candidate in the place of the puzzle, in one undo step.
func (g *Generator) Use() {
	p := g.learn(g.candidates[g.chosen])
	if g.choices.EmptyRoom {
		g.Editor.SetUnrelated(p)
	} else {
		g.Editor.SetCropped(p, model.Rect{Size: p.Size()})
	}
	g.Bus.Say("Undo brings the old level back.")
}

// Add puts the chosen candidate into the pack, unless it has been added. The drawing stays on the
// board, so the search goes on.
func (g *Generator) Add() {
	if c := g.candidates[g.chosen]; !g.Added(c) {
		g.pack.InsertBehind(len(g.added), model.Level{Puzzle: g.learn(c)})
		g.added = append(g.added, c.Puzzle)
	}
	g.Pick(g.chosen)
}

// Added reports whether [Generator.Add] has put a candidate into the pack.
func (g *Generator) Added(c solver.Candidate) bool {
	return slices.ContainsFunc(g.added, c.Puzzle.Equal)
}

// AddAll puts the other candidates on show into the pack too, and goes to them.
func (g *Generator) AddAll() {
	var levels []model.Level
	for _, c := range g.candidates {
		if !g.Added(c) {
			levels = append(levels, model.Level{Puzzle: g.learn(c)})
		}
	}
	g.pack.Insert(levels...)
}

// learn puts a candidate's solution into the store, so that its puzzle has its answer at once.
func (g *Generator) learn(c solver.Candidate) model.Puzzle {
	g.Store.Learn(answers.SubjectOf(c.Puzzle).Key, solver.LeastCost, c.Result)
	return c.Puzzle
}

// Caption returns a candidate's cost, and a line about the rest.
func Caption(c solver.Candidate) (cost, detail string) {
	mode := c.Puzzle.Mode
	cost, detail = mode.FormatCost(c.Result.Cost), fmt.Sprintf("difficulty %.1f", c.Difficulty.Score)
	if !c.Result.Optimal {
		cost = fmt.Sprintf("%d to %s", c.Result.LowerBound, cost)
	}
	if len(c.Changed) > 0 {
		detail += ", " + words.Count(len(c.Changed), "cell", "cells") + " changed"
	}
	return cost, detail
}

// Status says how the search stands.
func (g *Generator) Status() (words.Tone, string) {
	switch {
	case g.err != nil:
		return words.Bad, words.Sentence(g.err.Error())
	case g.complete:
		return words.Neutral, "Every start has been tried." + g.asDrawn()
	case g.ended:
		return words.Neutral, "The search can get no further." + g.asDrawn()
	case g.Running() && len(g.candidates) == 0:
		return words.Neutral, "Searching. Nothing to offer yet." + g.asDrawn()
	case g.Running():
		return words.Neutral, "Searching until you stop it." + g.asDrawn()
	}
	return words.Neutral, "Stopped." + g.asDrawn()
}

// asDrawn gives the figures that the candidates have to beat, if they are known.
func (g *Generator) asDrawn() string {
	if g.drawn == nil {
		return ""
	}
	cost := words.Cost(g.Mode(), g.drawn.Result.Cost, g.drawn.Result.Optimal)
	return fmt.Sprintf(" As drawn: %s, difficulty %.1f.", cost, g.drawn.Difficulty.Score)
}
