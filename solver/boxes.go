package solver

import (
	"context"

	"gridwright/model"
)

// solveBoxes is [engine.solve] for a Storekeeper puzzle with several boxes. The options have
// their memory and threads filled in.
func solveBoxes(context.Context, model.Puzzle, Options) Result {
	return Result{Limit: SizeLimit}
}
