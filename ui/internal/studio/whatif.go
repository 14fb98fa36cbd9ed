package studio

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

const (
	probeBudget   = 2 * time.Second // for each cell
	probeInterval = 80 * time.Millisecond
)

func (a *Advice) forgetEffects() {
	a.studio.Tasks.stop(a.probing)
	a.effects, a.costs, a.probing = nil, nil, nil
}

// AwaitsProof reports whether What if is on, but has no proved answer to compare with.
func (a *Advice) AwaitsProof() bool {
	found := a.studio.Solving.answer
	return a.studio.Shows(WhatIf) && found != nil && !found.final()
}

// probe works out what toggling a wall would do on each cell, and shows it as it goes.
func (a *Advice) probe() {
	s, p := a.studio, a.studio.Puzzle()
	a.probing = s.Tasks.run("Trying each wall", advisory, nil, func(ctx context.Context, part share, progress func(int, int)) func() {
		options, size := part.options(solver.LeastCost, probeBudget), p.Size()
		baseline := solver.Solve(ctx, p, part.options(solver.LeastCost, 0)).Cost
		effects, costs := make([]render.Effect, size.Area()), make([]int32, size.Area())
		publish := func() func() {
			effects, costs := slices.Clone(effects), slices.Clone(costs)
			return func() {
				a.effects, a.costs, a.baseline = effects, costs, baseline
				s.announce(AnswerChanged)
			}
		}
		done, published := 0, time.Now()
		solver.WhatIf(ctx, p, options, func(e solver.WallEffect) {
			effects[size.Index(e.At)], costs[size.Index(e.At)] = classify(e, baseline), int32(e.Cost)
			if done++; time.Since(published) > probeInterval {
				progress(done, size.Area())
				part.report(publish())
				published = time.Now()
			}
		})
		return publish()
	})
}

// classify compares a changed board's cost with the baseline, which is -1 if unsolvable.
func classify(e solver.WallEffect, baseline int) render.Effect {
	switch {
	case e.Status == solver.Limited, e.Status == solver.Invalid:
		return render.Unknown
	case e.Cost == baseline:
		return render.NoEffect
	case e.Cost < 0:
		return render.Blocks
	case baseline < 0:
		return render.Unblocks
	case e.Cost > baseline:
		return render.Longer
	}
	return render.Shorter
}

func (a *Advice) describeEffect(at model.Point) string {
	if a.effects == nil || a.studio.Play.Active() {
		return ""
	}
	index, mode := a.studio.level.Puzzle.Size().Index(at), a.studio.Mode()
	switch cost := int(a.costs[index]); a.effects[index] {
	case render.Longer, render.Shorter:
		return fmt.Sprintf("toggled: %s (%+d)", mode.FormatCost(cost), cost-a.baseline)
	case render.Unblocks:
		return "toggled: solvable in " + mode.FormatCost(cost)
	case render.Blocks:
		return "toggled: unsolvable"
	case render.NoEffect:
		return "toggled: no change"
	case render.Unknown:
		return "toggled: unknown"
	default:
		return ""
	}
}

// EffectAtPointer says what toggling a wall under the pointer would do, if that is known.
func (a *Advice) EffectAtPointer() string {
	if at, ok := a.studio.Editor.focus(); ok {
		return a.describeEffect(at)
	}
	return ""
}
