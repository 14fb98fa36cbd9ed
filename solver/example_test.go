package solver_test

import (
	"context"
	"fmt"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func ExampleSolve() {
	puzzle := modeltest.Parse(model.Storekeeper, `
		----
		@$--
		---.`)
	result := solver.Solve(context.Background(), puzzle, solver.Options{})
	fmt.Println(result.Status, result.Cost, result.Optimal, result.Moves)
	// Output: solved 3 true RRurD
}

func ExampleRepair() {
	puzzle := modeltest.Parse(model.Storekeeper, "@$-#.")
	fmt.Println(solver.Explain(context.Background(), puzzle).Text)
	fix, err := solver.Repair(context.Background(), puzzle, solver.Options{})
	fmt.Println(fix.Walls, fix.Smallest, fix.Result.Cost, err)
	// Output:
	// Walls cut off the target at 4,0.
	// [3,0] true 3 <nil>
}
