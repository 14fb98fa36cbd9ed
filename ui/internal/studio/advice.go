package studio

import (
	"context"
	"fmt"
	"time"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// repairBudget bounds the search for a repair, which begins unasked.
const repairBudget = 5 * time.Second

// Advice is what the solvers suggest changing: a repair, what each wall would do, and harder
// or new levels.
type Advice struct {
	studio *Studio

	fix       *solver.Fix
	repairing *Task // kept once it has ended, to say that a repair was looked for

	effects  []render.Effect
	costs    []int32
	baseline int
	probing  *Task // likewise

	hardening *Task
}

func (a *Advice) forget() {
	a.studio.Tasks.stop(a.repairing)
	a.fix, a.repairing = nil, nil
	a.forgetEffects()
}

// refresh starts whatever the answer now makes possible.
func (a *Advice) refresh() {
	s, found := a.studio, a.studio.Solving.answer
	if !s.Shows(WhatIf) {
		a.forgetEffects()
	}
	if found == nil || !found.final() || found.Status == solver.Invalid {
		return
	}
	if s.Shows(WhatIf) && a.probing == nil {
		a.probe()
	}
	if found.Status == solver.Unsolvable && a.repairing == nil && s.timeline == followLevel && s.Editor.gesture == nil {
		a.repair()
	}
}

func (a *Advice) repair() {
	s, p := a.studio, a.studio.Puzzle()
	a.repairing = s.Tasks.run("Looking for a repair", advisory, nil, func(ctx context.Context, part share, _ func(int, int)) func() {
		fix, err := solver.Repair(ctx, p, part.options(solver.LeastCost, repairBudget))
		return func() {
			if err == nil {
				a.fix = &fix
			} else {
				s.say(fmt.Sprintf("No repair was found: %v.", err))
			}
			s.announce(AnswerChanged)
		}
	})
}

// Repair describes the repair that is previewed on the board, if there is one.
func (a *Advice) Repair() (action, detail string, offered bool) {
	if a.fix == nil {
		return "", "", false
	}
	mode, thing := a.studio.Mode(), "wall"
	if FeaturesOf(mode).Timeline {
		thing = "obstacle"
	}
	detail = "Then it is solved in " + mode.FormatCost(a.fix.Result.Cost) + "."
	if a.fix.Smallest {
		detail += " No repair is smaller."
	}
	return "Remove " + english.Plural(len(a.fix.Walls), "marked "+thing, ""), detail, true
}

// ApplyRepair makes the repair that is on offer.
func (a *Advice) ApplyRepair() {
	if a.fix == nil {
		a.studio.say("There is no repair on offer.")
		return
	}
	a.studio.Editor.setPuzzle(a.fix.Puzzle)
}

// MakeHarder searches for a harder level that differs only in the selection, if there is one.
// Each improvement appears on the board, and together they are one undo step.
func (a *Advice) MakeHarder(seed uint64) {
	s := a.studio
	s.Play.Leave()
	s.Editor.finish()
	s.Editor.float = nil
	s.SetTimeline(s.level.Puzzle.Fallen)
	from, area, cost := s.Editor.here(), s.Editor.selection, -1
	improve := func(better solver.Candidate) {
		cost = better.Result.Cost
		s.Editor.show(from, func(model.Puzzle) model.Puzzle { return better.Puzzle })
	}
	keep := func() {
		s.document.Commit()
		if cost < 0 {
			s.say("Nothing harder was found.")
		} else {
			s.say("It now takes " + s.Mode().FormatCost(cost) + ". Undo brings the old level back.")
		}
	}
	a.hardening = s.Tasks.run("Making it harder", urgent, keep, func(ctx context.Context, part share, _ func(int, int)) func() {
		err := solver.Harder(ctx, from.level.Puzzle, area, seed, func(better solver.Candidate) {
			part.report(func() { improve(better) })
		})
		return func() {
			if keep(); err != nil {
				s.complain("The level cannot be made harder", err)
			}
		}
	})
}

func (a *Advice) stopHardening() { a.studio.Tasks.stop(a.hardening) }

// Generation is a run of the generator. Its candidates are not in the document until picked.
type Generation struct {
	Candidates []solver.Candidate
	Running    bool
	Err        error

	stop func()
}

// Stop ends the run, and keeps the candidates so far.
func (g *Generation) Stop() { g.stop() }

// Generate makes new levels, and calls changed after each one and at the end.
func (a *Advice) Generate(recipe solver.Recipe, changed func()) *Generation {
	tasks, g := a.studio.Tasks, &Generation{Running: true}
	end := func() {
		g.Running = false
		changed()
	}
	task := tasks.run("Generating levels", urgent, end, func(ctx context.Context, part share, progress func(int, int)) func() {
		recipe.Threads = part.threads
		made := 0
		err := solver.Generate(ctx, recipe, func(candidate solver.Candidate) {
			made++
			progress(made, recipe.Count)
			part.report(func() {
				g.Candidates = append(g.Candidates, candidate)
				changed()
			})
		})
		return func() {
			g.Err = err
			end()
		}
	})
	g.stop = func() { tasks.stop(task) }
	return g
}
