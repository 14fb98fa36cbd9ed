// Command fit fits the weights of the Storekeeper difficulty to players' results, and cross-validates them.
//
//	go run ./solver/internal/analysis/difficulty/fit LEVELS.xsb RESULTS.tsv
//
// The table has a heading, and then a row for each level in order: its number, its plays and its wins.
// The fit is least squares on the rank of the failure rate.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/solver/internal/analysis/difficulty"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: fit LEVELS.xsb RESULTS.tsv")
	}
	puzzles, failures := readPuzzles(os.Args[1]), readFailures(os.Args[2])
	if len(puzzles) != len(failures) {
		log.Fatalf("there are %d levels, and results for %d", len(puzzles), len(failures))
	}
	var measures, lengths [][]float64
	var scores []float64
	for i, p := range puzzles {
		result := solver.Solve(context.Background(), p, solver.Options{})
		if result.Status != solver.Solved {
			log.Fatalf("level %d: %s", i+1, result.Reason)
		}
		m := difficulty.MeasureBoxes(context.Background(), p, result.Moves)
		measures, lengths = append(measures, m[:]), append(lengths, []float64{float64(len(result.Moves))})
		scores = append(scores, difficulty.OfBoxes(context.Background(), p, result.Moves).Score)
	}
	target := ranks(failures)
	fmt.Printf("weights: %.3f; in use: %.3f\n", leastSquares(measures, target)[1:], difficulty.BoxWeights())
	fmt.Printf("rank correlation on %d levels, cross-validated: %.3f\n", len(target), crossValidate(measures, target))
	fmt.Printf("with the weights in use, not cross-validated: %.3f\n", correlation(ranks(scores), target))
	fmt.Printf("the number of moves: %.3f\n", correlation(ranks(slices.Concat(lengths...)), target))
}

func read(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r", "") + "\n"
}

// readPuzzles takes plain Sokoban text only, as the solver may not import the package that reads files.
func readPuzzles(path string) (puzzles []model.Puzzle) {
	for _, board := range regexp.MustCompile(`(?m)(^ *[#*][ #@+$*.]*\n){3,}`).FindAllString(read(path), -1) {
		puzzles = append(puzzles, modeltest.Parse(model.Storekeeper, strings.ReplaceAll(board, " ", "-")).WithoutDecoration())
	}
	return puzzles
}

func readFailures(path string) (rates []float64) {
	for i, row := range strings.Split(strings.TrimSpace(read(path)), "\n")[1:] {
		var level, plays, wins float64
		if _, err := fmt.Sscan(row, &level, &plays, &wins); err != nil {
			log.Fatalf("%s: line %d: %v", path, i+2, err)
		}
		rates = append(rates, 1-wins/plays)
	}
	return rates
}
