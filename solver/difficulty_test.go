package solver_test

import (
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func rate(t *testing.T, p model.Puzzle) solver.Difficulty {
	result := solve(p)
	if result.Status != solver.Solved {
		t.Fatal(result.Reason)
	}
	return solver.EstimateDifficulty(t.Context(), p, result.Moves)
}

func TestAShortTrickIsHarderThanALongCorridor(t *testing.T) {
	corridor := rate(t, storekeeper("@$"+strings.Repeat("-", 40)+"."))
	trick := rate(t, storekeeper(`
		#######
		#---###
		#-#.$-#
		#--$.@#
		#---#-#
		#######`))
	if corridor.Score >= trick.Score || !slices.Equal(corridor.Causes, []string{"a solution of 41 pushes"}) {
		t.Errorf("the corridor is %v, and the trick %v", corridor, trick)
	}
}

func TestAnIdleBoxAddsNoDifficulty(t *testing.T) {
	with, without := rate(t, storekeeper("@$--.#- -----*#")), rate(t, storekeeper("@$--.#- -----##"))
	if with.Score != without.Score {
		t.Errorf("got %v with it, and %v without", with, without)
	}
}

func TestAFalseTrailMakesARouteHarder(t *testing.T) {
	for _, mode := range []model.Mode{model.Robot, model.FallingBytes} {
		player := map[model.Mode]string{model.Robot: "@@", model.FallingBytes: "-@"}[mode]
		open := rate(t, modeltest.Parse(mode, "-------- -------- ######-- --"+player+"---. --------"))
		shut := rate(t, modeltest.Parse(mode, "-------- -------- --####-- --"+player+"-#-. -----#--"))
		if open.Score >= shut.Score || !slices.ContainsFunc(shut.Causes, func(s string) bool { return strings.Contains(s, "away from the") }) {
			t.Errorf("%v: the direct way is %v, and the way round %v", mode, open, shut)
		}
	}
}

func TestMovesThatDoNotSolveHaveNoDifficulty(t *testing.T) {
	if got := solver.EstimateDifficulty(t.Context(), storekeeper("@$-."), modeltest.Moves("R")); got.Score != 0 || got.Causes != nil {
		t.Errorf("got %v", got)
	}
}
