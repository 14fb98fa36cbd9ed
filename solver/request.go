package solver

// request is a search as the package itself asks for one: the caller's options, and what only the
// tools and the engines need.
type request struct {
	Options
	// costOnly is for the tools that solve many puzzles and show none of the solutions: it skips
	// the reason, and the fewest moves among equal costs.
	costOnly bool
	// known is derived from Earlier when the search starts, for the engines.
	known *knowledge
}

// forTrials returns a request whose solution is not shown: the same limits, and no extras.
func (o Options) forTrials(goal Goal) request {
	limits := Options{Goal: goal, Time: o.Time, Memory: o.Memory, States: o.States, Threads: o.Threads, SkipBlocker: true}
	return request{Options: limits, costOnly: true}
}
