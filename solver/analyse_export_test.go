package solver

import (
	"context"

	"gridwright/model"
)

// AnalyseAsLarge analyses a Storekeeper puzzle as if the graph of all its solutions were too large,
// and the graph of the shortest too unless shortestGraph is set.
func AnalyseAsLarge(ctx context.Context, p model.Puzzle, shortestGraph bool) Analysis {
	a := newAnalyser(p, AnalysisOptions{})
	if a.solve(ctx) {
		a.adopt(ctx, a.Result)
		b := newBoxAnalyser(a)
		trials := newBoxTrials(ctx, b)
		if shortestGraph {
			b.readShortest(ctx, b.shortestGraph(ctx))
		}
		trials.run(ctx)
	}
	return a.Analysis
}
